//! Groth's proofs of 2016, on any curve. Needs the feature `groth16`.
//!
//! This is the mathematics alone. The crate `neon-pairing-circom` puts snarkjs's files around it, and `neon-pairing-ark`
//! arkworks' types. A key comes from one of those tools' setups.
//!
//! **A proof's time, and the memory that it touches, depend on the witness.** So prove where nobody else can measure them.
//! The prover wipes what it derives from the witness, and the slices that you give it are yours to wipe. Verifying handles
//! public data, and its time may depend on it.
//!
//! ```
//! use neon_pairing::groth16::{Proof, ProvingKey, Reduction};
//! use neon_pairing::{AltBn128, Error, alt_bn128::Fr, poly};
//!
//! /// `a` and `b` hold the two factors of each constraint, and zeros up to a power of two.
//! fn prove(key: &ProvingKey<AltBn128>, assignment: &[Fr], a: &mut [Fr], b: &mut [Fr]) -> Result<Proof<AltBn128>, Error> {
//!     let reduction = Reduction::<AltBn128>::snarkjs(a.len())?;
//!     let c = &mut a.to_vec();
//!     poly::mul_assign(c, b)?;
//!     let quotient = reduction.quotient(a, b, c, || Ok::<(), Error>(()))?;
//!     key.prove_vartime(assignment, quotient, &mut rand::rng())
//! }
//! ```

mod prover;
mod query;
mod reduction;
mod verifier;

pub use prover::ProvingKey;
pub use query::Query;
pub use reduction::Reduction;
pub use verifier::{PreparedVerifyingKey, VerifyingKey};

use crate::{G1Affine, G2Affine, PairingCurve};

/// The three points of a proof. Anyone can turn a valid one into another, so never take it for a statement's identity.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Proof<C: PairingCurve> {
    /// A, which snarkjs calls `pi_a`.
    pub a: G1Affine<C>,
    /// B.
    pub b: G2Affine<C>,
    /// C.
    pub c: G1Affine<C>,
}
