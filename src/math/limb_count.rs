//! How many limbs a modulus takes in reduced radix. Every target needs it to name a curve's sizes.

/// The fewest bits by which the Montgomery radix exceeds the modulus.
const SPARE_BITS: usize = 6;

/// The fewest bits of the modulus in the top limb, from which a reduction estimates its excess.
const TOP_BITS: usize = 4;

/// The most lane products of reduced operands that a formula sums in one column, plus two for the reduction.
const COLUMN_WEIGHT: usize = 16;

/// How many times the modulus a value may be when its limbs become words.
#[cfg(test)]
pub const MOST_PACKED: i32 = 128;

/// The width of `limbs` limbs that hold a modulus of `bits` bits. Nine make do with five spare bits for four full words.
pub const fn limb_width(bits: usize, limbs: usize) -> usize {
    if bits == 256 && limbs == 9 { 29 } else { (bits + SPARE_BITS).div_ceil(limbs) }
}

/// How many lane products of reduced operands fit in a 64-bit column. The top limb is too small to count.
pub const fn column_capacity(width: usize, limbs: usize) -> usize {
    ((1u64 << (65 - 2 * width)) / (limbs as u64 - 1)) as usize
}

/// How far a reduced limb may pass ±2^(width − 1), where two chains of carries meet.
#[cfg(test)]
pub const fn limb_slack(width: usize) -> u32 {
    2 + (1 << if width < 26 { 12 } else { 63 - 2 * width })
}

/// Whether columns must be carried before a product with ξ.
#[cfg(any(has_limbs, test))]
pub const fn carries_before_xi(width: usize, limbs: usize, xi: u32, norm_of_i: u32) -> bool {
    // The most lane products that a formula has under ξ and beside it, and what the reduction adds.
    const UNDER_XI: usize = 12;
    const BESIDE_XI: usize = 2;
    const REDUCTION: usize = 2;
    let growth = if norm_of_i == 1 { xi } else { norm_of_i * (xi + norm_of_i) };
    UNDER_XI * growth as usize + BESIDE_XI + REDUCTION > column_capacity(width, limbs)
}

/// The largest value that a formula gives to a plain reduction, in squares of the modulus m.
#[cfg(any(has_limbs, test))]
pub const fn plain_weight(xi: u32, norm_of_i: u32, carries_before_xi: bool) -> i64 {
    // A lane of a product in Fp2 has up to 1 + q products of reduced values, which lie within ±2m.
    let fp2_product = (1 + norm_of_i as i64) * 2 * 2;
    // The new y of a doubling on the twist is (y² + 3e)² − 12e².
    let twist_doubling = (4 * 4 + 12) * fp2_product;
    // A product with ξ = k + i grows a value k + q times. Unless a carry hides its terms, some cancel and leave one less.
    let growth = (xi + norm_of_i) as i64 - (norm_of_i == 1 && !carries_before_xi) as i64;
    // The constant coefficient of a product in Fp12 has five products under ξ, and one beside it. Cyclotomic powers
    // multiply by a tripled element.
    let fp12_product = (5 * growth + 1) * 3 * fp2_product;
    if fp12_product > twist_doubling { fp12_product } else { twist_doubling }
}

/// The counts that have kernels and tests. An odd one leaves the top limb, which keeps its carries, a vector to itself. Of
/// the even ones, only BLS12-381's repays a layout.
const COUNTS: [usize; 9] = [9, 11, 13, 14, 15, 17, 19, 21, 23];

/// The least count that leaves room.
///
/// Where i² is not −1, operands and columns grow several times as fast. Narrow limbs and a longer top one leave room
/// for that, and only the streamed kernels know such a product.
pub const fn limb_count(bits: usize, norm_of_i: u32) -> Option<usize> {
    let (mut index, narrowest, widest, top_bits) =
        if norm_of_i == 1 { (0, 0, 29, TOP_BITS) } else { (1, 19, 25, TOP_BITS + 2) };
    while index < COUNTS.len() {
        let limbs = COUNTS[index];
        let width = limb_width(bits, limbs);
        let has_room = narrowest <= width && width <= widest && column_capacity(width, limbs) >= COLUMN_WEIGHT;
        if has_room && bits >= (limbs - 1) * width + top_bits {
            return Some(limbs);
        }
        index += 1;
    }
    None
}

/// Whether limbs and columns have more to spare than the formulas need, as 14 of 28 bits do. That allows some shortcuts.
pub const fn has_narrow_limbs(bits: usize, norm_of_i: u32) -> bool {
    matches!(limb_count(bits, norm_of_i), Some(limbs) if is_narrow(limb_width(bits, limbs), limbs))
}

pub const fn is_narrow(width: usize, limbs: usize) -> bool {
    column_capacity(width, limbs) >= column_capacity(28, 14)
}

/// Whether a product may take Karatsuba's differences of its operands' halves. Those take one more bit in each limb.
#[cfg(any(all(has_limbs, not(target_arch = "arm")), test))]
pub const fn is_halved(limbs: usize) -> bool {
    limbs > 9
}

/// The products of limbs that do the work of ten products of words: 50 at 254 bits, 54 at 381, 58 at 446, 45 at 462 and 52 at 638.
pub const fn limb_cost(bits: usize, norm_of_i: u32) -> usize {
    match limb_count(bits, norm_of_i) {
        Some(limbs) => 10 * limbs * limbs / bits.div_ceil(64).pow(2),
        None => usize::MAX,
    }
}
