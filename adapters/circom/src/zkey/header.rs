//! The first two sections of a `.zkey`.

use std::path::Path;

use crate::sections::{Fields, Sections};
use crate::source::Source;
use crate::{Curve, Error};

/// What a `.zkey` says of its circuit. Reading it takes no time, whatever the key's size.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Header {
    /// The curve.
    pub curve: Curve,
    /// The length of a witness.
    pub variables: usize,
    /// The number of public signals: the outputs, and then the public inputs.
    pub public_signals: usize,
    /// The power of two that holds the constraints.
    pub domain_size: usize,
}

impl Header {
    pub(crate) const UNNAMED: &str = "the key";

    /// Reads a key's header alone.
    ///
    /// # Errors
    ///
    /// [`Io`](crate::ErrorKind::Io) or [`BadFile`](crate::ErrorKind::BadFile).
    pub fn open(path: impl AsRef<Path>) -> Result<Self, Error> {
        Self::of(&Source::open(path.as_ref())?)
    }

    /// The same from the whole key's bytes.
    ///
    /// # Errors
    ///
    /// As [`open`](Self::open).
    pub fn from_bytes(bytes: &[u8]) -> Result<Self, Error> {
        Self::of(&Source::of_bytes(Self::UNNAMED, bytes.into()))
    }

    fn of(source: &Source) -> Result<Self, Error> {
        Ok(Self::read(&Sections::read(source, b"zkey")?, &mut Vec::new())?.0)
    }

    /// The header's points are left in the fields.
    pub(crate) fn read<'a>(sections: &'a Sections, room: &'a mut Vec<u8>) -> Result<(Self, Fields<'a>), Error> {
        let source = sections.source;
        let other_protocol = match sections.fields(1, room)?.number()? {
            1 => None,
            2 => Some("PLONK"),
            10 => Some("FFLONK"),
            _ => Some("an unknown protocol"),
        };
        if let Some(protocol) = other_protocol {
            return Err(source.fault(format_args!("this is a key for {protocol}, and only Groth16 is supported")));
        }

        let mut fields = sections.fields(2, room)?;
        let (prime, order) = (fields.prime()?, fields.prime()?);
        let curve = Curve::with_order(order).filter(|curve| curve.prime() == prime);
        let curve = curve.ok_or_else(|| source.fault("the curve is neither bn128 nor bls12381"))?;
        let [variables, public_signals, domain_size] =
            [fields.number()?, fields.number()?, fields.number()?].map(|count| count as usize);
        if public_signals >= variables {
            return Err(source.fault(format_args!("{public_signals} public signals do not fit {variables} variables")));
        }
        // A caller may take memory for so many.
        sections.list(3, "points for the verifier", public_signals + 1, 2 * prime.len())?;
        Ok((Self { curve, variables, public_signals, domain_size }, fields))
    }
}
