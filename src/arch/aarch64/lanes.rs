//! NEON's lanes, for the kernels in Rust. The compiler folds a product into its sum, and a repeated lane into a product.

use core::arch::aarch64::*;
use core::arch::asm;
use core::mem::transmute;

use crate::arch::limbs::lanes::{Carries, Lanes, implement};

#[derive(Clone, Copy)]
pub struct Neon;

macro_rules! neon {
    ($expression:expr) => {
        // SAFETY: `has_neon` means that the target has NEON. Each load is of a reference, each cast between integers, and
        // the assembly a comment.
        unsafe { $expression }
    };
}

/// The vector, as a value that the compiler cannot look into.
macro_rules! hidden {
    ($vector:expr) => {
        neon!({
            let mut vector = $vector;
            asm!("/* {0:v} */", inout(vreg) vector, options(pure, nomem, nostack, preserves_flags));
            vector
        })
    };
}

implement! {
    impl Lanes for Neon {
        // In the low half, and hidden. The compiler would copy half a vector with `fmov`, which DIT does not cover.
        type Limb = int32x4_t;
        type Column = int64x2_t;

        fn limb(lanes: &[i32; 2]) -> int32x4_t { hidden!(vcombine_s32(vld1_s32(lanes.as_ptr()), vdup_n_s32(0))) }
        fn column(lanes: &[i64; 2]) -> int64x2_t { neon!(vld1q_s64(lanes.as_ptr())) }
        fn column_lanes(column: int64x2_t) -> [i64; 2] { neon!(transmute::<int64x2_t, [i64; 2]>(column)) }
        fn add(a: int32x4_t, b: int32x4_t) -> int32x4_t { hidden!(vaddq_s32(a, b)) }
        fn subtract(a: int32x4_t, b: int32x4_t) -> int32x4_t { hidden!(vsubq_s32(a, b)) }
        fn firsts(a: int32x4_t, b: int32x4_t) -> int32x4_t { neon!(vtrn1q_s32(a, b)) }
        fn seconds(a: int32x4_t, b: int32x4_t) -> int32x4_t { neon!(vtrn2q_s32(a, b)) }
        fn straddle(a: int32x4_t, b: int32x4_t) -> int32x4_t {
            hidden!(vcombine_s32(vext_s32::<1>(vget_low_s32(a), vget_low_s32(b)), vdup_n_s32(0)))
        }
        fn multiply(a: int32x4_t, b: int32x4_t) -> int64x2_t { neon!(vmull_s32(vget_low_s32(a), vget_low_s32(b))) }
        fn add_columns(a: int64x2_t, b: int64x2_t) -> int64x2_t { neon!(vaddq_s64(a, b)) }
    }
}

/// The low 32 bits of each lane.
#[inline]
fn in_both_halves(column: int64x2_t) -> int32x4_t {
    neon!(vuzp1q_s32(vreinterpretq_s32_s64(column), vreinterpretq_s32_s64(column)))
}

implement! {
    impl Carries for Neon {
        const HOLDS_COLUMNS: bool = true;

        fn limb_lanes(limb: int32x4_t) -> [i32; 2] { neon!(transmute::<int32x2_t, [i32; 2]>(vget_low_s32(limb))) }
        fn plus_term(sum: int64x2_t, digit: int32x4_t, table: &[i32], index: usize) -> int64x2_t {
            // One load serves four limbs.
            let four = hidden!(vld1q_s32(table[index & !3..][..4].as_ptr()));
            // The compiler would regroup these sums, and run out of registers. The high half keeps a digit's copies whole.
            hidden!(vmlal_high_n_s32(sum, digit, transmute::<int32x4_t, [i32; 4]>(four)[index & 3]))
        }
        fn low_bits(column: int64x2_t, bits: usize) -> int32x4_t {
            hidden!(vandq_s32(in_both_halves(column), vdupq_n_s32((u32::MAX >> (32 - bits)) as i32)))
        }
        fn shift_right(column: int64x2_t, bits: usize) -> int64x2_t { neon!(vshlq_s64(column, vdupq_n_s64(-(bits as i64)))) }
        fn quotient(column: int64x2_t, factor: i32, shift: usize) -> int32x4_t {
            hidden!(vshlq_s32(vmulq_n_s32(in_both_halves(column), factor), vdupq_n_s32(-(shift as i32))))
        }
    }
}
