//! From a field element to a point.

use super::{sswu, svdw};
use crate::arch::{Arithmetic, dispatch};
use crate::curve::groups::times_u;
use crate::curve::{LazyGroup, Multiplicand, Projective};
use crate::curves::SourceGroup;
use crate::field::Coordinate;
use crate::params::{BaseModulus, Parameters};

/// The RFC's `map_to_curve` and then its `clear_cofactor`, for a protocol that makes its own field elements.
/// Constant-time. Like [`to_curve_nonuniform`](super::to_curve_nonuniform), it does not give uniform points.
pub fn map_to_group<G: SourceGroup>(element: &G::Base) -> Projective<G> {
    clear_cofactor(map_to_curve(element))
}

/// The point is not yet in the subgroup.
pub fn map_to_curve<G: SourceGroup>(element: &G::Base) -> Projective<G> {
    if const { G::Curve::FAMILY.is_bn() } { svdw::map_to_curve(element).into() } else { sswu::map_to_curve(element) }
}

pub fn clear_cofactor<G: SourceGroup>(point: Projective<G>) -> Projective<G> {
    if const { G::Curve::FAMILY.is_bn() && G::Base::DEGREE == 1 } {
        point
    } else {
        dispatch!(G::MULTIPLE, BaseModulus<G::Curve>, into_subgroup::<_, G>(&point))
    }
}

/// A multiple of the cofactor, by the group law and ψ alone. A scalar multiplication would take the subgroup for granted.
pub fn into_subgroup<B: Arithmetic<Tower = BaseModulus<G::Curve>>, G: SourceGroup>(
    point: &Projective<G>,
) -> Projective<G> {
    let point = point.to_lazy::<B>();
    let multiple = &times_u(&point);
    Projective::from_lazy::<B>(&if const { G::Curve::FAMILY.is_bn() } {
        // Fuentes-Castañeda's uQ + ψ(3uQ) + ψ²(uQ) + ψ³(Q).
        let thrice = &multiple.double().add(multiple);
        [multiple, thrice, multiple].iter().fold(point, |sum, term| sum.endomorphism().add(term))
    } else if const { G::Base::DEGREE == 1 } {
        point.add(&multiple.negate())
    } else {
        // Budroni and Pintore's (u² − u − 1)Q + ψ((u − 1)Q) + ψ²(2Q).
        let less_one = &multiple.add(&point.negate());
        point.double().endomorphism().add(less_one).endomorphism().add(&times_u(less_one)).add(&point.negate())
    })
}
