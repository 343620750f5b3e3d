//! Inversion by Bernstein and Yang's divsteps ("safegcd"), in the variant that starts from δ = ½.

use super::montgomery::Montgomery;
use super::{Mask, Timing};
use crate::math::words::{MAX_WORDS, limb};
use crate::math::{Int, Modulus};

/// Divsteps in one batch, and so the bits in one digit.
const BATCH: usize = isize::BITS as usize - 2;
const DIGIT_MASK: isize = (1 << BATCH) - 1;

#[cfg(target_pointer_width = "64")]
type Product = i128;
#[cfg(not(target_pointer_width = "64"))]
type Product = i64;

/// Unsigned digits below a signed top one.
type Digits = [isize; (64 * MAX_WORDS).div_ceil(BATCH)];

/// What a batch does to (f, g), times 2^BATCH.
type Matrix = [[isize; 2]; 2];

const fn digits(words: &[u64]) -> Digits {
    let mut digits: Digits = [0; (64 * MAX_WORDS).div_ceil(BATCH)];
    let mut i = 0;
    while i < digits.len() {
        digits[i] = limb(words, i, BATCH) as isize;
        i += 1;
    }
    digits
}

/// The inverse of a residue in Montgomery's form, or zero for zero.
#[inline(never)]
pub fn inverse<M: Modulus, const L: usize>(denominator: &[u64; L], timing: Timing) -> [u64; L] {
    // R²/(aR) is the Montgomery form of 1/a.
    let numerator = const { &Montgomery::<M, L>::encode(&Int::power_of_two(64 * L)) };
    let len = const { (M::VALUE.bits() + 1).div_ceil(BATCH) };
    // The proven bound on the steps for operands of this many bits.
    let batches = const { ((45907 * M::VALUE.bits() + 30179) / 19929).div_ceil(BATCH) };
    let modulus = const { &digits(&Montgomery::<M, L>::MODULUS) };
    let inverse = (Montgomery::<M, L>::NEGATED_INVERSE as isize).wrapping_neg();

    // Throughout, (d, e)·denominator ≡ (f, g)·numerator, with d and e in (−2m, m).
    let mut fg = [*modulus, digits(denominator)];
    let mut de = [digits(&[]), digits(numerator)];
    // −(δ + ½).
    let mut zeta = -1;
    for _ in 0..batches {
        let matrix = match timing {
            Timing::Constant => divsteps(&mut zeta, fg[0][0], fg[1][0]),
            Timing::Variable if fg[1][..len].iter().all(|digit| *digit == 0) => break,
            Timing::Variable => divsteps_vartime(&mut zeta, fg[0][0], fg[1][0]),
        };
        transform(&mut fg, len, &matrix, |_, _| 0);

        // Add m to a negative d or e, and then the multiple of m that makes each sum divisible by 2^BATCH.
        let signs = [Mask::sign(de[0][len - 1]).signed(), Mask::sign(de[1][len - 1]).signed()];
        let multiples = matrix.map(|[a, b]| {
            let multiple = (a & signs[0]) + (b & signs[1]);
            let low = a.wrapping_mul(de[0][0]).wrapping_add(b.wrapping_mul(de[1][0]));
            multiple - (inverse.wrapping_mul(low).wrapping_add(multiple) & DIGIT_MASK)
        });
        transform(&mut de, len, &matrix, |row, i| multiples[row] as Product * modulus[i] as Product);
    }

    // Now f = ±1.
    let sign = Mask::sign(fg[0][len - 1]).signed();
    Montgomery::<M, L>::from_limbs(len, BATCH, |i| ((de[0][i] ^ sign) - sign) as i64)
}

/// `values = (matrix·values + extra) / 2^BATCH`, which is exact.
#[inline(always)]
fn transform(values: &mut [Digits; 2], len: usize, matrix: &Matrix, extra: impl Fn(usize, usize) -> Product) {
    let mut sums: [Product; 2] = [0; 2];
    for i in 0..len {
        let (first, second) = (values[0][i] as Product, values[1][i] as Product);
        for row in 0..2 {
            sums[row] += matrix[row][0] as Product * first + matrix[row][1] as Product * second + extra(row, i);
            if i > 0 {
                values[row][i - 1] = sums[row] as isize & DIGIT_MASK;
            }
            sums[row] >>= BATCH;
        }
    }
    for row in 0..2 {
        values[row][len - 1] = sums[row] as isize;
    }
}

/// A batch in four rounds. Within one, f and its matrix row share a word, as do g and its row.
fn divsteps(zeta: &mut isize, mut f: isize, mut g: isize) -> Matrix {
    const FIELD: u32 = isize::BITS / 3;
    let apply = |[a, b]: [isize; 2], x: isize, y: isize| a.wrapping_mul(x).wrapping_add(b.wrapping_mul(y));
    let mut total = [[1, 0], [0, 1]];
    for round in 0..4 {
        let steps = (BATCH as u32 + round) / 4;
        // The rows start as the identity times 2^steps, and halve along with g.
        let low = (1 << steps) - 1;
        let (mut upper, mut lower) = ((f & low) + (1 << (FIELD + steps)), (g & low) + (1 << (2 * FIELD + steps)));
        for _ in 0..steps {
            let odd = Mask::sign(lower << (isize::BITS - 1)).signed();
            let negative = Mask::sign(*zeta).signed();
            // An odd g gains f, or loses it in a swap. Then f becomes the old g.
            lower += ((upper ^ negative) - negative) & odd;
            upper += lower & negative & odd;
            *zeta = (*zeta ^ (negative & odd)) - 1;
            lower >>= 1;
        }
        // `map` would leave the inlining to chance.
        let row_of = |word: isize| {
            let row = (word + (1 << (FIELD - 1))) >> FIELD;
            let second = (row + (1 << (FIELD - 1))) >> FIELD;
            [row - (second << FIELD), second]
        };
        let (first, second, [[a, b], [c, d]]) = (row_of(upper), row_of(lower), total);
        (f, g) = (apply(first, f, g) >> steps, apply(second, f, g) >> steps);
        total = [[apply(first, a, c), apply(first, b, d)], [apply(second, a, c), apply(second, b, d)]];
    }
    total
}

/// The same batch, skipping runs of zeros and cancelling up to six bits at once.
fn divsteps_vartime(zeta: &mut isize, mut f: isize, mut g: isize) -> Matrix {
    let [[mut u, mut v], [mut q, mut r]]: Matrix = [[1, 0], [0, 1]];
    let mut remaining = BATCH as isize;
    loop {
        let zeros = (g | -1 << remaining).trailing_zeros() as isize;
        (g, u, v) = (g >> zeros, u << zeros, v << zeros);
        *zeta -= zeros;
        remaining -= zeros;
        if remaining == 0 {
            return [[u, v], [q, r]];
        }
        if *zeta < 0 {
            (*zeta, f, g, u, v, q, r) = (!*zeta, g, f.wrapping_neg(), q, r, -u, -v);
        }
        // f·(f² − 2) ≡ −1/f (mod 64), and no swap can come in the next ζ + 1 steps.
        let width = remaining.min(*zeta + 1).min(6);
        let factor = g.wrapping_mul(f).wrapping_mul(f.wrapping_mul(f).wrapping_sub(2)) & ((1 << width) - 1);
        (g, q, r) = (g.wrapping_add(f.wrapping_mul(factor)), q + u * factor, r + v * factor);
    }
}
