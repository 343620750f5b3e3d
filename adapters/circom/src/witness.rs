//! A `.wtns` file: the value of each variable.

use std::any::Any;
use std::fmt;
use std::path::Path;

use neon_pairing::__private::with_secrets;
use neon_pairing::prelude::*;
use neon_pairing::{AltBn128, Bls12_381, alt_bn128, bls12_381, poly};
use zeroize::Zeroizing;

use crate::curve::{CircomCurve, SCALAR_BYTES, on_curve};
use crate::memory::secret_zeros;
use crate::sections::Sections;
use crate::source::Source;
use crate::{Curve, Error, ErrorKind};

/// Values that are read at a time.
const PIECE: usize = 2048;

/// The constant 1, the public signals and the private ones, in circom's order. It wipes them when it is dropped.
pub struct Witness {
    name: String,
    curve: Curve,
    /// A `Zeroizing<Vec<_>>` of the curve's scalars.
    values: Box<dyn Any + Send + Sync>,
}

impl Witness {
    const UNNAMED: &str = "the witness";

    /// Reads a `.wtns` file.
    ///
    /// # Errors
    ///
    /// [`ErrorKind::Io`], [`ErrorKind::BadFile`] or [`ErrorKind::OutOfMemory`].
    pub fn open(path: impl AsRef<Path>) -> Result<Self, Error> {
        Self::read(&Source::open(path.as_ref())?)
    }

    /// The same from the file's bytes, which are yours to wipe.
    ///
    /// # Errors
    ///
    /// As [`open`](Self::open).
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Error> {
        Self::read(&Source::of_bytes(Self::UNNAMED, bytes.into()))
    }

    fn new<C: CircomCurve>(name: &str, values: Zeroizing<Vec<C::Scalar>>) -> Self {
        Self { name: name.into(), curve: C::CURVE, values: Box::new(values) }
    }

    fn read(source: &Source) -> Result<Self, Error> {
        let (sections, room) = (Sections::read(source, b"wtns")?, &mut Vec::new());
        let mut header = sections.fields(1, room)?;
        let curve = Curve::with_order(header.prime()?);
        let curve = curve.ok_or_else(|| source.fault("the prime is that of neither bn128 nor bls12381"))?;
        let count = header.number()? as usize;
        let start = sections.list(2, "values", count, SCALAR_BYTES)?.start;
        with_secrets(
            || on_curve!(curve, C => Ok(Self::new::<C>(&source.name, read_values::<C>(source, start, count)?))),
        )
    }

    /// The curve whose scalars it holds.
    pub fn curve(&self) -> Curve {
        self.curve
    }

    /// For a key with so many variables.
    pub(crate) fn values<C: CircomCurve>(&self, expected: usize) -> Result<&[C::Scalar], Error> {
        let Some(values) = self.values.downcast_ref::<Zeroizing<Vec<C::Scalar>>>() else {
            let cause = format!("it is for the curve {}, but the key for {}", self.curve, C::CURVE);
            return Err(self.fault(ErrorKind::Mismatch, &cause));
        };
        if values.len() != expected {
            let cause = format!("wrong length: it has {} values, but the key's circuit has {expected}", values.len());
            return Err(self.fault(ErrorKind::WitnessLength, &cause));
        }
        Ok(values)
    }

    pub(crate) fn fault(&self, kind: ErrorKind, cause: &str) -> Error {
        Error::at(kind, &self.name, cause)
    }
}

fn read_values<C: CircomCurve>(source: &Source, start: u64, count: usize) -> Result<Zeroizing<Vec<C::Scalar>>, Error> {
    // The first piece is the longest, so the room never moves.
    let (mut values, mut room) = (secret_zeros(count)?, Zeroizing::new(Vec::new()));
    for (first, piece) in (0..).step_by(PIECE).zip(values.chunks_mut(PIECE)) {
        let bytes = source.read(start + first as u64 * SCALAR_BYTES as u64, piece.len() * SCALAR_BYTES, &mut room)?;
        for (index, (value, bytes)) in (first..).zip(piece.iter_mut().zip(bytes.as_chunks().0)) {
            *value = C::over_radix(bytes).ok_or_else(|| source.fault(format_args!("value {index} is not below r")))?;
        }
    }
    poly::scale(&mut values, &C::Scalar::from(2).pow_vartime([8 * SCALAR_BYTES as u64]));
    Ok(values)
}

/// For a witness generator in the same program.
impl From<Vec<alt_bn128::Fr>> for Witness {
    fn from(values: Vec<alt_bn128::Fr>) -> Self {
        Self::new::<AltBn128>(Self::UNNAMED, values.into())
    }
}

/// The same on BLS12-381.
impl From<Vec<bls12_381::Fr>> for Witness {
    fn from(values: Vec<bls12_381::Fr>) -> Self {
        Self::new::<Bls12_381>(Self::UNNAMED, values.into())
    }
}

/// It shows no value.
impl fmt::Debug for Witness {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Witness").field("curve", &self.curve).finish_non_exhaustive()
    }
}
