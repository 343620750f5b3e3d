//! Why a file was refused, or no proof was made.

use std::fmt::{self, Display};

/// What went wrong, for a program to act on.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum ErrorKind {
    /// A file could not be read or written.
    Io,
    /// A file is damaged, cut short, of another kind, or past a limit.
    BadFile,
    /// The files are for different curves, or there are not as many public inputs as the key takes.
    Mismatch,
    /// The witness does not have one value for each of the key's variables.
    WitnessLength,
    /// The witness does not satisfy the circuit. A damaged key whose points are still on the curve looks the same.
    Unsatisfied,
    /// The proof does not verify.
    InvalidProof,
    /// A point of the proof is off its curve, or outside its group.
    InvalidProofPoint,
    /// The function that watches the progress stopped the proof.
    Cancelled,
    /// There is no memory for one of the long lists.
    OutOfMemory,
    /// The system gave no random bytes.
    NoRandomness,
}

/// Its message names the file and the cause. It never holds a value of the witness.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error {
    kind: ErrorKind,
    message: String,
}

impl Error {
    pub(crate) fn new(kind: ErrorKind, message: impl Display) -> Self {
        Self { kind, message: message.to_string() }
    }

    pub(crate) fn at(kind: ErrorKind, place: impl Display, cause: impl Display) -> Self {
        Self::new(kind, format_args!("{place}: {cause}"))
    }

    /// What went wrong.
    pub fn kind(&self) -> ErrorKind {
        self.kind
    }
}

impl Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.message)
    }
}

impl std::error::Error for Error {}

impl From<neon_pairing::Error> for Error {
    fn from(error: neon_pairing::Error) -> Self {
        let kind = match error {
            neon_pairing::Error::InvalidProof => ErrorKind::InvalidProof,
            neon_pairing::Error::NoRandomness => ErrorKind::NoRandomness,
            neon_pairing::Error::InputCount { .. } => ErrorKind::Mismatch,
            _ => ErrorKind::BadFile,
        };
        Self::new(kind, error)
    }
}
