//! Long chains of modular products at compile time. Not constant-time.
//!
//! The compiler interprets this in every crate that uses a curve, at microseconds for each operation. So it works in
//! Montgomery's form, on signed limbs that are narrow enough for an inner loop with no carry and no cast.

use super::Int;

const WIDTH: usize = 60;
const MASK: i128 = (1 << WIDTH) - 1;
/// The radix exceeds the modulus by so many bits, which bounds the operands of a product.
const SPARE_BITS: usize = 20;
const MOST_LIMBS: usize = (64 * super::words::MAX_WORDS + SPARE_BITS).div_ceil(WIDTH);

/// Only the top limb in use has a sign.
pub type Residue = [i128; MOST_LIMBS];

/// The integers modulo an odd m.
pub struct Residues {
    modulus: Int,
    limbs: Residue,
    top: usize,
    /// −1/m modulo 2^`WIDTH`.
    negated_inverse: i128,
}

const fn limbs_of(value: &Int) -> Residue {
    let (mut limbs, mut i) = (Residues::ZERO, 0);
    while i * WIDTH < value.bits() {
        limbs[i] = value.window(i * WIDTH, WIDTH) as i128;
        i += 1;
    }
    limbs
}

impl Residues {
    pub const ZERO: Residue = [0; MOST_LIMBS];

    pub const fn new(modulus: &Int) -> Self {
        let limbs = limbs_of(modulus);
        // Each of Newton's steps doubles the correct bits.
        let (mut negated_inverse, mut bits) = (1, 1);
        while bits < WIDTH {
            negated_inverse = (negated_inverse * ((2 + negated_inverse * limbs[0]) & MASK)) & MASK;
            bits *= 2;
        }
        Self { modulus: *modulus, limbs, top: (modulus.bits() + SPARE_BITS - 1) / WIDTH, negated_inverse }
    }

    pub const fn enter(&self, value: &Int) -> Residue {
        limbs_of(&value.shl(WIDTH * (self.top + 1)).rem(&self.modulus))
    }

    /// The representative in [0, m).
    pub const fn leave(&self, value: &Residue) -> Int {
        let limbs = self.mul(value, &limbs_of(&Int::ONE));
        let (mut integer, mut i) = (Int::ZERO, self.top + 1);
        while i > 0 {
            i -= 1;
            integer = integer.shl(WIDTH).plus(limbs[i] as i64);
        }
        integer.rem(&self.modulus)
    }

    /// x·a + y·b for small x and y. It is not reduced.
    pub const fn combine(&self, x: i128, a: &Residue, y: i128, b: &Residue) -> Residue {
        let (mut limbs, mut carry, mut i) = (Self::ZERO, 0, 0);
        while i < self.top {
            carry += x * a[i] + y * b[i];
            limbs[i] = carry & MASK;
            carry >>= WIDTH;
            i += 1;
        }
        limbs[i] = carry + x * a[i] + y * b[i];
        limbs
    }

    pub const fn mul(&self, a: &Residue, b: &Residue) -> Residue {
        self.sum_of_products(a, b, &Self::ZERO, &Self::ZERO)
    }

    /// a·b + c·d. If that is within ±2^`SPARE_BITS`·m² on the integers, the result is within ±2m.
    pub const fn sum_of_products(&self, a: &Residue, &b: &Residue, c: &Residue, &d: &Residue) -> Residue {
        let Self { limbs: modulus, top, negated_inverse, .. } = *self;
        // A column takes at most 33 products of 120 bits.
        let (mut columns, mut row) = (Self::ZERO, 0);
        while row <= top {
            let (x, y) = (a[row], c[row]);
            let lowest = columns[0] + x * b[0] + y * d[0];
            let quotient = ((lowest & MASK) * negated_inverse) & MASK;
            let mut i = 0;
            while i < top {
                let j = i + 1;
                columns[i] = if y == 0 { columns[j] } else { columns[j] + y * d[j] } + x * b[j] + quotient * modulus[j];
                i = j;
            }
            columns[0] += (lowest + quotient * modulus[0]) >> WIDTH;
            row += 1;
        }
        let mut i = 0;
        while i < top {
            columns[i + 1] += columns[i] >> WIDTH;
            columns[i] &= MASK;
            i += 1;
        }
        columns
    }

    /// In windows of four bits.
    pub const fn pow(&self, base: &Int, exponent: &Int) -> Int {
        let (base, mut table, mut i) = (&self.enter(base), [self.enter(&Int::ONE); 16], 1);
        while i < table.len() {
            table[i] = self.mul(&table[i - 1], base);
            i += 1;
        }
        let (mut power, mut bit) = (table[0], exponent.bits());
        while bit > 0 {
            bit -= 1;
            power = self.mul(&power, &power);
            if bit % 4 == 0 && exponent.window(bit, 4) != 0 {
                power = self.mul(&power, &table[exponent.window(bit, 4) as usize]);
            }
        }
        self.leave(&power)
    }
}

#[cfg(test)]
mod tests {
    use num_bigint::BigInt;
    use num_integer::Integer;
    use proptest::prelude::*;

    use super::{Int, Residue, Residues, WIDTH, limbs_of};
    use crate::testing::{big, seeded};

    /// Of up to 640 bits.
    fn int() -> impl Strategy<Value = Int> {
        let word = prop_oneof![Just(0), Just(u64::MAX), any::<u64>()];
        (any::<bool>(), prop::array::uniform10(word), 0..640usize).prop_map(|(is_full, words, cut)| {
            let digits: std::string::String = words.iter().map(|word| std::format!("{word:016x}")).collect();
            let value = Int::from_hex(&std::format!("0x{digits}"));
            if is_full { value } else { value.div_rem(&Int::power_of_two(cut)).0 }
        })
    }

    fn integer(limbs: &Residue) -> BigInt {
        limbs.iter().rev().fold(BigInt::ZERO, |high, limb| (high << WIDTH) + limb)
    }

    #[test]
    fn the_largest_operands_fit() {
        for bits in 2..=640 {
            let modulus = &Int::power_of_two(bits).plus(-1);
            let (field, m) = (Residues::new(modulus), big(modulus));
            let times = |factor| field.combine(factor, &limbs_of(&modulus.plus(-1)), 0, &Residues::ZERO);
            for (a, b) in [(1, 1), (512, 1024), (-512, 1024), (-1, -1)].map(|(x, y)| (times(x), times(y))) {
                let sum = integer(&field.sum_of_products(&a, &b, &b, &a));
                assert!(sum.magnitude() < &(m.magnitude() * 2u8), "{bits}");
                assert!(((sum << (WIDTH * (field.top + 1))) - integer(&a) * integer(&b) * 2u8).is_multiple_of(&m));
            }
        }
    }

    proptest! {
        #![proptest_config(seeded(300))]

        #[test]
        fn matches_num_bigint(modulus in int(), a in int(), b in int(), x in -64..64i128, y in -64..64i128) {
            let modulus = &modulus.over(2).times(2).plus(1);
            let (field, m) = (Residues::new(modulus), &big(modulus));
            let (first, second) = (&field.enter(&a), &field.enter(&b.neg()));
            let mixed = &field.combine(x, first, y, second);
            let expected = (big(&a) * x - big(&b) * y) * (big(&a) - big(&b));
            let sum = field.sum_of_products(mixed, first, second, mixed);
            prop_assert_eq!(big(&field.leave(&sum)), expected.mod_floor(m));
            prop_assert_eq!(big(&a.pow_mod(&b, modulus)), big(&a).modpow(&big(&b), m));
        }
    }
}
