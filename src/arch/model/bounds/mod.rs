//! A stand-in arithmetic that carries worst-case bounds in place of values, and panics where a real one could overflow.
//!
//! The kernels wrap around, so only the true value of an operand or a column has to fit. Each value is therefore kept as
//! a linear or bilinear form in independent unknowns, in which Karatsuba's terms cancel as they do in the limbs.

mod forms;
mod setting;
mod store;

use core::marker::PhantomData;
use core::sync::atomic::{AtomicUsize, Ordering};

use forms::{Bilinear, Form, Linear, Size, Unknown};
pub use setting::Setting;
use store::Handle;

use subtle::Choice;

use crate::arch::product::{COMPLEX, LANE_SQUARES, LANES, LESS_SQUARED_DIFFERENCE};
use crate::arch::steps::{Add, Operation, Step, Steps, Stepwise, Terms};
use crate::arch::{Arithmetic, Mask, Timing};
use crate::math::limb_count::MOST_PACKED;
use crate::math::{Constant, Tower};

/// The tower only names whose formulas run. The radix and ξ come from the thread's [`Setting`].
#[derive(Clone, Copy)]
pub struct Bounds<T>(PhantomData<T>);

#[derive(Clone, Copy)]
pub struct Pair(Handle<Linear>);

/// Beside the forms, a bound for `Redundant`, where nothing cancels. It is in units of mR.
#[derive(Clone, Copy)]
pub struct Wide(Handle<Bilinear>, f64);

impl Wide {
    fn check_reduction_on_words(&self) {
        #[cfg(multiplies_words)]
        assert!(
            self.1 <= crate::arch::portable::redundant::MOST_EXCESS as f64,
            "the estimate of a reduction on words may fail"
        );
    }
}

fn unknown(sizes: [Size; 2]) -> Pair {
    static PAIRS: AtomicUsize = AtomicUsize::new(0);
    let pair = PAIRS.fetch_add(1, Ordering::Relaxed);
    Pair(Handle::new([0, 1].map(|lane| Linear([(1.0, Unknown { pair, lane, sizes })].into()))))
}

fn reduced() -> Pair {
    unknown([Setting::current().reduced(); 2])
}

fn norm_of_i() -> f64 {
    Setting::current().norm_of_i.into()
}

fn linear_step<F: Form>(step: Step, [a, b]: &[F; 2], [c, d]: &[F; 2]) -> [F; 2] {
    match step {
        Step::Add => [a.clone().plus(1.0, c), b.clone().plus(1.0, d)],
        Step::Subtract => [a.clone().plus(-1.0, c), b.clone().plus(-1.0, d)],
        Step::Negate => [a.times(-1.0), b.times(-1.0)],
        Step::Times(factor) => [a.times(factor.into()), b.times(factor.into())],
        _ => unreachable!("a step for the other kind of value"),
    }
}

impl Stepwise for Pair {
    fn apply<O: Operation>(&mut self, term: &Self) {
        let [a, b] = &*self.0.get();
        self.0 = match O::STEP {
            Step::Conjugate => Handle::new([a.clone(), b.times(-1.0)]),
            Step::XiConjugate => {
                assert!(Setting::current().xi <= 2, "the kernel has no spare registers to scale by more");
                Handle::new([
                    b.times(norm_of_i()).plus(Setting::current().xi.into(), a),
                    a.times(-1.0).plus(Setting::current().xi.into(), b),
                ])
            }
            Step::Xi => {
                let scaled = &*match Setting::current().xi {
                    0 => Handle::new(Default::default()),
                    1 => self.0,
                    _ => unknown([a, b].map(|lane| Setting::current().scale_by_xi(lane.size()))).0,
                }
                .get();
                Handle::new([scaled[0].clone().plus(-norm_of_i(), b), scaled[1].clone().plus(1.0, a)])
            }
            Step::Carry => unknown([a, b].map(|lane| Setting::current().carry_limbs(lane.size()))).0,
            step => Handle::new(linear_step(step, &self.0.get(), &term.0.get())),
        };
    }
}

impl Stepwise for Wide {
    fn apply<O: Operation>(&mut self, term: &Self) {
        self.1 = match O::STEP {
            Step::Add | Step::Subtract => self.1 + term.1,
            Step::Times(factor) => self.1 * f64::from(factor),
            Step::Negate => self.1,
            _ => self.1 * (f64::from(Setting::current().xi.max(1)) + norm_of_i()),
        };
        self.0 = Handle::new(match O::STEP {
            Step::Xi | Step::XiLessOne | Step::XiConjugate => {
                let [a, b] = self.0.get().each_ref().map(|lane| Setting::current().prepare_for_xi(lane));
                let (real, subtracts_i) = O::STEP.complex_factor(Setting::current().xi);
                let imaginary = if subtracts_i { -1.0 } else { 1.0 };
                [a.times(real.into()).plus(-imaginary * norm_of_i(), &b), b.times(real.into()).plus(imaginary, &a)]
            }
            step => linear_step(step, &self.0.get(), &term.0.get()),
        });
    }
}

impl<T: Tower> Arithmetic for Bounds<T> {
    type Tower = T;
    type Pair = Pair;
    /// The second lane is zero.
    type Single = Pair;
    type Wide = Wide;

    fn import(words: [&[u64]; 2]) -> Self::Pair {
        Self::reduce::<false>(&Self::multiply::<LANES>(&Self::import_unscaled(words), &reduced()))
    }

    fn import_unscaled(_: [&[u64]; 2]) -> Self::Pair {
        let Setting { base, modulus, .. } = Setting::current();
        unknown([Size { limb: base, top: modulus + 1.0, value: 1.0 }; 2])
    }

    fn export_unscaled(pair: &Self::Pair, _: [&mut [u64]; 2]) {
        for size in pair.0.get().iter().map(Linear::size) {
            assert!(size.fits() && size.value <= MOST_PACKED.into(), "a value is too large to pack");
        }
    }

    fn import_factor(_: [&[u64]; 2]) -> Self::Pair {
        let Setting { base, modulus, .. } = Setting::current();
        // The shift takes the modulus's highest bit no further than the top limb's.
        let top = base * modulus / modulus.log2().ceil().exp2();
        unknown([Size { limb: base, top, value: top / modulus }; 2])
    }

    fn export(pair: &Self::Pair, _: [&mut [u64]; 2]) {
        Self::reduce::<false>(&Self::multiply::<LANES>(pair, &reduced()));
    }

    fn constant<K: Constant>() -> Self::Pair {
        reduced()
    }

    fn combine<S: Steps>(terms: Terms<Self::Pair>) -> Self::Pair {
        S::evaluate(terms)
    }

    fn combine_single<S: Steps>(terms: Terms<Self::Single>) -> Self::Single {
        S::evaluate(terms)
    }

    fn join(first: &Self::Single, second: &Self::Single) -> Self::Pair {
        Pair(Handle::new([first.0.get()[0].clone(), second.0.get()[0].clone()]))
    }

    fn lane<const INDEX: usize>(pair: &Self::Pair) -> Self::Single {
        Pair(Handle::new([pair.0.get()[INDEX].clone(), Linear::default()]))
    }

    fn combine_wide<S: Steps>(terms: Terms<Self::Wide>) -> Self::Wide {
        S::evaluate(terms)
    }

    fn multiply<const KIND: u8>(a: &Self::Pair, b: &Self::Pair) -> Self::Wide {
        let a = if KIND == LESS_SQUARED_DIFFERENCE { &Self::difference(a, b) } else { a };
        let ([a0, a1], [b0, b1]) = (&*a.0.get(), &*b.0.get());
        let (is_square, q) = (KIND != LANES && KIND != COMPLEX, norm_of_i());
        assert!(
            !is_square || [a0, a1].iter().all(|a| a.times(2.0).fits_as_operand()),
            "a square's doubled limb overflows"
        );
        let lanes = match KIND {
            LANES => [a0.product(b0), a1.product(b1)],
            LANE_SQUARES => [a0, a1].map(|a| a.product(a)),
            COMPLEX => [a0.product(b0).plus(-1.0, &a1.times(q).product(b1)), a0.product(b1).plus(1.0, &a1.product(b0))],
            _ if q > 1.0 => [a0.product(a0).plus(-0.5, &a1.times(2.0 * q).product(a1)), a0.product(a1).times(2.0)],
            _ => [a0.clone().plus(-1.0, a1).product(&a0.clone().plus(1.0, a1)), a0.product(a1).times(2.0)],
        };
        let sign = if KIND == LESS_SQUARED_DIFFERENCE { -1.0 } else { 1.0 };
        // Both factors are below 4m, and 4m < R, or else they are below m.
        Wide(Handle::new(lanes.map(|lane| lane.times(sign))), 4.0 * q)
    }

    fn multiply_add<const KIND: u8>(sum: &Self::Wide, a: &Self::Pair, b: &Self::Pair) -> Self::Wide {
        let mut total = *sum;
        total.apply::<Add>(&Self::multiply::<KIND>(a, b));
        total
    }

    fn reduce<const LARGE: bool>(wide: &Self::Wide) -> Self::Pair {
        wide.check_reduction_on_words();
        wide.0.get().iter().for_each(|lane| Setting::current().check_reduction(lane, Size::default(), LARGE));
        reduced()
    }

    fn reduce_add(wide: &Self::Wide, addend: &Self::Pair) -> Self::Pair {
        wide.check_reduction_on_words();
        wide.0
            .get()
            .iter()
            .zip(&*addend.0.get())
            .for_each(|(lane, addend)| Setting::current().check_reduction(lane, addend.size(), true));
        reduced()
    }

    fn select_single<const COUNT: usize>(candidates: [&Self::Single; COUNT], masks: &[Mask; COUNT]) -> Self::Single {
        Self::select(candidates, masks)
    }

    fn select<const COUNT: usize>(candidates: [&Self::Pair; COUNT], _: &[Mask; COUNT]) -> Self::Pair {
        let largest = |lane: usize| {
            candidates.iter().fold(Size::default(), |most, pair| most.zip(pair.0.get()[lane].size(), f64::max))
        };
        unknown([largest(0), largest(1)])
    }

    fn is_zero(pair: &Self::Pair) -> Choice {
        Self::export_unscaled(pair, Default::default());
        Choice::from(0)
    }

    fn invert(single: &Self::Single, _: Timing) -> Self::Single {
        Self::export(&Self::join(single, single), Default::default());
        Self::lane::<0>(&Self::import(Default::default()))
    }
}
