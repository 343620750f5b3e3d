//! What tells G1 from G2.

use core::fmt::Debug;
use core::marker::PhantomData;

use group::Group;
use subtle::Choice;

use super::formulas::{Kind, double_on_curve, double_on_twist};
use super::lattice::{FourParts, Lattice, TwoParts};
use super::projective::Scalar;
use super::{GeneratorTable, LazyGroup, LazyPoint, Projective, eisenstein, jacobian};
use crate::PairingCurve;
use crate::arch::{Arithmetic, Depth, Work, dispatch, secretly};
use crate::common::bytes::Encoding;
use crate::common::operators::ByReference;
use crate::common::optional::WithSerialize;
use crate::field::lazy::{Expression, PairExpression, TwoAtOnce, WideExpression, product, square};
use crate::field::{Coordinate, Fp2};
use crate::math::Constant;
use crate::params::{BaseModulus, BytesOf, CubeRoot, CurveB, Derived, G1Generator, G2Generator, TwistB};

/// Marks a point as one of G1, the subgroup of order r on the curve y² = x³ + b over Fp.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct G1<C>(PhantomData<C>);

/// Marks a point as one of G2, the subgroup of order r on the twist over Fp2.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct G2<C>(PhantomData<C>);

/// [`G1`] or [`G2`] of any curve. It cannot be implemented outside the crate.
pub trait SourceGroup:
    ByReference<<<Self as SourceGroup>::Curve as PairingCurve>::Scalar>
    + WithSerialize
    + Copy
    + Debug
    + Default
    + Eq
    + core::hash::Hash
    + Send
    + Sync
    + 'static
{
    /// The curve that the group belongs to.
    type Curve: PairingCurve;
    /// The field of its coordinates.
    type Base: Coordinate;
    /// The [`Bytes`](crate::Bytes) of a compressed point.
    type Compressed: Encoding;
    /// The [`Bytes`](crate::Bytes) of an uncompressed point.
    type Uncompressed: Encoding;

    #[doc(hidden)]
    type B: Constant;
    #[doc(hidden)]
    type Generator<const AXIS: usize>: Constant;
    #[doc(hidden)]
    type Lattice: Lattice<Curve = Self::Curve>;

    /// Of a multiple.
    #[doc(hidden)]
    const DEPTH: Depth;
    /// What kind of work a multiple and an MSM are.
    #[doc(hidden)]
    const MULTIPLE: Work;
    #[doc(hidden)]
    const MSM: Work;
    #[doc(hidden)]
    const MSM_VARTIME: Work;

    /// The map that multiplies the subgroup by the lattice's eigenvalue.
    #[doc(hidden)]
    fn endomorphism<B: Arithmetic>(point: &LazyPoint<B, Self>) -> LazyPoint<B, Self>;

    #[doc(hidden)]
    fn double_lazy<B: Arithmetic>(point: &mut LazyPoint<B, Self>);

    #[doc(hidden)]
    fn times_lazy<B: Arithmetic>(point: &LazyPoint<B, Self>, scalar: &Scalar<Self>) -> LazyPoint<B, Self>;

    /// For any point of the curve.
    #[doc(hidden)]
    fn has_order_r(point: &Projective<Self>) -> Choice;

    #[doc(hidden)]
    fn generator_table() -> &'static GeneratorTable<Projective<Self>>;
}

impl<C: PairingCurve> SourceGroup for G1<C> {
    type Curve = C;
    type Base = C::Fp;
    type Compressed = BytesOf<C, 1>;
    type Uncompressed = BytesOf<C, 2>;
    type B = CurveB<C>;
    type Generator<const AXIS: usize> = G1Generator<C, AXIS>;
    type Lattice = TwoParts<C>;

    const DEPTH: Depth = Depth::G1Multiple;
    const MULTIPLE: Work = Work::G1Multiple;
    const MSM: Work = Work::G1Msm;
    const MSM_VARTIME: Work = Work::G1MsmVartime;

    fn endomorphism<B: Arithmetic>(point: &LazyPoint<B, Self>) -> LazyPoint<B, Self> {
        LazyPoint::new(Kind::<Self>::times_constant::<B, CubeRoot<C>>(&point.x), point.y, point.z)
    }

    #[inline(always)]
    fn double_lazy<B: Arithmetic>(point: &mut LazyPoint<B, Self>) {
        double_on_curve(point);
    }

    #[inline(always)]
    fn times_lazy<B: Arithmetic>(point: &LazyPoint<B, Self>, scalar: &C::Scalar) -> LazyPoint<B, Self> {
        eisenstein::multiply(point, scalar)
    }

    fn has_order_r(point: &Projective<Self>) -> Choice {
        // A BN curve has exactly r points.
        if const { C::FAMILY.is_bn() } {
            return Choice::from(1);
        }
        secretly!(Self::DEPTH, BaseModulus<C>, dispatch!(Work::G1Multiple, BaseModulus<C>, in_g1::<_, C>(point)))
    }

    fn generator_table() -> &'static GeneratorTable<Projective<Self>> {
        C::g1_table()
    }
}

impl<C: PairingCurve> SourceGroup for G2<C> {
    type Curve = C;
    type Base = Fp2<C>;
    type Compressed = BytesOf<C, 2>;
    type Uncompressed = BytesOf<C, 4>;
    type B = TwistB<C>;
    type Generator<const AXIS: usize> = G2Generator<C, AXIS>;
    type Lattice = FourParts<C>;

    const DEPTH: Depth = Depth::G2Multiple;
    const MULTIPLE: Work = Work::G2Multiple;
    const MSM: Work = Work::G2Multiple;
    const MSM_VARTIME: Work = Work::G2Multiple;

    /// ψ: untwist, raise to the power p, and twist back.
    #[inline(never)]
    fn endomorphism<B: Arithmetic>(point: &LazyPoint<B, Self>) -> LazyPoint<B, Self> {
        LazyPoint::new(point.x.psi::<1, 0>(), point.y.psi::<1, 1>(), point.z.conjugate().eval())
    }

    #[inline(never)]
    fn double_lazy<B: Arithmetic>(LazyPoint { x, y, z }: &mut LazyPoint<B, Self>) {
        let (xy2, yy) = (&product(x.times::<2>(), &*y).reduce(), &square(&*y));
        double_on_twist::<B, C, _>([x, y, z], xy2, yy, |_, _, _| ());
    }

    #[inline(always)]
    fn times_lazy<B: Arithmetic>(point: &LazyPoint<B, Self>, scalar: &C::Scalar) -> LazyPoint<B, Self> {
        jacobian::multiply(point, scalar)
    }

    #[inline(never)]
    fn has_order_r(point: &Projective<Self>) -> Choice {
        secretly!(Self::DEPTH, BaseModulus<C>, dispatch!(Work::G2Multiple, BaseModulus<C>, in_g2::<_, C>(point)))
    }

    fn generator_table() -> &'static GeneratorTable<Projective<Self>> {
        C::g2_table()
    }
}

/// On a BLS12 curve, (βx, y) + u²·(x, y) is a map of degree u⁴ − u² + 1 = r, so its kernel is G1 (Scott).
#[inline(never)]
pub fn in_g1<B: Arithmetic, C: PairingCurve>(point: &Projective<G1<C>>) -> Choice {
    let point = point.import::<B>();
    Projective::export(&times_u(&times_u(&point)).add(&point.endomorphism())).is_identity()
}

/// Uses only the group law and ψ itself, which hold on the whole twist.
pub fn in_g2<B: Arithmetic, C: PairingCurve>(point: &Projective<G2<C>>) -> Choice {
    let point = point.import::<B>();
    Projective::export(&super::lattice::membership_relation(&point, &times_u(&point))).is_identity()
}

/// For any point of the curve.
#[inline(never)]
pub fn times_u<B: Arithmetic, G: SourceGroup>(point: &LazyPoint<B, G>) -> LazyPoint<B, G> {
    let negated = point.negate();
    let mut multiple = *point;
    for digit in Derived::<G::Curve>::U_DIGITS.as_slice().iter().rev().skip(1) {
        multiple.double_assign();
        if *digit != 0 {
            multiple.add_assign(if *digit > 0 { point } else { &negated });
        }
    }
    if Derived::<G::Curve>::U_IS_NEGATIVE { multiple.negate() } else { multiple }
}
