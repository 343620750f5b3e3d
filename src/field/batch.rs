//! Many inversions for the price of one, by Montgomery's trick in both lanes.

use super::lazy::Pair;
use super::{Element, Timing};
use crate::arch::Arithmetic;

/// How many elements share an inversion. More would take more stack.
const BATCH: usize = 128;

/// Zeros stay zero.
#[inline(never)]
pub fn invert_all<B: Arithmetic, F: Element>(elements: &mut [F]) {
    let ones = Pair::<B>::import([&F::ONE; 2]);
    // Each two elements, and the products of those before them.
    let steps = &mut [[ones; 2]; BATCH / 2];
    for batch in elements.chunks_mut(BATCH) {
        let mut products = ones;
        for (two, step) in batch.chunks(2).zip(&mut *steps) {
            let [first, last] = [two[0], two[two.len() - 1]].map(|x| F::conditional_select(&x, &F::ONE, x.is_zero()));
            *step = [Pair::import([&first, &last]), products];
            products = products.scale(&step[0]);
        }
        let [first, second]: [F; 2] = products.export();
        let inverse = (first * second).invert_or_zero(Timing::Constant);
        let mut inverses = Pair::<B>::import([&(inverse * second), &(inverse * first)]);
        for (two, [values, earlier]) in batch.chunks_mut(2).zip(&*steps).rev() {
            for (element, inverse) in two.iter_mut().zip(inverses.scale(earlier).export::<F>()) {
                element.conditional_assign(&inverse, !element.is_zero());
            }
            inverses = inverses.scale(values);
        }
    }
}
