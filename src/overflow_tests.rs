//! Runs every formula over worst-case bounds, in the radix that both NEON back ends use for each curve.
//!
//! Constant-time code takes one path whatever its input, so one run covers all inputs.

use ff::Field;
use group::CurveAffine;

use crate::arch::bounds::Bounds;
use crate::arch::{Arithmetic, limb_count};
use crate::curve::{Multiplicand, fixed_base, groups, multiply};
use crate::field::lazy::{Expression, LazyFp6, LazyFp12, Pair, WideExpression, product};
use crate::field::{Coordinate, Timing, power};
use crate::optimal_ate::affine::{Batch, Member};
use crate::optimal_ate::{final_exponentiation, gt_encoding, low_stack, miller_loop, prepared, single};
use crate::params::Derived;
use crate::*;

fn check_group<B: Arithmetic<Curve = T::Curve>, T: Multiplicand>() {
    multiply::multiply::<B, T>(&T::identity(), &T::Scalar::ONE);
    multiply::multiply_vartime::<B, T>(&T::identity(), &T::Scalar::from(3).pow_vartime([1000]));
    fixed_base::multiply::<B, T>(fixed_base::combs::<B, T>(&T::identity()).each_ref(), &T::Scalar::ONE);
}

fn check_formulas<B: Arithmetic>() {
    let (p, q) = (G1Affine::generator(), G2Affine::generator());
    single::<B>(&p, &q);
    for exponent in [FinalExponent::Exact, FinalExponent::FuentesCastaneda] {
        final_exponentiation::raise(&mut LazyFp12::<B>::one(), exponent, Timing::Constant);
        low_stack::hard_part(&mut LazyFp12::<B>::one(), exponent);
    }
    miller_loop::run(&mut [Some(Batch::new(&mut [Member::<B>::blank(); 2], [(&p, &q); 2].into_iter()))]);
    let lines = [false, true].map(|normalized| {
        let mut lines = prepared::blank_lines::<B>();
        prepared::fill_lines(lines.as_mut(), &q, normalized);
        lines
    });
    let term = |normalized: bool| {
        let lines = lines[usize::from(normalized)].as_ref();
        Some(prepared::Prepared { lines, normalized, factors: [Pair::one(), Pair::one()] })
    };
    for kinds in [[false, false], [false, true], [true, false], [true, true]] {
        miller_loop::run(&mut kinds.map(term));
    }

    check_group::<B, G1Projective<B::Curve>>();
    check_group::<B, G2Projective<B::Curve>>();
    check_group::<B, Gt<B::Curve>>();
    groups::in_g2::<B, B::Curve>(&q.into());
    gt_encoding::is_member::<B>(&Fp12::ONE);

    let fp6 = || LazyFp6::<B>([Pair::one(), Pair::one(), Pair::one()]);
    fp6().mul(&fp6()).square().invert(Timing::Constant);
    power::prime_power::<B, _>(&p.x, &[0xf1]);
    #[cfg(feature = "methods")]
    methods::overflow::check_formulas::<B>();
}

macro_rules! check_curves {
    ($($test:ident: $curve:ident),*) => {$(
        #[test]
        fn $test() {
            const LIMBS: usize = limb_count(Derived::<$curve>::P.bits());
            check_formulas::<Bounds<BaseModulus<$curve>, LIMBS>>();
            power::prime_power::<Bounds<ScalarModulus<$curve>, LIMBS>, _>(&<$curve as BnCurve>::Scalar::ONE, &[0xf1]);
        }
    )*};
}
check_curves!(bn254_nogami: Bn254Nogami, alt_bn128: AltBn128, bn446: Bn446, bn462: Bn462, bn638: Bn638);

type Nogami = Bounds<BaseModulus<Bn254Nogami>, 9>;

fn unknown() -> Pair<Nogami> {
    Fp2::<Bn254Nogami>::ONE.import()
}

#[test]
#[should_panic(expected = "a column overflows")]
fn finds_too_many_products() {
    (0..7).fold(product(&unknown(), &unknown()), |sum, _| sum.plus_product(&unknown(), &unknown())).reduce();
}

#[test]
#[should_panic(expected = "an operand's limb overflows")]
fn finds_too_long_a_sum() {
    product(unknown().times::<8>(), &unknown());
}

#[test]
#[should_panic(expected = "a reduction may leave")]
fn finds_too_large_a_value() {
    let grown = || (0..2).fold(unknown(), |a, _| a.times::<4>().carry().eval());
    product(&grown(), &grown()).reduce();
}
