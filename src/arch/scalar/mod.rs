//! The scalar back end of 64-bit CPUs.
//!
//! Residues lie in [0, 2m), so no product ends in a conditional subtraction. Sums of products are signed integers
//! with a word to spare, and their reduction estimates the excess. `docs/scalar.md` gives the bounds.

#[cfg(has_adx)]
mod adx;
mod kernels;
#[cfg(target_arch = "aarch64")]
mod row_aarch64;
mod rows;
mod sum;
#[cfg(test)]
mod tests;

use core::marker::PhantomData;

#[cfg(test)]
pub use kernels::MOST_EXCESS;
use kernels::{Reduction, product};
use rows::{Plain, Rows};
use sum::{Sum, Wide};

use super::carries::wrapping_chain;
use super::mask::{from_memory, opaque};
use super::product::{COMPLEX, LESS_SQUARED_DIFFERENCE, SQUARE};
use super::residues::{Lanes, evaluate};
use super::steps::{Steps, Terms};
use super::words::Montgomery;
use super::{Arithmetic, Mask};
use crate::params::{Constant, Int, Modulus};

#[derive(Clone, Copy)]
pub struct Scalar<M, const L: usize>(PhantomData<M>);

/// The modulus of sums and differences.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Twice<M>(PhantomData<M>);

impl<M: Modulus> Modulus for Twice<M> {
    type Curve = M::Curve;
    const VALUE: Int = M::VALUE.times(2);
    const PRIMITIVE_ROOT: u32 = 0;
}

type Pair<M, const L: usize> = Lanes<Twice<M>, [u64; L], 2>;

/// Defines functions that run their body out of line, with `$rows` standing for the active back end's.
///
/// The choice is made here, at the leaves, so the formulas are compiled once and stored values suit both.
macro_rules! kernels {
    ($(
        fn $name:ident $(<const $kind:ident>)? ($rows:ident $(, $argument:ident: $type:ty)*) -> $result:ty $body:block
    )*) => {$(
        #[inline(never)]
        fn $name<M: Modulus, const L: usize $(, const $kind: u8)?>($($argument: $type),*) -> $result {
            #[cfg(has_adx)]
            {
                #[inline(never)]
                fn fallback<M: Modulus, const L: usize $(, const $kind: u8)?>($($argument: $type),*) -> $result {
                    // This may be the first call, before any back end is chosen.
                    crate::Backend::active();
                    let $rows = Plain;
                    $body
                }
                let Some($rows) = adx::Adx::if_chosen() else { return fallback::<M, L $(, $kind)?>($($argument),*) };
                $body
            }
            #[cfg(not(has_adx))]
            {
                let $rows = Plain;
                $body
            }
        }
    )*};
}

kernels! {
    fn multiply<const KIND>(rows, a: &Pair<M, L>, b: &Pair<M, L>) -> Wide<M, L> {
        accumulate::<M, L, KIND>(rows, None, a, b)
    }

    fn multiply_add<const KIND>(rows, sum: &Wide<M, L>, a: &Pair<M, L>, b: &Pair<M, L>) -> Wide<M, L> {
        accumulate::<M, L, KIND>(rows, Some(sum), a, b)
    }

    fn multiply_single(rows, a: &[u64; L], b: &[u64; L]) -> [u64; L] {
        Reduction::<M, L>::of_product(rows, a, b)
    }

    fn over_radix(rows, a: &[u64; L]) -> [u64; L] {
        Reduction::<M, L>::of_words(rows, *a)
    }

    fn reduce(rows, out: &mut Pair<M, L>, wide: &Wide<M, L>) -> () {
        out.0[0] = Reduction::<M, L>::of_sum(rows, &wide.0[0], None);
        out.0[1] = Reduction::<M, L>::of_sum(rows, &wide.0[1], None);
    }

    fn reduce_add(rows, out: &mut Pair<M, L>, wide: &Wide<M, L>, addend: &Pair<M, L>) -> () {
        out.0[0] = Reduction::<M, L>::of_sum(rows, &wide.0[0], Some(&addend.0[0]));
        out.0[1] = Reduction::<M, L>::of_sum(rows, &wide.0[1], Some(&addend.0[1]));
    }
}

/// Below 4m, which the words hold.
#[inline(always)]
fn unreduced_sum<const L: usize>(mut a: [u64; L], b: &[u64; L]) -> [u64; L] {
    wrapping_chain::<L, false>(&mut a, b);
    a
}

#[inline(always)]
fn accumulate<M: Modulus, const L: usize, const KIND: u8>(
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
    let a = if const { KIND == LESS_SQUARED_DIFFERENCE } { &Scalar::<M, L>::difference(a, b) } else { a };
    let (Lanes([a0, a1], _), Lanes([b0, b1], _)) = (a, b);
    Wide::new(match KIND {
        COMPLEX => {
            let (low, high) = (Sum::new(product(rows, a0, b0)), Sum::new(product(rows, a1, b1)));
            let both = Sum::new(product(rows, &unreduced_sum(*a0, a1), &unreduced_sum(*b0, b1)));
            // It is a₀b₁ + a₁b₀, so nothing borrows.
            let imaginary = finish::<M, L, KIND>(sum, 1, Sum { top: 0, ..both.minus(&low).minus(&high) });
            [finish::<M, L, KIND>(sum, 0, low.minus(&high)), imaginary]
        }
        SQUARE | LESS_SQUARED_DIFFERENCE => {
            let mut difference = unreduced_sum(*a0, from_memory(const { &Montgomery::<Twice<M>, L>::MODULUS }));
            wrapping_chain::<L, true>(&mut difference, a1);
            let real = finish::<M, L, KIND>(sum, 0, Sum::new(product(rows, &unreduced_sum(*a0, a1), &difference)));
            [real, finish::<M, L, KIND>(sum, 1, Sum::new(product(rows, a0, &unreduced_sum(*a1, a1))))]
        }
        _ => {
            let first = finish::<M, L, KIND>(sum, 0, Sum::new(product(rows, a0, b0)));
            [first, finish::<M, L, KIND>(sum, 1, Sum::new(product(rows, a1, b1)))]
        }
    })
}

/// What `Fp` itself needs.
impl<M: Modulus, const L: usize> Scalar<M, L> {
    /// ab/R in [0, m), for a < m and any b.
    #[inline]
    pub fn product(a: &[u64; L], b: &[u64; L]) -> [u64; L] {
        Self::canonical(multiply_single::<M, L>(a, b))
    }

    /// a/R in [0, m), for a < m.
    #[inline]
    pub fn over_radix(a: &[u64; L]) -> [u64; L] {
        over_radix::<M, L>(a)
    }

    #[inline(always)]
    fn canonical(mut a: [u64; L]) -> [u64; L] {
        Montgomery::<M, L>::reduce_once(&mut a, false);
        a
    }
}

impl<M: Modulus, const L: usize> Arithmetic for Scalar<M, L> {
    type Curve = M::Curve;
    type Pair = Pair<M, L>;
    type Single = Lanes<Twice<M>, [u64; L], 1>;
    type Wide = Wide<M, L>;

    const HAS_LANES: bool = false;
    const PREFERS_SINGLES: bool = true;

    #[inline]
    fn import(words: [&[u64]; 2]) -> Self::Pair {
        Lanes::new(words.map(|lane| core::array::from_fn(|i| lane[i])))
    }

    #[inline]
    fn export(pair: &Self::Pair, [first, second]: [&mut [u64]; 2]) {
        first.copy_from_slice(&Self::canonical(pair.0[0]));
        second.copy_from_slice(&Self::canonical(pair.0[1]));
    }

    #[inline]
    fn constant<V: Constant>() -> Self::Pair {
        const { Lanes::new([Montgomery::<M, L>::encode(&V::VALUE[0]), Montgomery::<M, L>::encode(&V::VALUE[1])]) }
    }

    #[inline(always)]
    fn combine<S: Steps>(terms: Terms<Self::Pair>) -> Self::Pair {
        evaluate::<S, _>(terms)
    }

    #[inline(always)]
    fn combine_single<S: Steps>(terms: Terms<Self::Single>) -> Self::Single {
        if const { L <= 4 && S::LENGTH <= 1 } { S::evaluate(terms) } else { evaluate::<S, _>(terms) }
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

    #[inline]
    fn join(first: &Self::Single, second: &Self::Single) -> Self::Pair {
        Lanes::new([first.0[0], second.0[0]])
    }

    #[inline]
    fn lane<const INDEX: usize>(pair: &Self::Pair) -> Self::Single {
        Lanes::new([pair.0[INDEX]])
    }

    #[inline(always)]
    fn multiply<const KIND: u8>(a: &Self::Pair, b: &Self::Pair) -> Self::Wide {
        multiply::<M, L, KIND>(a, b)
    }

    #[inline(always)]
    fn multiply_add<const KIND: u8>(sum: &Self::Wide, a: &Self::Pair, b: &Self::Pair) -> Self::Wide {
        multiply_add::<M, L, KIND>(sum, a, b)
    }

    #[inline(always)]
    fn multiply_single(a: &Self::Single, b: &Self::Single) -> Self::Single {
        let mut product = multiply_single::<M, L>(&a.0[0], &b.0[0]);
        // The compiler would copy it in vectors, and a wide load stalls behind the narrow stores that made it.
        if cfg!(target_arch = "x86_64") {
            product.iter_mut().for_each(|word| *word = opaque(*word as isize) as u64);
        }
        Lanes::new([product])
    }

    #[inline(always)]
    fn reduce<const LARGE: bool>(wide: &Self::Wide) -> Self::Pair {
        let mut out = Lanes::new([[0; L]; 2]);
        reduce(&mut out, wide);
        out
    }

    #[inline(always)]
    fn reduce_add(wide: &Self::Wide, addend: &Self::Pair) -> Self::Pair {
        let mut out = Lanes::new([[0; L]; 2]);
        reduce_add(&mut out, wide, addend);
        out
    }

    #[inline(always)]
    fn reduce_into(out: &mut Self::Pair, wide: &Self::Wide) {
        reduce(out, wide);
    }

    #[inline(always)]
    fn reduce_add_into(out: &mut Self::Pair, wide: &Self::Wide, addend: &Self::Pair) {
        reduce_add(out, wide, addend);
    }

    fn select<const COUNT: usize>(candidates: [&Self::Pair; COUNT], masks: &[Mask; COUNT]) -> Self::Pair {
        Lanes::select(&candidates, masks)
    }

    fn select_single<const COUNT: usize>(candidates: [&Self::Single; COUNT], masks: &[Mask; COUNT]) -> Self::Single {
        Lanes::select(&candidates, masks)
    }
}
