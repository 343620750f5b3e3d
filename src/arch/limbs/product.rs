//! Products of limbs, as columns. Above nine limbs they take one level of Karatsuba's method.
//!
//! - Inputs: each limb fits 32 bits, also as the kind uses it: times −i², in a sum or a difference of its two lanes, or
//!   doubled. Above nine limbs, so does the difference of any two.
//! - Output: the 2N − 1 columns, modulo 2⁶⁴.

use core::mem::MaybeUninit;

use super::lanes::{Lanes, unrolled};
use super::{Columns, Limbs};
use crate::arch::product::{COMPLEX, LANE_SQUARES, LANES, LESS_SQUARED_DIFFERENCE};
use crate::math::Tower;
use crate::math::limb_count::is_halved;

/// The product of the given kind, plus `sum`.
#[inline(always)]
pub fn product<X: Lanes, M: Tower, const N: usize, const KIND: u8>(
    a: &Limbs<N>,
    b: &Limbs<N>,
    sum: Option<&Columns<N>>,
) -> Columns<N> {
    // SAFETY: `fill` stores the columns below 3·half, and those from there up to 2N − 2.
    unsafe {
        Columns::new(
            #[inline(always)]
            |out| fill::<X, M, N, KIND>(out, a, b, sum),
        )
    }
}

/// With a = a′ + a″x and b likewise, it is L + (L + H + D)x + Hx², for L = a′b′, H = a″b″ and D = (a′ − a″)(b″ − b′). The
/// upper half of L and the lower half of H meet twice, so they share their columns.
#[inline(always)]
fn fill<X: Lanes, M: Tower, const N: usize, const KIND: u8>(
    out: &mut [MaybeUninit<[i64; 2]>],
    a: &Limbs<N>,
    b: &Limbs<N>,
    sum: Option<&Columns<N>>,
) {
    let (zero, zero_column) = (X::limb(&[0; 2]), X::column(&[0; 2]));
    let operand = |limbs: &Limbs<N>, index: usize| limbs.limbs.get(index).map_or(zero, X::limb);
    let left = |i| match KIND {
        LESS_SQUARED_DIFFERENCE => X::subtract(operand(a, i), operand(b, i)),
        _ => operand(a, i),
    };
    let right = |i| if const { matches!(KIND, LANES | COMPLEX) } { operand(b, i) } else { left(i) };
    let plus_sum = |k: usize, column| sum.map_or(column, |sum| X::add_columns(X::column(&sum.get()[k]), column));

    let mut store = |k: usize, column| _ = out[k].write(X::column_lanes(column));
    if const { !is_halved(N) } {
        let factors = &Factors::<X, N>::new::<M, KIND>(N, left, right);
        let start = |k: usize| sum.map_or(zero_column, |sum| X::column(&sum.get()[k]));
        return unrolled!(2 * N - 1, |k| store(k, factors.add_column(k, start(k))));
    }
    let (half, mut low, mut high) = (N.div_ceil(2), [zero_column; N], [zero_column; N]);
    let factors = &Factors::<X, N>::new::<M, KIND>(half, left, right);
    unrolled!(2 * half - 1, |k| {
        *if k < half { &mut low[k] } else { &mut high[k - half] } = factors.add_column(k, zero_column);
        if k < half {
            store(k, plus_sum(k, low[k]));
        }
    });
    let factors = &Factors::<X, N>::new::<M, KIND>(N - half, |i| left(half + i), |i| right(half + i));
    unrolled!(2 * (N - half) - 1, |k| {
        high[k] = factors.add_column(k, high[k]);
        if k >= half {
            store(2 * half + k, plus_sum(2 * half + k, high[k]));
        }
    });
    let differences = (|i| X::subtract(left(i), left(half + i)), |i| X::subtract(right(half + i), right(i)));
    let factors = &Factors::<X, N>::new::<M, KIND>(half, differences.0, differences.1);
    unrolled!(half, |k| {
        store(half + k, factors.add_column(k, plus_sum(half + k, X::add_columns(low[k], high[k]))));
        let both = X::add_columns(high[k], high.get(half + k).copied().unwrap_or(zero_column));
        store(2 * half + k, factors.add_column(half + k, plus_sum(2 * half + k, both)));
    });
}

/// `len` limbs on either side, such that any kind of product is one or two passes of lane by lane.
struct Factors<X: Lanes, const N: usize> {
    len: usize,
    passes: usize,
    left: [[X::Limb; 2]; N],
    right: [[X::Limb; 2]; N],
}

impl<X: Lanes, const N: usize> Factors<X, N> {
    /// A square takes (a₀ − a₁, a₀) against (a₀ + a₁, 2a₁), where i² = −1. Otherwise a product in Fp2 is a·b₀ + (i·a)·b₁.
    #[inline(always)]
    fn new<M: Tower, const KIND: u8>(len: usize, a: impl Fn(usize) -> X::Limb, b: impl Fn(usize) -> X::Limb) -> Self {
        let is_complex = KIND == COMPLEX || M::NORM_OF_I > 1 && !matches!(KIND, LANES | LANE_SQUARES);
        let zero = X::limb(&[0; 2]);
        let signed = |a| if KIND == LESS_SQUARED_DIFFERENCE { X::subtract(zero, a) } else { a };
        let left = |a: X::Limb| match KIND {
            LANES | LANE_SQUARES => [a; 2],
            _ if is_complex => [a, X::straddle((0..M::NORM_OF_I).fold(zero, |sum, _| X::subtract(sum, a)), a)],
            _ => [X::firsts(X::subtract(a, X::seconds(a, a)), a); 2],
        };
        let right = |b: X::Limb| match KIND {
            LANES | LANE_SQUARES => [b; 2],
            _ if is_complex => [X::firsts(b, b), X::seconds(b, b)],
            _ => [X::add(b, X::seconds(b, b)); 2],
        };
        let mut factors =
            Self { len, passes: 1 + usize::from(is_complex), left: [[zero; 2]; N], right: [[zero; 2]; N] };
        unrolled!(len, |i| {
            let (left, right) = (left(signed(a(i))), right(b(i)));
            for pass in 0..factors.passes {
                (factors.left[i][pass], factors.right[i][pass]) = (X::factor(left[pass]), X::factor(right[pass]));
            }
        });
        factors
    }

    #[cfg_attr(unrolls, inline(always))]
    fn add_column(&self, k: usize, mut sum: X::Column) -> X::Column {
        for i in (k + 1).saturating_sub(self.len)..self.len.min(k + 1) {
            sum = X::add_columns(sum, X::multiply(self.left[i][0], self.right[k - i][0]));
            if self.passes == 2 {
                sum = X::add_columns(sum, X::multiply(self.left[i][1], self.right[k - i][1]));
            }
        }
        sum
    }
}
