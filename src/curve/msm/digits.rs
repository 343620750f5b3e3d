//! Scalars as signed integers, and those as signed digits. Not constant-time.

use ff::Field;

use crate::PairingCurve;
use crate::arch::montgomery::{less_than, subtract};
use crate::field::Element;
use crate::math::words::{MAX_WORDS, bits};
use crate::params::Derived;

/// The integer nearest to zero that stands for a scalar.
pub struct Signed {
    /// Two's complement, with room for a digit that reaches past the top.
    pub words: [u64; MAX_WORDS + 1],
    /// The sign included.
    pub bits: usize,
}

impl Signed {
    /// `None` for zero.
    #[inline]
    pub fn new<C: PairingCurve>(scalar: &C::Scalar) -> Option<Self> {
        if scalar.words().iter().all(|word| *word == 0) {
            return None;
        }
        // Most of many a witness is bits.
        if scalar.words().iter().eq(C::Scalar::ONE.words()) {
            return Some(Self { words: core::array::from_fn(|index| (index == 0).into()), bits: 2 });
        }
        let mut integer = scalar.to_integer();
        let is_negative = less_than(&const { Derived::<C>::R.over(2).to_words() }, &integer);
        if is_negative {
            subtract(&mut integer, &const { Derived::<C>::R.to_words() }, false);
        }
        let sign = u64::from(is_negative).wrapping_neg();
        let mut words = [sign; MAX_WORDS + 1];
        words[..MAX_WORDS].copy_from_slice(&integer);
        let top = integer[..scalar.words().len()].iter().rposition(|word| *word != sign);
        Some(Self { words, bits: top.map_or(1, |top| 64 * top + 2 + (integer[top] ^ sign).ilog2() as usize) })
    }
}

/// Booth's digits of an integer of `len` bits in two's complement, the lowest first. They lie within ±2^(width − 1).
#[inline(always)]
pub fn digits(words: &[u64], len: usize, width: usize) -> impl Iterator<Item = i32> {
    let (mut start, mut below) = (0, 0);
    core::iter::from_fn(move || {
        (start < len).then(|| {
            let field = bits(words, start, width) as i32;
            let top = field >> (width - 1);
            start += width;
            field + core::mem::replace(&mut below, top) - (top << width)
        })
    })
}

/// Each window has a bucket for each magnitude from 1 on.
#[inline(always)]
pub fn bucket(window: usize, magnitude: usize, width: usize) -> usize {
    (window << (width - 1)) + magnitude - 1
}

/// How many buckets integers of `len` bits reach.
pub fn bucket_count(len: usize, width: usize) -> usize {
    ((len / width) << (width - 1)) + (1 << (len % width)) / 2
}
