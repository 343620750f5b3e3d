//! WebAssembly's lanes, for a build with the target feature `simd128`. A limb takes the low half of a vector.

use core::arch::wasm32::*;

use super::limbs::lanes::{Carries, Lanes, implement};

#[derive(Clone, Copy)]
pub struct Simd128;

implement! {
    impl Lanes for Simd128 {
        type Limb = v128;
        type Column = v128;

        fn limb(lanes: &[i32; 2]) -> v128 {
            // SAFETY: it reads the eight bytes of a reference, at any alignment.
            unsafe { v128_load64_zero(lanes.as_ptr().cast()) }
        }
        fn column(lanes: &[i64; 2]) -> v128 { i64x2(lanes[0], lanes[1]) }
        fn column_lanes(column: v128) -> [i64; 2] {
            // SAFETY: both are two integers.
            unsafe { core::mem::transmute::<v128, [i64; 2]>(column) }
        }
        fn add(a: v128, b: v128) -> v128 { i32x4_add(a, b) }
        fn subtract(a: v128, b: v128) -> v128 { i32x4_sub(a, b) }
        fn firsts(a: v128, b: v128) -> v128 { i32x4_shuffle::<0, 4, 1, 5>(a, b) }
        fn seconds(a: v128, b: v128) -> v128 { i32x4_shuffle::<1, 5, 3, 7>(a, b) }
        fn straddle(a: v128, b: v128) -> v128 { i32x4_shuffle::<1, 4, 3, 6>(a, b) }
        fn factor(limb: v128) -> v128 {
            // SAFETY: a reference may be read. The compiler would widen the limb early, for a far slower product of 64 bits.
            unsafe { core::ptr::read_volatile(&limb) }
        }
        fn multiply(a: v128, b: v128) -> v128 { i64x2_extmul_low_i32x4(a, b) }
        fn add_columns(a: v128, b: v128) -> v128 { i64x2_add(a, b) }
    }
}

implement! {
    impl Carries for Simd128 {
        fn limb_lanes(limb: v128) -> [i32; 2] { [i32x4_extract_lane::<0>(limb), i32x4_extract_lane::<1>(limb)] }
        fn plus_term(sum: v128, digit: v128, table: &[i32], index: usize) -> v128 {
            #[repr(C, packed)]
            struct Unaligned(v128);
            // SAFETY: it reads 16 bytes of the table. An engine would build a constant vector in several instructions.
            let Unaligned(four) = unsafe { core::ptr::read_volatile(table[index..index + 4].as_ptr().cast()) };
            i64x2_add(sum, i64x2_extmul_low_i32x4(digit, i32x4_shuffle::<0, 0, 0, 0>(four, four)))
        }
        fn quotient(column: v128, factor: i32, shift: usize) -> v128 {
            i32x4_shr(i32x4_mul(Self::low_bits(column, 32), i32x4_splat(factor)), shift as u32)
        }
        fn low_bits(column: v128, bits: usize) -> v128 {
            v128_and(i32x4_shuffle::<0, 2, 0, 2>(column, column), u32x4_splat(u32::MAX >> (32 - bits)))
        }
        fn shift_right(column: v128, bits: usize) -> v128 { i64x2_shr(column, bits as u32) }
    }
}
