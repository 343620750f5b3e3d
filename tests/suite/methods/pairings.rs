//! Multipliers, Miller loops, the other pairings and the final exponentiations.

use neon_pairing::methods::*;
use neon_pairing::prelude::*;
use neon_pairing::{Bn254Nogami, Bn446, Bn638, Fp12, G1, G1Affine, G2, G2Affine, Gt, MillerLoopOutput, pairing};
use num_bigint::BigInt;

use crate::harness::{Facts, on_tested_backend, rng};
use crate::reference::{Reference, TestGroup, constant, element, polynomial, real};

on_every_curve!(bn miller_loops, batches, hard_parts, ate_and_tate_keep_their_relations);

fn terms<C: BnCurve, const COUNT: usize>() -> [(G1Affine<C>, G2Affine<C>); COUNT] {
    let rng = &mut rng();
    [(); COUNT].map(|()| (C::G1::random(rng).into(), C::G2::random(rng).into()))
}

fn trivial_terms<C: BnCurve>() -> [(G1Affine<C>, G2Affine<C>); 2] {
    [(G1Affine::identity(), G2Affine::generator()), (G1Affine::generator(), G2Affine::identity())]
}

#[test]
fn each_multiplier_drives_a_pairing_or_is_refused() {
    fn check<C: BnCurve>() {
        let [(p, q)] = &terms::<C, 1>();
        for (&multiplier, &miller_loop) in Multiplier::ALL.iter().zip(MillerLoop::ALL.iter().cycle()) {
            let is_available = Multiplier::available().any(|available| available == multiplier);
            let expected = if is_available { Ok(pairing(p, q)) } else { Err(Unavailable(multiplier)) };
            assert_eq!(multiplier.pairing(miller_loop, p, q), expected, "{multiplier} on {}", C::NAME);
        }
    }
    check::<Bn254Nogami>();
    check::<neon_pairing::Sm9>();
    check::<Bn446>();
    check::<Bn638>();
    let has_neon = neon_pairing::Backend::available().any(|backend| backend.to_string().ends_with("neon"));
    assert_eq!(Multiplier::available().any(|multiplier| multiplier == Multiplier::NeonCascade), has_neon);
}

fn miller_loops<C: BnCurve>() {
    let [p, q] = trivial_terms();
    for (p, q) in &[terms::<C, 1>()[0], p, q] {
        let expected = pairing(p, q);
        for kind in MillerLoop::ALL {
            assert_eq!(kind.output(p, q).final_exponentiation(), expected, "{kind}");
        }
    }
}

fn batches<C: BnCurve>() {
    let ([first, second], [no_p, no_q]) = (terms::<C, 2>(), trivial_terms());
    let terms = [first, no_p, no_q, second];
    let values = terms.map(|(p, q)| pairing(&p, &q));
    assert_eq!(affine_pairings(&terms), values);
    assert_eq!(affine_product(&terms), values.iter().sum());
    let points = [first.0, no_p.0, second.0];
    assert_eq!(affine_pairings_with(&points, &second.1), [pairing(&first.0, &second.1), values[1], values[3]]);
    assert_eq!(affine_pairings_with(&points[..1], &no_q.1), [Gt::identity()]);
    assert_eq!((affine_pairings::<C>(&[]), affine_pairings_with(&[], &first.1)), (vec![], vec![]));
    assert_eq!(affine_product::<C>(&[]), Gt::identity());
}

fn hard_parts<C: BnCurve>() {
    let [(p, q)] = &terms::<C, 1>();
    // The second is 1 once the easy part is done.
    for output in [MillerLoopOutput::of([(p, q)]), MillerLoopOutput::of([(p, q), (&-p, q)])] {
        for method in HardPart::ALL {
            let expected = output.final_exponentiation_to(method.exponent());
            for &squaring in Squaring::ALL {
                assert_eq!(method.final_exponentiation(squaring, &output), expected, "{method}, {squaring}");
            }
        }
    }
}

fn ate_and_tate_keep_their_relations<C: Facts + BnCurve>() {
    let Reference { u, p, r, .. } = &Reference::of::<C>();
    let scalar = |value: BigInt| element::<C::Scalar>(&value);
    let [(a, b)] = &terms::<C, 1>();
    let (plain, tate) = (ate(a, b), tate_on_g2(a, b));
    assert_eq!(plain * scalar(12 * p.pow(11)), tate * scalar(((p - r).pow(12) - 1) / r));
    let multiple = scalar((6 * u + 2 + p - p.pow(2) + p.pow(3)) / r);
    assert_eq!(tate * multiple - (tate + plain) * scalar(1 - 2 * p + 3 * p.pow(2)), pairing(a, b));

    let value = tate_on_g1(a, b);
    assert_ne!(value, Gt::identity());
    assert_eq!(tate_on_g1(&(a + a).into(), &(b + b + b).into()), value * C::Scalar::from(6));
    for (a, b) in &trivial_terms::<C>() {
        assert_eq!([ate(a, b), tate_on_g1(a, b)], [Gt::identity(); 2]);
    }
}

#[test]
fn tate_on_g1_matches_the_textbook() {
    type C = Bn254Nogami;
    on_tested_backend(|| {
        let (reference, [(p, q)]) = (&Reference::of::<C>(), &terms::<C, 1>());
        let (base, [x, y]) = (&G1::point(p).unwrap(), &G2::point(q).unwrap());
        let step = |f, t: &[_; 2], other: &[_; 2]| {
            let slope = reference.slope(t, other).unwrap();
            let mut line = constant(reference.sub(&reference.mul(&slope, &t[0]), &t[1]));
            [line[2], line[3]] = [reference.sub(&real(0), &reference.mul(&slope, x)), y.clone()];
            (reference.mul12(&f, &line), reference.add_points(&Some(t.clone()), &Some(other.clone())).unwrap())
        };
        let (mut f, mut t) = (constant(real(1)), base.clone());
        for bit in (0..reference.r.bits() - 1).rev() {
            (f, t) = step(reference.mul12(&f, &f), &t, &t);
            // The last line is vertical.
            if reference.r.bit(bit) && bit > 0 {
                (f, t) = step(f, &t, base);
            }
        }
        let exponent = (reference.p.pow(12) - 1) / &reference.r * reference.fuentes_factor();
        assert_eq!(polynomial(&Fp12::from(tate_on_g1(p, q))), reference.pow12(&f, &exponent));
    });
}
