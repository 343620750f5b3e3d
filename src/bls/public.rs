//! Public keys, signatures and proofs, and their encodings.

use core::fmt;

use group::{Curve, CurveAffine, GroupEncoding};

use crate::bytes::write_hex;
use crate::params::BytesOf;
use crate::{Affine, BnCurve, Error, G1Affine, G1Projective, G2Affine};

macro_rules! point {
    ($(#[$doc:meta])* $name:ident($point:ident), $coordinates:literal) => {
        $(#[$doc])*
        #[derive(Clone, Copy, PartialEq, Eq)]
        pub struct $name<C: BnCurve>(pub(super) $point<C>);

        impl<C: BnCurve> $name<C> {
            /// The compressed point. `Display` shows it in hex.
            pub fn to_bytes(&self) -> BytesOf<C, $coordinates> {
                self.0.to_bytes()
            }

            /// The point.
            pub fn point(&self) -> $point<C> {
                self.0
            }
        }

        impl<C: BnCurve> core::hash::Hash for $name<C> {
            fn hash<H: core::hash::Hasher>(&self, state: &mut H) {
                self.0.hash(state);
            }
        }

        impl<C: BnCurve> fmt::Display for $name<C> {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                write_hex(&self.to_bytes(), f)
            }
        }

        impl<C: BnCurve> fmt::Debug for $name<C> {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                write!(f, "{}({self})", stringify!($name))
            }
        }
    };
}

point! {
    /// A point of G2 other than the identity.
    PublicKey(G2Affine), 2
}
point! {
    /// One signature, or an aggregate of several.
    Signature(G1Affine), 1
}
point! {
    /// A proof that a public key's owner knows its secret.
    PossessionProof(G1Affine), 1
}

/// A public key whose proof of possession has passed, by [`PublicKey::verify_possession`].
///
/// Without that, a rogue could publish his own key less the others', and sign for them all. So it has no encoding:
/// store the key and its proof.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct ProvenKey<C: BnCurve>(pub(super) PublicKey<C>);

impl<C: BnCurve> ProvenKey<C> {
    /// The key.
    pub fn public_key(&self) -> &PublicKey<C> {
        &self.0
    }
}

impl<C: BnCurve> PublicKey<C> {
    /// Reads what [`to_bytes`](Self::to_bytes) writes, with the draft's `KeyValidate`.
    ///
    /// # Errors
    ///
    /// [`Error::IdentityKey`], or as [`Affine::from_slice`].
    pub fn from_slice(bytes: &[u8]) -> Result<Self, Error> {
        Self::unless_identity(Affine::from_slice(bytes)?)
    }

    pub(super) fn unless_identity(point: G2Affine<C>) -> Result<Self, Error> {
        if point.is_identity().into() { Err(Error::IdentityKey) } else { Ok(Self(point)) }
    }
}

/// For a point from another format. It fails with [`Error::IdentityKey`] or [`Error::NotInSubgroup`].
impl<C: BnCurve> TryFrom<G2Affine<C>> for PublicKey<C> {
    type Error = Error;

    fn try_from(point: G2Affine<C>) -> Result<Self, Error> {
        Self::unless_identity(Affine::from_coordinates(point.x, point.y)?)
    }
}

/// For a point from another format, or one that a threshold scheme has put together.
impl<C: BnCurve> From<G1Affine<C>> for Signature<C> {
    fn from(point: G1Affine<C>) -> Self {
        Self(point)
    }
}

impl<C: BnCurve> Signature<C> {
    /// Reads what [`to_bytes`](Self::to_bytes) writes.
    ///
    /// # Errors
    ///
    /// As [`Affine::from_slice`].
    pub fn from_slice(bytes: &[u8]) -> Result<Self, Error> {
        Affine::from_slice(bytes).map(Self)
    }

    /// The draft's `Aggregate`: one signature in the place of many, which may be aggregates themselves.
    ///
    /// # Errors
    ///
    /// [`Error::EmptyList`] if there are none.
    pub fn aggregate<'a>(signatures: impl IntoIterator<Item = &'a Self>) -> Result<Self, Error> {
        let sum = signatures.into_iter().map(|signature| signature.0.to_curve()).reduce(|a, b| a + b);
        sum.as_ref().map(G1Projective::to_affine).map(Self).ok_or(Error::EmptyList)
    }
}

impl<C: BnCurve> PossessionProof<C> {
    /// Reads what [`to_bytes`](Self::to_bytes) writes.
    ///
    /// # Errors
    ///
    /// As [`Affine::from_slice`].
    pub fn from_slice(bytes: &[u8]) -> Result<Self, Error> {
        Affine::from_slice(bytes).map(Self)
    }
}
