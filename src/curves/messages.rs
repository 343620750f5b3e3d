//! What each [`Error`] says. It comes after the curves, which one message lists.

use core::fmt;

use crate::common::error::Error;
use crate::curves::NAMES;

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Length { expected, found } => write!(f, "expected {expected} bytes, found {found}"),
            Self::InvalidFlags => f.write_str("the flag bits do not belong to this encoding"),
            Self::NonCanonicalIdentity => f.write_str("the identity flag is set, but so are other bits"),
            Self::OutOfRange => f.write_str("an integer is not below the field's modulus"),
            Self::NotOnCurve => f.write_str("the point is not on the curve"),
            Self::NotInSubgroup => f.write_str("the value is not in the subgroup of order r"),
            Self::BackendUnavailable(backend) => write!(f, "this build cannot run the {backend} back end on this CPU"),
            Self::UnknownCurve => {
                let [first, middle @ .., last] = NAMES;
                write!(f, "unknown curve: expected {first}")?;
                middle.iter().try_for_each(|name| write!(f, ", {name}"))?;
                write!(f, " or {last}")
            }
            Self::NotAMultiple { unit, found } => write!(f, "expected a multiple of {unit} bytes, found {found}"),
            Self::CountMismatch { points, scalars } => write!(f, "there are {points} points, but {scalars} scalars"),
            Self::EmptyDomain => f.write_str("the domain separation tag is empty"),
            Self::OutputTooLong { limit, found } => write!(f, "the hash expands to at most {limit} bytes, not {found}"),
            Self::ShortKeyMaterial { least, found } => write!(f, "a key needs {least} secret bytes, found {found}"),
            Self::IdentityKey => f.write_str("the key is zero or the identity, so anyone could sign for it"),
            Self::InvalidSignature => f.write_str("the signature or proof does not verify"),
            Self::EmptyList => f.write_str("there is nothing to aggregate or verify"),
            Self::RepeatedMessage => f.write_str("keys without proofs of possession must sign different messages"),
            Self::EmptyNumber => f.write_str("the number has no digits"),
            Self::SignedNumber => f.write_str("the number has a sign"),
            Self::InvalidDigit { position } => {
                write!(f, "the character at index {position} is no decimal digit, or no hex digit after 0x")
            }
            Self::ElementCount { expected, found } => write!(f, "expected {expected} field elements, found {found}"),
            Self::NotAPowerOfTwo { found } => write!(f, "a domain's size must be a power of two, not {found}"),
            Self::DomainTooLarge { limit, found } => {
                write!(f, "the field's largest domain has {limit} points, not {found}")
            }
            Self::WrongRoot { order } => write!(f, "the root of unity does not have order {order}"),
            Self::ZeroOffset => f.write_str("the coset's offset is zero"),
            Self::InvalidProof => f.write_str("the proof does not verify"),
            Self::InputCount { expected, found } => write!(f, "the key takes {expected} inputs, found {found}"),
            Self::NoRandomness => f.write_str("the random number generator failed"),
        }
    }
}

impl core::error::Error for Error {}
