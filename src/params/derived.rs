//! The constants that follow from u, b and ξ.

use core::fmt::Debug;
use core::marker::PhantomData;

use super::{BnCurve, Digits, Int};

/// p = 36u⁴ + 36u³ + 24u² + 6u + 1.
pub const fn base_modulus(u: &Int) -> Int {
    u.polynomial(&[36, 36, 24, 6, 1])
}

/// r = 36u⁴ + 36u³ + 18u² + 6u + 1.
pub const fn scalar_modulus(u: &Int) -> Int {
    u.polynomial(&[36, 36, 18, 6, 1])
}

/// The search is bounded, since a wrong u may make the number no prime.
pub const fn least_non_square(prime: &Int) -> u32 {
    let mut candidate = 2;
    while candidate < 1000 && Int::new(candidate as i64).is_square_mod(prime) {
        candidate += 1;
    }
    candidate
}

/// The digits of |6u + 2|, which the Miller loop walks.
pub const fn loop_digits(u: &Int) -> Digits {
    Digits::non_adjacent(&u.polynomial(&[6, 2]), 2)
}

/// One of a curve's two primes.
pub trait Modulus: Copy + Debug + Default + Eq + Send + Sync + 'static {
    /// The curve that it belongs to.
    type Curve: BnCurve;
    #[doc(hidden)]
    const VALUE: Int;
    #[doc(hidden)]
    const PRIMITIVE_ROOT: u32;
}

/// Marks an [`Fp`](crate::Fp) as the field of coordinates, modulo p.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct BaseModulus<C>(PhantomData<C>);

/// Marks an [`Fp`](crate::Fp) as the field of scalars, modulo r.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct ScalarModulus<C>(PhantomData<C>);

impl<C: BnCurve> Modulus for BaseModulus<C> {
    type Curve = C;
    const VALUE: Int = Derived::<C>::P;
    const PRIMITIVE_ROOT: u32 = C::PRIMITIVE_ROOTS[0];
}

impl<C: BnCurve> Modulus for ScalarModulus<C> {
    type Curve = C;
    const VALUE: Int = Derived::<C>::R;
    const PRIMITIVE_ROOT: u32 = C::PRIMITIVE_ROOTS[1];
}

/// Two integers that each back end turns into a pair of its own at compile time.
pub trait Constant {
    const VALUE: [Int; 2];
}

pub struct Derived<C>(PhantomData<C>);

impl<C: BnCurve> Derived<C> {
    pub const U: Int = Int::from_hex(C::U);
    pub const P: Int = base_modulus(&Self::U);
    pub const R: Int = scalar_modulus(&Self::U);
    pub const LOOP_DIGITS: &Digits = &loop_digits(&Self::U);
    pub const U_DIGITS: &Digits = &Digits::non_adjacent(&Self::U, 2);
    pub const U_IS_NEGATIVE: bool = Self::U.is_negative();

    const XI_NORM: u32 = C::XI * C::XI + 1;

    /// Whether the twist's coefficient b/ξ is ξ's conjugate, which takes no multiplication.
    pub const TWIST_IS_XI_CONJUGATE: bool = C::B == Self::XI_NORM;

    const TWIST_B: [Int; 2] = {
        let scale = Int::new(Self::XI_NORM as i64).invert_mod(&Self::P).times(C::B as i64);
        [scale.times(C::XI as i64), scale.neg()]
    };

    /// w^(p − 1) = ξ^((p − 1)/6).
    const GAMMA: [Int; 2] = {
        let exponent = Self::P.over(6);
        let mut power = [Int::ONE, Int::ZERO];
        let mut bit = exponent.bits();
        while bit > 0 {
            bit -= 1;
            let [a, b] = &power;
            power = [a.add(b).mul_mod(&a.sub(b), &Self::P), a.times(2).mul_mod(b, &Self::P)];
            if exponent.window(bit, 1) == 1 {
                power = complex_product(&power, &[Int::new(C::XI as i64), Int::ONE], &Self::P);
            }
        }
        power
    };
}

pub const fn complex_product([a, b]: &[Int; 2], [c, d]: &[Int; 2], p: &Int) -> [Int; 2] {
    [a.mul(c).sub(&b.mul(d)).rem(p), a.mul(d).add(&b.mul(c)).rem(p)]
}

/// The integers `FIRST` and `SECOND`.
pub struct Small<const FIRST: i64, const SECOND: i64>;

impl<const FIRST: i64, const SECOND: i64> Constant for Small<FIRST, SECOND> {
    const VALUE: [Int; 2] = [Int::new(FIRST), Int::new(SECOND)];
}

/// The first integer of `K`, twice: a factor from Fp for both coefficients of an Fp2.
pub struct Doubled<K>(PhantomData<K>);

impl<K: Constant> Constant for Doubled<K> {
    const VALUE: [Int; 2] = [K::VALUE[0]; 2];
}

/// `FACTOR` times `K`.
pub struct Multiple<K, const FACTOR: i64>(PhantomData<K>);

impl<K: Constant, const FACTOR: i64> Constant for Multiple<K, FACTOR> {
    const VALUE: [Int; 2] = [K::VALUE[0].times(FACTOR), K::VALUE[1].times(FACTOR)];
}

/// 1/3.
pub struct Third<C>(PhantomData<C>);

impl<C: BnCurve> Constant for Third<C> {
    const VALUE: [Int; 2] = [Int::new(3).invert_mod(&Derived::<C>::P), Int::ZERO];
}

/// The curve's coefficient b.
pub struct CurveB<C>(PhantomData<C>);

impl<C: BnCurve> Constant for CurveB<C> {
    const VALUE: [Int; 2] = [Int::new(C::B as i64), Int::ZERO];
}

/// The twist's coefficient b/ξ.
pub struct TwistB<C>(PhantomData<C>);

impl<C: BnCurve> Constant for TwistB<C> {
    const VALUE: [Int; 2] = Derived::<C>::TWIST_B;
}

/// The cube root of unity β for which (βx, y) is the multiple of (x, y) by 36u³ + 18u² + 6u + 1.
pub struct CubeRoot<C>(PhantomData<C>);

impl<C: BnCurve> Constant for CubeRoot<C> {
    const VALUE: [Int; 2] = [Derived::<C>::U.polynomial(&[18, 18, 9, 1]), Int::ZERO];
}

/// w^(INDEX·(p^POWER − 1)): what the coefficient of w^INDEX gains under the `POWER`th Frobenius map.
/// It lies in Fp for an even `POWER`.
pub struct Frobenius<C, const POWER: usize, const INDEX: usize>(PhantomData<C>);

impl<C: BnCurve, const POWER: usize, const INDEX: usize> Constant for Frobenius<C, POWER, INDEX> {
    const VALUE: [Int; 2] = {
        let [real, imaginary] = Derived::<C>::GAMMA;
        let mut value = [Int::ONE, Int::ZERO];
        let mut i = 0;
        while i < POWER * INDEX {
            let factor = [real, if (i / INDEX).is_multiple_of(2) { imaginary } else { imaginary.neg() }];
            value = complex_product(&value, &factor, &Derived::<C>::P);
            i += 1;
        }
        value
    };
}

/// Coordinate `AXIS` of G1's generator.
pub struct G1Generator<C, const AXIS: usize>(PhantomData<C>);

impl<C: BnCurve, const AXIS: usize> Constant for G1Generator<C, AXIS> {
    const VALUE: [Int; 2] = [Int::from_hex(C::G1_GENERATOR[AXIS]), Int::ZERO];
}

/// Coordinate `AXIS` of G2's generator.
pub struct G2Generator<C, const AXIS: usize>(PhantomData<C>);

impl<C: BnCurve, const AXIS: usize> Constant for G2Generator<C, AXIS> {
    const VALUE: [Int; 2] = [Int::from_hex(C::G2_GENERATOR[AXIS][0]), Int::from_hex(C::G2_GENERATOR[AXIS][1])];
}

/// The second integer of `K`, in the first place.
pub struct Imaginary<K>(PhantomData<K>);

impl<K: Constant> Constant for Imaginary<K> {
    const VALUE: [Int; 2] = [K::VALUE[1], Int::ZERO];
}
