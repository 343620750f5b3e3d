//! A whole arithmetic over any lanes, with no assembly. WebAssembly runs it.

use core::array::from_fn;
use core::marker::PhantomData;

use subtle::Choice;

use super::lanes::Carries;
use super::linear::combine;
use super::product::product;
use super::reduce::reduce;
use super::{Columns, Convert, Limbs, Radix};
use crate::arch::steps::{Steps, Terms};
use crate::arch::{Arithmetic, Mask, Timing, exported};
use crate::math::{Constant, Tower};

#[derive(Clone, Copy)]
pub struct OnLimbs<M, const L: usize, const N: usize, X>(PhantomData<(M, X)>);

#[inline(always)]
fn select<const N: usize, const LANES: usize, const COUNT: usize>(
    candidates: [&[[i32; LANES]; N]; COUNT],
    masks: &[Mask; COUNT],
) -> [[i32; LANES]; N] {
    let mut chosen = [[0; LANES]; N];
    for (candidate, mask) in candidates.iter().zip(masks) {
        for (limb, offered) in chosen.as_flattened_mut().iter_mut().zip(candidate.as_flattened()) {
            *limb |= offered & mask.signed() as i32;
        }
    }
    chosen
}

#[inline(never)]
fn reduction<X: Carries, M: Tower, const N: usize, const LARGE: bool>(wide: &Columns<N>) -> Limbs<N> {
    reduce::<X, M, N, LARGE>(wide, None)
}

impl<M: Tower, const L: usize, const N: usize, X: Carries> Arithmetic for OnLimbs<M, L, N, X> {
    type Tower = M;
    type Pair = Limbs<N>;
    type Single = [[i32; 1]; N];
    type Wide = Columns<N>;

    #[inline(never)]
    fn import(words: [&[u64]; 2]) -> Self::Pair {
        Convert::<M, L, N>::import::<Self>(words)
    }

    #[inline(never)]
    fn export(pair: &Self::Pair, words: [&mut [u64]; 2]) {
        Convert::<M, L, N>::export::<Self>(pair, words);
    }

    #[inline(never)]
    fn import_unscaled(words: [&[u64]; 2]) -> Self::Pair {
        Convert::<M, L, N>::unpack(words)
    }

    #[inline(never)]
    fn export_unscaled(pair: &Self::Pair, words: [&mut [u64]; 2]) {
        Convert::<M, L, N>::pack(pair, words);
    }

    #[inline(never)]
    fn import_factor(words: [&[u64]; 2]) -> Self::Pair {
        Convert::<M, L, N>::shift_inward(words).unwrap_or_else(|| Self::import(words))
    }

    #[inline(always)]
    fn constant<K: Constant>() -> Self::Pair {
        const { Convert::<M, L, N>::encode(&K::VALUE) }
    }

    #[inline(never)]
    fn combine<S: Steps>([a, b, c, d]: Terms<Self::Pair>) -> Self::Pair {
        let mut total = Limbs::new([[0; 2]; N]);
        combine::<S, M, i32, N, 2>([&a.limbs, &b.limbs, &c.limbs, &d.limbs], |i, limb| total.limbs[i] = limb);
        total
    }

    #[inline]
    fn combine_single<S: Steps>([a, b, c, d]: Terms<Self::Single>) -> Self::Single {
        let mut total = [[0]; N];
        combine::<S, M, i32, N, 1>([a, b, c, d], |i, limb| total[i] = limb);
        total
    }

    #[inline(never)]
    fn combine_wide<S: Steps>([a, b, c, d]: Terms<Self::Wide>) -> Self::Wide {
        let terms = [a.get(), b.get(), c.get(), d.get()];
        // SAFETY: `combine` gives each place that its terms have.
        unsafe { Columns::new(|out| combine::<S, M, i64, N, 2>(terms, |k, column| _ = out[k].write(column))) }
    }

    #[inline]
    fn join(first: &Self::Single, second: &Self::Single) -> Self::Pair {
        Limbs::new(from_fn(|i| [first[i][0], second[i][0]]))
    }

    #[inline]
    fn lane<const INDEX: usize>(pair: &Self::Pair) -> Self::Single {
        from_fn(|i| [pair.limbs[i][INDEX]])
    }

    #[inline(never)]
    fn multiply<const KIND: u8>(a: &Self::Pair, b: &Self::Pair) -> Self::Wide {
        product::<X, M, N, KIND>(a, b, None)
    }

    #[inline(never)]
    fn multiply_add<const KIND: u8>(sum: &Self::Wide, a: &Self::Pair, b: &Self::Pair) -> Self::Wide {
        product::<X, M, N, KIND>(a, b, Some(sum))
    }

    #[inline(always)]
    fn reduce<const LARGE: bool>(wide: &Self::Wide) -> Self::Pair {
        if const { LARGE || Radix::<M, N>::ALWAYS_LARGE } {
            reduction::<X, M, N, true>(wide)
        } else {
            reduction::<X, M, N, false>(wide)
        }
    }

    #[inline(never)]
    fn reduce_add(wide: &Self::Wide, addend: &Self::Pair) -> Self::Pair {
        reduce::<X, M, N, true>(wide, Some((addend, 1)))
    }

    fn select<const COUNT: usize>(candidates: [&Self::Pair; COUNT], masks: &[Mask; COUNT]) -> Self::Pair {
        Limbs::new(select(candidates.map(|candidate| &candidate.limbs), masks))
    }

    fn select_single<const COUNT: usize>(candidates: [&Self::Single; COUNT], masks: &[Mask; COUNT]) -> Self::Single {
        select(candidates, masks)
    }

    fn is_zero(pair: &Self::Pair) -> Choice {
        exported::is_zero::<Self, L>(pair)
    }

    fn invert(single: &Self::Single, timing: Timing) -> Self::Single {
        exported::invert::<Self, L>(single, timing)
    }
}
