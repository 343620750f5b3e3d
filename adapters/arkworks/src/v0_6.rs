//! For arkworks 0.6. The crate's root has the same items.

#[path = "shared/mod.rs"]
mod shared;

pub use shared::*;

/// What the shared source sees of this version.
mod ark {
    pub use ark_relations::gr1cs::{self as r1cs, Matrix};
    use bn254::Fr;
    use r1cs::{ConstraintSystemRef, SynthesisError, SynthesisMode};
    pub use {
        ark_bn254 as bn254, ark_ec as ec, ark_ff as ff, ark_groth16 as groth16, ark_poly as poly,
        ark_serialize as serialize, ark_snark as snark, ark_std::rand,
    };

    pub type Matrices = [Matrix<Fr>];

    pub const MISMATCH: SynthesisError = SynthesisError::ArityMismatch;
    pub const PROVING: SynthesisMode =
        SynthesisMode::Prove { construct_matrices: true, generate_lc_assignments: false };

    pub fn rows(matrices: &Matrices) -> [Option<&Matrix<Fr>>; 3] {
        [0, 1, 2].map(|index| matrices.get(index))
    }

    pub fn assignment(system: &ConstraintSystemRef<Fr>) -> Result<Vec<Fr>, SynthesisError> {
        let system = system.borrow().ok_or(SynthesisError::MissingCS)?;
        Ok([system.instance_assignment()?, system.witness_assignment()?].concat())
    }
}
