//! The multipliers on NEON with full 32-bit limbs. Use them only where the CPU has NEON.

use core::marker::PhantomData;

use super::IntegerProduct;
use super::halves::{Middle, accumulate, add_middle, complete_karatsuba};
use crate::arch::multiplier::Factors;
use crate::arch::neon::rows;
use crate::arch::words::{Double, Montgomery};
use crate::arch::{Multiplier, Native};
use crate::params::Modulus;

/// Two products, squares or reductions at a time in the two lanes. A product with no partner goes to `P`.
#[derive(Clone, Copy)]
pub struct Dual<P>(PhantomData<P>);

impl<P: IntegerProduct> Multiplier for Dual<P> {
    type Product<const L: usize> = Double<L>;

    #[inline(always)]
    fn multiply<M: Modulus, const L: usize>(a: &[u64; L], b: &[u64; L]) -> Double<L> {
        P::multiply::<M, L>(a, b)
    }

    #[inline(always)]
    fn reduce<M: Modulus, const L: usize>(double: &Double<L>) -> [u64; L] {
        Native::reduce::<M, L>(double)
    }

    #[inline(always)]
    fn multiply_two<M: Modulus, const L: usize>(first: Factors<L>, second: Factors<L>) -> [Double<L>; 2] {
        rows::two_products(first, second)
    }

    #[inline(always)]
    fn square_two<M: Modulus, const L: usize>(a: &[u64; L], b: &[u64; L]) -> [Double<L>; 2] {
        rows::two_squares(a, b)
    }

    #[inline(always)]
    fn reduce_two<M: Modulus, const L: usize>(doubles: &[Double<L>; 2]) -> [[u64; L]; 2] {
        reduce_two::<M, L>(doubles)
    }

    #[inline(always)]
    fn multiply_two_reduced<M: Modulus, const L: usize>(first: Factors<L>, second: Factors<L>) -> [[u64; L]; 2] {
        DualCios::multiply_two::<M, L>(first, second)
    }
}

#[inline(never)]
fn reduce_two<M: Modulus, const L: usize>([first, second]: &[Double<L>; 2]) -> [[u64; L]; 2] {
    let mut sums = rows::two_reductions::<M, L>(&first[0], &second[0]);
    Montgomery::<M, L>::add(&mut sums[0], &first[1], false);
    Montgomery::<M, L>::add(&mut sums[1], &second[1], false);
    sums
}

/// Two reduced products at a time, by CIOS. A product with no partner goes to the default scalar multiplier.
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
        let mut products = rows::two_reduced_products::<M, L>(first, second);
        products.iter_mut().for_each(|product| Montgomery::<M, L>::reduce_once(product, false));
        products
    }
}

/// The default scalar product.
#[derive(Clone, Copy)]
pub struct Scalar;

impl IntegerProduct for Scalar {
    #[inline(always)]
    fn multiply<M: Modulus, const L: usize>(a: &[u64; L], b: &[u64; L]) -> Double<L> {
        Native::multiply::<M, L>(a, b)
    }
}

/// Verma's Algorithm 5.2: the four products of halves, two at a time.
#[derive(Clone, Copy)]
pub struct NeonSchoolbook;

impl IntegerProduct for NeonSchoolbook {
    #[inline(never)]
    fn multiply<M: Modulus, const L: usize>(a: &[u64; L], b: &[u64; L]) -> Double<L> {
        let [first, second] = &rows::two_half_products([a, b], true);
        let outer = rows::two_half_products([a, b], false);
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
    fn multiply<M: Modulus, const L: usize>(a: &[u64; L], b: &[u64; L]) -> Double<L> {
        complete_karatsuba(a, b, rows::two_half_products([a, b], false))
    }
}

/// Seo et al.'s cascade operand scanning.
#[derive(Clone, Copy)]
pub struct Cascade;

impl IntegerProduct for Cascade {
    #[inline(always)]
    fn multiply<M: Modulus, const L: usize>(a: &[u64; L], b: &[u64; L]) -> Double<L> {
        rows::cascade(a, b)
    }
}
