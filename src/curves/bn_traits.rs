//! The public bounds for code that is generic over BN curves alone.
//!
//! They have the item names of those in `traits.rs`, which a supertrait would make ambiguous. So blanket impls lead there.

use group::Group;

use crate::bytes::Encoding;
use crate::curve::multiply::mul_vartime;
use crate::curve::{G1, G1Affine, G1Projective, G2, G2Affine, G2Projective, Multiplicand, PointGroup};
use crate::field::{BnField, Coordinate, Element, Fp2};
use crate::optimal_ate::{FinalExponent, G2Prepared, Gt, MillerLoopOutput, PairingParameters};
use crate::params::BytesOf;

/// A Barreto-Naehrig curve y² = x³ + b over Fp, with p = 36u⁴ + 36u³ + 24u² + 6u + 1.
///
/// Every such curve is a [`PairingCurve`](crate::generic::PairingCurve), which has the same items, and which generic code
/// should take unless it needs G1 to be the whole curve. Write one bound or the other, never both. Only [`define_curve!`](crate::define_curve) may implement it.
pub trait BnCurve:
    PairingParameters<FieldP = <Self as BnCurve>::Fp, FieldR = <Self as BnCurve>::Scalar>
    + Copy
    + Default
    + Eq
    + core::hash::Hash
    + pairing::MultiMillerLoop<
        Fr = <Self as BnCurve>::Scalar,
        G1 = G1Projective<Self>,
        G1Affine = G1Affine<Self>,
        G2 = G2Projective<Self>,
        G2Affine = G2Affine<Self>,
        Gt = Gt<Self>,
        G2Prepared = G2Prepared<Self>,
        Result = MillerLoopOutput<Self>,
    >
{
    /// The name of the type.
    const NAME: &'static str = Self::OWN_NAME;
    /// The curve's name in the suites of RFC 9380 and of BLS signatures, where it stands in upper case.
    const SUITE_NAME: &'static str = Self::OWN_SUITE_NAME;
    /// The power that ends this curve's pairing.
    const FINAL_EXPONENT: FinalExponent = Self::OWN_EXPONENT;
    /// The field of coordinates, modulo p.
    type Fp: BnField + Element;
    /// The field of scalars, modulo the groups' order r.
    type Scalar: BnField + Element;
}

/// [`G1`] or [`G2`] of a BN curve, and so a [`SourceGroup`](crate::generic::SourceGroup).
/// It cannot be implemented outside the crate.
///
/// Where a signature shows `Owner`, `Coordinate`, `OneCoordinate` or `TwoCoordinates`, read these four types in turn.
pub trait CurveGroup:
    PointGroup<
        Owner = <Self as CurveGroup>::Curve,
        Coordinate = <Self as CurveGroup>::Base,
        OneCoordinate = <Self as CurveGroup>::Compressed,
        TwoCoordinates = <Self as CurveGroup>::Uncompressed,
    >
{
    /// The curve that the group belongs to.
    type Curve: BnCurve;
    /// The field of its coordinates.
    type Base: Coordinate;
    /// The [`Bytes`](crate::Bytes) of a compressed point.
    type Compressed: Encoding;
    /// The [`Bytes`](crate::Bytes) of an uncompressed point.
    type Uncompressed: Encoding;
}

impl<C: BnCurve> CurveGroup for G1<C> {
    type Curve = C;
    type Base = C::Fp;
    type Compressed = BytesOf<C, 1>;
    type Uncompressed = BytesOf<C, 2>;
}

impl<C: BnCurve> CurveGroup for G2<C> {
    type Curve = C;
    type Base = Fp2<C>;
    type Compressed = BytesOf<C, 2>;
    type Uncompressed = BytesOf<C, 4>;
}

/// G1, G2 or Gt of a BN curve: what they offer beyond [`Group`]. It cannot be implemented outside the crate.
///
/// For `T: BnGroup`, `T::Curve` is the group's [`BnCurve`].
pub trait BnGroup: Group + Multiplicand<Curve: BnCurve> {
    /// `self * scalar`, for verifiers. **The time depends on the scalar**, which must be public.
    #[must_use]
    fn mul_vartime(&self, scalar: &Self::Scalar) -> Self;
}

impl<T: Multiplicand<Curve: BnCurve>> BnGroup for T {
    fn mul_vartime(&self, scalar: &Self::Scalar) -> Self {
        mul_vartime(self, scalar)
    }
}
