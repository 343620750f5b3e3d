//! The multipliers on NEON with full 32-bit limbs. Use them only where the CPU has NEON.

use core::marker::PhantomData;

use super::halves::{Middle, accumulate, add_middle, complete_karatsuba};
use super::{IntegerProduct, Multiplier, Native, neon_kernels};
use crate::arch::montgomery::{FullProduct, Montgomery};
use crate::arch::portable::canonical::Factors;
use crate::math::Modulus;

/// Two products, squares or reductions at a time in the two lanes. A product with no partner goes to `P`.
#[derive(Clone, Copy)]
pub struct Dual<P>(PhantomData<P>);

impl<P: IntegerProduct> Multiplier for Dual<P> {
    type Product<const L: usize> = FullProduct<L>;

    #[inline(always)]
    fn multiply<M: Modulus, const L: usize>(a: &[u64; L], b: &[u64; L]) -> FullProduct<L> {
        P::multiply::<M, L>(a, b)
    }

    #[inline(always)]
    fn reduce<M: Modulus, const L: usize>(full: &FullProduct<L>) -> [u64; L] {
        Native::reduce::<M, L>(full)
    }

    #[inline(always)]
    fn multiply_two<M: Modulus, const L: usize>(first: Factors<L>, second: Factors<L>) -> [FullProduct<L>; 2] {
        neon_kernels::two_products(first, second)
    }

    #[inline(always)]
    fn square_two<M: Modulus, const L: usize>(a: &[u64; L], b: &[u64; L]) -> [FullProduct<L>; 2] {
        neon_kernels::two_squares(a, b)
    }

    #[inline(always)]
    fn reduce_two<M: Modulus, const L: usize>(products: &[FullProduct<L>; 2]) -> [[u64; L]; 2] {
        reduce_two::<M, L>(products)
    }

    #[inline(always)]
    fn multiply_two_reduced<M: Modulus, const L: usize>(first: Factors<L>, second: Factors<L>) -> [[u64; L]; 2] {
        DualCios::multiply_two::<M, L>(first, second)
    }
}

#[inline(never)]
fn reduce_two<M: Modulus, const L: usize>([first, second]: &[FullProduct<L>; 2]) -> [[u64; L]; 2] {
    let mut sums = neon_kernels::two_reductions::<M, L>(&first[0], &second[0]);
    Montgomery::<M, L>::add(&mut sums[0], &first[1], None);
    Montgomery::<M, L>::add(&mut sums[1], &second[1], None);
    sums
}

/// Two reduced products at a time, by CIOS. A product with no partner goes to [`Native`].
#[derive(Clone, Copy)]
pub struct DualCios;

impl Multiplier for DualCios {
    type Product<const L: usize> = [u64; L];

    #[inline(never)]
    fn multiply<M: Modulus, const L: usize>(a: &[u64; L], b: &[u64; L]) -> [u64; L] {
        Native::multiply_reduced::<M, L>(a, b)
    }

    #[inline(always)]
    fn reduce<M: Modulus, const L: usize>(product: &[u64; L]) -> [u64; L] {
        *product
    }

    #[inline(never)]
    fn multiply_two<M: Modulus, const L: usize>(first: Factors<L>, second: Factors<L>) -> [[u64; L]; 2] {
        // The interleaved sums would not fit the words.
        if const { Montgomery::<M, L>::IS_FULL } {
            return reduce_two::<M, L>(&neon_kernels::two_products(first, second));
        }
        let mut products = neon_kernels::two_reduced_products::<M, L>(first, second);
        products.iter_mut().for_each(|product| Montgomery::<M, L>::reduce_once(product, false));
        products
    }
}

/// [`Native`]'s product.
#[derive(Clone, Copy)]
pub struct NativeProduct;

impl IntegerProduct for NativeProduct {
    #[inline(always)]
    fn multiply<M: Modulus, const L: usize>(a: &[u64; L], b: &[u64; L]) -> FullProduct<L> {
        Native::multiply::<M, L>(a, b)
    }
}

/// Verma's Algorithm 5.2: the four products of halves, two at a time.
#[derive(Clone, Copy)]
pub struct NeonSchoolbook;

impl IntegerProduct for NeonSchoolbook {
    #[inline(never)]
    fn multiply<M: Modulus, const L: usize>(a: &[u64; L], b: &[u64; L]) -> FullProduct<L> {
        let [first, second] = &neon_kernels::two_half_products([a, b], true);
        let outer = neon_kernels::two_half_products([a, b], false);
        let mut middle = Middle::default();
        middle[..L].copy_from_slice(first);
        accumulate(&mut middle[..=L], second, false);
        add_middle(outer, middle)
    }
}

/// Verma's Algorithm 5.3: two of the three products of halves at once, and the third in scalar code.
#[derive(Clone, Copy)]
pub struct NeonKaratsuba;

impl IntegerProduct for NeonKaratsuba {
    #[inline(never)]
    fn multiply<M: Modulus, const L: usize>(a: &[u64; L], b: &[u64; L]) -> FullProduct<L> {
        complete_karatsuba(a, b, neon_kernels::two_half_products([a, b], false))
    }
}

/// Seo et al.'s cascade operand scanning.
#[derive(Clone, Copy)]
pub struct Cascade;

impl IntegerProduct for Cascade {
    #[inline(always)]
    fn multiply<M: Modulus, const L: usize>(a: &[u64; L], b: &[u64; L]) -> FullProduct<L> {
        neon_kernels::cascade(a, b)
    }
}
