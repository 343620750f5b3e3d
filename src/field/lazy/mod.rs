//! The tower's formulas, written once over any [`Arithmetic`](crate::arch::Arithmetic).
//!
//! Sums are not reduced, and each output coefficient is reduced once. A function takes and returns reduced pairs or
//! their negatives, unless it says otherwise. `docs/neon.md` gives the rules that keep the limbs from overflowing.
//! `docs/glossary.md` explains the words, and lists the sources that the comments name.

mod cyclotomic;
mod expression;
mod fp12;
mod fp6;
#[cfg(feature = "poly")]
mod lanewise;
mod pair;
#[cfg(feature = "methods")]
mod paired;
mod sparse;
mod two_at_once;
mod value;

pub use cyclotomic::{Compressed, decompress};
pub use expression::{Expression, PairExpression, WideExpression, lane_squares, lanes, product, square};
pub use fp6::LazyFp6;
pub use fp12::LazyFp12;
#[cfg(feature = "methods")]
pub use paired::Paired;
pub use two_at_once::TwoAtOnce;
pub use value::{Lazy, OneResidue, Pair, Single, TwoResidues, Wide};
