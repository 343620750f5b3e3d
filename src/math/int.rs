//! Signed big integers for deriving a curve's constants at compile time. Not constant-time.

/// Holds the cube of the largest modulus.
const CAPACITY: usize = 32;

/// A sign and a magnitude. Words from `len` on are zero, and zero is not negative.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Int {
    negative: bool,
    len: usize,
    words: [u64; CAPACITY],
}

impl Int {
    pub const ZERO: Self = Self::new(0);
    pub const ONE: Self = Self::new(1);

    pub const fn new(value: i64) -> Self {
        let mut words = [0; CAPACITY];
        words[0] = value.unsigned_abs();
        Self::trimmed(value < 0, words, 1)
    }

    const fn trimmed(negative: bool, words: [u64; CAPACITY], mut len: usize) -> Self {
        while len > 0 && words[len - 1] == 0 {
            len -= 1;
        }
        Self { negative: negative && len > 0, len, words }
    }

    /// Parses `0x…` or `-0x…`, of up to 160 digits.
    pub const fn parse_hex(text: &str) -> Option<Self> {
        let (negative, digits) = match text.as_bytes() {
            [b'-', b'0', b'x', digits @ ..] => (true, digits),
            [b'0', b'x', digits @ ..] => (false, digits),
            _ => return None,
        };
        if digits.is_empty() || digits.len() > 160 {
            return None;
        }
        let mut words = [0; CAPACITY];
        let mut i = 0;
        while i < digits.len() {
            let Some(digit) = (digits[digits.len() - 1 - i] as char).to_digit(16) else { return None };
            words[i / 16] |= (digit as u64) << (4 * (i % 16));
            i += 1;
        }
        Some(Self::trimmed(negative, words, CAPACITY))
    }

    pub const fn from_hex(text: &str) -> Self {
        Self::parse_hex(text).expect("an integer of a curve must be up to 160 hex digits after 0x or -0x")
    }

    pub const fn power_of_two(exponent: usize) -> Self {
        let mut words = [0; CAPACITY];
        words[exponent / 64] = 1 << (exponent % 64);
        Self::trimmed(false, words, exponent / 64 + 1)
    }

    /// The polynomial with these coefficients, the highest first, at `self`.
    pub const fn polynomial(&self, coefficients: &[i64]) -> Self {
        let mut value = Self::ZERO;
        let mut i = 0;
        while i < coefficients.len() {
            value = value.mul(self).plus(coefficients[i]);
            i += 1;
        }
        value
    }

    pub const fn is_zero(&self) -> bool {
        self.len == 0
    }

    pub const fn is_negative(&self) -> bool {
        self.negative
    }

    /// The magnitude's words, the lowest first, without leading zeros.
    pub const fn magnitude(&self) -> &[u64] {
        self.words.split_at(self.len).0
    }

    /// The magnitude's length in bits.
    pub const fn bits(&self) -> usize {
        if self.len == 0 { 0 } else { 64 * self.len - self.words[self.len - 1].leading_zeros() as usize }
    }

    /// For a value other than zero.
    pub const fn trailing_zeros(&self) -> usize {
        let mut zeros = 0;
        while self.window(zeros, 1) == 0 {
            zeros += 1;
        }
        zeros
    }

    /// `width` ≤ 63 bits of the magnitude from bit `start` on.
    pub const fn window(&self, start: usize, width: usize) -> u64 {
        super::words::bits(&self.words, start, width)
    }

    /// The value modulo 2^(64 N).
    pub const fn to_words<const N: usize>(self) -> [u64; N] {
        let value = if self.negative { self.rem(&Self::power_of_two(64 * N)) } else { self };
        *value.words.first_chunk().expect("more words than an Int has")
    }

    pub const fn neg(&self) -> Self {
        Self::trimmed(!self.negative, self.words, self.len)
    }

    pub const fn abs(&self) -> Self {
        Self { negative: false, ..*self }
    }

    pub const fn less_than(&self, other: &Self) -> bool {
        self.sub(other).negative
    }

    const fn is_shorter(&self, other: &Self) -> bool {
        let mut i = if self.len > other.len { self.len } else { other.len };
        while i > 0 && self.words[i - 1] == other.words[i - 1] {
            i -= 1;
        }
        i > 0 && self.words[i - 1] < other.words[i - 1]
    }

    pub const fn add(&self, other: &Self) -> Self {
        let (long, short) = if self.is_shorter(other) { (other, self) } else { (self, other) };
        let sign = if self.negative == other.negative { 1 } else { -1 };
        let mut words = [0; CAPACITY];
        let (mut carry, mut i) = (0, 0);
        while i <= long.len {
            carry += long.words[i] as i128 + sign * short.words[i] as i128;
            words[i] = carry as u64;
            carry >>= 64;
            i += 1;
        }
        Self::trimmed(long.negative, words, i)
    }

    pub const fn sub(&self, other: &Self) -> Self {
        self.add(&other.neg())
    }

    pub const fn plus(&self, small: i64) -> Self {
        self.add(&Self::new(small))
    }

    pub const fn mul(&self, other: &Self) -> Self {
        let mut words = [0; CAPACITY];
        let mut i = 0;
        while i < self.len {
            let factor = self.words[i] as u128;
            let (mut carry, mut j) = (0, 0);
            while j < other.len {
                carry += words[i + j] as u128 + factor * other.words[j] as u128;
                words[i + j] = carry as u64;
                carry >>= 64;
                j += 1;
            }
            words[i + j] = carry as u64;
            i += 1;
        }
        Self::trimmed(self.negative != other.negative, words, self.len + other.len)
    }

    pub const fn times(&self, small: i64) -> Self {
        Self::new(small).mul(self)
    }

    pub const fn shl(&self, bits: usize) -> Self {
        Self::power_of_two(bits).mul(self)
    }

    /// The quotient, rounded down, and the remainder in [0, divisor), for a positive divisor (Knuth's algorithm D).
    pub const fn div_rem(&self, divisor: &Self) -> (Self, Self) {
        assert!(divisor.len > 0 && !divisor.negative, "the divisor must be positive");
        let (n, shift) = (divisor.len, 64 * divisor.len - divisor.bits());
        let (scaled, mut rest) = (divisor.shl(shift).words, self.shl(shift).words);
        let mut quotient = [0; CAPACITY];
        let mut i = (self.len + 1).saturating_sub(n);
        while i > 0 {
            i -= 1;
            let estimate = ((rest[i + n] as u128) << 64 | rest[i + n - 1] as u128) / scaled[n - 1] as u128;
            let mut digit = if estimate > u64::MAX as u128 { u64::MAX } else { estimate as u64 };
            let (mut borrow, mut j) = (0, 0);
            while j < n {
                borrow += digit as u128 * scaled[j] as u128;
                let difference = rest[i + j] as i128 - borrow as u64 as i128;
                rest[i + j] = difference as u64;
                borrow = (borrow >> 64) + (difference < 0) as u128;
                j += 1;
            }
            let mut top = rest[i + n] as i128 - borrow as i128;
            while top < 0 {
                let (mut carry, mut j) = (0, 0);
                while j < n {
                    carry += rest[i + j] as u128 + scaled[j] as u128;
                    rest[i + j] = carry as u64;
                    carry >>= 64;
                    j += 1;
                }
                top += carry as i128;
                digit -= 1;
            }
            rest[i + n] = 0;
            quotient[i] = digit;
        }
        while i < n {
            rest[i] = ((rest[i] as u128 | (rest[i + 1] as u128) << 64) >> shift) as u64;
            i += 1;
        }
        let (quotient, rest) = (Self::trimmed(self.negative, quotient, self.len), Self::trimmed(false, rest, n));
        if self.negative && rest.len > 0 { (quotient.plus(-1), divisor.sub(&rest)) } else { (quotient, rest) }
    }

    pub const fn rem(&self, modulus: &Self) -> Self {
        self.div_rem(modulus).1
    }

    pub const fn over(&self, small: i64) -> Self {
        self.div_rem(&Self::new(small)).0
    }

    /// The nearest integer to `self / divisor`.
    pub const fn div_round(&self, divisor: &Self) -> Self {
        let numerator = if divisor.negative { self.neg() } else { *self };
        numerator.times(2).add(&divisor.abs()).div_rem(&divisor.abs().times(2)).0
    }

    /// The representative in [−modulus/2, modulus/2).
    #[cfg(any(has_limbs, test))]
    pub const fn balanced(&self, modulus: &Self) -> Self {
        self.sub(&self.div_round(modulus).mul(modulus))
    }

    pub const fn mul_mod(&self, other: &Self, modulus: &Self) -> Self {
        self.mul(other).rem(modulus)
    }

    /// For an odd modulus of up to 640 bits.
    pub const fn pow_mod(&self, exponent: &Self, modulus: &Self) -> Self {
        super::residues::Residues::new(modulus).pow(self, exponent)
    }

    /// Whether the value is a square modulo an odd prime, by quadratic reciprocity. Zero is one.
    pub const fn is_square_mod(&self, prime: &Self) -> bool {
        let (mut top, mut bottom, mut is_positive) = (self.rem(prime), *prime, true);
        while !top.is_zero() {
            let twos = top.trailing_zeros();
            let odd = top.div_rem(&Self::power_of_two(twos)).0;
            is_positive ^= twos % 2 == 1 && matches!(bottom.window(0, 3), 3 | 5);
            is_positive ^= odd.window(0, 2) == 3 && bottom.window(0, 2) == 3;
            (top, bottom) = (bottom.rem(&odd), odd);
        }
        is_positive
    }

    pub const fn invert_mod(&self, modulus: &Self) -> Self {
        let (mut a, mut b) = (*modulus, self.rem(modulus));
        let (mut x, mut y) = (Self::ZERO, Self::ONE);
        while !b.is_zero() {
            let (quotient, rest) = a.div_rem(&b);
            (a, b) = (b, rest);
            (x, y) = (y, x.sub(&quotient.mul(&y)));
        }
        assert!(a.bits() == 1, "the value shares a factor with the modulus");
        x.rem(modulus)
    }
}

#[cfg(test)]
mod tests {
    use num_bigint::BigInt;
    use num_integer::Integer;
    use proptest::prelude::*;

    use super::Int;
    use crate::testing::{big, seeded};

    fn int() -> impl Strategy<Value = Int> {
        let word = prop_oneof![Just(0), Just(1), Just(1 << 63), Just(u64::MAX), any::<u64>()];
        (any::<bool>(), prop::collection::vec(word, 1..11)).prop_map(|(negative, words)| {
            let digits: std::string::String = words.iter().map(|word| std::format!("{word:016x}")).collect();
            Int::from_hex(&std::format!("{}0x{digits}", if negative { "-" } else { "" }))
        })
    }

    proptest! {
        #![proptest_config(seeded(2000))]

        #[test]
        fn matches_num_bigint(a in int(), b in int()) {
            prop_assert_eq!(big(&a.add(&b)), big(&a) + big(&b));
            prop_assert_eq!(big(&a.sub(&b)), big(&a) - big(&b));
            prop_assert_eq!(big(&a.mul(&b)), big(&a) * big(&b));
            if big(&b) != BigInt::ZERO {
                let (quotient, rest) = a.div_rem(&b.abs());
                prop_assert_eq!((big(&quotient), big(&rest)), big(&a).div_mod_floor(&big(&b.abs())));
            }
        }
    }
}
