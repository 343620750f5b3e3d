#![doc = include_str!("../README.md")]
#![no_std]

#[cfg(feature = "alloc")]
extern crate alloc;
#[cfg(test)]
extern crate std;

#[macro_use]
mod operators;

mod arch;
#[cfg(feature = "bls")]
pub mod bls;
mod bytes;
mod curve;
mod dynamic;
mod error;
#[cfg(feature = "evm")]
pub mod evm;
mod field;
pub mod formats;
#[cfg(feature = "hash")]
pub mod hash;
#[cfg(feature = "methods")]
pub mod methods;
// The `pairing` crate is re-exported under that name.
#[path = "pairing/mod.rs"]
mod optimal_ate;
mod optional;
#[cfg(feature = "alloc")]
mod parallel;
#[macro_use]
mod params;
#[cfg(test)]
mod overflow_tests;
#[cfg(feature = "serde")]
mod serde_impls;
#[cfg(test)]
mod testing;
#[cfg(feature = "zeroize")]
mod zeroize_impls;

pub use arch::Backend;
pub use bytes::Bytes;
pub use curve::{
    Affine, BnGroup, CurveGroup, FixedBase, G1, G1Affine, G1Projective, G2, G2Affine, G2Projective, Projective,
};
pub use dynamic::{DynCurve, Encoded, GroupName};
pub use error::Error;
pub use field::{BnField, Fp, Fp2, Fp6, Fp12};
#[cfg(feature = "alloc")]
pub use optimal_ate::batch::pairing_batch;
pub use optimal_ate::{FinalExponent, G2Prepared, Gt, MillerLoopOutput, pairing, pairing_low_stack, pairing_product};
pub use params::{BaseModulus, BnCurve, BytesOf, ScalarModulus, alt_bn128, bn254_nogami, bn446, bn462, bn638};
#[doc(inline)]
pub use params::{alt_bn128::AltBn128, bn254_nogami::Bn254Nogami, bn446::Bn446, bn462::Bn462, bn638::Bn638};
pub use {::pairing, ff, group, rand_core, subtle};

/// What `define_curve!` expands to. Not part of the API.
#[doc(hidden)]
pub mod __private {
    pub use crate::curve::GeneratorTable;
    pub use crate::optimal_ate::GeneratorCell;
    pub use crate::optimal_ate::prepared::prepare_reusable;
    pub use crate::params::{Checks, Lengths, Parameters, Sizes};
}

/// The traits whose methods the crate's types have: `use neon_pairing::prelude::*`.
pub mod prelude {
    pub use ::pairing::{Engine, MillerLoopResult, MultiMillerLoop, PairingCurveAffine};
    pub use ff::{Field, PrimeField};
    pub use group::{Curve, CurveAffine, Group, GroupEncoding, UncompressedEncoding};

    pub use crate::{BnCurve, BnField, BnGroup};
}
