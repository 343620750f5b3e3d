//! Between `L` words with the radix 2^(64 L) and `N` limbs with the radix 2^(N·WIDTH).

use core::marker::PhantomData;

use super::Limbs;
use super::radix::Radix;
use crate::arch::Arithmetic;
use crate::arch::mask::from_memory;
use crate::arch::montgomery::Montgomery;
use crate::arch::product::LANES;
use crate::arch::products::{signed, signed_row};
use crate::math::words::{bits, join_limbs};
use crate::math::{Int, Tower};

pub struct Convert<M, const L: usize, const N: usize>(PhantomData<M>);

impl<M: Tower, const L: usize, const N: usize> Convert<M, L, N> {
    const WIDTH: usize = Radix::<M, N>::WIDTH;

    /// A Montgomery product with this moves unpacked words to the limbs' radix.
    pub const INWARD: Limbs<N> = Self::raw(&[Int::power_of_two(2 * N * Self::WIDTH - 64 * L); 2]);
    /// A Montgomery product with this moves limbs to the words' radix.
    pub const OUTWARD: Limbs<N> = Self::raw(&[Int::power_of_two(64 * L); 2]);

    /// The shift that does the same as `INWARD` but for the reduction, if it is within the lowest limb.
    pub const INWARD_SHIFT: Option<usize> = match (N * Self::WIDTH).checked_sub(64 * L) {
        Some(shift) if shift < Self::WIDTH => Some(shift),
        _ => None,
    };

    const fn raw(values: &[Int; 2]) -> Limbs<N> {
        let first = Radix::<M, N>::split(&values[0].balanced(&M::VALUE));
        let second = Radix::<M, N>::split(&values[1].balanced(&M::VALUE));
        let mut limbs = [[0; 2]; N];
        let mut i = 0;
        while i < N {
            limbs[i] = [first[i], second[i]];
            i += 1;
        }
        Limbs::new(limbs)
    }

    /// The Montgomery form of two integers, at compile time.
    pub const fn encode([first, second]: &[Int; 2]) -> Limbs<N> {
        Self::raw(&[first.rem(&M::VALUE).shl(N * Self::WIDTH), second.rem(&M::VALUE).shl(N * Self::WIDTH)])
    }

    #[inline(always)]
    pub fn import<B: Arithmetic<Pair = Limbs<N>>>(words: [&[u64]; 2]) -> Limbs<N> {
        B::reduce::<false>(&B::multiply::<LANES>(&B::import_unscaled(words), const { &Self::INWARD }))
    }

    #[inline(always)]
    pub fn export<B: Arithmetic<Pair = Limbs<N>>>(pair: &Limbs<N>, words: [&mut [u64]; 2]) {
        B::export_unscaled(&B::reduce::<false>(&B::multiply::<LANES>(pair, const { &Self::OUTWARD })), words);
    }

    /// The same two integers, as unsigned limbs.
    #[inline]
    pub fn unpack(words: [&[u64]; 2]) -> Limbs<N> {
        Self::shifted(words, 0)
    }

    /// The two residues in the limbs' radix, unreduced, if a shift takes them there.
    #[inline(always)]
    pub fn shift_inward(words: [&[u64]; 2]) -> Option<Limbs<N>> {
        Some(Self::shifted(words, Self::INWARD_SHIFT?))
    }

    #[inline(always)]
    fn shifted([first, second]: [&[u64]; 2], shift: usize) -> Limbs<N> {
        let (first, second) = (&first[..L], &second[..L]);
        let limb = |words, i: usize| match i {
            0 => bits(words, 0, Self::WIDTH - shift) << shift,
            _ => bits(words, i * Self::WIDTH - shift, Self::WIDTH),
        };
        let mut limbs = [[0; 2]; N];
        for (i, both) in limbs.iter_mut().enumerate() {
            *both = [limb(first, i) as i32, limb(second, i) as i32];
        }
        Limbs::new(limbs)
    }

    /// The same two residues in [0, m), from values within `MOST_PACKED` times m.
    #[inline(always)]
    pub fn pack(pair: &Limbs<N>, [first, second]: [&mut [u64]; 2]) {
        let (first, second) = (&mut first[..L], &mut second[..L]);
        let excess = [Self::excess::<0>(pair), Self::excess::<1>(pair)];
        first.copy_from_slice(&Self::pack_lane::<0>(pair, excess[0]));
        second.copy_from_slice(&Self::pack_lane::<1>(pair, excess[1]));
    }

    /// The two leading limbs give ⌊v/m − ½⌋, up to an error of 2⁻⁶ under the floor. So many times m leave less than 2m.
    #[inline(always)]
    fn excess<const LANE: usize>(Limbs { limbs, .. }: &Limbs<N>) -> i32 {
        // In units that leave 20 bits of m.
        let shift = const { M::VALUE.bits() - 20 - (N - 2) * Self::WIDTH };
        let reciprocal = const { Int::power_of_two(M::VALUE.bits() + 29).div_round(&M::VALUE).window(0, 31) as i32 };
        let leading = ((i64::from(limbs[N - 1][LANE]) << Self::WIDTH) + i64::from(limbs[N - 2][LANE])) >> shift;
        ((signed(leading as i32, reciprocal) - (1 << 48)) >> 49) as i32
    }

    #[inline(always)]
    fn pack_lane<const LANE: usize>(Limbs { limbs, .. }: &Limbs<N>, excess: i32) -> [u64; L] {
        let modulus = from_memory(const { &Radix::<M, N>::MODULUS });
        let multiple = signed_row(excess, modulus);
        let limb = |i: usize| i64::from(limbs[i][LANE]) - multiple[i];
        let (mut words, above) = join_limbs(N, Self::WIDTH, limb);
        Montgomery::<M, L>::reduce_once(&mut words, above != 0);
        words
    }
}
