//! One short-Weierstrass group for G1 and G2, and scalar multiplication in those two and in Gt.

#[macro_use]
mod operators;

mod affine;
pub mod cofactor;
mod eisenstein;
mod encoding;
pub mod fixed_base;
mod formulas;
mod generator_table;
pub mod groups;
mod jacobian;
pub mod lattice;
#[cfg(feature = "alloc")]
pub mod msm;
pub mod multiply;
mod projective;

pub use affine::Affine;
pub use fixed_base::FixedBase;
pub use formulas::{LazyPoint, double_on_twist};
pub use generator_table::GeneratorTable;
pub use groups::{G1, G2, SourceGroup};
pub use multiply::{LazyGroup, PairingGroup};
pub use projective::Projective;

/// A point of G1, for storing and pairing.
pub type G1Affine<C> = Affine<G1<C>>;
/// A point of G1, for computing.
pub type G1Projective<C> = Projective<G1<C>>;
/// A point of G2, for storing and pairing.
pub type G2Affine<C> = Affine<G2<C>>;
/// A point of G2, for computing.
pub type G2Projective<C> = Projective<G2<C>>;
