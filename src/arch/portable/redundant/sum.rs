//! Sums of products as plain signed integers, which need no correction modulo m.

use core::marker::PhantomData;

use crate::arch::montgomery::FullProduct;
use crate::arch::portable::carries::{chain, chain_to_top};
use crate::arch::portable::rows::{Plain, Rows};
use crate::arch::steps::{Operation, Step, Stepwise};
use crate::math::Tower;

/// 2L + 1 words in two's complement.
#[derive(Clone, Copy)]
pub struct Sum<const L: usize> {
    pub low: [u64; L],
    pub high: [u64; L],
    pub top: u64,
}

impl<const L: usize> Sum<L> {
    pub const ZERO: Self = Self { low: [0; L], high: [0; L], top: 0 };

    #[inline(always)]
    pub fn new([low, high]: FullProduct<L>) -> Self {
        Self { low, high, top: 0 }
    }

    #[inline(always)]
    fn run<const SUBTRACTS: bool>(mut self, other: &Self) -> Self {
        let carry = chain::<L, SUBTRACTS>(&mut self.low, &other.low, None);
        self.top = chain_to_top::<L, SUBTRACTS>(&mut self.high, &other.high, Some(carry), [self.top, other.top]);
        self
    }

    #[inline(always)]
    pub fn plus(self, other: &Self) -> Self {
        self.run::<false>(other)
    }

    #[inline(always)]
    pub fn minus(self, other: &Self) -> Self {
        self.run::<true>(other)
    }

    #[inline(always)]
    pub fn times(self, factor: u32) -> Self {
        match factor {
            0 => Self::ZERO,
            1 => self,
            2 => self.plus(&self),
            3 => self.plus(&self).plus(&self),
            _ => {
                let (low, carry) = Plain.start(&self.low, factor.into());
                let mut high = [0; L];
                high[0] = carry;
                let carry = Plain.add(&mut high, &self.high, factor.into());
                Self { low, high, top: self.top.wrapping_mul(factor.into()).wrapping_add(carry) }
            }
        }
    }
}

/// One lane at a time fits the registers.
impl<const L: usize> Stepwise for Sum<L> {
    #[inline(always)]
    fn apply<O: Operation>(&mut self, term: &Self) {
        *self = match O::STEP {
            Step::Add => self.plus(term),
            Step::Subtract => self.minus(term),
            Step::Negate => Self::ZERO.minus(self),
            Step::Times(factor) => self.times(factor),
            _ => unreachable!("a step that takes both lanes"),
        };
    }
}

/// Two sums.
#[derive(Clone, Copy)]
pub struct Wide<M, const L: usize>(pub [Sum<L>; 2], PhantomData<M>);

impl<M, const L: usize> Wide<M, L> {
    #[inline(always)]
    pub fn new(lanes: [Sum<L>; 2]) -> Self {
        Self(lanes, PhantomData)
    }
}

impl<M: Tower, const L: usize> Stepwise for Wide<M, L> {
    #[inline(always)]
    fn apply<O: Operation>(&mut self, term: &Self) {
        let [a, b] = &mut self.0;
        if const { matches!(O::STEP, Step::Xi | Step::XiLessOne | Step::XiConjugate) } {
            let (real, subtracts_i) = const { O::STEP.complex_factor(M::XI) };
            let q_b = if const { M::NORM_OF_I == 1 } { &*b } else { &b.times(M::NORM_OF_I) };
            self.0 = match (real, subtracts_i) {
                (_, true) => [a.times(real as u32).plus(q_b), b.times(real as u32).minus(a)],
                (0, false) => [Sum::ZERO.minus(q_b), *a],
                (-1, false) => [Sum::ZERO.minus(a).minus(q_b), a.minus(b)],
                (_, false) => [a.times(real as u32).minus(q_b), b.times(real as u32).plus(a)],
            };
        } else {
            a.apply::<O>(&term.0[0]);
            b.apply::<O>(&term.0[1]);
        }
    }
}
