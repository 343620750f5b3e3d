//! What a prover does, beside arkworks: the best time and the most heap of each, as rows of a table.
//!
//! An argument keeps the rows whose names contain it. `RAYON_NUM_THREADS` sets the threads of both.

use std::hint::black_box;
use std::time::{Duration, Instant};

use ark_bn254::{Bn254, Fr, G1Projective, G2Projective, g1};
use ark_ec::PrimeGroup;
use ark_ec::short_weierstrass::{Affine, Projective};
use ark_ff::{PrimeField, UniformRand};
use ark_poly::EvaluationDomain;
use ark_serialize::{CanonicalSerialize, Validate};
use ark_std::rand::rngs::StdRng;
use ark_std::rand::{Rng, SeedableRng};
use neon_pairing::formats::bulk::{self, Format};
use neon_pairing::{AltBn128, G2, PreparedBases};
use neon_pairing_ark::{Convert, Domain, Groth16, GroupConfig, batch_mul, msm};
use peak_alloc::PeakAlloc;
use peers::proofs::{self, Squarings};

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

fn is_wanted(name: &str) -> bool {
    std::env::args().skip(1).find(|argument| !argument.starts_with('-')).is_none_or(|filter| name.contains(&filter))
}

/// The two take turns, since a shared machine changes its speed. The heap is what a call adds to its input.
fn compare<A, B>(name: &str, ours: impl Fn() -> A, theirs: impl Fn() -> B) {
    if !is_wanted(name) {
        return;
    }
    let rivals: [&dyn Fn(); 2] = [&|| drop(black_box(ours())), &|| drop(black_box(theirs()))];
    let (start, mut times, mut heaps) = (Instant::now(), [Duration::MAX; 2], [0; 2]);
    for _ in (0..).take_while(|round| *round < 2 || start.elapsed().as_secs() < 1) {
        for ((work, time), heap) in rivals.iter().zip(&mut times).zip(&mut heaps) {
            let before = HEAP.current_usage();
            HEAP.reset_peak_usage();
            let start = Instant::now();
            work();
            (*time, *heap) = (start.elapsed().min(*time), HEAP.peak_usage().saturating_sub(before).max(*heap));
        }
    }
    let (speed_up, [ours, theirs]) = (times[1].div_duration_f64(times[0]), heaps.map(|bytes| bytes.div_ceil(1024)));
    println!("| {name} | {:.1?} | {speed_up:.2}× | {ours} | {theirs} |", times[0]);
}

fn random_scalars(count: usize) -> Vec<Fr> {
    let rng = &mut StdRng::seed_from_u64(1);
    (0..count).map(|_| Fr::rand(rng)).collect()
}

fn sums<P: GroupConfig>(group: &str, bits: usize, theirs: fn(&[Affine<P>], &[Fr]) -> Projective<P>) {
    let name = |input: &str| format!("{group} MSM of 2^{bits}, {input}");
    let (full, rng) = (&random_scalars(1 << bits), &mut StdRng::seed_from_u64(2));
    let points = &batch_mul(Projective::<P>::generator(), &full.iter().map(|k| *k * k).collect::<Vec<_>>());
    let mut scalars = |draw: fn(&mut StdRng) -> Fr| full.iter().map(|_| draw(rng)).collect::<Vec<_>>();
    let (zeros, single_bits) = (&scalars(|_| 0.into()), &scalars(|rng| rng.gen_bool(0.5).into()));
    let witness = &scalars(|rng| match rng.gen_range(0..20) {
        0 => Fr::rand(rng),
        1..4 => rng.gen_range(-255..256).into(),
        _ => rng.gen_bool(0.5).into(),
    });
    let (equal, mut holed) = (&vec![points[0]; points.len()], points.clone());
    (0..points.len()).filter(|i| i % 4 != 0).for_each(|i| holed[i] = [Affine::identity(), points[i / 4 * 4]][i % 2]);
    let cases = [
        ("random", points, full),
        ("zeros", points, zeros),
        ("bits", points, single_bits),
        ("bytes of either sign", points, &scalars(|rng| rng.gen_range(-255..256).into())),
        ("64-bit", points, &scalars(|rng| rng.r#gen::<u64>().into())),
        ("128-bit", points, &scalars(|rng| rng.r#gen::<u128>().into())),
        ("192-bit", points, &scalars(|rng| Fr::from_le_bytes_mod_order(&rng.r#gen::<[u8; 24]>()))),
        ("a witness", points, witness),
        ("equal points", equal, full),
        ("equal points and bits", equal, single_bits),
        ("identities and repeats", &holed, witness),
        ("identities", &vec![Affine::identity(); points.len()], full),
    ];
    for (input, points, scalars) in cases.into_iter().filter(|(input, ..)| is_wanted(&name(input))) {
        assert_eq!(msm(points, scalars), Ok(theirs(points, scalars)));
        compare(&name(input), || msm(points, scalars), || theirs(points, scalars));
    }
}

/// The rival here is this crate's own general path.
fn fast_paths<P: GroupConfig>(group: &str, bits: usize) {
    let scalars: &Vec<_> = &random_scalars(1 << bits).iter().map(Fr::to_neon).collect();
    let points = &Projective::<P>::generator().to_neon().mul_batch_vartime(scalars);
    let (plain, prepared) =
        (|| neon_pairing::Projective::msm_vartime(points, scalars), PreparedBases::new(&points[..]));
    compare(
        &format!("{group} prepared MSM of 2^{bits}, against the plain one"),
        || prepared.msm_vartime(scalars),
        plain,
    );
    compare(&format!("{group} preparing 2^{bits}, against a plain MSM"), || PreparedBases::new(&points[..]), plain);
    let products = || points.iter().zip(scalars).map(|(point, k)| point * k).sum::<neon_pairing::Projective<_>>();
    let name = format!("{group} constant-time MSM of 2^{bits}, against a sum of products");
    compare(&name, || neon_pairing::Projective::msm(points, scalars), products);
}

fn keys() {
    let (scalars, base) = (&random_scalars(1 << 16), G1Projective::generator());
    compare("2^16 multiples of one base", || batch_mul(base, scalars), || proofs::batch_mul(base, scalars));
    compare("FFT of 2^16", || Domain::new(1 << 16).unwrap().fft(scalars), || proofs::fft(scalars));
    let mut file = Vec::new();
    batch_mul(G2Projective::generator(), &scalars[..1 << 13]).serialize_uncompressed(&mut file).unwrap();
    let (format, points) = (Format::ArkworksUncompressed, &file[8..]);
    let unchecked = || bulk::read_unchecked::<G2<AltBn128>>(format, points).unwrap();
    compare(
        "reading 2^13 of G2",
        || bulk::read::<G2<AltBn128>>(format, points).unwrap(),
        || proofs::read_g2(&file, Validate::Yes),
    );
    compare("reading 2^13 of G2, unchecked", unchecked, || proofs::read_g2(&file, Validate::No));
}

fn groth16(bits: usize) {
    let names = ["a circuit", "matrices"].map(|source| format!("Groth16 proof of 2^{bits} from {source}"));
    if !names.iter().any(|name| is_wanted(name)) {
        return;
    }
    let (circuit, [r, s]) = (Squarings { bits }, Squarings::randomness());
    let (key, matrices, values) = (&circuit.key(), &circuit.matrices(), &circuit.assignment());
    let (inputs, constraints) = (Squarings::INPUTS, circuit.constraints());
    let from_circuit = || Groth16::<Bn254>::create_proof_with_reduction(circuit, key, r, s).unwrap();
    let from_matrices =
        || Groth16::<Bn254>::create_proof_with_reduction_and_matrices(key, r, s, matrices, inputs, constraints, values);
    assert!(proofs::verify(
        &ark_groth16::prepare_verifying_key(&key.vk),
        &from_matrices().unwrap(),
        &values[1..inputs]
    ));
    compare(&names[0], from_circuit, || proofs::prove(circuit, key));
    compare(&names[1], from_matrices, || proofs::prove_with_matrices(key, matrices, values));
}

fn main() {
    println!("| threads: {} | time | speed-up | heap, KiB | the rival's |", rayon::current_num_threads());
    for bits in [6, 10, 16] {
        sums("G1", bits, proofs::g1_msm);
        sums("G2", bits.min(14), proofs::g2_msm);
    }
    for bits in [5, 12] {
        fast_paths::<g1::Config>("G1", bits);
        fast_paths::<ark_bn254::g2::Config>("G2", bits);
    }
    keys();
    [16, 20].into_iter().for_each(groth16);
}
