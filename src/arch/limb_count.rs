//! How many NEON limbs a modulus takes. Every target needs it to name a curve's sizes.

/// The fewest bits by which the Montgomery radix exceeds the modulus.
const SPARE_BITS: usize = 6;

/// The fewest bits of the modulus in the top limb, from which a reduction estimates its excess.
const TOP_BITS: usize = 4;

/// The most lane products of reduced operands that a formula sums in one column, plus two for the reduction.
const COLUMN_WEIGHT: usize = 16;

/// The width of `limbs` limbs that hold a modulus of `bits` bits.
pub const fn limb_width(bits: usize, limbs: usize) -> usize {
    (bits + SPARE_BITS).div_ceil(limbs)
}

/// How many lane products of reduced operands fit in a 64-bit column. The top limb is too small to count.
pub const fn column_capacity(width: usize, limbs: usize) -> usize {
    ((1u64 << (65 - 2 * width)) / (limbs as u64 - 1)) as usize
}

/// Whether columns must be carried before a product with ξ. A formula has up to twelve lane products under ξ and two
/// outside. The reduction takes two more.
#[cfg(any(has_neon, test))]
pub const fn carries_before_xi(width: usize, limbs: usize, xi: u32) -> bool {
    12 * xi as usize + 4 > column_capacity(width, limbs)
}

/// The largest value that a formula gives to a plain reduction, in squares of the modulus.
#[cfg(any(has_neon, test))]
pub const fn plain_weight(xi: u32, carries_before_xi: bool) -> i64 {
    if carries_before_xi { 192 * xi as i64 + 144 } else { 120 * xi as i64 + 104 }
}

/// The count is odd, so that the top limb, which keeps its carries, has a vector register to itself.
pub const fn limb_count(bits: usize) -> Option<usize> {
    let mut limbs = 9;
    while limbs <= 23 {
        let width = limb_width(bits, limbs);
        if width <= 29 && column_capacity(width, limbs) >= COLUMN_WEIGHT && bits >= (limbs - 1) * width + TOP_BITS {
            return Some(limbs);
        }
        limbs += 2;
    }
    None
}
