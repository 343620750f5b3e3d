//! Fp2, Fp6 and Fp12 against the reference.

use neon_pairing::prelude::*;
use neon_pairing::{Fp2, Fp6, Fp12};
use num_bigint::BigInt;

use crate::harness::{TestCurve, for_all, rng};
use crate::prime_fields::extremes;
use crate::reference::{Polynomial, Reference, constant, fp12, polynomial, real, words};

on_every_curve!(arithmetic, extreme_limbs, powers_and_frobenius, square_roots, roots_on_the_axes);

/// A field of the tower as a part of Fp12.
trait Level<C: TestCurve>: Field {
    fn embed(self) -> Fp12<C>;
    fn project(whole: Fp12<C>) -> Self;
    fn frobenius(&self, power: usize) -> Self;
    fn non_square() -> Self;

    fn of(values: &[BigInt]) -> Self {
        Self::project(fp12(&std::array::from_fn(|k| [values[2 * k].clone(), values[2 * k + 1].clone()])))
    }

    fn polynomial(self) -> Polynomial {
        polynomial(&self.embed())
    }
}

macro_rules! level {
    ($field:ident, $embed:expr, $project:expr, $non_square:expr) => {
        impl<C: TestCurve> Level<C> for $field<C> {
            fn embed(self) -> Fp12<C> {
                $embed(self)
            }
            fn project(whole: Fp12<C>) -> Self {
                $project(whole)
            }
            fn frobenius(&self, power: usize) -> Self {
                self.frobenius_map(power)
            }
            fn non_square() -> Self {
                $non_square
            }
        }
    };
}
level!(Fp2, |a| Fp12::from_base(Fp6::from_base(a)), |a: Fp12<C>| a.c0.c0, Fp2::xi());
level!(Fp6, Fp12::from_base, |a: Fp12<C>| a.c0, Fp6::from_base(Fp2::xi()));
level!(Fp12, |a| a, |a| a, Fp12::new(Fp6::ZERO, Fp6::ONE));

macro_rules! at_every_level {
    ($check:ident($($argument:expr),*)) => {{
        $check::<C, Fp2<C>>($($argument),*);
        $check::<C, Fp6<C>>($($argument),*);
        $check::<C, Fp12<C>>($($argument),*);
    }};
}

fn check_arithmetic<C: TestCurve, F: Level<C>>(reference: &Reference, values: &[BigInt]) {
    let (x, y) = (F::of(values), F::of(&values[12..]));
    let (a, b) = (&x.polynomial(), &y.polynomial());
    assert_eq!((x + y).polynomial(), std::array::from_fn(|k| reference.add(&a[k], &b[k])));
    assert_eq!((x - y).polynomial(), std::array::from_fn(|k| reference.sub(&a[k], &b[k])));
    assert_eq!((-x).polynomial(), std::array::from_fn(|k| reference.sub(&real(0), &a[k])));
    assert_eq!(x.double().polynomial(), std::array::from_fn(|k| reference.add(&a[k], &a[k])));
    assert_eq!((x * y).polynomial(), reference.mul12(a, b));
    assert_eq!(x.square().polynomial(), reference.mul12(a, a));
    let product = x.invert().into_option().map(|inverse| reference.mul12(&inverse.polynomial(), a));
    assert_eq!(product, (*a != Polynomial::default()).then(|| constant(real(1))));
    assert_eq!(x == y, a == b);
}

fn arithmetic<C: TestCurve>() {
    let reference = &Reference::of::<C>();
    for_all(24, 24, &reference.p, &|values| at_every_level!(check_arithmetic(reference, values)));
}

fn extreme_limbs<C: TestCurve>() {
    let reference = &Reference::of::<C>();
    for extreme in extremes(&reference.p) {
        at_every_level!(check_arithmetic(reference, &vec![extreme.clone(); 24]));
        for slot in 0..12 {
            let mut values = vec![extreme.clone(); 24];
            values[..12].fill(BigInt::ZERO);
            values[slot] = extreme.clone();
            check_arithmetic::<C, Fp12<C>>(reference, &values);
        }
    }
}

fn check_powers<C: TestCurve, F: Level<C>>(reference: &Reference, values: &[BigInt]) {
    let x = F::of(values);
    let image = reference.pow12(&x.polynomial(), &reference.p);
    assert_eq!(x.pow_vartime(words(&reference.p)).polynomial(), image);
    assert_eq!(x.frobenius(1).polynomial(), image);
    assert_eq!((x.frobenius(0), x.pow_vartime([0])), (x, F::ONE));
    (1..14).for_each(|power| assert_eq!(x.frobenius(power), x.frobenius(power - 1).frobenius(1)));
    assert_eq!(x.frobenius(usize::MAX), x.frobenius(usize::MAX % 12));
    assert_eq!(x.embed().conjugate(), x.embed().frobenius_map(6));
}

fn powers_and_frobenius<C: TestCurve>() {
    let reference = &Reference::of::<C>();
    for_all(1, 12, &reference.p, &|values| at_every_level!(check_powers(reference, values)));
}

fn check_roots<C: TestCurve, F: Level<C>>(reference: &Reference, values: &[BigInt]) {
    let square = F::of(values).square();
    let root = square.sqrt().unwrap().polynomial();
    assert_eq!(reference.mul12(&root, &root), square.polynomial());
    let (exists, root) = F::sqrt_ratio(&square, &F::non_square());
    assert_eq!((bool::from(exists), root.square()), (false, square));
}

fn square_roots<C: TestCurve>() {
    let reference = &Reference::of::<C>();
    for_all(16, 12, &reference.p, &|values| check_roots::<C, Fp2<C>>(reference, values));
    for_all(1, 12, &reference.p, &|values| at_every_level!(check_roots(reference, values)));
}

/// The square root by norms divides by a coefficient, which is zero here.
fn roots_on_the_axes<C: TestCurve>() {
    let mut rng = rng();
    let (one, four, zero) = (C::Fp::ONE, C::Fp::from(4), C::Fp::ZERO);
    for c in [-one, -four, zero, one, four, C::Fp::random(&mut rng), C::Fp::MULTIPLICATIVE_GENERATOR] {
        for value in [Fp2::<C>::new(c, zero), Fp2::new(zero, c)] {
            // Where i² is not −1, i itself has no root.
            let value = if C::I_SQUARED == -1 || value.c1 == zero { value } else { value.square() };
            assert_eq!(value.sqrt().unwrap().square(), value);
        }
    }
    for value in [Fp12::<C>::ZERO, Fp12::from(4), Fp12::from_base(Fp6::from_base(Fp2::xi()))] {
        assert_eq!(value.sqrt().unwrap().square(), value);
    }
}
