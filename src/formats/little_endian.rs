//! What the other libraries' formats share: the crate's own bytes in reverse, with flags in the last byte.

use ff::Field;
use group::{CurveAffine, GroupEncoding};
use subtle::{Choice, ConditionallySelectable, ConstantTimeEq};

use crate::bytes::Encoding;
use crate::error::{Checked, Trust};
use crate::field::{Coordinate, Serial};
use crate::params::BytesOf;
use crate::{Affine, BnCurve, CurveGroup, Error, Gt};

const FLAGS: u8 = 0xc0;

pub struct Flags {
    identity: u8,
    /// For a y that is larger than its negative.
    larger: u8,
    /// For a y whose real part is odd.
    odd: u8,
}

impl Flags {
    pub const ARKWORKS: Self = Self { identity: 0x40, larger: 0x80, odd: 0 };
    pub const HALO2CURVES: Self = Self { identity: 0x40, larger: 0, odd: 0x80 };
    pub const MCL: Self = Self { identity: 0, larger: 0, odd: 0x80 };
    pub const NONE: Self = Self { identity: 0, larger: 0, odd: 0 };

    fn of<G: CurveGroup>(&self, point: &Affine<G>) -> u8 {
        let flag = |bits: u8, is_set: Choice| u8::conditional_select(&0, &bits, is_set);
        flag(self.identity, point.is_identity())
            | flag(self.larger, point.y.is_larger())
            | flag(self.odd, point.y.real_part_is_odd())
    }

    pub fn write_compressed<G: CurveGroup>(&self, point: &Affine<G>) -> G::Compressed {
        write(&[point.x], self.of(point))
    }

    pub fn write_uncompressed<G: CurveGroup>(&self, point: &Affine<G>) -> G::Uncompressed {
        write(&[point.y, point.x], self.of(point))
    }

    pub fn read_compressed<G: CurveGroup>(&self, bytes: &[u8], trust: Trust) -> Result<Affine<G>, Error> {
        let (bytes, flags) = reversed::<G::Compressed>(bytes)?;
        let (x, in_range) = G::Base::read(&bytes);
        // No point of order r has x = 0.
        let root = Affine::<G>::y_squared(&x).sqrt();
        let y = G::Base::conditional_select(&root.unwrap_or(G::Base::ZERO), &G::Base::ZERO, x.is_zero());
        let point = Affine { x, y };
        let point = Affine::conditional_select(&-point, &point, self.of(&point).ct_eq(&flags));
        // Only the curve's equation shows that x had no root.
        self.check(point, flags, in_range, if trust == Trust::Curve { Trust::Subgroup } else { trust })
    }

    pub fn read_uncompressed<G: CurveGroup>(&self, bytes: &[u8], trust: Trust) -> Result<Affine<G>, Error> {
        let (bytes, flags) = reversed::<G::Uncompressed>(bytes)?;
        let (y, x) = bytes.split_at(bytes.len() / 2);
        let ((x, x_in_range), (y, y_in_range)) = (G::Base::read(x), G::Base::read(y));
        self.check(Affine { x, y }, flags, x_in_range & y_in_range, trust)
    }

    fn check<G: CurveGroup>(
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

/// `coordinates` has the last first.
fn write<E: Encoding>(coordinates: &[impl Serial], flags: u8) -> E {
    let mut bytes = E::default();
    let size = bytes.len() / coordinates.len();
    coordinates.iter().zip(bytes.chunks_mut(size)).for_each(|(coordinate, bytes)| coordinate.write(bytes));
    bytes[0] |= flags;
    bytes.reverse();
    bytes
}

fn reversed<E: Encoding>(bytes: &[u8]) -> Result<(E, u8), Error> {
    let mut bytes = E::try_from(bytes)?;
    bytes.reverse();
    let flags = bytes[0] & FLAGS;
    bytes[0] &= !FLAGS;
    Ok((bytes, flags))
}

/// Writes the twelve coefficients, the lowest first.
pub fn write_gt<C: BnCurve>(element: &Gt<C>) -> BytesOf<C, 12> {
    let mut bytes = element.to_bytes();
    bytes.reverse();
    bytes
}

/// Reads what [`write_gt`] writes.
///
/// # Errors
///
/// As [`Gt::from_slice`].
pub fn read_gt<C: BnCurve>(bytes: &[u8]) -> Result<Gt<C>, Error> {
    let mut bytes = BytesOf::<C, 12>::try_from(bytes)?;
    bytes.reverse();
    Gt::from_slice(&bytes)
}
