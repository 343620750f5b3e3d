//! The value between the Miller loop and the final exponentiation.

use ff::Field;
use pairing::MillerLoopResult;

use super::{G2Prepared, Gt, final_exponentiation, miller_loop, prepared};
use crate::arch::{Arithmetic, dispatch};
use crate::curve::{G1Affine, G2Affine};
use crate::field::{Fp12, Timing};
use crate::params::{BaseModulus, BnCurve};

/// A product of Miller loops. Add several, then call [`final_exponentiation`](MillerLoopResult::final_exponentiation)
/// once. It is defined only up to factors that the final exponentiation removes, so it has no equality.
///
/// ```
/// use neon_pairing::{MillerLoopOutput, alt_bn128::*, prelude::*};
///
/// let (p, q) = (G1Affine::generator(), G2Affine::generator());
/// let key = AltBn128::prepare_reusable_g2(q);
/// let both = MillerLoopOutput::of([(&p, &q)]) + MillerLoopOutput::of_prepared([(&-p, &key)]);
/// assert_eq!(both.final_exponentiation_vartime(), Gt::identity());
/// ```
#[derive(Clone, Copy, Debug)]
pub struct MillerLoopOutput<C: BnCurve>(Fp12<C>);

impl<C: BnCurve> MillerLoopOutput<C> {
    /// The Miller loops of these terms. The time depends only on their number, and nothing is allocated.
    pub fn of<'a>(terms: impl IntoIterator<Item = (&'a G1Affine<C>, &'a G2Affine<C>)>) -> Self {
        fn run<B: Arithmetic>(terms: &mut dyn Iterator<Item = miller_loop::Points<B::Curve>>) -> Fp12<B::Curve> {
            Fp12::export(&miller_loop::product::<B>(terms))
        }
        Self(dispatch!(BaseModulus<C>, run::<_>(&mut terms.into_iter().fuse())))
    }

    /// The same for prepared points.
    pub fn of_prepared<'a>(terms: impl IntoIterator<Item = (&'a G1Affine<C>, &'a G2Prepared<C>)>) -> Self {
        fn run<B: Arithmetic>(terms: &mut dyn Iterator<Item = prepared::Points<B::Curve>>) -> Fp12<B::Curve> {
            Fp12::export(&prepared::product::<B>(terms))
        }
        Self(dispatch!(BaseModulus<C>, run::<_>(&mut terms.into_iter().fuse())))
    }

    fn finish(&self, timing: Timing) -> Gt<C> {
        fn run<B: Arithmetic>(value: &Fp12<B::Curve>, timing: Timing) -> Fp12<B::Curve> {
            let mut value = value.import::<B>();
            final_exponentiation::raise(&mut value, timing);
            Fp12::export(&value)
        }
        Gt(dispatch!(BaseModulus<C>, run::<_>(&self.0, timing)))
    }
}

/// The empty product.
impl<C: BnCurve> Default for MillerLoopOutput<C> {
    fn default() -> Self {
        Self(Fp12::ONE)
    }
}

binary_operator!([C: BnCurve] Add::add, AddAssign::add_assign(MillerLoopOutput<C>, MillerLoopOutput<C>) =
    |a: &MillerLoopOutput<C>, b: &MillerLoopOutput<C>| MillerLoopOutput(a.0 * b.0));
fold!([C: BnCurve] Sum::sum(MillerLoopOutput<C>) = Self::default(), +);

impl<C: BnCurve> MillerLoopResult for MillerLoopOutput<C> {
    type Gt = Gt<C>;

    fn final_exponentiation(&self) -> Gt<C> {
        self.finish(Timing::Constant)
    }

    fn final_exponentiation_vartime(&self) -> Gt<C> {
        self.finish(Timing::Variable)
    }
}
