//! The tower over a prime field, and the constants of its Frobenius maps.

use core::marker::PhantomData;

use super::residues::{Residue, Residues};
use super::{Constant, Int, Modulus};

/// A modulus p with the tower Fp2 = Fp\[i\]/(i² + q) and Fp12 = Fp2\[w\]/(w⁶ − ξ). This is all that a kernel knows.
pub trait Tower: Modulus {
    /// The real part of ξ. Its imaginary part is 1.
    const XI: u32;
    /// q.
    const NORM_OF_I: u32 = 1;
    const TWIST: Twist = Twist::D;
}

/// Which of the two sextic twists holds G2. That decides the shape of the Miller loop's lines.
#[derive(Clone, Copy)]
pub enum Twist {
    /// y² = x³ + b/ξ, which maps to the curve by (x, y) ↦ (xw², yw³).
    D,
    /// y² = x³ + bξ, by (x, y) ↦ (x/w², y/w³).
    M,
}

/// An element of Fp2 within a chain of products.
pub type ComplexResidue = [Residue; 2];

/// Fp2 at compile time.
pub struct Complex<T>(PhantomData<T>);

impl<T: Tower> Complex<T> {
    const Q: i64 = T::NORM_OF_I as i64;
    pub const XI: [Int; 2] = [Int::new(T::XI as i64), Int::ONE];

    const FIELD: &Residues = &Residues::new(&T::VALUE);
    pub const ONE: ComplexResidue = Self::enter(&[Int::ONE, Int::ZERO]);

    pub const fn enter([a, b]: &[Int; 2]) -> ComplexResidue {
        [Self::FIELD.enter(a), Self::FIELD.enter(b)]
    }

    pub const fn leave([a, b]: &ComplexResidue) -> [Int; 2] {
        [Self::FIELD.leave(a), Self::FIELD.leave(b)]
    }

    /// x·first + y·second, which is not reduced.
    pub const fn combine(x: i128, first: &ComplexResidue, y: i128, second: &ComplexResidue) -> ComplexResidue {
        [Self::FIELD.combine(x, &first[0], y, &second[0]), Self::FIELD.combine(x, &first[1], y, &second[1])]
    }

    pub const fn conjugate([a, b]: &ComplexResidue) -> ComplexResidue {
        [*a, Self::FIELD.combine(0, a, -1, b)]
    }

    /// Takes coefficients within ±256p, and gives them within ±2p.
    pub const fn mul([a, b]: &ComplexResidue, [c, d]: &ComplexResidue) -> ComplexResidue {
        let turned = &Self::FIELD.combine(0, a, -Self::Q as i128, b);
        [Self::FIELD.sum_of_products(a, c, turned, d), Self::FIELD.sum_of_products(a, d, b, c)]
    }

    /// Not reduced: the coefficients grow by ξ's real part and q.
    const fn times_xi([a, b]: &ComplexResidue) -> ComplexResidue {
        [Self::FIELD.combine(T::XI as i128, a, -Self::Q as i128, b), Self::FIELD.combine(1, a, T::XI as i128, b)]
    }

    pub const fn scale([a, b]: &[Int; 2], factor: &Int) -> [Int; 2] {
        [a.mul_mod(factor, &T::VALUE), b.mul_mod(factor, &T::VALUE)]
    }

    pub const fn norm([a, b]: &[Int; 2]) -> Int {
        a.mul(a).add(&b.times(Self::Q).mul(b)).rem(&T::VALUE)
    }

    pub const fn invert(value @ [a, b]: &[Int; 2]) -> [Int; 2] {
        Self::scale(&[*a, b.neg()], &Self::norm(value).invert_mod(&T::VALUE))
    }
}

/// w^(INDEX·(p^POWER − 1)): what the coefficient of w^INDEX gains under the `POWER`th Frobenius map.
/// It lies in Fp for an even `POWER`.
pub struct Frobenius<T, const POWER: usize, const INDEX: usize>(PhantomData<T>);

/// With γ = w^(p − 1), that is (γ·γᵖ·γ^(p²)…)^INDEX, of `POWER` factors. The power p conjugates an element of Fp2.
impl<T: Tower, const POWER: usize, const INDEX: usize> Constant for Frobenius<T, POWER, INDEX> {
    const VALUE: [Int; 2] = {
        let factors = [Gamma::<T>::VALUE, Complex::<T>::conjugate(&Gamma::<T>::VALUE)];
        let (mut value, mut i) = (Complex::<T>::ONE, 0);
        while i < POWER * INDEX {
            value = Complex::<T>::mul(&value, &factors[i / INDEX % 2]);
            i += 1;
        }
        Complex::<T>::leave(&value)
    };
}

/// The same for coordinate `AXIS` of a point on the twist, once it is mapped to the curve.
pub struct TwistFrobenius<T, const POWER: usize, const AXIS: usize>(PhantomData<T>);

impl<T: Tower, const POWER: usize, const AXIS: usize> Constant for TwistFrobenius<T, POWER, AXIS> {
    const VALUE: [Int; 2] = {
        let factor = if AXIS == 0 { Frobenius::<T, POWER, 2>::VALUE } else { Frobenius::<T, POWER, 3>::VALUE };
        match T::TWIST {
            Twist::D => factor,
            Twist::M => Complex::<T>::invert(&factor),
        }
    };
}

/// γ = w^(p − 1) = ξ^((p − 1)/6).
struct Gamma<T>(PhantomData<T>);

impl<T: Tower> Gamma<T> {
    const VALUE: ComplexResidue = {
        let exponent = T::VALUE.over(6);
        let mut power = Complex::<T>::ONE;
        let mut bit = exponent.bits();
        while bit > 0 {
            bit -= 1;
            power = Complex::<T>::mul(&power, &power);
            if exponent.window(bit, 1) == 1 {
                power = Complex::<T>::times_xi(&power);
            }
        }
        power
    };
}
