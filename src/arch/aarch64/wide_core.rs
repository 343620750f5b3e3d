//! The kernels in Rust that beat the assembly above nine limbs, on a core with several NEON multipliers.
//!
//! They have the C calling convention, so that a choice between them and the assembly is one jump.

use core::sync::atomic::Ordering::Relaxed;

use super::lanes::Neon;
use crate::arch::limbs::product::product;
use crate::arch::limbs::reduce::reduce;
use crate::arch::limbs::{Columns, Limbs};
use crate::arch::neon::{IS_WIDE, KERNEL_CHOICE};
use crate::arch::product::COMPLEX;
use crate::math::Tower;

/// Unoptimised, they are far slower than assembly. Where i² is not −1, such a core does better with the portable code.
#[inline(always)]
pub fn is_chosen<M: Tower>() -> bool {
    (const { cfg!(any(unrolls, test)) && M::NORM_OF_I == 1 }) && KERNEL_CHOICE.load(Relaxed) & IS_WIDE != 0
}

#[inline(never)]
pub extern "C" fn complex_product<M: Tower, const N: usize>(a: &Limbs<N>, b: &Limbs<N>) -> Columns<N> {
    product::<Neon, M, N, COMPLEX>(a, b, None)
}

#[inline(never)]
pub extern "C" fn complex_product_sum<M: Tower, const N: usize>(
    a: &Limbs<N>,
    b: &Limbs<N>,
    sum: &Columns<N>,
) -> Columns<N> {
    product::<Neon, M, N, COMPLEX>(a, b, Some(sum))
}

#[inline(never)]
pub extern "C" fn reduction<M: Tower, const N: usize, const LARGE: bool>(wide: &Columns<N>) -> Limbs<N> {
    reduce::<Neon, M, N, LARGE>(wide, None)
}

#[inline(never)]
pub fn reduction_onto<M: Tower, const N: usize, const FACTOR: i32>(out: &mut Limbs<N>, wide: &Columns<N>) {
    *out = reduce::<Neon, M, N, true>(wide, Some((out, FACTOR)));
}

#[inline(always)]
pub fn reduction_sum<M: Tower, const N: usize>(wide: &Columns<N>, addend: &Limbs<N>) -> Limbs<N> {
    let mut out = *addend;
    reduction_onto::<M, N, 1>(&mut out, wide);
    out
}
