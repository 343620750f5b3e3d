//! The library of functions against `neon-pairing`'s tower.

use neon_pairing::alt_bn128::{Fp, Fp2, Fp6, Fp12};
use neon_pairing::prelude::*;
use pairing_scheduler::{BigUint, FileOptions, Formulas, Options, Source};
use rand::SeedableRng;

use crate::{paper, read, values};

fn integer(x: Fp) -> BigUint {
    BigUint::from_bytes_be(&x.to_be_bytes())
}

fn named(name: &str, f: Fp12) -> Vec<(String, BigUint)> {
    let coefficients = [f.c0, f.c1].into_iter().flat_map(|c| [c.c0, c.c1, c.c2]).flat_map(|c| [c.c0, c.c1]);
    coefficients.enumerate().map(|(index, c)| (format!("{name}.{index}"), integer(c))).collect()
}

#[test]
fn matches_the_crates_tower() {
    let rng = &mut rand::rngs::Xoshiro256PlusPlus::seed_from_u64(1);
    let (a, b) = (Fp12::random(rng), Fp12::random(rng));
    let widened = |c0: Fp6| Fp12 { c0, c1: Fp6::ZERO };
    let cases = [
        ("c : a * b", a * b),
        ("c : a^5", a.pow([5])),
        ("c : a / b", a * b.invert().unwrap()),
        ("t : conjugate(a)\nc : t - b", a.conjugate() - b),
        ("(b0, b1) : b\nt : b1^2\nc : a * t", a * widened(b.c1.square())),
        ("(p, q, r, s, t, u) : b\nc : q * a", a * widened(Fp6 { c0: b.c0.c1, c1: Fp2::ZERO, c2: Fp2::ZERO })),
    ];
    for (body, expected) in cases {
        let source = Source::new("f", format!("IN GFP12 a, b\nOUT GFP12 c\n{body}\nunused : XI").as_bytes()).unwrap();
        let mut options = FileOptions::default();
        options.constants = values(&[("XI", 9)]);
        let formulas = Formulas::read(&source, &(integer(-Fp::ONE) + 1u8), &options).unwrap();
        for multipliers in [1, 12] {
            let program = formulas.compile(&paper(multipliers), &Options::default()).unwrap();
            let inputs = [named("a", a), named("b", b)].concat().into_iter().collect();
            assert_eq!(program.run(&inputs).unwrap(), named("c", expected), "{body}");
        }
    }
}

#[test]
fn karatsuba_gives_way_to_many_multipliers() {
    let formulas = read("IN GFP2 a, b\nc : a * b").unwrap();
    let products =
        |multipliers| formulas.compile(&paper(multipliers), &Options::default()).unwrap().lower_bound().products;
    assert_eq!([products(1), products(4)], [3, 4]);
}
