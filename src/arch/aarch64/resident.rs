//! The NEON arithmetic on AArch64 for nine limbs, where operands and all seventeen columns stay in registers between kernels.
//!
//! The kernels are shared subroutines with a calling convention of their own, which keeps the Miller loop inside the
//! instruction cache. Sums are intrinsics, so the compiler chains them to the kernels without touching memory.

use core::arch::aarch64::{vdupq_n_s32, vdupq_n_s64};
use core::arch::asm;
use core::marker::PhantomData;
use core::mem::offset_of;

use subtle::Choice;

use super::variant_convention;
use super::vectors::{Columns, Vectors};
use crate::arch::limbs::{Convert, Radix};
use crate::arch::neon::{KERNEL_CHOICE, MAY_ROUND, kernel, product_kernel};
use crate::arch::product::{COMPLEX, LANE_SQUARES, LANES, LESS_SQUARED_DIFFERENCE};
use crate::arch::steps::{Steps, Terms};
use crate::arch::{Arithmetic, Mask, Timing, exported};
use crate::math::{Constant, Tower};

#[derive(Clone, Copy)]
pub struct Resident<M, const L: usize>(PhantomData<M>);

/// Calls `$kernel` with the columns in v15 to v31, as operands of the given direction.
macro_rules! call {
    ($kernel:expr, $direction:ident $sum:ident $(=> $ignored:tt)?, $($operands:tt)*) => {
        asm!(
            variant_convention!(),
            "bl {kernel}",
            kernel = sym $kernel,
            $direction("v15") $sum[0] $(=> $ignored)?, $direction("v16") $sum[1] $(=> $ignored)?,
            $direction("v17") $sum[2] $(=> $ignored)?, $direction("v18") $sum[3] $(=> $ignored)?,
            $direction("v19") $sum[4] $(=> $ignored)?, $direction("v20") $sum[5] $(=> $ignored)?,
            $direction("v21") $sum[6] $(=> $ignored)?, $direction("v22") $sum[7] $(=> $ignored)?,
            $direction("v23") $sum[8] $(=> $ignored)?, $direction("v24") $sum[9] $(=> $ignored)?,
            $direction("v25") $sum[10] $(=> $ignored)?, $direction("v26") $sum[11] $(=> $ignored)?,
            $direction("v27") $sum[12] $(=> $ignored)?, $direction("v28") $sum[13] $(=> $ignored)?,
            $direction("v29") $sum[14] $(=> $ignored)?, $direction("v30") $sum[15] $(=> $ignored)?,
            $direction("v31") $sum[16] $(=> $ignored)?,
            out("v10") _, out("v11") _, out("v12") _, out("v13") _, out("v14") _,
            // A linker's veneer may use x16 and x17.
            out("x16") _, out("x17") _, out("x30") _,
            $($operands)*
        )
    };
}

/// The same for a product in Fp2, part of which the scalar multiplier may take.
macro_rules! call_with_scalars {
    ($kernel:expr, $direction:ident $sum:ident, $($operands:tt)*) => {
        call!($kernel, $direction $sum, $($operands)*,
            out("x0") _, out("x1") _, out("x2") _, out("x3") _, out("x4") _, out("x5") _, out("x6") _, out("x7") _,
            out("x8") _, out("x9") _, out("x10") _, out("x11") _, out("x12") _, out("x13") _, out("x14") _,
            out("x15") _, in("x20") &KERNEL_CHOICE, options(readonly, nostack))
    };
}

macro_rules! call_on_lanes {
    ($kernel:expr, $direction:ident $sum:ident, $($operands:tt)*) => {
        call!($kernel, $direction $sum, $($operands)*, options(nomem, nostack))
    };
}

macro_rules! call_product {
    ($accumulates:literal, $direction:ident $sum:ident, $a:ident, $b:ident) => {
        match KIND {
            COMPLEX => call_product!(call_with_scalars, product::<KIND, $accumulates>, $direction $sum, $a $b),
            LANES => call_product!(call_on_lanes, product::<KIND, $accumulates>, $direction $sum, $a $b),
            LANE_SQUARES => call_product!(call_on_lanes, product::<KIND, $accumulates>, $direction $sum, $a),
            _ => call_product!(call_with_scalars, product::<KIND, $accumulates>, $direction $sum, $a),
        }
    };
    ($call:ident, $kernel:expr, $direction:ident $sum:ident, $a:ident $b:ident) => {
        $call!($kernel, $direction $sum,
            in("v0") $a[0], in("v1") $a[1], in("v2") $a[2], in("v3") $a[3], in("v4") $a[4],
            in("v5") $b[0], in("v6") $b[1], in("v7") $b[2], in("v8") $b[3], in("v9") $b[4])
    };
    ($call:ident, $kernel:expr, $direction:ident $sum:ident, $a:ident) => {
        $call!($kernel, $direction $sum,
            inout("v0") $a[0] => _, inout("v1") $a[1] => _, inout("v2") $a[2] => _, inout("v3") $a[3] => _,
            inout("v4") $a[4] => _, out("v5") _, out("v6") _, out("v7") _, out("v8") _, out("v9") _)
    };
}

macro_rules! call_reduction {
    ($kernel:expr, $sum:ident, $factor:expr, $direction:ident $limbs:ident) => {
        call!($kernel, inout $sum => _,
            $direction("v0") $limbs[0], $direction("v1") $limbs[1], $direction("v2") $limbs[2],
            $direction("v3") $limbs[3], $direction("v4") $limbs[4],
            out("v5") _, out("v6") _, out("v7") _, out("v8") _, out("v9") _,
            in("x0") const { &Self::table($factor) }, in("x20") &KERNEL_CHOICE, options(readonly, nostack))
    };
}

/// No modulus enters it, so all curves share it.
///
/// # Safety
/// Only `call_product!` may call it.
#[unsafe(naked)]
unsafe extern "C" fn product<const KIND: u8, const ACCUMULATES: bool>() {
    product_kernel!("resident_scalar.s" "resident_product.s", KIND, accumulates = ACCUMULATES as u8)
}

#[repr(C, align(16))]
struct ReductionTable {
    fold: [i32; 9],
    modulus: [i32; 9],
    negated_inverse: i32,
    negated_reciprocal: i32,
    /// The addend's, and padding.
    factor: [i32; 2],
    digit_mask: [i32; 2],
    bias: [i64; 2],
}

impl<M: Tower, const L: usize> Resident<M, L> {
    const fn table(factor: i32) -> ReductionTable {
        ReductionTable {
            fold: Radix::<M, 9>::FOLD,
            modulus: Radix::<M, 9>::MODULUS,
            negated_inverse: Radix::<M, 9>::NEGATED_INVERSE,
            negated_reciprocal: Radix::<M, 9>::NEGATED_RECIPROCAL,
            factor: [factor, 0],
            digit_mask: [(1 << Radix::<M, 9>::WIDTH) - 1; 2],
            bias: [((1 << Radix::<M, 9>::WIDTH) + 1) << (Radix::<M, 9>::WIDTH - 1); 2],
        }
    }

    #[inline(always)]
    fn reduce_with_addend<const FACTOR: i32>(Columns(sum, _): &Columns<M>, addend: &Vectors<M, 5>) -> Vectors<M, 5> {
        let mut limbs = addend.0;
        // SAFETY: the operands name every register that the kernel reads or writes, and it reads only the table and the choice.
        unsafe { call_reduction!(Self::reduction::<true, true>, sum, FACTOR, inout limbs) };
        Vectors(limbs, PhantomData)
    }

    /// # Safety
    /// Only `call_reduction!` may call it.
    #[unsafe(naked)]
    unsafe extern "C" fn reduction<const LARGE: bool, const ADDS: bool>() {
        kernel!(
            "resident_reduce.s",
            width = Radix::<M, 9>::WIDTH,
            large = LARGE as u8,
            adds = ADDS as u8,
            rounding_bit = MAY_ROUND.ilog2(),
            modulus = offset_of!(ReductionTable, modulus) / 4,
            inverse = offset_of!(ReductionTable, negated_inverse) / 4,
            reciprocal = offset_of!(ReductionTable, negated_reciprocal) / 4,
            factor = offset_of!(ReductionTable, factor) / 4,
            mask_at = offset_of!(ReductionTable, digit_mask),
            bias_at = offset_of!(ReductionTable, bias),
        )
    }
}

impl<M: Tower, const L: usize> Arithmetic for Resident<M, L> {
    type Tower = M;
    type Pair = Vectors<M, 5>;
    type Single = Vectors<M, 3>;
    type Wide = Columns<M>;

    #[inline(never)]
    fn import(words: [&[u64]; 2]) -> Self::Pair {
        let unpacked = Self::import_unscaled(words);
        Self::reduce::<false>(&Self::multiply::<LANES>(&unpacked, &Vectors::new(Convert::<M, L, 9>::INWARD)))
    }

    #[inline(never)]
    fn export(pair: &Self::Pair, words: [&mut [u64]; 2]) {
        let scaled = Self::reduce::<false>(&Self::multiply::<LANES>(pair, &Vectors::new(Convert::<M, L, 9>::OUTWARD)));
        Self::export_unscaled(&scaled, words);
    }

    #[inline(always)]
    fn import_unscaled(words: [&[u64]; 2]) -> Self::Pair {
        Vectors::unpack::<L>(words, 0)
    }

    #[inline(never)]
    fn export_unscaled(pair: &Self::Pair, words: [&mut [u64]; 2]) {
        Convert::<M, L, 9>::pack(&pair.limbs(), words);
    }

    #[inline(always)]
    fn import_factor(words: [&[u64]; 2]) -> Self::Pair {
        match const { Convert::<M, L, 9>::INWARD_SHIFT } {
            Some(shift) => Vectors::unpack::<L>(words, shift),
            None => Self::import(words),
        }
    }

    #[inline(always)]
    fn constant<K: Constant>() -> Self::Pair {
        const { Vectors::new(Convert::<M, L, 9>::encode(&K::VALUE)) }
    }

    #[inline(always)]
    fn combine<S: Steps>(terms: Terms<Self::Pair>) -> Self::Pair {
        S::evaluate(terms)
    }

    #[inline(always)]
    fn combine_single<S: Steps>(terms: Terms<Self::Single>) -> Self::Single {
        S::evaluate(terms)
    }

    #[inline(always)]
    fn join(first: &Self::Single, second: &Self::Single) -> Self::Pair {
        Vectors::join(first, second)
    }

    #[inline(always)]
    fn lane<const INDEX: usize>(pair: &Self::Pair) -> Self::Single {
        pair.split()[INDEX]
    }

    #[inline(always)]
    fn combine_wide<S: Steps>(terms: Terms<Self::Wide>) -> Self::Wide {
        Columns::combine::<S>(terms)
    }

    #[inline(always)]
    fn multiply<const KIND: u8>(Vectors(a, _): &Self::Pair, Vectors(b, _): &Self::Pair) -> Self::Wide {
        // SAFETY: the operands name every register that the kernel reads or writes, and it reads only `KERNEL_CHOICE`.
        unsafe {
            let mut sum = [vdupq_n_s64(0); 17];
            call_product!(false, out sum, a, b);
            Columns(sum, PhantomData)
        }
    }

    #[inline(always)]
    fn multiply_add<const KIND: u8>(sum: &Self::Wide, a: &Self::Pair, b: &Self::Pair) -> Self::Wide {
        let a = if const { KIND == LESS_SQUARED_DIFFERENCE } { &Self::difference(a, b) } else { a };
        let (mut sum, a, b) = (sum.0, &a.0, &b.0);
        // SAFETY: the operands name every register that the kernel reads or writes, and it reads only `KERNEL_CHOICE`.
        unsafe { call_product!(true, inout sum, a, b) };
        Columns(sum, PhantomData)
    }

    #[inline(always)]
    fn reduce<const LARGE: bool>(Columns(sum, _): &Self::Wide) -> Self::Pair {
        // SAFETY: the operands name every register that the kernel reads or writes, and it reads only the table and the choice.
        unsafe {
            let mut limbs = [vdupq_n_s32(0); 5];
            if const { LARGE || Radix::<M, 9>::ALWAYS_LARGE } {
                call_reduction!(Self::reduction::<true, false>, sum, 1, out limbs);
            } else {
                call_reduction!(Self::reduction::<false, false>, sum, 1, out limbs);
            }
            Vectors(limbs, PhantomData)
        }
    }

    #[inline(always)]
    fn reduce_add(wide: &Self::Wide, addend: &Self::Pair) -> Self::Pair {
        Self::reduce_with_addend::<1>(wide, addend)
    }

    #[inline(always)]
    fn reduce_onto<const FACTOR: i32>(out: &mut Self::Pair, wide: &Self::Wide) {
        *out = Self::reduce_with_addend::<FACTOR>(wide, out);
    }

    #[inline(always)]
    fn select<const COUNT: usize>(candidates: [&Self::Pair; COUNT], masks: &[Mask; COUNT]) -> Self::Pair {
        Vectors::select(candidates, masks)
    }

    #[inline(always)]
    fn select_single<const COUNT: usize>(candidates: [&Self::Single; COUNT], masks: &[Mask; COUNT]) -> Self::Single {
        Vectors::select(candidates, masks)
    }

    fn is_zero(pair: &Self::Pair) -> Choice {
        exported::is_zero::<Self, L>(pair)
    }

    fn invert(single: &Self::Single, timing: Timing) -> Self::Single {
        exported::invert::<Self, L>(single, timing)
    }
}
