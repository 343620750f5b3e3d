//! How many NEON limbs a modulus takes. Every target needs it to name a curve's sizes.

/// The fewest bits by which the Montgomery radix exceeds the modulus.
const SPARE_BITS: usize = 6;

/// The most lane products of reduced operands that a formula sums in one column, plus two for the reduction.
const COLUMN_WEIGHT: usize = 16;

/// The width of `limbs` limbs that hold a modulus of `bits` bits.
pub const fn limb_width(bits: usize, limbs: usize) -> usize {
    (bits + SPARE_BITS).div_ceil(limbs)
}

/// How many lane products of reduced operands fit in a 64-bit column. The top limb is too small to count.
pub const fn column_capacity(width: usize, limbs: usize) -> usize {
    (1 << (65 - 2 * width)) / (limbs - 1)
}

/// The count is odd, so that the top limb, which keeps its carries, has a vector register to itself.
pub const fn limb_count(bits: usize) -> usize {
    let mut limbs = 9;
    while limb_width(bits, limbs) > 29 || column_capacity(limb_width(bits, limbs), limbs) < COLUMN_WEIGHT {
        limbs += 2;
    }
    assert!(limbs <= 23, "the modulus has more than 638 bits");
    limbs
}
