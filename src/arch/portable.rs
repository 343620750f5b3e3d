//! The back end on whole words, over any [`Multiplier`]. Every value stays reduced, so it has no bounds to keep.

use core::marker::PhantomData;

use super::product::{COMPLEX, LANE_SQUARES, NEGATED_SQUARE, SQUARE};
use super::steps::{Operation, Step, Steps, Stepwise, Terms};
use super::words::{self, Double, Montgomery};
use super::{Arithmetic, Mask, Multiplier, Native};
use crate::params::{Constant, Modulus, Parameters};

#[derive(Clone, Copy)]
pub struct Portable<M, const L: usize, K = Native>(PhantomData<(M, K)>);

/// `COUNT` single or double residues.
#[derive(Clone, Copy)]
pub struct Lanes<M, T, const COUNT: usize>(pub(super) [T; COUNT], pub(super) PhantomData<M>);

impl<M, T, const COUNT: usize> Lanes<M, T, COUNT> {
    pub(super) const fn new(lanes: [T; COUNT]) -> Self {
        Self(lanes, PhantomData)
    }
}

impl<M, const L: usize, const COUNT: usize> Lanes<M, [u64; L], COUNT> {
    fn select(candidates: &[&Self], masks: &[Mask]) -> Self {
        let mut chosen = [[0; L]; COUNT];
        for (candidate, mask) in candidates.iter().zip(masks) {
            for (word, offered) in chosen.as_flattened_mut().iter_mut().zip(candidate.0.as_flattened()) {
                *word |= offered & mask.word();
            }
        }
        Self::new(chosen)
    }
}

pub trait Residue: Copy {
    const ZERO: Self;

    fn add<M: Modulus>(&mut self, other: &Self);
    fn subtract<M: Modulus>(&mut self, other: &Self);

    #[inline(always)]
    fn negate<M: Modulus>(&mut self) {
        let value = core::mem::replace(self, Self::ZERO);
        self.subtract::<M>(&value);
    }

    #[inline(always)]
    fn scale<M: Modulus>(&mut self, factor: u32) {
        let Some(top) = factor.checked_ilog2() else { return *self = Self::ZERO };
        let value = *self;
        for bit in (0..top).rev() {
            self.add::<M>(&{ *self });
            if factor >> bit & 1 == 1 {
                self.add::<M>(&value);
            }
        }
    }
}

impl<const L: usize> Residue for [u64; L] {
    const ZERO: Self = [0; L];

    #[inline]
    fn add<M: Modulus>(&mut self, other: &Self) {
        Montgomery::<M, L>::add(self, other, false);
    }

    #[inline]
    fn subtract<M: Modulus>(&mut self, other: &Self) {
        Montgomery::<M, L>::subtract(self, other, false);
    }
}

impl<const L: usize> Residue for Double<L> {
    const ZERO: Self = [[0; L]; 2];

    #[inline]
    fn add<M: Modulus>(&mut self, other: &Self) {
        let carry = words::add(&mut self[0], &other[0], false);
        Montgomery::<M, L>::add(&mut self[1], &other[1], carry);
    }

    #[inline]
    fn subtract<M: Modulus>(&mut self, other: &Self) {
        let borrow = words::subtract(&mut self[0], &other[0], false);
        Montgomery::<M, L>::subtract(&mut self[1], &other[1], borrow);
    }
}

impl<M: Modulus, T: Residue, const COUNT: usize> Stepwise for Lanes<M, T, COUNT> {
    #[inline]
    fn apply<O: Operation>(&mut self, term: &Self) {
        let old = self.0;
        for (i, lane) in self.0.iter_mut().enumerate() {
            match O::STEP {
                Step::Add => lane.add::<M>(&term.0[i]),
                Step::Subtract => lane.subtract::<M>(&term.0[i]),
                Step::Negate => lane.negate::<M>(),
                Step::Times(factor) => lane.scale::<M>(factor),
                Step::Conjugate if i == 1 => lane.negate::<M>(),
                Step::Conjugate | Step::Carry => {}
                Step::Xi | Step::XiLessOne | Step::XiConjugate => {
                    let (real, subtracts_i) = O::STEP.complex_factor(M::Curve::XI);
                    lane.scale::<M>(real);
                    let other = &old[COUNT - 1 - i];
                    if (i == 0) == subtracts_i { lane.add::<M>(other) } else { lane.subtract::<M>(other) }
                }
            }
        }
    }
}

impl<M: Modulus, const L: usize, K: Multiplier> Portable<M, L, K> {
    #[inline(always)]
    pub(super) fn sum(mut a: [u64; L], b: &[u64; L]) -> [u64; L] {
        a.add::<M>(b);
        a
    }
}

/// Out of line, and shared among the multipliers.
#[inline(never)]
fn evaluate<S: Steps, T: Stepwise>(terms: Terms<T>) -> T {
    S::evaluate(terms)
}

impl<M: Modulus, const L: usize, K: Multiplier> Arithmetic for Portable<M, L, K> {
    type Curve = M::Curve;
    type Pair = Lanes<M, [u64; L], 2>;
    type Single = Lanes<M, [u64; L], 1>;
    type Wide = Lanes<M, K::Product<L>, 2>;

    const HAS_LANES: bool = false;

    #[inline]
    fn import(words: [&[u64]; 2]) -> Self::Pair {
        Lanes::new(words.map(|lane| core::array::from_fn(|i| lane[i])))
    }

    #[inline]
    fn export(pair: &Self::Pair, [first, second]: [&mut [u64]; 2]) {
        first.copy_from_slice(&pair.0[0]);
        second.copy_from_slice(&pair.0[1]);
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
        evaluate::<S, _>(terms)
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
    fn combine_wide<S: Steps>(terms: Terms<Self::Wide>) -> Self::Wide {
        evaluate::<S, _>(terms)
    }

    #[inline(never)]
    fn multiply<const KIND: u8>(Lanes([a0, a1], _): &Self::Pair, Lanes([b0, b1], _): &Self::Pair) -> Self::Wide {
        Lanes::new(match KIND {
            COMPLEX => {
                let [mut real, high] = K::multiply_two::<M, L>([a0, b0], [a1, b1]);
                let mut imaginary = K::multiply::<M, L>(&Self::sum(*a0, a1), &Self::sum(*b0, b1));
                imaginary.subtract::<M>(&real);
                imaginary.subtract::<M>(&high);
                real.subtract::<M>(&high);
                [real, imaginary]
            }
            SQUARE | NEGATED_SQUARE => {
                let (mut difference, mut twice) = (*a0, Self::sum(*a1, a1));
                difference.subtract::<M>(a1);
                if KIND == NEGATED_SQUARE {
                    difference.negate::<M>();
                    twice.negate::<M>();
                }
                K::multiply_two::<M, L>([&Self::sum(*a0, a1), &difference], [a0, &twice])
            }
            LANE_SQUARES => K::square_two::<M, L>(a0, a1),
            _ => K::multiply_two::<M, L>([a0, b0], [a1, b1]),
        })
    }

    #[inline(never)]
    fn multiply_add<const KIND: u8>(sum: &Self::Wide, a: &Self::Pair, b: &Self::Pair) -> Self::Wide {
        let mut total = Self::multiply::<KIND>(a, b);
        total.apply::<super::steps::Add>(sum);
        total
    }

    #[inline]
    fn multiply_single(a: &Self::Single, b: &Self::Single) -> Self::Single {
        Lanes::new([K::multiply_reduced::<M, L>(&a.0[0], &b.0[0])])
    }

    #[inline]
    fn reduce<const LARGE: bool>(wide: &Self::Wide) -> Self::Pair {
        Lanes::new(K::reduce_two::<M, L>(&wide.0))
    }

    #[inline(never)]
    fn reduce_add(wide: &Self::Wide, addend: &Self::Pair) -> Self::Pair {
        let mut total = Self::reduce::<true>(wide);
        total.apply::<super::steps::Add>(addend);
        total
    }

    fn select<const COUNT: usize>(candidates: [&Self::Pair; COUNT], masks: &[Mask; COUNT]) -> Self::Pair {
        Lanes::select(&candidates, masks)
    }

    fn select_single<const COUNT: usize>(candidates: [&Self::Single; COUNT], masks: &[Mask; COUNT]) -> Self::Single {
        Lanes::select(&candidates, masks)
    }
}
