//! The prime fields as bytes and as text.

use core::fmt;
use core::ops::Deref;

use ff::Field;

use super::{BnField, Coordinate, Fp, Sealed};
use crate::Error;
use crate::error::Checked;
use crate::params::{BytesOf, Modulus};

/// A big-endian integer of at most 8 L bytes.
pub fn read_words<const L: usize>(bytes: &[u8]) -> [u64; L] {
    let mut words = [0; L];
    for (i, byte) in bytes.iter().rev().enumerate() {
        words[i / 8] |= u64::from(*byte) << (8 * (i % 8));
    }
    words
}

impl<M: Modulus, const L: usize> Fp<M, L> {
    pub(super) fn big_endian(&self) -> BytesOf<M::Curve, 1> {
        let mut bytes = BytesOf::<M::Curve, 1>::default();
        self.write(&mut bytes);
        bytes
    }

    pub(super) fn check(big_endian: &[u8]) -> Checked<Self, 1> {
        let (value, in_range) = Self::read(big_endian);
        Checked { value, passed: [(in_range, Error::OutOfRange)] }
    }
}

impl<M, const L: usize> Sealed for Fp<M, L> {}

impl<M: Modulus, const L: usize> BnField for Fp<M, L> {
    fn from_le_slice(bytes: &[u8]) -> Result<Self, Error> {
        let mut bytes = Self::Repr::try_from(bytes)?;
        bytes.reverse();
        Self::check(&bytes).into_result()
    }

    fn from_be_slice(bytes: &[u8]) -> Result<Self, Error> {
        Self::check(&Self::Repr::try_from(bytes)?).into_result()
    }

    fn reduce_be_slice(bytes: &[u8]) -> Self {
        bytes.rchunks(8 * L).rev().fold(Self::ZERO, |high, low| high * Self::RADIX + Self::from_words(&read_words(low)))
    }

    fn to_be_bytes(self) -> impl Deref<Target = [u8]> + AsRef<[u8]> + Copy + fmt::Debug + Eq + Send + Sync + 'static {
        self.big_endian()
    }
}

/// Big-endian hex, with its leading zeros. Not constant-time.
impl<M: Modulus, const L: usize> fmt::Display for Fp<M, L> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(&self.to_be_bytes(), f)
    }
}

impl<M: Modulus, const L: usize> fmt::Debug for Fp<M, L> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}
