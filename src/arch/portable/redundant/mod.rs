//! Arithmetic over any [`Rows`], as 64-bit CPUs run it without NEON.
//!
//! Residues lie in [0, 2m), so no product ends in a conditional subtraction, unless the modulus all but fills its
//! words. Sums of products are signed integers with a word to spare, and their reduction estimates the excess.
//! `docs/portable.md` gives the bounds.

mod kernels;
mod sum;
#[cfg(test)]
mod tests;

use core::marker::PhantomData;

#[cfg(test)]
pub use kernels::MOST_EXCESS;
use kernels::{Reduction, is_tight, product};
use sum::{Sum, Wide};

use super::carries::wrapping_chain;
use super::lanes::{Lanes, evaluate, on_whole_words};
use super::rows::Rows;
#[cfg(has_a64)]
use crate::arch::aarch64::four_words::FourWords;
use crate::arch::mask::{from_memory, opaque};
use crate::arch::montgomery::Montgomery;
use crate::arch::product::{COMPLEX, LESS_SQUARED_DIFFERENCE, SQUARE};
use crate::arch::steps::{Difference, Start, Steps, Terms, Then, Xi};
use crate::arch::{Arithmetic, Direct, Grouping};
use crate::math::{Int, Modulus, Tower};

#[derive(Clone, Copy)]
pub struct Redundant<M, const L: usize, R>(PhantomData<(M, R)>);

/// The modulus of sums and differences, and the limit of a residue: 2m, or m if that is tight.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct SumModulus<M>(PhantomData<M>);

impl<M: Tower> Modulus for SumModulus<M> {
    const VALUE: Int = M::VALUE.times(2 - is_tight::<M>() as i64);
    type Sizes = M::Sizes;
}

impl<M: Tower> Tower for SumModulus<M> {
    const XI: u32 = M::XI;
    const NORM_OF_I: u32 = M::NORM_OF_I;
}

type Pair<M, const L: usize> = Lanes<SumModulus<M>, [u64; L], 2>;

/// For a residue a, and ab < mR.
#[inline(never)]
fn reduced_product<M: Modulus, const L: usize, R: Rows>(a: &[u64; L], b: &[u64; L]) -> [u64; L] {
    Reduction::<M, L>::of_product(R::default(), a, b)
}

/// Of two residues. The result is one too, and below m if `IS_CANONICAL`.
#[inline(always)]
fn lone_product<M: Modulus, const L: usize, R: Rows, const IS_CANONICAL: bool>(a: &[u64; L], b: &[u64; L]) -> [u64; L] {
    #[cfg(has_a64)]
    if const { FourWords::<M>::SUITS } {
        return FourWords::<M>::product::<L, IS_CANONICAL>(a, b);
    }
    let product = reduced_product::<M, L, R>(a, b);
    if IS_CANONICAL { below_modulus::<M, L>(product) } else { product }
}

#[inline(always)]
fn below_modulus<M: Modulus, const L: usize>(mut a: [u64; L]) -> [u64; L] {
    if const { !is_tight::<M>() } {
        Montgomery::<M, L>::reduce_once(&mut a, false);
    }
    a
}

#[inline(never)]
fn reduce_into<M: Tower, const L: usize, R: Rows>(out: &mut Pair<M, L>, wide: &Wide<M, L>) {
    Reduction::<M, L>::of_sums(R::default(), &mut out.0, &wide.0, None);
}

/// From five on, two rows cost less than the doublings.
#[inline(never)]
fn times_xi<M: Tower, const L: usize, R: Rows>(Lanes([real, imaginary], _): &Pair<M, L>) -> Pair<M, L> {
    Lanes::new([
        Reduction::<M, L>::of_multiple::<true>(R::default(), M::XI, real, imaginary),
        Reduction::<M, L>::of_multiple::<false>(R::default(), M::XI, imaginary, real),
    ])
}

/// A factor of a product: below 4m, or reduced if the words do not hold that.
#[inline(always)]
fn operand_sum<M: Modulus, const L: usize>(mut a: [u64; L], b: &[u64; L]) -> [u64; L] {
    if const { is_tight::<M>() } {
        Montgomery::<M, L>::add(&mut a, b, None);
    } else {
        wrapping_chain::<L, false>(&mut a, b);
    }
    a
}

#[inline(always)]
fn accumulate<M: Tower, const L: usize, const KIND: u8>(
    rows: impl Rows,
    sum: Option<&Wide<M, L>>,
    a: &Pair<M, L>,
    b: &Pair<M, L>,
) -> Wide<M, L> {
    #[inline(always)]
    fn finish<M, const L: usize, const KIND: u8>(sum: Option<&Wide<M, L>>, lane: usize, term: Sum<L>) -> Sum<L> {
        match (sum, KIND == LESS_SQUARED_DIFFERENCE) {
            (Some(sum), true) => sum.0[lane].minus(&term),
            (Some(sum), false) => term.plus(&sum.0[lane]),
            (None, true) => Sum::ZERO.minus(&term),
            (None, false) => term,
        }
    }
    let a = if const { KIND == LESS_SQUARED_DIFFERENCE } { &evaluate::<Difference, _>([a, b, a, a]) } else { a };
    let (Lanes([a0, a1], _), Lanes([b0, b1], _)) = (a, b);
    Wide::new(match KIND {
        COMPLEX => {
            let (low, high) = (Sum::new(product(rows, a0, b0)), Sum::new(product(rows, a1, b1)));
            let both = Sum::new(product(rows, &operand_sum::<M, L>(*a0, a1), &operand_sum::<M, L>(*b0, b1)));
            let cross = both.minus(&low).minus(&high);
            // With unreduced sums it is a₀b₁ + a₁b₀, so nothing borrows.
            let imaginary =
                finish::<M, L, KIND>(sum, 1, if const { is_tight::<M>() } { cross } else { Sum { top: 0, ..cross } });
            [finish::<M, L, KIND>(sum, 0, low.minus(&high.times(M::NORM_OF_I))), imaginary]
        }
        // The real part is (a₀ + a₁)(a₀ − qa₁) + (q − 1)a₀a₁.
        SQUARE | LESS_SQUARED_DIFFERENCE if const { M::NORM_OF_I > 1 || is_tight::<M>() } => {
            let mut difference = *a0;
            (0..M::NORM_OF_I).for_each(|_| Montgomery::<SumModulus<M>, L>::subtract(&mut difference, a1, None));
            let (real, cross) = (product(rows, &operand_sum::<M, L>(*a0, a1), &difference), product(rows, a0, a1));
            let (real, cross) = (Sum::new(real), Sum::new(cross));
            let real = if const { M::NORM_OF_I == 1 } { real } else { real.plus(&cross.times(M::NORM_OF_I - 1)) };
            [finish::<M, L, KIND>(sum, 0, real), finish::<M, L, KIND>(sum, 1, cross.times(2))]
        }
        SQUARE | LESS_SQUARED_DIFFERENCE => {
            let mut difference =
                operand_sum::<M, L>(*a0, from_memory(const { &Montgomery::<SumModulus<M>, L>::MODULUS }));
            wrapping_chain::<L, true>(&mut difference, a1);
            let real =
                finish::<M, L, KIND>(sum, 0, Sum::new(product(rows, &operand_sum::<M, L>(*a0, a1), &difference)));
            [real, finish::<M, L, KIND>(sum, 1, Sum::new(product(rows, a0, &operand_sum::<M, L>(*a1, a1))))]
        }
        _ => {
            let first = finish::<M, L, KIND>(sum, 0, Sum::new(product(rows, a0, b0)));
            [first, finish::<M, L, KIND>(sum, 1, Sum::new(product(rows, a1, b1)))]
        }
    })
}

impl<M: Tower, const WORDS: usize, R: Rows> Direct for Redundant<M, WORDS, R> {
    #[inline]
    fn product<const L: usize>(a: &[u64; L], b: &[u64; L]) -> [u64; L] {
        lone_product::<M, L, R, true>(a, b)
    }

    #[inline]
    fn product_with_words<const L: usize>(a: &[u64; L], b: &[u64; L]) -> [u64; L] {
        below_modulus::<M, L>(reduced_product::<M, L, R>(a, b))
    }

    #[inline(never)]
    fn over_radix<const L: usize>(a: &[u64; L]) -> [u64; L] {
        Reduction::<M, L>::of_words(R::default(), *a)
    }
}

impl<M: Tower, const L: usize, R: Rows> Arithmetic for Redundant<M, L, R> {
    type Tower = M;
    type Pair = Pair<M, L>;
    type Single = Lanes<SumModulus<M>, [u64; L], 1>;
    type Wide = Wide<M, L>;

    #[cfg(has_a64)]
    const GROUPING: Grouping = if FourWords::<M>::SUITS { Grouping::ReducedSingles } else { Grouping::Singles };
    #[cfg(not(has_a64))]
    const GROUPING: Grouping = Grouping::Singles;

    on_whole_words!();

    #[inline]
    fn export(pair: &Self::Pair, [first, second]: [&mut [u64]; 2]) {
        first.copy_from_slice(&below_modulus::<M, L>(pair.0[0]));
        second.copy_from_slice(&below_modulus::<M, L>(pair.0[1]));
    }

    #[inline(always)]
    fn combine<S: Steps>(terms: Terms<Self::Pair>) -> Self::Pair {
        if const { M::XI > 4 && M::NORM_OF_I == 1 && S::CODE == <Then<Start, Xi>>::CODE } {
            times_xi::<M, L, R>(terms[0])
        } else {
            evaluate::<S, _>(terms)
        }
    }

    #[inline(always)]
    fn combine_single<S: Steps>(terms: Terms<Self::Single>) -> Self::Single {
        if const { L <= 4 && (cfg!(has_a64) || S::LENGTH <= 1) } { S::evaluate(terms) } else { evaluate::<S, _>(terms) }
    }

    #[inline(always)]
    fn combine_wide<S: Steps>(terms: Terms<Self::Wide>) -> Self::Wide {
        #[inline(never)]
        fn by_lane<S: Steps, M, const L: usize>([a, b, c, d]: Terms<Wide<M, L>>) -> Wide<M, L> {
            let first = S::evaluate([&a.0[0], &b.0[0], &c.0[0], &d.0[0]]);
            Wide::new([first, S::evaluate([&a.0[1], &b.0[1], &c.0[1], &d.0[1]])])
        }
        if const { S::XI_STEPS == 0 } { by_lane::<S, M, L>(terms) } else { evaluate::<S, _>(terms) }
    }

    #[inline(never)]
    fn multiply<const KIND: u8>(a: &Self::Pair, b: &Self::Pair) -> Self::Wide {
        accumulate::<M, L, KIND>(R::default(), None, a, b)
    }

    #[inline(never)]
    fn multiply_add<const KIND: u8>(sum: &Self::Wide, a: &Self::Pair, b: &Self::Pair) -> Self::Wide {
        accumulate::<M, L, KIND>(R::default(), Some(sum), a, b)
    }

    #[inline(always)]
    fn multiply_single(a: &Self::Single, b: &Self::Single) -> Self::Single {
        let mut product = lone_product::<M, L, R, false>(&a.0[0], &b.0[0]);
        // The compiler would copy it in vectors, and a wide load stalls behind the narrow stores that made it.
        if cfg!(target_arch = "x86_64") {
            product.iter_mut().for_each(|word| *word = opaque(*word as isize) as u64);
        }
        Lanes::new([product])
    }

    #[inline(always)]
    fn multiply_single_in_loop(a: &Self::Single, b: &Self::Single) -> Self::Single {
        if const { cfg!(target_arch = "x86_64") && L <= 4 } {
            return Lanes::new([Reduction::<M, L>::of_product(R::default(), &a.0[0], &b.0[0])]);
        }
        Self::multiply_single(a, b)
    }

    #[inline(always)]
    fn reduce<const LARGE: bool>(wide: &Self::Wide) -> Self::Pair {
        let mut out = Lanes::new([[0; L]; 2]);
        Self::reduce_into::<LARGE>(&mut out, wide);
        out
    }

    #[inline(always)]
    fn reduce_add(wide: &Self::Wide, addend: &Self::Pair) -> Self::Pair {
        let mut out = Lanes::new([[0; L]; 2]);
        Self::reduce_add_into(&mut out, wide, addend);
        out
    }

    #[inline(always)]
    fn reduce_into<const LARGE: bool>(out: &mut Self::Pair, wide: &Self::Wide) {
        reduce_into::<M, L, R>(out, wide);
    }

    #[inline(never)]
    fn reduce_add_into(out: &mut Self::Pair, wide: &Self::Wide, addend: &Self::Pair) {
        Reduction::<M, L>::of_sums(R::default(), &mut out.0, &wide.0, Some(&addend.0));
    }
}
