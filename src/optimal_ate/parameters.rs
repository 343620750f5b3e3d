//! What the pairing needs of a curve, beyond its groups.

use super::{FinalExponent, GeneratorCell, Gt};
use crate::arch::Arithmetic;
use crate::curve::{GeneratorTable, Groups};
use crate::params::BaseModulus;

/// A curve with its pairing. Every [`PairingCurve`](crate::generic::PairingCurve) has it.
#[doc(hidden)]
pub trait PairingParameters: Groups {
    const OWN_EXPONENT: FinalExponent = FinalExponent::FuentesCastaneda;
    /// The [`LineCount`] of its Miller loop.
    type Lines: LineArray;

    fn gt_table() -> &'static GeneratorTable<Gt<Self>>;
    fn gt_generator() -> &'static GeneratorCell<Self>;
}

/// Stable Rust cannot compute an array's length in generic code, so each curve names this one.
pub struct LineCount<const COUNT: usize>;

pub trait LineArray {
    type Of<T: Copy + Send + Sync>: Copy + Send + Sync;
}

impl<const COUNT: usize> LineArray for LineCount<COUNT> {
    type Of<T: Copy + Send + Sync> = [T; COUNT];
}

/// A back end over the tower of some curve. The back end does not know the curve, but its tower's type names it.
pub trait CurveArithmetic: Arithmetic<Tower = BaseModulus<Self::Curve>> {
    type Curve: PairingParameters;
}

impl<C: PairingParameters, B: Arithmetic<Tower = BaseModulus<C>>> CurveArithmetic for B {
    type Curve = C;
}
