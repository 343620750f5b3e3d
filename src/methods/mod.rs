//! Every method of the five papers behind the crate, for comparing them on BN curves. Needs the feature `methods`, and `alloc`.
//!
//! The default path already has the winners, so a protocol needs nothing from here. They run
//! on the same traits and formulas. `cargo run --release --features methods --example report` times them all.
//!
//! ```
//! use neon_pairing::methods::{HardPart, MillerLoop, Multiplier, Squaring};
//! use neon_pairing::{bn254_nogami::*, prelude::*};
//!
//! let (p, q) = (G1Affine::generator(), G2Affine::generator());
//! for multiplier in Multiplier::available() {
//!     assert_eq!(multiplier.pairing(MillerLoop::Affine, &p, &q), Ok(Gt::generator()));
//! }
//! let output = MillerLoop::ProjectiveByProduct.output(&p, &q);
//! assert_eq!(HardPart::DuquesneFuentes.final_exponentiation(Squaring::Compressed, &output), Gt::generator());
//! ```

#[macro_use]
mod named;
#[macro_use]
mod multiplier;

mod ate;
mod batches;
mod coordinates;
#[cfg(target_has_atomic = "8")]
mod counts;
mod hard_part;
mod lucas;
mod miller;
#[cfg(test)]
pub(crate) mod overflow;
mod point;
#[cfg(target_has_atomic = "8")]
#[doc(hidden)]
pub mod recordings;
mod squaring;
mod tate;
mod tower;
mod workloads;

pub use ate::{ate, tate_on_g2};
pub use batches::{affine_pairings, affine_pairings_with, affine_product};
pub use coordinates::Coordinates;
#[cfg(target_has_atomic = "8")]
pub use counts::operation_counts;
pub use hard_part::HardPart;
pub use miller::MillerLoop;
pub use multiplier::{Multiplier, Unavailable};
pub use squaring::Squaring;
pub use tate::tate_on_g1;
pub use workloads::{Workload, workloads};

#[cfg(target_has_atomic = "8")]
pub use crate::arch::model::counter::Counts;
