//! What the other libraries' formats share: the crate's own bytes in reverse, with flags in the last byte.
//!
//! On BLS12-381, arkworks takes Zcash's format, as this crate does.

use ff::Field;
use group::{CurveAffine, GroupEncoding, UncompressedEncoding};
use subtle::{Choice, ConditionallySelectable, ConstantTimeEq};

use crate::bytes::Encoding;
use crate::curves::{PairingCurve, SourceGroup};
use crate::error::{Checked, Trust};
use crate::field::{Coordinate, Serial};
use crate::params::{BytesOf, Derived, Format};
use crate::{Affine, Error, Fp12, Gt};

pub struct Flags {
    identity: u8,
    /// For a y that is larger than its negative.
    larger: u8,
    /// For a y whose real part is odd.
    odd: u8,
    follows_zcash: bool,
}

impl Flags {
    pub const ARKWORKS: Self = Self { identity: 0x40, larger: 0x80, odd: 0, follows_zcash: true };
    pub const HALO2CURVES: Self = Self { identity: 0x40, larger: 0, odd: 0x80, follows_zcash: false };
    pub const MCL: Self = Self { identity: 0, larger: 0, odd: 0x80, follows_zcash: false };
    pub const NONE: Self = Self { identity: 0, larger: 0, odd: 0, follows_zcash: false };

    fn is_zcash<G: SourceGroup>(&self) -> bool {
        self.follows_zcash && matches!(Derived::<G::Curve>::FORMAT, Format::Zcash)
    }

    fn of<G: SourceGroup>(&self, point: &Affine<G>) -> u8 {
        let flag = |bits: u8, is_set: Choice| u8::conditional_select(&0, &bits, is_set);
        flag(self.identity, point.is_identity())
            | flag(self.larger, point.y.is_larger())
            | flag(self.odd, point.y.real_part_is_odd())
    }

    pub fn write_compressed<G: SourceGroup>(&self, point: &Affine<G>) -> G::Compressed {
        if self.is_zcash::<G>() { point.to_bytes() } else { write::<G, _>(&[point.x], self.of(point)) }
    }

    pub fn write_uncompressed<G: SourceGroup>(&self, point: &Affine<G>) -> G::Uncompressed {
        if self.is_zcash::<G>() { point.to_uncompressed() } else { write::<G, _>(&[point.y, point.x], self.of(point)) }
    }

    pub fn read_compressed<G: SourceGroup>(&self, bytes: &[u8], trust: Trust) -> Result<Affine<G>, Error> {
        if self.is_zcash::<G>() {
            return Affine::decode_compressed(bytes.try_into()?, trust).into_result();
        }
        let (bytes, flags) = reversed::<G, G::Compressed>(bytes)?;
        let (x, in_range) = G::Base::read(&bytes[tag_len::<G>()..]);
        // No point of order r has x = 0.
        let root = Affine::<G>::y_squared(&x).sqrt();
        let y = G::Base::conditional_select(&root.unwrap_or(G::Base::ZERO), &G::Base::ZERO, x.is_zero());
        let point = Affine { x, y };
        let point = Affine::conditional_select(&-point, &point, self.of(&point).ct_eq(&flags));
        // Only the curve's equation shows that x had no root.
        self.check(point, flags, in_range, if trust == Trust::Curve { Trust::Subgroup } else { trust })
    }

    pub fn read_uncompressed<G: SourceGroup>(&self, bytes: &[u8], trust: Trust) -> Result<Affine<G>, Error> {
        if self.is_zcash::<G>() {
            return Affine::decode_uncompressed(bytes.try_into()?, trust).into_result();
        }
        let (bytes, flags) = reversed::<G, G::Uncompressed>(bytes)?;
        let (y, x) = bytes[tag_len::<G>()..].split_at(bytes.len() / 2);
        let ((x, x_in_range), (y, y_in_range)) = (G::Base::read(x), G::Base::read(y));
        self.check(Affine { x, y }, flags, x_in_range & y_in_range, trust)
    }

    fn check<G: SourceGroup>(
        &self,
        value: Affine<G>,
        flags: u8,
        in_range: Choice,
        trust: Trust,
    ) -> Result<Affine<G>, Error> {
        let is_zero = in_range & value.x.is_zero() & value.y.is_zero();
        let passed = [
            ((flags & self.identity).ct_eq(&0) | (is_zero & flags.ct_eq(&self.identity)), Error::NonCanonicalIdentity),
            (in_range, Error::OutOfRange),
            trust.on_curve(|| value.is_on_curve()),
            (self.of(&value).ct_eq(&flags), Error::InvalidFlags),
            trust.in_subgroup(|| value.has_order_r()),
        ];
        Checked { value, passed }.into_result()
    }
}

/// Where the prime leaves no room, the flags have a byte of their own.
const fn tag_len<G: SourceGroup>() -> usize {
    Derived::<G::Curve>::FORMAT.tag_len()
}

/// `coordinates` has the last first.
fn write<G: SourceGroup, E: Encoding>(coordinates: &[G::Base], flags: u8) -> E {
    let mut bytes = E::default();
    let places = &mut bytes[tag_len::<G>()..];
    let size = places.len() / coordinates.len();
    coordinates.iter().zip(places.chunks_mut(size)).for_each(|(coordinate, bytes)| coordinate.write(bytes));
    bytes[0] |= flags;
    bytes.reverse();
    bytes
}

fn reversed<G: SourceGroup, E: Encoding>(bytes: &[u8]) -> Result<(E, u8), Error> {
    let mut bytes = E::try_from(bytes)?;
    bytes.reverse();
    let flags = bytes[0] & if tag_len::<G>() == 0 { 0xc0 } else { 0xff };
    bytes[0] ^= flags;
    Ok((bytes, flags))
}

/// Writes the twelve coefficients, the lowest first.
pub fn write_gt<C: PairingCurve>(element: &Gt<C>) -> BytesOf<C, 12> {
    let mut bytes = BytesOf::<C, 12>::default();
    element.0.write(&mut bytes);
    bytes.reverse();
    bytes
}

/// Reads what [`write_gt`] writes.
///
/// # Errors
///
/// As [`Gt::from_slice`].
pub fn read_gt<C: PairingCurve>(bytes: &[u8]) -> Result<Gt<C>, Error> {
    let mut bytes = BytesOf::<C, 12>::try_from(bytes)?;
    bytes.reverse();
    let (element, in_range) = Fp12::read(&bytes);
    if in_range.into() { element.try_into() } else { Err(Error::OutOfRange) }
}
