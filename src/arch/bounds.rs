//! A stand-in back end that carries worst-case bounds in place of values, and panics where NEON could overflow.
//!
//! The kernels wrap around, so only the true value of an operand or a column has to fit. Each value is therefore kept as
//! a linear or bilinear form in independent unknowns, in which Karatsuba's terms cancel as they do in the limbs.

mod forms;
mod store;

use core::marker::PhantomData;
use core::sync::atomic::{AtomicUsize, Ordering};
use std::collections::BTreeMap;

use forms::{Bilinear, Form, LIMB_LIMIT, Linear, Size, Unknown};
use store::Handle;

use super::product::{COMPLEX, LANE_SQUARES, LANES, NEGATED_SQUARE};
use super::radix::Radix;
use super::steps::{Operation, Step, Steps, Stepwise, Terms};
use super::{Arithmetic, Mask};
use crate::params::{Constant, Modulus, Parameters};

/// A reduced value lies strictly within this many times the modulus.
const REDUCED: f64 = 2.0;
/// Just below 2⁶³, to allow for rounding.
const COLUMN_LIMIT: f64 = 9.223e18;

#[derive(Clone, Copy)]
pub struct Bounds<M, const N: usize>(PhantomData<M>);

#[derive(Clone, Copy)]
pub struct Pair<M, const N: usize>(Handle<Linear>, PhantomData<M>);

#[derive(Clone, Copy)]
pub struct Wide<M, const N: usize>(Handle<Bilinear>, PhantomData<M>);

impl<M: Modulus, const N: usize> Bounds<M, N> {
    const BASE: f64 = (1u64 << Radix::<M, N>::WIDTH) as f64;

    /// In units of the top limb.
    fn magnitude(limbs: &[i32; N]) -> f64 {
        limbs.iter().fold(0.0, |lower, limb| lower / Self::BASE + f64::from(*limb)).abs()
    }

    fn modulus() -> f64 {
        Self::magnitude(&Radix::<M, N>::MODULUS)
    }

    fn unknown(sizes: [Size; 2]) -> Pair<M, N> {
        static PAIRS: AtomicUsize = AtomicUsize::new(0);
        let pair = PAIRS.fetch_add(1, Ordering::Relaxed);
        Pair(Handle::new([0, 1].map(|lane| Linear([(1.0, Unknown { pair, lane, sizes })].into()))), PhantomData)
    }

    fn reduced() -> Pair<M, N> {
        Self::unknown([Size { limb: Self::BASE / 2.0, top: REDUCED * Self::modulus() + 1.0, value: REDUCED }; 2])
    }

    /// Follows `reduce.s` through one lane.
    fn check_reduction(wide: &Bilinear, addend: Size, large: bool) {
        let (base, modulus, mut columns) = (Self::BASE, Self::modulus(), wide.columns(N));
        assert!(addend.fits(), "an addend's limb overflows 32 bits");
        let (mut value, mut excess) = (wide.value() * modulus / base + addend.value, 0.0);
        if large {
            let estimate = columns[2 * N - 2] / base + 1.0 + addend.top;
            assert!(estimate <= LIMB_LIMIT, "the estimate of the excess overflows 32 bits");
            let ignored = columns[..2 * N - 2].iter().fold(0.0, |lower, column| (lower + column) / base) / base;
            let reciprocal = -f64::from(Radix::<M, N>::NEGATED_RECIPROCAL) / 2f64.powi(31);
            excess = estimate * reciprocal + 1.0;
            value =
                0.5 + (ignored + 2.0 + addend.limb / base) / modulus + estimate * (reciprocal - 1.0 / modulus).abs();
        }
        value += Self::magnitude(&Radix::<M, N>::FOLD) / modulus + 0.5;
        assert!(value < REDUCED - 1e-6, "a reduction may leave {value} times the modulus");

        columns.push(0.0);
        for j in 0..N {
            let [fold, limb] = [Radix::<M, N>::FOLD[j], Radix::<M, N>::MODULUS[j]].map(|limb| f64::from(limb).abs());
            (1..N).for_each(|row| columns[row + j] += base * fold);
            columns[N - 1 + j] += base / 2.0 * limb;
            columns[N + j] += excess * limb + addend.limb.max(addend.top);
        }
        columns.iter().fold(0.0, |carry, column| Self::carry_from(column + carry));
    }

    fn carry_from(column: f64) -> f64 {
        assert!(column < COLUMN_LIMIT, "a column overflows 64 bits: 2^{:.2}", column.log2());
        column / Self::BASE + 1.0
    }

    fn carry_columns(wide: &Bilinear) -> Bilinear {
        let (mut columns, mut carry) = (wide.columns(N), 0.0);
        for (k, column) in columns.iter_mut().enumerate() {
            (*column, carry) = (carry + if k < 2 * N - 2 { Self::BASE } else { *column }, Self::carry_from(*column));
        }
        Bilinear { blocks: BTreeMap::new(), opaque_columns: columns, opaque_value: wide.value() }
    }

    fn carry_limbs(size: Size) -> Size {
        assert!(size.fits(), "a limb overflows 32 bits before its carry");
        let carry = size.limb / Self::BASE + 1.0;
        Size { limb: Self::BASE / 2.0 + carry, top: size.top + carry, ..size }
    }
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

impl<M: Modulus, const N: usize> Stepwise for Pair<M, N> {
    fn apply<O: Operation>(&mut self, term: &Self) {
        let [a, b] = &*self.0.get();
        self.0 = match O::STEP {
            Step::Conjugate => Handle::new([a.clone(), b.times(-1.0)]),
            Step::XiConjugate => {
                assert!(M::Curve::XI <= 2, "the kernel has no spare registers to scale by more");
                Handle::new([b.clone().plus(M::Curve::XI.into(), a), a.times(-1.0).plus(M::Curve::XI.into(), b)])
            }
            Step::Carry => Bounds::<M, N>::unknown([a, b].map(|lane| Bounds::<M, N>::carry_limbs(lane.size()))).0,
            step => Handle::new(linear_step(step, &self.0.get(), &term.0.get())),
        };
    }
}

impl<M: Modulus, const N: usize> Stepwise for Wide<M, N> {
    fn apply<O: Operation>(&mut self, term: &Self) {
        self.0 = Handle::new(match O::STEP {
            Step::Xi | Step::XiLessOne | Step::XiConjugate => {
                let prepare =
                    if Radix::<M, N>::CARRIES_BEFORE_XI { Bounds::<M, N>::carry_columns } else { Bilinear::clone };
                let [a, b] = self.0.get().each_ref().map(prepare);
                let (real, subtracts_i) = O::STEP.complex_factor(M::Curve::XI);
                let imaginary = if subtracts_i { -1.0 } else { 1.0 };
                [a.times(real.into()).plus(-imaginary, &b), b.times(real.into()).plus(imaginary, &a)]
            }
            step => linear_step(step, &self.0.get(), &term.0.get()),
        });
    }
}

impl<M: Modulus, const N: usize> Arithmetic for Bounds<M, N> {
    type Curve = M::Curve;
    type Pair = Pair<M, N>;
    /// The second lane is zero.
    type Single = Pair<M, N>;
    type Wide = Wide<M, N>;

    fn import(_: [&[u64]; 2]) -> Self::Pair {
        let unpacked = Self::unknown([Size { limb: Self::BASE, top: Self::modulus() + 1.0, value: 1.0 }; 2]);
        Self::reduce::<false>(&Self::multiply::<LANES>(&unpacked, &Self::reduced()))
    }

    fn export(pair: &Self::Pair, _: [&mut [u64]; 2]) {
        Self::reduce::<false>(&Self::multiply::<LANES>(pair, &Self::reduced()));
    }

    fn constant<K: Constant>() -> Self::Pair {
        Self::reduced()
    }

    fn combine<S: Steps>(terms: Terms<Self::Pair>) -> Self::Pair {
        S::evaluate(terms)
    }

    fn combine_single<S: Steps>(terms: Terms<Self::Single>) -> Self::Single {
        S::evaluate(terms)
    }

    fn join(first: &Self::Single, second: &Self::Single) -> Self::Pair {
        Pair(Handle::new([first.0.get()[0].clone(), second.0.get()[0].clone()]), PhantomData)
    }

    fn lane<const INDEX: usize>(pair: &Self::Pair) -> Self::Single {
        Pair(Handle::new([pair.0.get()[INDEX].clone(), Linear::default()]), PhantomData)
    }

    fn combine_wide<S: Steps>(terms: Terms<Self::Wide>) -> Self::Wide {
        S::evaluate(terms)
    }

    fn multiply<const KIND: u8>(a: &Self::Pair, b: &Self::Pair) -> Self::Wide {
        let ([a0, a1], [b0, b1]) = (&*a.0.get(), &*b.0.get());
        let lanes = match KIND {
            LANES => [a0.product(b0), a1.product(b1)],
            LANE_SQUARES => [a0, a1].map(|a| a.product(&a.times(2.0)).times(0.5)),
            COMPLEX => [a0.product(b0).plus(-1.0, &a1.product(b1)), a0.product(b1).plus(1.0, &a1.product(b0))],
            _ => [a0.clone().plus(-1.0, a1).product(&a0.clone().plus(1.0, a1)), a1.product(&a0.times(2.0))]
                .map(|lane| lane.times(if KIND == NEGATED_SQUARE { -1.0 } else { 1.0 })),
        };
        Wide(Handle::new(lanes), PhantomData)
    }

    fn multiply_add<const KIND: u8>(sum: &Self::Wide, a: &Self::Pair, b: &Self::Pair) -> Self::Wide {
        Wide(Handle::new(linear_step(Step::Add, &sum.0.get(), &Self::multiply::<KIND>(a, b).0.get())), PhantomData)
    }

    fn reduce<const LARGE: bool>(wide: &Self::Wide) -> Self::Pair {
        wide.0
            .get()
            .iter()
            .for_each(|lane| Self::check_reduction(lane, Size::default(), LARGE || Radix::<M, N>::ALWAYS_LARGE));
        Self::reduced()
    }

    fn reduce_add(wide: &Self::Wide, addend: &Self::Pair) -> Self::Pair {
        wide.0
            .get()
            .iter()
            .zip(&*addend.0.get())
            .for_each(|(lane, addend)| Self::check_reduction(lane, addend.size(), true));
        Self::reduced()
    }

    fn select_single<const COUNT: usize>(candidates: [&Self::Single; COUNT], masks: &[Mask; COUNT]) -> Self::Single {
        Self::select(candidates, masks)
    }

    fn select<const COUNT: usize>(candidates: [&Self::Pair; COUNT], _: &[Mask; COUNT]) -> Self::Pair {
        let largest = |lane: usize| {
            candidates.iter().fold(Size::default(), |most, pair| most.zip(pair.0.get()[lane].size(), f64::max))
        };
        Self::unknown([largest(0), largest(1)])
    }
}
