//! The public bounds for code that is generic over both families. Each gathers what the earlier layers ask, under the
//! names that users write.

use group::Group;

use crate::bytes::Encoding;
use crate::curve::multiply::mul_vartime;
use crate::curve::{G1Affine, G1Projective, G2Affine, G2Projective, Multiplicand, PointGroup};
use crate::field::{BnField, Coordinate, Element};
use crate::optimal_ate::{FinalExponent, G2Prepared, Gt, MillerLoopOutput, PairingParameters};

/// Any curve: every [`BnCurve`](crate::BnCurve), and [`Bls12_381`](crate::Bls12_381).
///
/// The curve is y² = x³ + b over Fp. The tower is Fp2 = Fp\[i\], Fp6 = Fp2\[v\]/(v³ − ξ) and Fp12 = Fp6\[w\]/(w² − v),
/// and G2 lies on the twist y² = x³ + b/ξ or y² = x³ + bξ.
///
/// It brings the `pairing` traits with it. Where a signature shows `FieldP` or `FieldR`, read [`Fp`](Self::Fp) or
/// [`Scalar`](Self::Scalar). It cannot be implemented by hand, and its hidden items are not part of the API.
pub trait PairingCurve:
    PairingParameters<FieldP = <Self as PairingCurve>::Fp, FieldR = <Self as PairingCurve>::Scalar>
    + Copy
    + Default
    + Eq
    + core::hash::Hash
    + pairing::MultiMillerLoop<
        Fr = <Self as PairingCurve>::Scalar,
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

impl<C: PairingParameters> PairingCurve for C
where
    C: pairing::MultiMillerLoop<
            Fr = C::FieldR,
            G1 = G1Projective<C>,
            G1Affine = G1Affine<C>,
            G2 = G2Projective<C>,
            G2Affine = G2Affine<C>,
            Gt = Gt<C>,
            G2Prepared = G2Prepared<C>,
            Result = MillerLoopOutput<C>,
        >,
{
    type Fp = C::FieldP;
    type Scalar = C::FieldR;
}

/// [`G1`](crate::G1) or [`G2`](crate::G2) of any curve. It cannot be implemented outside the crate.
///
/// Where a signature shows `Owner`, `Coordinate`, `OneCoordinate` or `TwoCoordinates`, read these four types in turn.
pub trait SourceGroup:
    PointGroup<
        Owner = <Self as SourceGroup>::Curve,
        Coordinate = <Self as SourceGroup>::Base,
        OneCoordinate = <Self as SourceGroup>::Compressed,
        TwoCoordinates = <Self as SourceGroup>::Uncompressed,
    >
{
    /// The curve that the group belongs to.
    type Curve: PairingCurve;
    /// The field of its coordinates.
    type Base: Coordinate;
    /// The [`Bytes`](crate::Bytes) of a compressed point.
    type Compressed: Encoding;
    /// The [`Bytes`](crate::Bytes) of an uncompressed point.
    type Uncompressed: Encoding;
}

impl<G: PointGroup<Owner: PairingCurve>> SourceGroup for G {
    type Curve = G::Owner;
    type Base = G::Coordinate;
    type Compressed = G::OneCoordinate;
    type Uncompressed = G::TwoCoordinates;
}

/// The elements of G1, G2 or Gt of any curve. It cannot be implemented outside the crate.
///
/// For `T: PairingGroup`, `T::Curve` is the group's [`PairingCurve`].
pub trait PairingGroup: Group + Multiplicand<Curve: PairingCurve> {
    /// [`Projective::mul_vartime`](crate::Projective::mul_vartime) or [`Gt::mul_vartime`].
    #[must_use]
    fn mul_vartime(&self, scalar: &Self::Scalar) -> Self {
        mul_vartime(self, scalar)
    }
}

impl<T: Multiplicand<Curve: PairingCurve>> PairingGroup for T {}
