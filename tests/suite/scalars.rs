//! Every way to multiply by a scalar, in all three groups.

use neon_pairing::prelude::*;
use neon_pairing::{FixedBase, Fp12, G1, G1Projective, G2, G2Projective, Gt, Projective};
use num_bigint::BigInt;

use crate::harness::{TestCurve, for_all, rng};
use crate::reference::{Reference, TestGroup, element, polynomial, words};

on_every_curve!(matches_the_reference, rare_scalars, integers_of_r_or_more, fixed_bases);

fn matches_the_reference<C: TestCurve>() {
    fn check<G: TestGroup>(reference: &Reference, k: &BigInt) {
        let point = Projective::<G>::random(&mut rng()).to_affine();
        let multiple = point * element::<<G::Curve as PairingCurve>::Scalar>(k);
        assert_eq!(G::point(&multiple.to_affine()), reference.multiple(&G::point(&point), k));
    }
    let reference = &Reference::of::<C>();
    for_all(1, 1, &reference.r, &|k| {
        check::<G1<C>>(reference, &k[0]);
        check::<G2<C>>(reference, &k[0]);
        let base = Gt::<C>::generator();
        let power = base * element::<C::Scalar>(&k[0]);
        assert_eq!(polynomial(&power.into()), reference.pow12(&polynomial(&base.into()), &k[0]));
    });
}

/// Uses neither the endomorphism nor a reduction modulo r.
pub fn double_and_add<T: Group>(base: T, k: &BigInt) -> T {
    (0..k.bits())
        .rev()
        .fold(T::identity(), |total, bit| if k.bit(bit) { total.double() + base } else { total.double() })
}

/// Small multiples of the powers of λ, and sums in which one part is 0 or 1 and another has its full width.
fn check_rare_scalars<T: PairingGroup<Scalar: BnField>>(lambda: &BigInt, parts: u32, wide: &BigInt) {
    let base = T::random(&mut rng());
    let check = |k: T::Scalar, expected: T| assert_eq!([base * k, base.mul_vartime(&k)], [expected; 2], "{k}");
    let (one, half) = (T::Scalar::ONE, T::Scalar::TWO_INV);
    check(T::Scalar::ZERO, T::identity());
    check(one, base);
    check(-one, -base);
    assert_eq!([(base * half).double(), -(base * -half).double(), base.mul_vartime(&half).double()], [base; 3]);
    assert_eq!([T::identity() * half, T::identity().mul_vartime(&half)], [T::identity(); 2]);

    let (mut power, mut image) = (one, base);
    let (wide_scalar, wide_base) = (element::<T::Scalar>(wide), double_and_add(base, wide));
    let mut signed_sums = vec![(one, base), (-one, -base)];
    for _ in 1..parts {
        (power, image) = (power * element::<T::Scalar>(lambda), double_and_add(image, lambda));
        let wide_image = double_and_add(image, wide);
        check(power, image);
        check(power + one, image + base);
        check(power - one, image - base);
        check(power * wide_scalar, wide_image);
        check(power * wide_scalar + one, wide_image + base);
        check(power + wide_scalar, image + wide_base);
        signed_sums =
            signed_sums.iter().flat_map(|(k, sum)| [(*k + power, *sum + image), (*k - power, *sum - image)]).collect();
    }
    // The last step may add an entry of the table to itself.
    for (k, sum) in signed_sums {
        assert_eq!(base * k.double(), sum.double(), "{k}");
    }
    check(wide_scalar, wide_base);
    // Around the length from which `mul_vartime` builds a table.
    for short in [2, 3, 0x3f_ffff, 0x7f_ffff, 0x80_0001, 0xff_ffff, 0x1ab_cdef] {
        let (k, multiple) = (T::Scalar::from(short), double_and_add(base, &short.into()));
        assert_eq!([k, -k].map(|k| base.mul_vartime(&k)), [multiple, -multiple], "{short}");
    }
}

fn rare_scalars<C: TestCurve>() {
    let Reference { u, p, r, .. } = Reference::of::<C>();
    let (frobenius, magnitude): (BigInt, BigInt) = (p % &r, u.magnitude().clone().into());
    let cube_root: BigInt = if C::IS_BN { 36 * u.pow(3) + 18 * u.pow(2) + 6 * &u + 1 } else { -u.pow(2) };
    check_rare_scalars::<G1Projective<C>>(&(cube_root % &r + r), 2, &(u.pow(2) * if C::IS_BN { 3 } else { 1 } - 1));
    check_rare_scalars::<G2Projective<C>>(&frobenius, 4, &(&magnitude - 1));
    check_rare_scalars::<Gt<C>>(&frobenius, 4, &(&magnitude - 1));
}

/// A scalar is always below r. Larger integers come in only by an explicit reduction, or as exponents of a field element.
fn integers_of_r_or_more<C: TestCurve>() {
    let r = Reference::of::<C>().r;
    for k in [r.clone(), &r * 2, (BigInt::from(1) << 256) - 1] {
        let scalar = C::Scalar::reduce_be_slice(&k.to_bytes_be().1);
        assert_eq!(C::G1::generator() * scalar, double_and_add(C::G1::generator(), &k));
        assert_eq!(C::G2::generator() * scalar, double_and_add(C::G2::generator(), &k));
        assert_eq!(Fp12::from(C::Gt::generator() * scalar), Fp12::from(C::Gt::generator()).pow_vartime(words(&k)));
    }
}

fn fixed_bases<C: TestCurve>() {
    fn check<T: PairingGroup>() {
        let mut rng = rng();
        let base = T::random(&mut rng);
        let table = Box::new(FixedBase::new(&base));
        for k in [T::Scalar::ZERO, T::Scalar::ONE, -T::Scalar::ONE, T::Scalar::random(&mut rng)] {
            assert_eq!([table.mul(&k), T::mul_by_generator(&k)], [base * k, T::generator() * k]);
        }
        #[cfg(feature = "alloc")]
        assert_eq!(FixedBase::boxed(&base).clone().mul(&T::Scalar::TWO_INV).double(), base);
        assert_eq!(FixedBase::new(&T::identity()).mul(&T::Scalar::TWO_INV), T::identity());
    }
    check::<G1Projective<C>>();
    check::<G2Projective<C>>();
    check::<Gt<C>>();
}
