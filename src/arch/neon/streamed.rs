//! The NEON arithmetic for any limb count on both instruction sets: each kernel streams from memory to memory.
//!
//! The kernels are naked functions that keep to the C calling convention, so results land in the caller's own slot.

use core::marker::PhantomData;
use core::mem::{MaybeUninit, offset_of};
use core::sync::atomic::Ordering::Relaxed;

use subtle::Choice;

use super::{KERNEL_CHOICE, kernel, product_kernel};
#[cfg(target_arch = "aarch64")]
use crate::arch::aarch64::wide_core;
use crate::arch::limbs::{Columns, Convert, Limbs, Radix};
use crate::arch::product::{COMPLEX, LESS_SQUARED_DIFFERENCE, SQUARE};
use crate::arch::steps::{Step, Steps, Terms};
use crate::arch::{Arithmetic, Mask, Timing, exported};
use crate::math::{Constant, Tower};

#[derive(Clone, Copy)]
pub struct Streamed<M, const L: usize, const N: usize>(PhantomData<M>);

/// One residue in whole vectors. Two zeros lead where that leaves the top limb alone in the last, and junk follows it.
#[derive(Clone, Copy)]
#[repr(C, align(8))]
pub struct Lone<const N: usize>(MaybeUninit<[i32; N]>, MaybeUninit<[i32; 5]>);

/// What the linear kernels need to know of a value.
trait Shape {
    const VECTORS: usize;
    const IS_WIDE: bool = false;
    const IS_SINGLE: bool = false;
}

impl<const N: usize> Shape for Lone<N> {
    const VECTORS: usize = (N + 1) / 4 + 1;
    const IS_SINGLE: bool = true;
}

impl<const N: usize> Shape for Limbs<N> {
    const VECTORS: usize = N.div_ceil(2);
}

impl<const N: usize> Shape for Columns<N> {
    const VECTORS: usize = 2 * N - 1;
    const IS_WIDE: bool = true;
}

/// The constants of `reduce.s`.
#[repr(C, align(8))]
struct ReductionTable<const N: usize> {
    negated_reciprocal: [i32; 2],
    /// The negated inverse, with m₀ and with m₁.
    quotient_steps: [[i32; 2]; 2],
    /// mⱼ₊₁ and mⱼ, for the result's limb j.
    modulus: [[i32; 2]; N],
    fold: [i32; N],
    /// Lets whole vectors be loaded from `fold`.
    padding: [i32; 3],
}

/// Calls a kernel with `$out` as its result's slot. The compiler would use a temporary and copy it.
///
/// A soft-float or ARMv6 target cannot name the vector registers as clobbered, and pays for the copy.
#[cfg(can_clobber_vectors)]
macro_rules! call_into {
    ($out:expr, $kernel:expr, $a:expr, $b:expr, $c:expr) => {
        #[cfg(target_arch = "aarch64")]
        core::arch::asm!("bl {}", sym $kernel, in("x8") $out, in("x0") $a, in("x1") $b, in("x2") $c, clobber_abi("C"));
        #[cfg(target_arch = "arm")]
        core::arch::asm!("bl {}", sym $kernel, in("r0") $out, in("r1") $a, in("r2") $b, in("r3") $c, clobber_abi("C"));
    };
}

#[cfg(target_arch = "aarch64")]
macro_rules! sharing_kernel {
    ($($arguments:tt)*) => { product_kernel!("../aarch64/scalar_share.s" "product.s", $($arguments)*) };
}

#[cfg(target_arch = "arm")]
macro_rules! sharing_kernel {
    ($($arguments:tt)*) => { product_kernel!("../armv7/scalar_share.s" "product.s", $($arguments)*) };
}

macro_rules! reduction_kernel {
    ($($symbols:tt)*) => {
        kernel!(
            "reduce.s",
            limbs = N,
            width = Radix::<M, N>::WIDTH,
            reciprocal_at = offset_of!(ReductionTable<N>, negated_reciprocal),
            quotient_steps_at = offset_of!(ReductionTable<N>, quotient_steps),
            modulus_at = offset_of!(ReductionTable<N>, modulus),
            fold_at = offset_of!(ReductionTable<N>, fold),
            $($symbols)*
        )
    };
}

// SAFETY, for each naked function below: it follows the C calling convention and saves the callee-saved registers that
// it uses. It reads only inside its operands, and writes only its result and its own stack frame. The CPU has NEON,
// since code uses this type only after detection has named a NEON back end.
impl<M: Tower, const L: usize, const N: usize> Streamed<M, L, N> {
    const TABLE: ReductionTable<N> = {
        let limbs = Radix::<M, N>::MODULUS;
        let mut modulus = [[0; 2]; N];
        let mut j = 0;
        while j < N {
            modulus[j] = [if j + 1 < N { limbs[j + 1] } else { 0 }, limbs[j]];
            j += 1;
        }
        ReductionTable {
            negated_reciprocal: [Radix::<M, N>::NEGATED_RECIPROCAL, 0],
            quotient_steps: [[Radix::<M, N>::NEGATED_INVERSE, limbs[0]], [Radix::<M, N>::NEGATED_INVERSE, limbs[1]]],
            modulus,
            fold: Radix::<M, N>::FOLD,
            padding: [0; 3],
        }
    };

    #[unsafe(naked)]
    extern "C" fn product<const KIND: u8, const SHARES: bool>(a: &Limbs<N>, b: &Limbs<N>) -> Columns<N> {
        sharing_kernel!(
            KIND,
            limbs = N,
            norm_of_i = M::NORM_OF_I,
            scalar_columns = Self::scalar_columns(KIND) * SHARES as usize,
            accumulates = 0
        )
    }

    #[unsafe(naked)]
    extern "C" fn product_sum<const KIND: u8, const SHARES: bool>(
        a: &Limbs<N>,
        b: &Limbs<N>,
        sum: &Columns<N>,
    ) -> Columns<N> {
        sharing_kernel!(
            KIND,
            limbs = N,
            norm_of_i = M::NORM_OF_I,
            scalar_columns = Self::scalar_columns(KIND) * SHARES as usize,
            accumulates = 1
        )
    }

    #[unsafe(naked)]
    extern "C" fn reduction<const LARGE: bool>(wide: &Columns<N>, table: &ReductionTable<N>) -> Limbs<N> {
        reduction_kernel!(large = LARGE as u8, adds = 0)
    }

    /// It reads each limb of the addend before it writes that of the result, so the two may share their place.
    #[unsafe(naked)]
    extern "C" fn reduction_sum<const FACTOR: u32>(
        wide: &Columns<N>,
        table: &ReductionTable<N>,
        addend: &Limbs<N>,
    ) -> Limbs<N> {
        reduction_kernel!(large = 1, adds = FACTOR)
    }

    /// It follows only the first `S::TERMS` pointers.
    #[unsafe(naked)]
    extern "C" fn combination<S: Steps, T: Shape>(a: &T, b: Option<&T>, c: Option<&T>, d: Option<&T>) -> T {
        kernel!(
            "combine.s",
            total_vectors = T::VECTORS,
            limbs = N,
            width = Radix::<M, N>::WIDTH,
            wide = T::IS_WIDE as u8,
            single = T::IS_SINGLE as u8,
            code = S::CODE,
            step_add = Step::Add.code(),
            step_subtract = Step::Subtract.code(),
            step_negate = Step::Negate.code(),
            step_times = Step::Times(1).code() & 15,
            step_conjugate = Step::Conjugate.code(),
            step_carry = Step::Carry.code(),
            step_xi = Step::Xi.code(),
            step_xi_less_one = Step::XiLessOne.code(),
            step_xi_conjugate = Step::XiConjugate.code(),
            terms = S::TERMS,
            xi = M::XI,
            norm_of_i = M::NORM_OF_I,
            carries = S::CARRIES
                + S::XI_STEPS * (if T::IS_WIDE { Radix::<M, N>::CARRIES_BEFORE_XI } else { M::XI > 1 }) as usize,
        )
    }

    #[unsafe(naked)]
    extern "C" fn selection<T: Shape, const COUNT: usize>(candidates: &[&T; COUNT], masks: &[Mask; COUNT]) -> T {
        kernel!("select.s", total_vectors = T::VECTORS, count = COUNT)
    }

    #[unsafe(naked)]
    extern "C" fn joined(first: &Lone<N>, second: &Lone<N>) -> Limbs<N> {
        kernel!("shuffle.s", limbs = N, single_vectors = Lone::<N>::VECTORS, joins = 1, lane = 0)
    }

    #[unsafe(naked)]
    extern "C" fn extracted<const INDEX: usize>(pair: &Limbs<N>) -> Lone<N> {
        kernel!("shuffle.s", limbs = N, single_vectors = Lone::<N>::VECTORS, joins = 0, lane = INDEX)
    }

    /// How many columns the scalar multiplier takes where it shares the work: about as many as it can finish while NEON
    /// does the rest. Above 16, an offset would not fit its instruction.
    const fn scalar_columns(kind: u8) -> usize {
        let columns = match (cfg!(target_arch = "aarch64"), kind, M::NORM_OF_I) {
            (true, COMPLEX, 1..=3 | 5) => 2 * N / 3,
            (true, _, 1..=3 | 5) => 3 * N / 5,
            (false, SQUARE, 1) => 2 * N / 3,
            (false, LESS_SQUARED_DIFFERENCE, _) | (_, _, 2..) => 0,
            _ => (3 * N + 1) / 4,
        };
        if columns < 16 { columns } else { 16 }
    }

    /// Whether the scalar multiplier has a share on this core.
    #[inline(always)]
    fn shares() -> bool {
        KERNEL_CHOICE.load(Relaxed) & 3 != 0
    }

    // Each of these three ends in a jump to the kernel.
    #[inline(never)]
    extern "C" fn suited<const KIND: u8>(a: &Limbs<N>, b: &Limbs<N>) -> Columns<N> {
        #[cfg(target_arch = "aarch64")]
        if const { KIND == COMPLEX } && wide_core::is_chosen::<M>() {
            return wide_core::complex_product::<M, N>(a, b);
        }
        if Self::shares() { Self::product::<KIND, true>(a, b) } else { Self::product::<KIND, false>(a, b) }
    }

    #[inline(never)]
    extern "C" fn suited_sum<const KIND: u8>(a: &Limbs<N>, b: &Limbs<N>, sum: &Columns<N>) -> Columns<N> {
        #[cfg(target_arch = "aarch64")]
        if const { KIND == COMPLEX } && wide_core::is_chosen::<M>() {
            return wide_core::complex_product_sum::<M, N>(a, b, sum);
        }
        if Self::shares() {
            Self::product_sum::<KIND, true>(a, b, sum)
        } else {
            Self::product_sum::<KIND, false>(a, b, sum)
        }
    }

    #[cfg_attr(target_arch = "aarch64", inline(never))]
    #[cfg_attr(target_arch = "arm", inline(always))]
    extern "C" fn suited_reduction<const LARGE: bool>(wide: &Columns<N>, table: &ReductionTable<N>) -> Limbs<N> {
        #[cfg(target_arch = "aarch64")]
        if wide_core::is_chosen::<M>() {
            return wide_core::reduction::<M, N, LARGE>(wide);
        }
        Self::reduction::<LARGE>(wide, table)
    }

    #[inline(always)]
    fn run<S: Steps, T: Shape>(terms: Terms<T>) -> T {
        let term = |index: usize| (index < S::TERMS).then_some(terms[index]);
        Self::combination::<S, T>(terms[0], term(1), term(2), term(3))
    }
}

impl<M: Tower, const L: usize, const N: usize> Arithmetic for Streamed<M, L, N> {
    type Tower = M;
    type Pair = Limbs<N>;
    type Single = Lone<N>;
    type Wide = Columns<N>;

    #[inline(never)]
    fn import(words: [&[u64]; 2]) -> Self::Pair {
        Convert::<M, L, N>::import::<Self>(words)
    }

    #[inline(never)]
    fn export(pair: &Self::Pair, words: [&mut [u64]; 2]) {
        Convert::<M, L, N>::export::<Self>(pair, words);
    }

    #[inline(never)]
    fn import_unscaled(words: [&[u64]; 2]) -> Self::Pair {
        Convert::<M, L, N>::unpack(words)
    }

    #[inline(never)]
    fn export_unscaled(pair: &Self::Pair, words: [&mut [u64]; 2]) {
        Convert::<M, L, N>::pack(pair, words);
    }

    #[inline(never)]
    fn import_factor(words: [&[u64]; 2]) -> Self::Pair {
        Convert::<M, L, N>::shift_inward(words).unwrap_or_else(|| Self::import(words))
    }

    #[inline(always)]
    fn constant<K: Constant>() -> Self::Pair {
        const { Convert::<M, L, N>::encode(&K::VALUE) }
    }

    #[inline(always)]
    fn combine<S: Steps>(terms: Terms<Self::Pair>) -> Self::Pair {
        Self::run::<S, _>(terms)
    }

    #[inline(always)]
    fn combine_single<S: Steps>(terms: Terms<Self::Single>) -> Self::Single {
        Self::run::<S, _>(terms)
    }

    #[inline(always)]
    fn join(first: &Self::Single, second: &Self::Single) -> Self::Pair {
        Self::joined(first, second)
    }

    #[inline(always)]
    fn lane<const INDEX: usize>(pair: &Self::Pair) -> Self::Single {
        Self::extracted::<INDEX>(pair)
    }

    #[inline(always)]
    fn combine_wide<S: Steps>(terms: Terms<Self::Wide>) -> Self::Wide {
        Self::run::<S, _>(terms)
    }

    #[inline(always)]
    fn multiply<const KIND: u8>(a: &Self::Pair, b: &Self::Pair) -> Self::Wide {
        if const { Self::scalar_columns(KIND) > 0 } {
            Self::suited::<KIND>(a, b)
        } else {
            Self::product::<KIND, false>(a, b)
        }
    }

    #[inline(always)]
    fn multiply_add<const KIND: u8>(sum: &Self::Wide, a: &Self::Pair, b: &Self::Pair) -> Self::Wide {
        let difference;
        let [a, b] = if const { KIND == LESS_SQUARED_DIFFERENCE && M::NORM_OF_I > 1 } {
            difference = Self::difference(a, b);
            [&difference; 2]
        } else {
            [a, b]
        };
        if const { Self::scalar_columns(KIND) > 0 } {
            Self::suited_sum::<KIND>(a, b, sum)
        } else {
            Self::product_sum::<KIND, false>(a, b, sum)
        }
    }

    #[inline(always)]
    fn reduce<const LARGE: bool>(wide: &Self::Wide) -> Self::Pair {
        if LARGE || Radix::<M, N>::ALWAYS_LARGE {
            Self::suited_reduction::<true>(wide, const { &Self::TABLE })
        } else {
            Self::suited_reduction::<false>(wide, const { &Self::TABLE })
        }
    }

    #[inline(always)]
    fn reduce_add(wide: &Self::Wide, addend: &Self::Pair) -> Self::Pair {
        #[cfg(target_arch = "aarch64")]
        if wide_core::is_chosen::<M>() {
            return wide_core::reduction_sum::<M, N>(wide, addend);
        }
        Self::reduction_sum::<1>(wide, const { &Self::TABLE }, addend)
    }

    #[cfg(can_clobber_vectors)]
    #[inline(always)]
    fn reduce_into<const LARGE: bool>(out: &mut Self::Pair, wide: &Self::Wide) {
        // SAFETY: these are the kernel's arguments, in the registers that the C calling convention gives them.
        unsafe {
            if const { LARGE || Radix::<M, N>::ALWAYS_LARGE } {
                call_into!(out, Self::suited_reduction::<true>, wide, const { &Self::TABLE }, 0usize);
            } else {
                call_into!(out, Self::suited_reduction::<false>, wide, const { &Self::TABLE }, 0usize);
            }
        }
    }

    #[cfg(can_clobber_vectors)]
    #[inline(always)]
    fn reduce_add_into(out: &mut Self::Pair, wide: &Self::Wide, addend: &Self::Pair) {
        #[cfg(target_arch = "aarch64")]
        if wide_core::is_chosen::<M>() {
            *out = *addend;
            return wide_core::reduction_onto::<M, N, 1>(out, wide);
        }
        // SAFETY: these are the kernel's arguments, in the registers that the C calling convention gives them.
        unsafe {
            call_into!(out, Self::reduction_sum::<1>, wide, const { &Self::TABLE }, addend);
        }
    }

    /// On ARMv7, a second widening sum in each column costs more than doubling the addend beforehand.
    #[cfg(target_arch = "aarch64")]
    #[inline(always)]
    fn reduce_onto<const FACTOR: i32>(out: &mut Self::Pair, wide: &Self::Wide) {
        use crate::arch::steps::{Negate, Start, Then};

        if wide_core::is_chosen::<M>() {
            return wide_core::reduction_onto::<M, N, FACTOR>(out, wide);
        }
        // A kernel of its own for −2 would crowd the instruction cache.
        if const { FACTOR < 0 } {
            let negated = &Self::combine::<Then<Start, Negate>>([&*out; 4]);
            // SAFETY: these are the kernel's arguments, in the registers that the C calling convention gives them.
            unsafe {
                call_into!(out, Self::reduction_sum::<2>, wide, const { &Self::TABLE }, negated);
            }
            return;
        }
        let out = core::ptr::from_mut(out);
        // SAFETY: these are the kernel's arguments, in the registers that the C calling convention gives them.
        unsafe {
            if const { FACTOR == 1 } {
                call_into!(out, Self::reduction_sum::<1>, wide, const { &Self::TABLE }, out);
            } else {
                call_into!(out, Self::reduction_sum::<2>, wide, const { &Self::TABLE }, out);
            }
        }
    }

    #[inline(always)]
    fn select_single<const COUNT: usize>(candidates: [&Self::Single; COUNT], masks: &[Mask; COUNT]) -> Self::Single {
        Self::selection(&candidates, masks)
    }

    #[inline(always)]
    fn select<const COUNT: usize>(candidates: [&Self::Pair; COUNT], masks: &[Mask; COUNT]) -> Self::Pair {
        Self::selection(&candidates, masks)
    }

    fn is_zero(pair: &Self::Pair) -> Choice {
        exported::is_zero::<Self, L>(pair)
    }

    fn invert(single: &Self::Single, timing: Timing) -> Self::Single {
        exported::invert::<Self, L>(single, timing)
    }
}
