//! Each operation in every library that has it, on one thread. Names are `operation/library`.
//!
//! After each operation comes a line of ratios. A filter that matches no name, such as `ratios`, leaves only those.

mod common;

use std::time::{Duration, Instant};

use criterion::Criterion;
use neon_pairing::alt_bn128::*;
use neon_pairing::prelude::*;
use neon_pairing::{G1, bn254_nogami, evm, hash, pairing, pairing_product};
use peers::{Case, Cases, Input, MESSAGE, MSM_BITS};

fn own_cases() -> (Cases, Input) {
    let (points, scalars) = common::msm_input(1 << MSM_BITS[1]);
    let twist = |scalar: &Fr| G2Projective::mul_by_generator(scalar).to_affine();
    let mut terms: Vec<_> = points.iter().copied().zip(scalars[..3].iter().map(twist)).collect();
    let sum = G1Projective::msm_vartime(&points[..3], &scalars[..3]).unwrap();
    terms.push(((-sum).to_affine(), G2Affine::generator()));
    let input = Input {
        terms: terms.iter().flat_map(|(p, q)| [&p.to_uncompressed()[..], &q.to_uncompressed()].concat()).collect(),
        msm: (points.iter().zip(&scalars))
            .map(|(point, scalar)| (point.to_uncompressed()[..].try_into().unwrap(), scalar.to_repr().into()))
            .collect(),
    };

    let mut cases = Cases { library: "neon-pairing", list: Vec::new() };
    cases.add("pairing", terms[0], |(p, q)| pairing(p, q));
    cases.add_check("G2 decoding", terms[0].1.to_bytes(), |bytes| G2Affine::from_slice(bytes).is_ok());
    cases.add_check("product of 4", terms, |terms| {
        pairing_product(terms.iter().map(|(p, q)| (p, q))).is_identity().into()
    });
    cases.add_check("EVM check of 4", input.terms.clone(), |bytes| evm::pairing_check(bytes).unwrap()[31] == 1);
    cases.add("hash to G1", MESSAGE, |message| hash::to_curve::<sha2::Sha256, G1<AltBn128>>(message, b"domain"));
    for count in MSM_BITS.map(|bits| 1 << bits) {
        let terms = (points[..count].to_vec(), scalars[..count].to_vec());
        cases.add(&format!("G1 MSM of {count}"), terms, |(points, scalars)| G1Projective::msm_vartime(points, scalars));
    }
    (cases, input)
}

fn run(criterion: &mut Criterion, mut cases: Cases) {
    cases.list.sort_by(|a, b| a.operation.cmp(&b.operation));
    for rivals in cases.list.chunk_by(|a, b| a.operation == b.operation) {
        for case in rivals {
            criterion.benchmark_group(&case.operation).bench_function(case.library, |bencher| bencher.iter(&case.work));
        }
        if std::env::args().any(|argument| argument == "--bench") {
            print_ratios(rivals);
        }
    }
}

/// A shared machine changes its speed between two benchmarks. Here the libraries take turns, and each one's best counts.
fn print_ratios(rivals: &[Case]) {
    let (start, mut best) = (Instant::now(), vec![Duration::MAX; rivals.len()]);
    for _ in (0..).take_while(|round| *round < 5 || start.elapsed().as_secs() < 3) {
        for (case, best) in rivals.iter().zip(&mut best) {
            // The second run finds its code in the cache.
            for _ in 0..2 {
                let start = Instant::now();
                (case.work)();
                *best = start.elapsed().min(*best);
            }
        }
    }
    let ratio = |(case, time): (&Case, &Duration)| format!("{} {:.2}×", case.library, time.div_duration_f64(best[0]));
    let ratios: Vec<_> = rivals.iter().zip(&best).skip(1).map(ratio).collect();
    println!("{}: {:.1?}, and {}\n", rivals[0].operation, best[0], ratios.join(", "));
}

fn main() {
    rayon::ThreadPoolBuilder::new().num_threads(1).use_current_thread().build_global().unwrap();
    let criterion = &mut common::criterion();

    let (mut cases, input) = own_cases();
    peers::add_rust_peers(&mut cases, &input);
    #[cfg(feature = "mcl")]
    peers::mcl::add_alt_bn128(&mut cases, &input);
    run(criterion, cases);

    let mut cases = Cases { library: "neon-pairing", list: Vec::new() };
    let generators = (bn254_nogami::G1Affine::generator(), bn254_nogami::G2Affine::generator());
    cases.add("Nogami pairing", generators, |(p, q)| pairing(p, q));
    #[cfg(feature = "mcl")]
    peers::mcl::add_nogami(&mut cases);
    run(criterion, cases);
    criterion.final_summary();
}
