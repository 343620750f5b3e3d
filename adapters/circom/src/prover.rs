//! A key that is kept for many proofs.

use std::borrow::Cow;
use std::fmt;
use std::ops::ControlFlow;
use std::path::Path;

use neon_pairing::__private::with_secrets;
use serde_json::Value;

use crate::curve::on_curve;
use crate::sections::Sections;
use crate::source::Source;
use crate::zkey::{AnyKey, Key};
use crate::{Error, Header, Output, Witness};

/// A `.zkey` that has been checked. Any number of threads may prove with it at once.
///
/// Each proof reads the key's lists again, in small pieces, and runs on `rayon`'s current pool.
pub struct Prover<'a> {
    source: Source<'a>,
    header: Header,
    key: Box<dyn AnyKey>,
}

impl Prover<'static> {
    /// Opens the file, and keeps it open. It checks the header's points in full, and the others for range and curve.
    ///
    /// # Errors
    ///
    /// [`Io`](crate::ErrorKind::Io), [`BadFile`](crate::ErrorKind::BadFile) or
    /// [`OutOfMemory`](crate::ErrorKind::OutOfMemory).
    pub fn open(path: impl AsRef<Path>) -> Result<Self, Error> {
        Self::read(Source::open(path.as_ref())?)
    }
}

impl<'a> Prover<'a> {
    /// [`open`](Prover::open) for a slice or a `Vec`, neither of which it copies.
    ///
    /// # Errors
    ///
    /// The same.
    pub fn from_bytes(bytes: impl Into<Cow<'a, [u8]>>) -> Result<Self, Error> {
        Self::read(Source::of_bytes(Header::UNNAMED, bytes.into()))
    }

    fn read(source: Source<'a>) -> Result<Self, Error> {
        let (sections, room) = (&Sections::read(&source, b"zkey")?, &mut Vec::new());
        let (header, mut fields) = Header::read(sections, room)?;
        let key: Box<dyn AnyKey> =
            on_curve!(header.curve, C => Box::new(Key::<C>::read(sections, header, &mut fields)?));
        Ok(Self { source, header, key })
    }

    /// What the key says of its circuit.
    pub fn header(&self) -> Header {
        self.header
    }

    /// What `snarkjs zkey export verificationkey` writes.
    pub fn verification_key(&self) -> Value {
        self.key.verification_key()
    }

    /// Checks that every point is in its subgroup, and every coefficient in range. That costs several proofs.
    ///
    /// **It does not make a stranger's key private.** Such a key can pass, and still make a proof fail or succeed by the
    /// witness. Only `snarkjs zkey verify`, with the circuit and the ceremony's files, shows that a key is sound.
    ///
    /// # Errors
    ///
    /// [`BadFile`](crate::ErrorKind::BadFile) for the first fault, or [`Io`](crate::ErrorKind::Io).
    pub fn check_subgroups(&self) -> Result<(), Error> {
        self.key.check_subgroups(&self.source)
    }

    /// A proof with the system's randomness, which has been verified. **The time depends on the witness.**
    ///
    /// # Errors
    ///
    /// [`Mismatch`](crate::ErrorKind::Mismatch), [`WitnessLength`](crate::ErrorKind::WitnessLength) or
    /// [`Unsatisfied`](crate::ErrorKind::Unsatisfied) for the witness, [`NoRandomness`](crate::ErrorKind::NoRandomness), or
    /// those of [`open`](Prover::open).
    pub fn prove_vartime(&self, witness: &Witness) -> Result<Output, Error> {
        self.prove_with_progress_vartime(witness, |_| ControlFlow::Continue(()))
    }

    /// The same with a function that hears an estimate of the share that is done, from 0 up to 1, and can stop the proof.
    /// Any of the pool's threads may call it, one at a time.
    ///
    /// # Errors
    ///
    /// Also [`Cancelled`](crate::ErrorKind::Cancelled).
    pub fn prove_with_progress_vartime(
        &self,
        witness: &Witness,
        mut watch: impl FnMut(f64) -> ControlFlow<()> + Send,
    ) -> Result<Output, Error> {
        with_secrets(|| self.key.prove(&self.source, witness, &mut watch))
    }
}

impl fmt::Debug for Prover<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Prover").field("header", &self.header).finish_non_exhaustive()
    }
}
