//! Montgomery's reduction of columns. Each low digit has a fold of its own, so that none waits for another's products.
//!
//! - Inputs: columns within the weight of `docs/neon.md`, and an addend whose limbs fit 32 bits, also times its factor.
//! - Output: columns/R + factor·addend modulo m, within ±2m, each limb but the top within ±2^(width − 1) and its slack.

use core::mem::replace;

use super::lanes::{Carries, unrolled};
use super::{Columns, Limbs, Radix};
use crate::arch::from_memory;
use crate::math::Tower;

/// The carries of the result run in chains of so many limbs, side by side.
const CHAIN: usize = 4;

/// `LARGE` also takes off the multiple of m that the top column shows.
#[inline(always)]
pub fn reduce<X: Carries, M: Tower, const N: usize, const LARGE: bool>(
    wide: &Columns<N>,
    addend: Option<(&Limbs<N>, i32)>,
) -> Limbs<N> {
    let (width, wide, half) = (Radix::<M, N>::WIDTH, wide.get(), 1 << (Radix::<M, N>::WIDTH - 1));
    let (constant, wide_constant) = (|value: i32| X::limb(&[value; 2]), |value: i64| X::column(&[value; 2]));
    let plus_times = |column, limb, factor| X::add_columns(column, X::multiply(limb, constant(factor)));
    let plus_addend = |j: usize, column| {
        addend.map_or(column, |(addend, factor)| plus_times(column, X::limb(&addend.limbs[j]), factor))
    };
    let mut terms = Terms::<X, N> {
        table: from_memory(const { &Radix::<M, N>::FOLDS }).as_flattened(),
        digits: [constant(0); N],
        multiples: [constant(0); 3],
    };
    // From column N − 2 on. Half the radix rounds the carries of the result.
    let given = |k: usize| match wide.get(N - 2 + k) {
        Some(column) => X::add_columns(X::column(column), wide_constant(if k < 2 { 0 } else { half })),
        None => wide_constant(0),
    };

    let held = if X::HOLDS_COLUMNS { N } else { 0 };
    let (mut early, mut carry) = ([wide_constant(0); N], wide_constant(0));
    unrolled!(held, |k| early[k] = given(k));
    unrolled!(N - 2, |i| {
        let column = X::add_columns(X::column(&wide[i]), carry);
        (terms.digits[i], carry) = (X::factor(X::low_bits(column, width)), X::shift_right(column, width));
        unrolled!(held, |k| early[k] = terms.plus_fold(early[k], k, i));
    });
    let start = |k: usize| if k < held { early[k] } else { given(k) };
    if LARGE {
        let top = X::low_bits(plus_addend(N - 1, X::shift_right(X::column(&wide[2 * N - 2]), width)), 32);
        let scaled = X::multiply(top, constant(Radix::<M, N>::NEGATED_RECIPROCAL));
        let excess = X::shift_right(X::add_columns(scaled, wide_constant(1 << 30)), 31);
        terms.multiples[2] = X::factor(X::low_bits(excess, 32));
    }
    unrolled!(2, |k| {
        let column = X::add_columns(terms.add_to(start(k), k, k), carry);
        terms.multiples[k] = X::factor(X::quotient(column, Radix::<M, N>::NEGATED_INVERSE, 32 - width));
        carry = X::shift_right(terms.plus_multiple(column, k, k), width);
    });

    let (mut out, mut chain_end, mut small_carry) = (Limbs::new([[0; 2]; N]), carry, None);
    unrolled!(N, |j| {
        // Where two meet, a small carry is left. In a narrower limb it could pass the slack.
        let starts_chain = j > 0 && j % CHAIN == 0 && j + 2 < N && width >= 26;
        if starts_chain {
            chain_end = replace(&mut carry, wide_constant(0));
        }
        let column = X::add_columns(terms.add_to(plus_addend(j, start(2 + j)), 2 + j, 2 + usize::from(LARGE)), carry);
        let mut digit = X::low_bits(column, if j + 1 < N { width } else { 32 });
        carry = X::shift_right(column, width);
        let owed = small_carry.take();
        if starts_chain {
            let joined = plus_times(chain_end, X::factor(digit), 1);
            (digit, small_carry) = (X::low_bits(joined, width), Some(X::low_bits(X::shift_right(joined, width), 32)));
        }
        let limb = if j + 1 < N { X::subtract(digit, constant(half as i32)) } else { digit };
        out.limbs[j] = X::limb_lanes(X::factor(owed.map_or(limb, |owed| X::add(limb, owed))));
    });
    out
}

/// What a reduction adds to the columns from N − 2 on.
struct Terms<X: Carries, const N: usize> {
    /// `Radix::FOLDS`.
    table: &'static [i32],
    digits: [X::Limb; N],
    /// Of m, each one column further up: the two quotients, and the excess.
    multiples: [X::Limb; 3],
}

impl<X: Carries, const N: usize> Terms<X, N> {
    /// Adds the term of digit i in column N − 2 + k.
    #[cfg_attr(unrolls, inline(always))]
    fn plus_fold(&self, sum: X::Column, k: usize, i: usize) -> X::Column {
        X::plus_term(sum, self.digits[i], self.table, N * i + k)
    }

    /// The same for a multiple.
    #[cfg_attr(unrolls, inline(always))]
    fn plus_multiple(&self, sum: X::Column, k: usize, i: usize) -> X::Column {
        if k - i < N { X::plus_term(sum, self.multiples[i], self.table, N * (N - 2) + k - i) } else { sum }
    }

    /// Adds the folds that the column still lacks, and so many of the multiples.
    #[cfg_attr(unrolls, inline(always))]
    fn add_to(&self, mut sum: X::Column, k: usize, multiples: usize) -> X::Column {
        unrolled!(if !X::HOLDS_COLUMNS && k < N { N - 2 } else { 0 }, |i| sum = self.plus_fold(sum, k, i));
        unrolled!(multiples, |i| sum = self.plus_multiple(sum, k, i));
        sum
    }
}
