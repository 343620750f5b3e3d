//! The papers' multipliers. Each plugs into the portable back end, and so can drive every formula.

#[cfg(has_neon)]
mod dual;
mod halves;
mod scalar;
mod tower;

use core::marker::PhantomData;

#[cfg(has_neon)]
pub use dual::{Cascade, Dual, DualCios, NeonKaratsuba, NeonSchoolbook, Scalar};
pub use halves::Karatsuba;
pub use scalar::{Cios, Comba};
pub use tower::WordArithmetic;

use super::words::Double;
use super::{Multiplier, Native};
use crate::params::Modulus;

/// The product of two integers.
pub trait IntegerProduct: Copy + Send + Sync + 'static {
    fn multiply<M: Modulus, const L: usize>(a: &[u64; L], b: &[u64; L]) -> Double<L>;
}

/// An integer product, and then the default scalar reduction.
#[derive(Clone, Copy)]
pub struct Separate<P>(PhantomData<P>);

impl<P: IntegerProduct> Multiplier for Separate<P> {
    type Product<const L: usize> = Double<L>;

    #[inline(always)]
    fn multiply<M: Modulus, const L: usize>(a: &[u64; L], b: &[u64; L]) -> Double<L> {
        P::multiply::<M, L>(a, b)
    }

    #[inline(always)]
    fn reduce<M: Modulus, const L: usize>(double: &Double<L>) -> [u64; L] {
        Native::reduce::<M, L>(double)
    }
}
