//! For arkworks 0.5. Needs the feature `v0_5`.

#[path = "shared/mod.rs"]
mod shared;

pub use shared::*;

/// What the shared source sees of this version.
mod ark {
    pub use ark_relations_05::r1cs::{self, Matrix};
    use bn254::Fr;
    use r1cs::{ConstraintMatrices, ConstraintSystemRef, SynthesisError, SynthesisMode};
    pub use {
        ark_bn254_05 as bn254, ark_ec_05 as ec, ark_ff_05 as ff, ark_groth16_05 as groth16, ark_poly_05 as poly,
        ark_serialize_05 as serialize, ark_snark_05 as snark, ark_std_05::rand,
    };

    pub type Matrices = ConstraintMatrices<Fr>;

    pub const MISMATCH: SynthesisError = SynthesisError::MalformedVerifyingKey;
    pub const PROVING: SynthesisMode = SynthesisMode::Prove { construct_matrices: true };

    pub fn rows(matrices: &Matrices) -> [Option<&Matrix<Fr>>; 3] {
        [&matrices.a, &matrices.b, &matrices.c].map(Some)
    }

    pub fn assignment(system: &ConstraintSystemRef<Fr>) -> Result<Vec<Fr>, SynthesisError> {
        let system = system.borrow().ok_or(SynthesisError::MissingCS)?;
        Ok([&system.instance_assignment[..], &system.witness_assignment].concat())
    }
}
