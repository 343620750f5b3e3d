//! Sums of limbs and of columns, one place at a time from the lowest.

use core::marker::PhantomData;

use super::Radix;
use crate::arch::steps::{Operation, Step, Steps, Stepwise};
use crate::math::Tower;

/// One limb or column, in one or two lanes, with the carry that a step takes in and gives out.
#[derive(Clone, Copy)]
pub struct Place<M, T, const N: usize, const LANES: usize> {
    lanes: [T; LANES],
    /// That of a product with ξ, and that of the step `Carry`.
    carry: [[T; LANES]; 2],
    /// It keeps its own carry.
    is_top: bool,
    modulus: PhantomData<M>,
}

/// Runs the steps over whole values, and hands each place of the result to `store`.
#[inline(always)]
pub fn combine<S: Steps, M, T: Copy + Default, const N: usize, const LANES: usize>(
    [a, b, c, d]: [&[[T; LANES]]; 4],
    mut store: impl FnMut(usize, [T; LANES]),
) where
    Place<M, T, N, LANES>: Stepwise,
{
    const { assert!(S::CARRIES <= 1 && S::XI_STEPS <= 1, "a place hands on one carry of each kind") };
    let mut carry = [[T::default(); LANES]; 2];
    for i in 0..a.len() {
        let place =
            |term: &[[T; LANES]]| Place { lanes: term[i], carry, is_top: i + 1 == a.len(), modulus: PhantomData };
        let total = S::evaluate::<Place<M, T, N, LANES>>([&place(a), &place(b), &place(c), &place(d)]);
        store(i, total.lanes);
        carry = total.carry;
    }
}

/// The steps that limbs and columns share. `$other` takes the rest.
macro_rules! lane_step {
    ($step:expr, $x:expr, $y:expr, $other:expr) => {
        match $step {
            Step::Add => $x.wrapping_add($y),
            Step::Subtract => $x.wrapping_sub($y),
            Step::Negate => $x.wrapping_neg(),
            Step::Times(factor) => $x.wrapping_mul(factor as _),
            _ => $other,
        }
    };
}

/// A lane of the product with the step's ξ, ξ − 1 or ξ̄: the factors of that lane and of the other one.
const fn complex_factors<M: Tower>(step: Step, lane: usize) -> [i32; 2] {
    let (real, subtracts_i) = step.complex_factor(M::XI);
    [real, if lane == 0 { -(M::NORM_OF_I as i32) } else { 1 } * if subtracts_i { -1 } else { 1 }]
}

impl<M: Tower, const N: usize, const LANES: usize> Stepwise for Place<M, i32, N, LANES> {
    #[inline(always)]
    fn apply<O: Operation>(&mut self, term: &Self) {
        let (width, old) = (Radix::<M, N>::WIDTH, self.lanes);
        for lane in 0..LANES {
            let x = old[lane];
            // Takes the rounded high bits of `whole` off `value`, and adds those of the place below.
            let mut carried = |value: i32, whole: i64| {
                let carry = if self.is_top { 0 } else { (whole.wrapping_add(1 << (width - 1)) >> width) as i32 };
                let below = core::mem::replace(&mut self.carry[usize::from(O::STEP == Step::Carry)][lane], carry);
                value.wrapping_sub(carry << width).wrapping_add(below)
            };
            self.lanes[lane] = lane_step!(
                O::STEP,
                x,
                term.lanes[lane],
                match O::STEP {
                    Step::Conjugate if lane == 0 => x,
                    Step::Conjugate => x.wrapping_neg(),
                    Step::Carry => carried(x, x.into()),
                    step => {
                        let [own, other] = complex_factors::<M>(step, lane);
                        let value = x.wrapping_mul(own).wrapping_add(old[LANES - 1 - lane].wrapping_mul(other));
                        if step == Step::Xi && own > 1 {
                            carried(value, i64::from(x).wrapping_mul(own.into()))
                        } else {
                            value
                        }
                    }
                }
            );
        }
    }
}

impl<M: Tower, const N: usize> Stepwise for Place<M, i64, N, 2> {
    #[inline(always)]
    fn apply<O: Operation>(&mut self, term: &Self) {
        if const { matches!(O::STEP, Step::Xi | Step::XiLessOne | Step::XiConjugate) && Radix::<M, N>::CARRIES_BEFORE_XI }
        {
            let width = Radix::<M, N>::WIDTH;
            for (x, carry) in self.lanes.iter_mut().zip(&mut self.carry[0]) {
                let kept = if self.is_top { *x } else { *x & ((1 << width) - 1) };
                (*x, *carry) = (kept.wrapping_add(*carry), *x >> width);
            }
        }
        let old = self.lanes;
        for lane in 0..2 {
            self.lanes[lane] = lane_step!(O::STEP, old[lane], term.lanes[lane], {
                let [own, other] = complex_factors::<M>(O::STEP, lane);
                old[lane].wrapping_mul(own.into()).wrapping_add(old[1 - lane].wrapping_mul(other.into()))
            });
        }
    }
}
