//! Points of G2 with their lines computed in advance.

use core::any::Any;
use core::fmt;

use ff::Field;
use group::CurveAffine;

use super::lines::{Line, Move, Schedule, Walk};
use super::miller_loop::{self, CHUNK, Term, absorb_line, absorb_normalized_line, line_factors, product_of_chunks};
use crate::arch::{Arithmetic, Backend};
use crate::curve::{G1Affine, G2Affine};
use crate::field::lazy::{LazyFp12, Pair};
use crate::field::{Element, Timing};
#[cfg(has_neon)]
use crate::params::NeonFor;
use crate::params::{BaseModulus, BnCurve, Layout, LayoutOf, ScalarFor};

type Lines<B> = <LayoutOf<<B as Arithmetic>::Curve> as Layout>::Lines<Line<B>>;

/// The lines in the layout of the back end that made them.
#[derive(Clone)]
enum Stored<C: BnCurve> {
    Scalar(Lines<ScalarFor<BaseModulus<C>>>),
    #[cfg(has_neon)]
    Neon(Lines<NeonFor<BaseModulus<C>>>),
}

/// A point of G2 with its share of the Miller loop done, for pairing it many times.
///
/// `G2Prepared::from(q)` is constant-time. For a public point that is used often, such as a verifying key,
/// [`prepare_reusable_g2`](pairing::MultiMillerLoop::prepare_reusable_g2) works harder to make each use cheaper.
///
/// The lines are held inline: up to 22 KiB on the 254-bit curves, 53 KiB on `Bn446` and `Bn462`, and 97 KiB on `Bn638`.
///
/// ```
/// use neon_pairing::{alt_bn128::*, prelude::*};
///
/// let (p, q) = (G1Affine::generator(), G2Affine::generator());
/// let key = AltBn128::prepare_reusable_g2(q);
/// assert_eq!(AltBn128::multi_miller_loop(&[(&p, &key)]).final_exponentiation(), AltBn128::pairing(&p, &q));
/// ```
#[derive(Clone)]
pub struct G2Prepared<C: BnCurve> {
    point: G2Affine<C>,
    /// Whether l₁ and l₃ are divided by l₀.
    normalized: bool,
    lines: Stored<C>,
}

impl<C: BnCurve> G2Prepared<C> {
    /// Fills the lines where they will stay: they are too large to move about.
    #[inline(never)]
    fn new(point: &G2Affine<C>, normalized: bool) -> Self {
        let lines = match Backend::active() {
            #[cfg(has_neon)]
            Backend::Aarch64Neon | Backend::Armv7Neon => Stored::Neon(blank_lines::<NeonFor<BaseModulus<C>>>()),
            _ => Stored::Scalar(blank_lines::<ScalarFor<BaseModulus<C>>>()),
        };
        let mut prepared = Self { point: *point, normalized, lines };
        match &mut prepared.lines {
            Stored::Scalar(lines) => fill_lines(lines.as_mut(), point, normalized),
            #[cfg(has_neon)]
            Stored::Neon(lines) => fill_lines(lines.as_mut(), point, normalized),
        }
        prepared
    }

    /// `None` if another back end made them.
    fn lines<B: Arithmetic<Curve = C>>(&self) -> Option<&[Line<B>]> {
        let lines = match &self.lines {
            Stored::Scalar(lines) => lines as &dyn Any,
            #[cfg(has_neon)]
            Stored::Neon(lines) => lines,
        };
        lines.downcast_ref::<Lines<B>>().map(AsRef::as_ref)
    }
}

/// For `prepare_reusable_g2`.
pub fn prepare_reusable<C: BnCurve>(point: &G2Affine<C>) -> G2Prepared<C> {
    G2Prepared::new(point, true)
}

impl<C: BnCurve> From<&G2Affine<C>> for G2Prepared<C> {
    fn from(point: &G2Affine<C>) -> Self {
        Self::new(point, false)
    }
}

impl<C: BnCurve> From<G2Affine<C>> for G2Prepared<C> {
    fn from(point: G2Affine<C>) -> Self {
        Self::from(&point)
    }
}

/// Leaves the prepared identity.
#[cfg(feature = "zeroize")]
impl<C: BnCurve> zeroize::Zeroize for G2Prepared<C> {
    fn zeroize(&mut self) {
        fn wipe<B: Arithmetic>(lines: &mut [Line<B>]) {
            lines.fill([Pair::zero(); 3]);
            zeroize::optimization_barrier(lines);
        }
        self.point.zeroize();
        // A normalized line of zeros is 1.
        self.normalized = true;
        match &mut self.lines {
            Stored::Scalar(lines) => wipe(lines.as_mut()),
            #[cfg(has_neon)]
            Stored::Neon(lines) => wipe(lines.as_mut()),
        }
    }
}

impl<C: BnCurve> fmt::Debug for G2Prepared<C> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("G2Prepared").field(&self.point).finish()
    }
}

#[inline(always)]
pub fn blank_lines<B: Arithmetic>() -> Lines<B> {
    LayoutOf::<B::Curve>::lines([Pair::zero(); 3])
}

#[inline(never)]
pub fn fill_lines<B: Arithmetic>(lines: &mut [Line<B>], point: &G2Affine<B::Curve>, normalized: bool) {
    let mut walk = Walk::<B>::new(point);
    lines.iter_mut().zip(Schedule::<B::Curve>::MOVES).for_each(|(line, next)| *line = walk.step(*next));
    if normalized {
        normalize(lines);
    }
}

/// One inversion for all. The running product of the l₀ goes into l₁ and l₃, so it needs no storage.
#[inline(never)]
fn normalize<B: Arithmetic>(lines: &mut [Line<B>]) {
    let mut factor = Pair::one();
    let absorb = |[l0, l1, l3]: &mut Line<B>, factor: &mut Pair<B>| {
        (*l1, *l3, *factor) = (l1.mul(factor), l3.mul(factor), l0.mul(factor));
    };
    lines.iter_mut().for_each(|line| absorb(line, &mut factor));
    factor = factor.invert(Timing::Variable);
    lines.iter_mut().rev().for_each(|line| absorb(line, &mut factor));
}

pub struct Prepared<'a, B: Arithmetic> {
    pub lines: &'a [Line<B>],
    pub normalized: bool,
    /// y and −x; for normalized lines, 1/y and −x/y.
    pub factors: [Pair<B>; 2],
}

impl<B: Arithmetic> Term<B> for Prepared<'_, B> {
    #[inline(never)]
    fn absorb(&mut self, f: &mut Option<LazyFp12<B>>, index: usize, _: Move) {
        let line @ [_, l1, l3] = &self.lines[index];
        if self.normalized {
            absorb_normalized_line(f, [l1, l3], &self.factors)
        } else {
            absorb_line(f, line, &self.factors)
        }
    }
}

/// For a chunk's elements, none of them zero. `ff`'s own inverter branches on whether their product is.
#[inline(never)]
fn invert_each<F: Element>(elements: &mut [F]) {
    let (mut earlier, mut total) = ([F::ONE; 2 * CHUNK], F::ONE);
    for (element, earlier) in elements.iter().zip(&mut earlier) {
        (*earlier, total) = (total, total * element);
    }
    total = total.invert_or_zero(Timing::Constant);
    for (element, earlier) in elements.iter_mut().zip(earlier).rev() {
        (*element, total) = (total * earlier, total * *element);
    }
}

pub type Points<'a, C> = (&'a G1Affine<C>, &'a G2Prepared<C>);

/// `terms` is fused.
#[inline(never)]
pub fn product<B: Arithmetic>(terms: &mut dyn Iterator<Item = Points<'_, B::Curve>>) -> LazyFp12<B> {
    product_of_chunks(|| {
        let chunk: [_; 2 * CHUNK] = core::array::from_fn(|_| terms.next());
        let points = || chunk.iter().flatten();
        if points().any(|(_, q)| q.lines::<B>().is_none()) {
            return Some(miller_loop::projective(&mut points().map(|(p, q)| (*p, &q.point))));
        }

        let factors = chunk.map(|term| term.map_or([Field::ZERO; 2], |(p, q)| line_factors(p, q.point.is_identity())));
        let mut inverses = factors.map(|[y, _]| y);
        if points().any(|(_, q)| q.normalized) {
            invert_each(&mut inverses[..points().count()]);
        }
        miller_loop::run(&mut core::array::from_fn::<_, { 2 * CHUNK }, _>(|i| {
            let (_, q) = chunk[i]?;
            let factors = if q.normalized { [inverses[i], inverses[i] * factors[i][1]] } else { factors[i] };
            Some(Prepared {
                lines: q.lines()?,
                normalized: q.normalized,
                factors: factors.map(|factor| Pair::import([&factor; 2])),
            })
        }))
    })
}
