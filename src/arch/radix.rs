//! The reduced-radix form that NEON computes in: N signed limbs of `WIDTH` bits, with R = 2^(N·WIDTH).

use core::marker::PhantomData;

use super::limb_count::{column_capacity, limb_width};
use crate::params::{Int, Modulus, Parameters};

pub struct Radix<M, const N: usize>(PhantomData<M>);

impl<M: Modulus, const N: usize> Radix<M, N> {
    pub const WIDTH: usize = limb_width(M::VALUE.bits(), N);

    /// Whether columns must be carried before a product with ξ. An Fp12 product has ten lane products under ξ and
    /// two outside; the reduction takes two more.
    pub const CARRIES_BEFORE_XI: bool = 10 * M::Curve::XI as usize + 4 > column_capacity(Self::WIDTH, N);

    /// Whether R is too close to the modulus for a plain reduction to shrink an Fp12 product enough.
    pub const ALWAYS_LARGE: bool =
        Int::power_of_two(N * Self::WIDTH).less_than(&M::VALUE.times(16 * (6 + 5 * M::Curve::XI as i64)));

    pub const MODULUS: [i32; N] = Self::split(&M::VALUE);

    /// 2^(−WIDTH) modulo m. A low digit times this moves up one column with no Montgomery quotient to wait for.
    pub const FOLD: [i32; N] = Self::split(&Int::power_of_two(Self::WIDTH).invert_mod(&M::VALUE).balanced(&M::VALUE));

    /// −1/m modulo 2^WIDTH, in the top bits, so that one shift gives the signed Montgomery quotient.
    #[cfg(has_neon)]
    pub const NEGATED_INVERSE: i32 =
        (M::VALUE.neg().invert_mod(&Int::power_of_two(32)).window(0, 32) << (32 - Self::WIDTH)) as i32;

    /// −2³¹/m in units of the top limb, which estimates how many times m to take from a large value.
    pub const NEGATED_RECIPROCAL: i32 =
        -(Int::power_of_two(31 + (N - 1) * Self::WIDTH).div_round(&M::VALUE).window(0, 31) as i32);

    /// Limbs in [−2^(WIDTH − 1), 2^(WIDTH − 1)].
    pub const fn split(value: &Int) -> [i32; N] {
        let mut limbs = [0; N];
        let (mut carry, mut i) = (0, 0);
        while i < N {
            let digit = value.window(i * Self::WIDTH, Self::WIDTH) as i32 + carry;
            carry = (digit + (1 << (Self::WIDTH - 1))) >> Self::WIDTH;
            let limb = digit - (carry << Self::WIDTH);
            limbs[i] = if value.is_negative() { -limb } else { limb };
            i += 1;
        }
        limbs
    }
}
