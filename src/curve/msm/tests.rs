use core::sync::atomic::AtomicBool;
use core::sync::atomic::Ordering::Relaxed;
use std::vec::Vec;

use ff::{Field, PrimeField};
use group::{Curve, CurveAffine};
use num_bigint::BigInt;

use super::digits::{Signed, bucket, bucket_count, digits};
use super::plan::{Class, Plan, Shape, WIDEST_WINDOW};
use super::prepared::Table;
use super::{Points, Scalar, windows};
use crate::arch::portable::OnWords;
use crate::curve::lattice::Split;
use crate::params::{BaseModulus, Derived};
use crate::testing::{big, on_every_curve};
use crate::{Affine, AltBn128, BnField, G1, G2, PairingCurve, Projective, SourceGroup};

on_every_curve!(digits_add_up_at_every_width);

/// The extreme integers of a length have a top window of all ones, or of all but the sign.
fn digits_add_up_at_every_width<C: PairingCurve>() {
    let r = big(&Derived::<C>::R);
    let limits = [1, 8, 63, 64, 65, 128, r.bits() - 2].map(|bits| BigInt::from(1) << bits);
    let near = |limit: &BigInt| [limit - 1, limit.clone(), -limit, -limit - 1, limit * 2 / 3, -limit * 4 / 5];
    for value in
        limits.iter().flat_map(near).chain([&r / 2, -&r / 2]).filter(|value| value.magnitude() * 2u8 < *r.magnitude())
    {
        let scalar = C::Scalar::reduce_be_slice(&(&value + &r).to_bytes_be().1);
        let Signed { words, bits } = Signed::new::<C>(&scalar).unwrap();
        assert_eq!(bits as u64, 1 + value.clone().max(!&value).bits());
        for width in 2..=WIDEST_WINDOW {
            let digits: Vec<_> = digits(&words, bits, width).collect();
            assert_eq!(digits.iter().rev().fold(BigInt::ZERO, |high, digit| (high << width) + digit), value, "{width}");
            for (window, digit) in digits.iter().enumerate().filter(|(_, digit)| **digit != 0) {
                assert!(digit.abs() <= 1 << (width - 1));
                assert!(bucket(window, digit.unsigned_abs() as usize, width) < bucket_count(bits, width));
            }
        }
    }
    assert!(Signed::new::<C>(&C::Scalar::ZERO).is_none());
}

/// A plan knows nothing of the curve or the arithmetic but a few lengths.
fn check_plans<G: SourceGroup<Curve = AltBn128>>() {
    type B = OnWords<BaseModulus<AltBn128>, 4>;
    let [p, q] = [3, 5].map(|k| (Affine::<G>::generator() * Scalar::<G>::from(k)).to_affine());
    let ones = |bytes: usize| Scalar::<G>::reduce_be_slice(&[0xff; 80][..bytes]);
    let (large, zero) = (Scalar::<G>::from(7).pow_vartime([u64::MAX]), Scalar::<G>::ZERO);
    let terms = [
        // A plan may have room for these two alone, and must then start again.
        (q, ones(5)),
        (p, ones(5)),
        (p, large),
        (p, large),
        (q, ones(31)),
        (-q, ones(31)),
        (Affine::identity(), large),
        (Affine::identity(), ones(1)),
        (q, zero),
        (q, -Scalar::<G>::ONE),
        (-p, ones(20)),
        (p, -ones(16)),
        (q, ones(7)),
        (q, Scalar::<G>::TWO_INV),
    ];
    let expected: Projective<G> = terms.iter().map(|(point, scalar)| point * *scalar).sum();
    let (points, scalars): (Vec<_>, Vec<_>) = terms.into_iter().unzip();
    let (len, bits, scalars) = (points.len(), Split::<G::Lattice>::BITS, &|index| scalars[index]);
    for width in 2..=WIDEST_WINDOW {
        let plan =
            Plan { width, reach: bits, span: bits, longest: 20 * (width % 3), workers: 1, batch: 7 * (width % 4) };
        for plan in [plan, Plan { reach: 161, span: 161, ..plan }] {
            let bases = Points::Each(&|index| points[index]);
            assert_eq!(windows::sum::<B, G>(len, &bases, scalars, &plan), expected, "{plan:?}");
        }
        let plan = Plan { span: width * (1 + width % 3), ..plan };
        assert_eq!(windows::sum(len, &Table::<B, G>::new(&points, plan), scalars, &plan), expected, "{plan:?}");
    }
}

#[test]
fn every_plan_gives_the_sum() {
    check_plans::<G1<AltBn128>>();
    check_plans::<G2<AltBn128>>();
}

#[test]
fn plans_keep_to_their_memory_at_any_length() {
    fn check<G: SourceGroup>(bucket_bytes: usize) {
        let shape = Shape::of::<G>(bucket_bytes);
        let kinds = [(0, 3), (0, 26), (0, 64), (1, 161), (2, 254)];
        for (len, (class, bits)) in [3, 1 << 10, 1 << 20, 1 << 31].into_iter().flat_map(|len| kinds.map(|k| (len, k))) {
            let mut classes = [Class::default(); 3];
            classes[class] = Class { count: len as u64, total_bits: len as u64 * bits as u64, longest: bits };
            for plan in [shape.plan_for(len, classes), shape.plan_with_copies(len.min(1 << 24), 2)] {
                assert!(
                    bucket_count(plan.span, plan.width) * bucket_bytes <= 16 << 20 && plan.batch <= 1024,
                    "{plan:?}"
                );
                assert!(plan.reach >= Split::<G::Lattice>::BITS);
            }
        }
    }
    check::<G1<AltBn128>>(64);
    check::<G2<AltBn128>>(160);
}

/// A plan that misses the long scalars takes narrow windows, and several times as long.
#[test]
fn a_plan_does_not_depend_on_where_the_zeros_lie() {
    type G = G1<AltBn128>;
    const PERIOD: usize = 32;
    let (shape, long) = (Shape::of::<G>(64), Scalar::<G>::from(3).pow_vartime([1000]));
    let width = |is_long: &(dyn Fn(usize) -> bool + Sync)| {
        shape.plan::<G>(256 * PERIOD, &|index| if is_long(index) { long } else { Scalar::<G>::ZERO }).width
    };
    let expected = width(&|index| index < 256);
    (0..PERIOD).for_each(|phase| assert_eq!(width(&|index| index % PERIOD == phase), expected));

    // A place that it does not read could hide anything.
    let is_read: Vec<_> = (0..256 * PERIOD).map(|_| AtomicBool::new(false)).collect();
    width(&|index| is_read[index].swap(true, Relaxed));
    assert!(is_read.into_iter().all(AtomicBool::into_inner));
}
