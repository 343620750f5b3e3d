//! gnark-crypto's point encodings, widened to each curve. `docs/encodings.md` specifies them.

use ff::Field;
use group::{Curve, GroupEncoding, UncompressedEncoding};
use subtle::{ConditionallySelectable, ConstantTimeEq, CtOption};

use super::{Affine, PointGroup, Projective};
use crate::error::{Checked, Error, Trust};
use crate::field::{Coordinate, Serial};

const FLAGS: u8 = 0xc0;
const IDENTITY: u8 = 0x40;
const SMALLER_Y: u8 = 0x80;
const LARGER_Y: u8 = 0xc0;

impl<G: PointGroup> Affine<G> {
    /// Decodes what [`to_bytes`](GroupEncoding::to_bytes) writes.
    ///
    /// # Errors
    ///
    /// The first fault among: the length, the flags, a coordinate's range, the curve and the subgroup.
    pub fn from_slice(bytes: &[u8]) -> Result<Self, Error> {
        Self::decode_compressed(bytes.try_into()?, Trust::Nothing).into_result()
    }

    /// Decodes what [`to_uncompressed`](UncompressedEncoding::to_uncompressed) writes.
    ///
    /// # Errors
    ///
    /// The first fault among: the length, the flags, a coordinate's range, the curve and the subgroup.
    pub fn from_uncompressed_slice(bytes: &[u8]) -> Result<Self, Error> {
        Self::decode_uncompressed(&bytes.try_into()?, Trust::Nothing).into_result()
    }

    pub(crate) fn decode_compressed(mut bytes: G::OneCoordinate, trust: Trust) -> Checked<Self, 5> {
        let flags = bytes[0] & FLAGS;
        bytes[0] &= !FLAGS;
        let (x, in_range) = G::Coordinate::read(&bytes);
        let root = Self::y_squared(&x).sqrt();
        let y = root.unwrap_or(G::Coordinate::ZERO);
        let y = G::Coordinate::conditional_select(&y, &-y, y.is_larger() ^ flags.ct_eq(&LARGER_Y));
        let is_identity = flags.ct_eq(&IDENTITY);
        let value = Self::conditional_select(&Self { x, y }, &Self::default(), is_identity);
        let passed = [
            (!flags.ct_eq(&0), Error::InvalidFlags),
            (!is_identity | (in_range & x.is_zero()), Error::NonCanonicalIdentity),
            (in_range, Error::OutOfRange),
            (is_identity | root.is_some(), Error::NotOnCurve),
            trust.in_subgroup(|| value.has_order_r()),
        ];
        Checked { value, passed }
    }

    pub(crate) fn decode_uncompressed(bytes: &G::TwoCoordinates, trust: Trust) -> Checked<Self, 4> {
        let (x, y) = bytes.split_at(bytes.len() / 2);
        let ((x, x_in_range), (y, y_in_range)) = (G::Coordinate::read(x), G::Coordinate::read(y));
        let value = Self { x, y };
        let passed = [
            ((bytes[0] & FLAGS).ct_eq(&0), Error::InvalidFlags),
            (x_in_range & y_in_range, Error::OutOfRange),
            trust.on_curve(|| value.is_on_curve()),
            trust.in_subgroup(|| value.has_order_r()),
        ];
        Checked { value, passed }
    }
}

impl<G: PointGroup> GroupEncoding for Affine<G> {
    type Repr = G::OneCoordinate;

    fn from_bytes(bytes: &G::OneCoordinate) -> CtOption<Self> {
        Self::decode_compressed(*bytes, Trust::Nothing).into_option()
    }

    /// Skips the subgroup check alone. **Use it only on bytes that you trust**: scalar multiples and pairings of a
    /// point outside G2 mean nothing. [`is_torsion_free`](Affine::is_torsion_free) makes up for the check.
    fn from_bytes_unchecked(bytes: &G::OneCoordinate) -> CtOption<Self> {
        Self::decode_compressed(*bytes, Trust::Subgroup).into_option()
    }

    fn to_bytes(&self) -> G::OneCoordinate {
        let mut bytes = G::OneCoordinate::default();
        self.x.write(&mut bytes);
        let sign = u8::conditional_select(&SMALLER_Y, &LARGER_Y, self.y.is_larger());
        bytes[0] |= u8::conditional_select(&sign, &IDENTITY, self.y.is_zero());
        bytes
    }
}

impl<G: PointGroup> UncompressedEncoding for Affine<G> {
    type Uncompressed = G::TwoCoordinates;

    fn from_uncompressed(bytes: &G::TwoCoordinates) -> CtOption<Self> {
        Self::decode_uncompressed(bytes, Trust::Nothing).into_option()
    }

    /// Skips the subgroup check alone, as [`from_bytes_unchecked`](GroupEncoding::from_bytes_unchecked) does.
    fn from_uncompressed_unchecked(bytes: &G::TwoCoordinates) -> CtOption<Self> {
        Self::decode_uncompressed(bytes, Trust::Subgroup).into_option()
    }

    fn to_uncompressed(&self) -> G::TwoCoordinates {
        let mut bytes = G::TwoCoordinates::default();
        let half = bytes.len() / 2;
        self.x.write(&mut bytes[..half]);
        self.y.write(&mut bytes[half..]);
        bytes
    }
}

impl<G: PointGroup> Projective<G> {
    /// Decodes what [`to_bytes`](GroupEncoding::to_bytes) writes.
    ///
    /// # Errors
    ///
    /// As [`Affine::from_slice`].
    pub fn from_slice(bytes: &[u8]) -> Result<Self, Error> {
        Affine::from_slice(bytes).map(Self::from)
    }
}

impl<G: PointGroup> GroupEncoding for Projective<G> {
    type Repr = G::OneCoordinate;

    fn from_bytes(bytes: &G::OneCoordinate) -> CtOption<Self> {
        Affine::<G>::from_bytes(bytes).map(Self::from)
    }

    /// Skips the subgroup check alone, as [`Affine`]'s does.
    fn from_bytes_unchecked(bytes: &G::OneCoordinate) -> CtOption<Self> {
        Affine::<G>::from_bytes_unchecked(bytes).map(Self::from)
    }

    fn to_bytes(&self) -> G::OneCoordinate {
        self.to_affine().to_bytes()
    }
}
