//! Runs every formula over worst-case bounds, in the radix that both NEON back ends use for each curve.
//!
//! Constant-time code takes one path whatever its input, so one run covers all inputs.
#![cfg_attr(is_cross_build, allow(unused, reason = "the bounds are the same on every target"))]

use ff::Field;
use group::CurveAffine;

use crate::PairingCurve;
use crate::PairingGroup;
use crate::arch::model::bounds::{Bounds, Setting};
use crate::arch::{Contents, Timing};
use crate::curve::{cofactor, fixed_base, groups, multiply};
use crate::field::lazy::{Expression, LazyFp6, LazyFp12, Pair, WideExpression, product};
use crate::field::{Element, batch, power};
use crate::math::limb_count::{is_narrow, limb_count};
use crate::math::{Int, Tower};
use crate::optimal_ate::affine::{Batch, Member};
use crate::optimal_ate::lines::Schedule;
use crate::optimal_ate::{
    CurveArithmetic, final_exponentiation, gt_encoding, low_stack, miller_loop, prepared, single,
};
use crate::params::{MOST_CROWDED_XI, MOST_NORM_OF_I, MOST_XI};
use crate::testing::on_every_curve;
use crate::*;

type BoundsOn<C> = Bounds<BaseModulus<C>>;

fn check_group<B: CurveArithmetic<Curve = T::Curve>, T: PairingGroup>() {
    multiply::multiply::<B, T>(&T::identity(), &T::Scalar::ONE);
    multiply::multiply_vartime::<B, T>(&T::identity(), &T::Scalar::from(3).pow_vartime([1000]));
    let entries = &mut [T::identity().to_lazy::<B>(); 64];
    <fixed_base::Combs<T>>::fill::<B>(&fixed_base::Combs { base: T::identity(), start: 1 }, entries);
    fixed_base::multiply::<B, T>(core::array::from_fn(|index| &entries.as_chunks().0[index]), &T::Scalar::ONE);
}

fn check_prime_field<T: Tower, F: Element>() {
    power::prime_power::<Bounds<T>, _>(&F::ONE, &[0xf1]);
    batch::invert_all::<Bounds<T>, _, 2>(&mut [F::ONE; 4]);
    #[cfg(feature = "poly")]
    poly::tests::check_bounds::<Bounds<T>, F>();
}

/// The formulas that depend on b.
fn check_curve_formulas<B: CurveArithmetic<Curve: PairingCurve>>() {
    let (p, q) = (G1Affine::generator(), G2Affine::generator());
    single::<B>(&p, &q);
    check_group::<B, G1Projective<B::Curve>>();
    check_group::<B, G2Projective<B::Curve>>();
    groups::in_g1::<B, B::Curve>(&p.into());
    groups::in_g2::<B, B::Curve>(&q.into());
    #[cfg(feature = "alloc")]
    {
        crate::curve::msm::check_bounds::<B, G1<B::Curve>>();
        crate::curve::msm::check_bounds::<B, G2<B::Curve>>();
    }
    cofactor::into_subgroup::<B, G1<B::Curve>>(&p.into());
    cofactor::into_subgroup::<B, G2<B::Curve>>(&q.into());
}

fn check_formulas<B: CurveArithmetic<Curve: PairingCurve>>() {
    let (p, q) = (G1Affine::generator(), G2Affine::generator());
    check_curve_formulas::<B>();
    for exponent in [FinalExponent::Exact, FinalExponent::FuentesCastaneda] {
        final_exponentiation::raise(&mut LazyFp12::<B>::one(), exponent, Timing::Constant);
        low_stack::hard_part(&mut LazyFp12::<B>::one(), exponent);
    }
    miller_loop::run(&mut [Some(Batch::new(&mut [Member::<B>::blank(); 2], [(&p, &q); 2].into_iter()))]);
    let lines = [false, true].map(|normalized| {
        let mut lines = std::vec![[Pair::zero(); 3]; Schedule::<B::Curve>::MOVES.len()];
        prepared::Lines { point: q, normalized }.fill::<B>(&mut lines);
        lines
    });
    // Another back end takes them as stored values.
    lines[0].as_flattened().iter().for_each(|pair| _ = pair.export::<<B::Curve as PairingCurve>::Fp>());
    let term = |normalized: bool| {
        let lines = prepared::Source::Own(&lines[usize::from(normalized)]);
        Some(prepared::Prepared { lines, normalized, factors: [Pair::one(), Pair::one()] })
    };
    for kinds in [[false, false], [false, true], [true, false], [true, true]] {
        miller_loop::run(&mut kinds.map(term));
    }

    check_group::<B, Gt<B::Curve>>();
    gt_encoding::is_member::<B>(&Fp12::ONE);

    let fp6 = || LazyFp6::<B>([Pair::one(), Pair::one(), Pair::one()]);
    fp6().mul(&fp6()).square().invert(Timing::Constant);
    LazyFp12::<B>::one().invert(Timing::Constant);
    check_prime_field::<B::Tower, <B::Curve as PairingCurve>::Fp>();
}

fn check_bn_formulas<C: BnCurve>() {
    check_formulas::<BoundsOn<C>>();
    #[cfg(feature = "methods")]
    methods::overflow::check_formulas::<BoundsOn<C>>();
}

fn enter<M: Tower>() {
    let modulus = &M::VALUE;
    let top = |value: &Int| value.window(modulus.bits() - 50, 50) as f64;
    let setting = Setting::new(modulus.bits(), top(modulus) / 2f64.powi(50), M::XI, M::NORM_OF_I);
    let fold = top(&Int::new((setting.base as i64).pow(2)).invert_mod(modulus)) / top(modulus);
    Setting { fold: fold.min(1.0 - fold), ..setting }.enter();
}

#[cfg(not(is_cross_build))]
on_every_curve!(formulas_fit);
#[cfg(all(not(is_cross_build), feature = "methods"))]
on_every_curve!(bn methods_fit);

fn formulas_fit<C: PairingCurve>() {
    enter::<BaseModulus<C>>();
    check_formulas::<BoundsOn<C>>();
    enter::<ScalarModulus<C>>();
    check_prime_field::<ScalarModulus<C>, C::Scalar>();
}

#[cfg(feature = "methods")]
fn methods_fit<C: BnCurve>() {
    enter::<BaseModulus<C>>();
    methods::overflow::check_formulas::<BoundsOn<C>>();
}

/// Curves with short loops, one for each choice that b, ξ and the twist make among the formulas. Nothing needs their points.
macro_rules! stand_ins {
    ($($module:ident: $u:literal, $b:literal, $xi:literal $(, $key:ident: $value:tt)*;)*) => {$(
        mod $module {
            __define_unchecked_curve! {
                Curve { u: $u, b: $b, xi: $xi, $($key: $value,)* g1: ["0x1"; 2], g2: [["0x1"; 2]; 2] }
            }
            impl crate::BnCurve for Curve {}
        }
    )*};
}
stand_ins! {
    one_less_i: "-0x7", 2, 1;
    two_less_i: "0x5", 5, 2;
    large_b: "0x5", 17, 4;
    largest_small_b: "0x5", 7, 4;
    m_type: "0x5", 17, 4, twist: M;
    m_type_in_narrow_limbs: "0x1000000000001", 5, 1, twist: M;
    m_type_over_other_roots: "0x1000000000001", 5, 1, twist: M, non_residue: (-7);
}

/// At 255 and 256 bits, the group law counts fewer constants as small.
fn is_crowded(setting: Setting) -> bool {
    setting.modulus > f64::from(1 << 22)
}

/// The least and the greatest modulus of each layout.
fn layouts(norm_of_i: u32) -> impl Iterator<Item = (Setting, f64)> {
    let mut layouts = std::collections::BTreeMap::new();
    for bits in (158..=638).filter(|bits| limb_count(*bits, norm_of_i).is_some()) {
        let [least, most] = [0.5 + f64::EPSILON, 1.0].map(|fraction| Setting::new(bits, fraction, 1, norm_of_i));
        layouts.entry((most.limbs, most.base as u32, is_crowded(most))).or_insert((least, 0.0)).1 = most.modulus;
    }
    layouts.into_values()
}

fn check_stand_ins(setting: Setting) {
    std::println!("{setting:?}");
    setting.enter();
    match (setting.xi, setting.norm_of_i) {
        (1, 1) if !is_crowded(setting) => check_bn_formulas::<one_less_i::Curve>(),
        (2, 1) if !is_crowded(setting) => check_bn_formulas::<two_less_i::Curve>(),
        _ => check_bn_formulas::<large_b::Curve>(),
    }
    if is_crowded(setting) {
        check_curve_formulas::<BoundsOn<BnP256>>();
    } else {
        check_curve_formulas::<BoundsOn<largest_small_b::Curve>>();
    }
    check_bn_formulas::<m_type::Curve>();
    if setting.xi <= 1 && is_narrow(setting.base.log2() as usize, setting.limbs) {
        if setting.norm_of_i == 1 {
            check_curve_formulas::<BoundsOn<m_type_in_narrow_limbs::Curve>>();
            single::<BoundsOn<Bls12_381>>(&G1Affine::generator(), &G2Affine::generator());
        } else {
            check_curve_formulas::<BoundsOn<m_type_over_other_roots::Curve>>();
        }
    }
}

/// Each bound is monotonic in the modulus, in ξ and in q, between the values where the layout or a choice of kernel changes.
fn check_grid(norm_of_i: u32) {
    for (least, most) in layouts(norm_of_i) {
        let carries = |xi: u32| Setting { xi, ..least }.carries_before_xi();
        let most_xi = if is_crowded(least) { MOST_CROWDED_XI } else { MOST_XI };
        let is_extreme = |xi: u32| (xi <= 2 || xi == most_xi) && matches!(norm_of_i, 1 | MOST_NORM_OF_I);
        // Where i² = −1, i is a square.
        let reals = u32::from(norm_of_i == 1)..=most_xi;
        for xi in reals.filter(|&xi| is_extreme(xi) || carries(xi) != carries(xi + 1)) {
            let setting = Setting { xi, ..least };
            // A smaller fold lets a plain reduction take a larger value, and in step with it.
            let plain = Setting { fold: 0.0, ..setting }.largest_plain_modulus().min(most);
            let edge = (plain >= least.modulus).then_some(Setting { modulus: plain, fold: 0.0, ..setting });
            [setting, Setting { modulus: most, ..setting }].into_iter().chain(edge).for_each(check_stand_ins);
        }
    }
}

#[cfg(not(is_cross_build))]
mod formulas_fit_every_curve_that_compiles {
    #[test]
    #[ignore = "slow"]
    fn over_the_root_of_minus_one() {
        super::check_grid(1);
    }

    #[test]
    #[ignore = "slow"]
    fn over_other_roots() {
        (2..=super::MOST_NORM_OF_I).rev().for_each(super::check_grid);
    }
}

fn unknown() -> Pair<BoundsOn<Bn254Nogami>> {
    Pair::one()
}

#[test]
#[should_panic(expected = "a column overflows")]
fn finds_too_many_products() {
    enter::<BaseModulus<Bn254Nogami>>();
    (0..7).fold(product(&unknown(), &unknown()), |sum, _| sum.plus_product(&unknown(), &unknown())).reduce();
}

#[test]
#[should_panic(expected = "an operand's limb overflows")]
fn finds_too_long_a_sum() {
    enter::<BaseModulus<Bn254Nogami>>();
    product(unknown().times::<8>(), &unknown());
}

#[test]
#[should_panic(expected = "a reduction may leave")]
fn finds_too_large_a_value() {
    enter::<BaseModulus<Bn254Nogami>>();
    let grown = || (0..2).fold(unknown(), |a, _| a.times::<4>().carry().eval());
    product(&grown(), &grown()).reduce();
}

#[test]
#[cfg(target_pointer_width = "64")]
#[should_panic(expected = "the estimate of a reduction on words may fail")]
fn finds_too_large_a_sum_on_words() {
    enter::<BaseModulus<Bn254Nogami>>();
    // In NEON's limbs this cancels.
    (0..31).fold(product(&unknown(), &unknown()), |sum, _| (&sum - &sum).eval()).reduce();
}

#[test]
#[cfg(not(is_cross_build))]
#[should_panic(expected = "overflows")]
fn the_real_formulas_fail_with_one_more_bit_in_a_limb() {
    enter::<BaseModulus<Bn254Nogami>>();
    Setting { base: 2.0 * Setting::current().base, ..Setting::current() }.enter();
    check_formulas::<BoundsOn<Bn254Nogami>>();
}
