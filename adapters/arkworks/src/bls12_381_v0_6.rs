//! The same over `ark_bls12_381`'s types. Needs the feature `bls12_381`.

#[path = "shared/mod.rs"]
mod shared;

pub use shared::{Engine as Bls12_381, *};

use super::ark;

/// What the shared source sees of the curve.
mod curve {
    pub use ark_bls12_381::{Bls12_381 as Theirs, Fq, Fq2, Fq6, Fq12, Fr, g1, g2};
    pub use neon_pairing::{Bls12_381 as Ours, bls12_381 as neon};

    pub type G1Prepared = ark_ec::bls12::G1Prepared<ark_bls12_381::Config>;
}
