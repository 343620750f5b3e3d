//! The reduced-radix form: N signed limbs of `WIDTH` bits, with R = 2^(N·WIDTH).

use core::marker::PhantomData;

use crate::math::limb_count::{carries_before_xi, limb_width, plain_weight};
use crate::math::{Int, Tower};

pub struct Radix<M, const N: usize>(PhantomData<M>);

impl<M: Tower, const N: usize> Radix<M, N> {
    pub const WIDTH: usize = limb_width(M::VALUE.bits(), N);

    pub const CARRIES_BEFORE_XI: bool = carries_before_xi(Self::WIDTH, N, M::XI, M::NORM_OF_I);

    /// Whether a plain reduction could leave 2m: the value over R, the fold, and m/2 from the Montgomery steps.
    pub const ALWAYS_LARGE: bool = {
        let largest = M::VALUE.mul(&M::VALUE).times(plain_weight(M::XI, M::NORM_OF_I, Self::CARRIES_BEFORE_XI));
        let room = M::VALUE.times(3 * 2048 - 1).over(4096).sub(&Self::FOLD_VALUE.abs());
        room.shl(N * Self::WIDTH).less_than(&largest)
    };

    pub const MODULUS: [i32; N] = Self::split(&M::VALUE);

    /// 2^(−2·WIDTH) modulo m. A low digit times this moves up two columns with no Montgomery quotient to wait for.
    #[cfg(has_neon)]
    pub const FOLD: [i32; N] = Self::split(&Self::FOLD_VALUE);
    const FOLD_VALUE: Int = Int::power_of_two(2 * Self::WIDTH).invert_mod(&M::VALUE).balanced(&M::VALUE);

    /// For each column k below N − 2, the constant that moves it up to that one: 2^((k + 2 − N)·WIDTH) modulo m. Then m twice.
    #[cfg(any(not(target_arch = "arm"), test))]
    pub const FOLDS: [[i32; N]; N] = {
        let (mut table, mut fold, mut k) = ([Self::MODULUS; N], Int::ONE, N - 2);
        while k > 0 {
            // One step of Montgomery's.
            let quotient = (fold.window(0, 32) as i32).wrapping_mul(Self::NEGATED_INVERSE) as u32 >> (32 - Self::WIDTH);
            fold = fold.add(&M::VALUE.times(quotient as i64)).over(1 << Self::WIDTH);
            k -= 1;
            table[k] = Self::split(&fold.balanced(&M::VALUE));
        }
        table
    };

    /// −1/m modulo 2^WIDTH, in the top bits, so that one shift gives the signed Montgomery quotient.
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
