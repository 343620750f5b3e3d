//! Why an input was refused.

use subtle::{Choice, CtOption};

use crate::arch::Backend;

/// Why an input was refused.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Error {
    /// The slice has the wrong number of bytes.
    Length {
        /// The length of this encoding.
        expected: usize,
        /// The length of the slice.
        found: usize,
    },
    /// The flag bits do not belong to this encoding.
    InvalidFlags,
    /// The identity's flag is set, but so are other bits.
    NonCanonicalIdentity,
    /// An integer is not below the field's modulus.
    OutOfRange,
    /// No point of the curve has these coordinates.
    NotOnCurve,
    /// The point or field element lies outside the subgroup of order r.
    NotInSubgroup,
    /// This build cannot run the back end on this CPU.
    BackendUnavailable(Backend),
    /// No built-in curve has this name.
    UnknownCurve,
    /// The slice does not divide into whole items.
    NotAMultiple {
        /// The length of one item.
        unit: usize,
        /// The length of the slice.
        found: usize,
    },
    /// Each point needs one scalar.
    CountMismatch {
        /// The number of points.
        points: usize,
        /// The number of scalars.
        scalars: usize,
    },
    /// Hashing needs a domain separation tag.
    EmptyDomain,
    /// The hash cannot be expanded to so many bytes.
    OutputTooLong {
        /// The most bytes that it can give.
        limit: usize,
        /// The bytes that were asked for.
        found: usize,
    },
    /// There is too little secret material for a key.
    ShortKeyMaterial {
        /// The fewest bytes that will do.
        least: usize,
        /// The length of the material.
        found: usize,
    },
    /// A public key, or a sum of them, is the identity, or a secret key is zero. Anyone could sign for it.
    IdentityKey,
    /// The signature or proof does not verify.
    InvalidSignature,
    /// There is nothing to aggregate or verify.
    EmptyList,
    /// Keys without proofs of possession share a message, which would let a rogue key through.
    RepeatedMessage,
    /// The text has no digits.
    EmptyNumber,
    /// The text starts with `+` or `-`.
    SignedNumber,
    /// The text has a character that is no decimal digit, or no hex digit after `0x`.
    InvalidDigit {
        /// How many characters come before it.
        position: usize,
    },
    /// A slice of field elements has another length than its domain, or than the other operand.
    ElementCount {
        /// The length that the operation needs.
        expected: usize,
        /// The length of the slice.
        found: usize,
    },
    /// A domain's size must be a power of two.
    NotAPowerOfTwo {
        /// The size that was asked for.
        found: usize,
    },
    /// The field has no root of unity of so high an order.
    DomainTooLarge {
        /// The size of its largest domain.
        limit: usize,
        /// The size that was asked for.
        found: usize,
    },
    /// The root's order is not the domain's size.
    WrongRoot {
        /// The order that it must have.
        order: usize,
    },
    /// A coset's offset is zero, which would make all its points the same.
    ZeroOffset,
    /// The proof does not verify.
    InvalidProof,
    /// A verifying key takes another number of public inputs.
    InputCount {
        /// The number that the key takes.
        expected: usize,
        /// The length of the slice.
        found: usize,
    },
    /// The random number generator failed, or gave only zeros.
    NoRandomness,
}

/// A value that has been through every check in constant time, with each check's outcome.
pub(crate) struct Checked<T, const CHECKS: usize> {
    pub value: T,
    pub passed: [(Choice, Error); CHECKS],
}

impl<T: Default + subtle::ConditionallySelectable, const CHECKS: usize> Checked<T, CHECKS> {
    /// A refused value is replaced, so that no combinator of `CtOption` computes with it.
    pub fn into_option(self) -> CtOption<T> {
        let valid = self.passed.iter().fold(Choice::from(1), |all, (passed, _)| all & *passed);
        CtOption::new(T::conditional_select(&T::default(), &self.value, valid), valid)
    }

    /// The first check that failed, if any.
    pub fn into_result(self) -> Result<T, Error> {
        self.passed.iter().find(|(passed, _)| !bool::from(*passed)).map_or(Ok(self.value), |(_, error)| Err(*error))
    }
}

/// Which checks a decoder need not pay for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Trust {
    Nothing,
    Subgroup,
    /// And the subgroup.
    #[cfg_attr(not(feature = "alloc"), allow(dead_code, reason = "only the bulk readers go so far"))]
    Curve,
}

impl Trust {
    pub fn on_curve(self, check: impl FnOnce() -> Choice) -> (Choice, Error) {
        (if self == Self::Curve { Choice::from(1) } else { check() }, Error::NotOnCurve)
    }

    pub fn in_subgroup(self, check: impl FnOnce() -> Choice) -> (Choice, Error) {
        (if self == Self::Nothing { check() } else { Choice::from(1) }, Error::NotInSubgroup)
    }
}
