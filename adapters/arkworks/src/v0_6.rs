//! For arkworks 0.6. The crate's root has the same items.

#[cfg(feature = "bls12_381")]
#[path = "bls12_381_v0_6.rs"]
pub mod bls12_381;
#[path = "shared/mod.rs"]
mod shared;

pub use shared::{Engine as Bn254, *};

/// What the shared source sees of the curve.
mod curve {
    pub use ark_bn254::{Bn254 as Theirs, Fq, Fq2, Fq6, Fq12, Fr, g1, g2};
    pub use neon_pairing::{AltBn128 as Ours, alt_bn128 as neon};

    pub type G1Prepared = ark_ec::bn::G1Prepared<ark_bn254::Config>;
}

/// What the shared source sees of this version.
mod ark {
    pub use ark_relations::gr1cs::{self as r1cs, Matrix};
    use r1cs::{ConstraintSystemRef, SynthesisError, SynthesisMode};
    pub use {
        ark_ec as ec, ark_ff as ff, ark_groth16 as groth16, ark_poly as poly, ark_serialize as serialize,
        ark_snark as snark, ark_std::rand,
    };

    pub type Matrices<F> = [Matrix<F>];

    pub const MISMATCH: SynthesisError = SynthesisError::ArityMismatch;
    pub const PROVING: SynthesisMode =
        SynthesisMode::Prove { construct_matrices: true, generate_lc_assignments: false };

    pub fn rows<F: ff::Field>(matrices: &Matrices<F>) -> [Option<&Matrix<F>>; 3] {
        [0, 1, 2].map(|index| matrices.get(index))
    }

    pub fn assignment<F: ff::Field>(system: &ConstraintSystemRef<F>) -> Result<Vec<F>, SynthesisError> {
        let system = system.borrow().ok_or(SynthesisError::MissingCS)?;
        Ok([system.instance_assignment()?, system.witness_assignment()?].concat())
    }
}
