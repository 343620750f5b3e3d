//! For arkworks 0.5. Needs the feature `v0_5`.

#[cfg(feature = "bls12_381_v0_5")]
#[path = "bls12_381_v0_5.rs"]
pub mod bls12_381;
#[path = "shared/mod.rs"]
mod shared;

pub use shared::{Engine as Bn254, *};

/// What the shared source sees of the curve.
mod curve {
    pub use ark_bn254_05::{Bn254 as Theirs, Fq, Fq2, Fq6, Fq12, Fr, g1, g2};
    pub use neon_pairing::{AltBn128 as Ours, alt_bn128 as neon};

    pub type G1Prepared = ark_ec_05::bn::G1Prepared<ark_bn254_05::Config>;
}

/// What the shared source sees of this version.
mod ark {
    pub use ark_relations_05::r1cs::{self, Matrix};
    use r1cs::{ConstraintMatrices, ConstraintSystemRef, SynthesisError, SynthesisMode};
    pub use {
        ark_ec_05 as ec, ark_ff_05 as ff, ark_groth16_05 as groth16, ark_poly_05 as poly,
        ark_serialize_05 as serialize, ark_snark_05 as snark, ark_std_05::rand,
    };

    pub type Matrices<F> = ConstraintMatrices<F>;

    pub const MISMATCH: SynthesisError = SynthesisError::MalformedVerifyingKey;
    pub const PROVING: SynthesisMode = SynthesisMode::Prove { construct_matrices: true };

    pub fn rows<F: ff::Field>(matrices: &Matrices<F>) -> [Option<&Matrix<F>>; 3] {
        [&matrices.a, &matrices.b, &matrices.c].map(Some)
    }

    pub fn assignment<F: ff::Field>(system: &ConstraintSystemRef<F>) -> Result<Vec<F>, SynthesisError> {
        let system = system.borrow().ok_or(SynthesisError::MissingCS)?;
        Ok([&system.instance_assignment[..], &system.witness_assignment].concat())
    }
}
