//! What reduced radix needs of an instruction set: two lanes of 32 bits, and two of 64.

/// Every function is constant-time, and wraps around.
pub trait Lanes: Copy + 'static {
    type Limb: Copy;
    type Column: Copy;

    fn limb(lanes: &[i32; 2]) -> Self::Limb;
    fn column(lanes: &[i64; 2]) -> Self::Column;
    fn column_lanes(column: Self::Column) -> [i64; 2];

    fn add(a: Self::Limb, b: Self::Limb) -> Self::Limb;
    fn subtract(a: Self::Limb, b: Self::Limb) -> Self::Limb;
    /// (a₀, b₀).
    fn firsts(a: Self::Limb, b: Self::Limb) -> Self::Limb;
    /// (a₁, b₁).
    fn seconds(a: Self::Limb, b: Self::Limb) -> Self::Limb;
    /// (a₁, b₀).
    fn straddle(a: Self::Limb, b: Self::Limb) -> Self::Limb;

    /// Signed, lane by lane.
    fn multiply(a: Self::Limb, b: Self::Limb) -> Self::Column;
    fn add_columns(a: Self::Column, b: Self::Column) -> Self::Column;

    /// Comes once before a limb's products.
    #[inline]
    fn factor(limb: Self::Limb) -> Self::Limb {
        limb
    }
}

/// The same for a reduction.
pub trait Carries: Lanes {
    /// Whether the registers hold all columns, so that each digit can go to them at once, while the next is on its way.
    const HOLDS_COLUMNS: bool = false;

    fn limb_lanes(limb: Self::Limb) -> [i32; 2];
    /// `sum + digit·table[index]`, for a digit from `low_bits` or `quotient`. The table goes on for three more.
    fn plus_term(sum: Self::Column, digit: Self::Limb, table: &[i32], index: usize) -> Self::Column;
    /// Up to 32 of them.
    fn low_bits(column: Self::Column, bits: usize) -> Self::Limb;
    /// Signed.
    fn shift_right(column: Self::Column, bits: usize) -> Self::Column;
    /// The low 32 bits of the product, shifted right with their sign.
    fn quotient(column: Self::Column, factor: i32, shift: usize) -> Self::Limb;
}

/// The body for each index below the count, in straight code where the build `unrolls`. With that, a column's terms are
/// known, and stay in registers. The compiler's own unrolling stops far short of it.
macro_rules! unrolled {
    ($count:expr, |$index:ident| $body:expr) => {
        $crate::arch::limbs::lanes::each_below(
            $count,
            #[cfg_attr(unrolls, inline(always))]
            |$index| $body,
        )
    };
}
pub(crate) use unrolled;

#[cfg(unrolls)]
#[inline(always)]
pub fn each_below(count: usize, mut step: impl FnMut(usize)) {
    macro_rules! steps {
        ($($index:literal)*) => {
            assert!(count <= [$($index),*].len());
            $(if $index < count {
                step($index);
            })*
        };
    }
    steps!(0 1 2 3 4 5 6 7 8 9 10 11 12 13 14 15 16 17 18 19 20 21 22);
}

#[cfg(not(unrolls))]
pub fn each_below(count: usize, step: impl FnMut(usize)) {
    (0..count).for_each(step);
}

/// One lane after the other, for a CPU with no vectors.
#[cfg(any(all(target_arch = "wasm32", not(target_feature = "simd128")), test))]
pub use integers::Integers;

#[cfg(any(all(target_arch = "wasm32", not(target_feature = "simd128")), test))]
mod integers {
    use super::{Carries, Lanes};

    #[derive(Clone, Copy)]
    pub struct Integers;

    super::implement! {
        impl Lanes for Integers {
            type Limb = [i32; 2];
            type Column = [i64; 2];

            fn limb(lanes: &[i32; 2]) -> Self::Limb { *lanes }
            fn column(lanes: &[i64; 2]) -> Self::Column { *lanes }
            fn column_lanes(column: Self::Column) -> [i64; 2] { column }
            fn add(a: Self::Limb, b: Self::Limb) -> Self::Limb { [a[0].wrapping_add(b[0]), a[1].wrapping_add(b[1])] }
            fn subtract(a: Self::Limb, b: Self::Limb) -> Self::Limb { [a[0].wrapping_sub(b[0]), a[1].wrapping_sub(b[1])] }
            fn firsts(a: Self::Limb, b: Self::Limb) -> Self::Limb { [a[0], b[0]] }
            fn seconds(a: Self::Limb, b: Self::Limb) -> Self::Limb { [a[1], b[1]] }
            fn straddle(a: Self::Limb, b: Self::Limb) -> Self::Limb { [a[1], b[0]] }
            fn multiply(a: Self::Limb, b: Self::Limb) -> Self::Column {
                [i64::from(a[0]).wrapping_mul(b[0].into()), i64::from(a[1]).wrapping_mul(b[1].into())]
            }
            fn add_columns(a: Self::Column, b: Self::Column) -> Self::Column {
                [a[0].wrapping_add(b[0]), a[1].wrapping_add(b[1])]
            }
        }
    }

    super::implement! {
        impl Carries for Integers {
            fn limb_lanes(limb: Self::Limb) -> [i32; 2] { limb }
            fn plus_term(sum: Self::Column, digit: Self::Limb, table: &[i32], index: usize) -> Self::Column {
                Self::add_columns(sum, Self::multiply(digit, [table[index]; 2]))
            }
            fn quotient(column: Self::Column, factor: i32, shift: usize) -> Self::Limb {
                [(column[0] as i32).wrapping_mul(factor) >> shift, (column[1] as i32).wrapping_mul(factor) >> shift]
            }
            fn low_bits(column: Self::Column, bits: usize) -> Self::Limb {
                [(column[0] & ((1 << bits) - 1)) as i32, (column[1] & ((1 << bits) - 1)) as i32]
            }
            fn shift_right(column: Self::Column, bits: usize) -> Self::Column { [column[0] >> bits, column[1] >> bits] }
        }
    }
}

/// An impl whose functions are each an instruction or two, and so are inlined.
macro_rules! implement {
    (impl $trait:ident for $lanes:ident {
        $(const $constant:ident: bool = $value:expr;)*
        $(type $name:ident = $type:ty;)*
        $(fn $function:ident($($parameters:tt)*) -> $output:ty $body:block)*
    }) => {
        impl $trait for $lanes {
            $(const $constant: bool = $value;)*
            $(type $name = $type;)*
            $(#[cfg_attr(unrolls, inline(always))] fn $function($($parameters)*) -> $output $body)*
        }
    };
}
pub(crate) use implement;
