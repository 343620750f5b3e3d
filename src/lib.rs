#![doc = include_str!("../README.md")]
#![no_std]

#[cfg(feature = "alloc")]
extern crate alloc;
#[cfg(any(test, feature = "rayon"))]
extern crate std;

// The layers. Each uses only those above it, and `PairingCurve`. `.ci/layers.py` checks that.
mod math;

mod arch;

#[macro_use]
mod common;

mod params;

mod field;

#[cfg(feature = "poly")]
pub mod poly;

#[macro_use]
mod curve;

mod optimal_ate;

#[macro_use]
mod curves;

mod interop;

mod protocols;

#[cfg(feature = "methods")]
pub mod methods;
#[cfg(all(compiles_a_curve, not(test)))]
#[doc(hidden)]
pub mod precompiled;

#[cfg(test)]
mod testing;

pub use arch::{Backend, with_data_independent_timing};
pub use common::bytes::Bytes;
pub use common::error::Error;
#[cfg(feature = "alloc")]
pub use curve::msm::PreparedBases;
pub use curve::{Affine, FixedBase, G1, G1Affine, G1Projective, G2, G2Affine, G2Projective, Projective};
pub use curve::{PairingGroup, SourceGroup};
pub use curves::exports::*;
pub use curves::{BnCurve, PairingCurve};
pub use field::{BnField, Fp, Fp2, Fp6, Fp12};
pub use interop::dynamic::{DynCurve, Encoded, GroupName};
pub use interop::formats;
#[cfg(feature = "serde")]
pub use interop::serde_forms::{decimal as serde_decimal, halo2curves as serde_halo2curves};
#[cfg(feature = "alloc")]
pub use optimal_ate::batch::pairing_batch;
pub use optimal_ate::{FinalExponent, G2Prepared, Gt, MillerLoopOutput, pairing, pairing_low_stack, pairing_product};
pub use params::{BaseModulus, BytesOf, Prime, ScalarModulus};
#[cfg(feature = "bls")]
pub use protocols::bls;
#[cfg(feature = "evm")]
pub use protocols::evm;
#[cfg(feature = "groth16")]
pub use protocols::groth16;
#[cfg(feature = "hash")]
pub use protocols::hash;
pub use {::pairing, ff, group, rand_core, subtle};

/// What `define_curve!` expands to, and what the C library needs. Not part of the API.
#[doc(hidden)]
pub mod __private {
    #[cfg(feature = "ff-013")]
    pub use pairing_023;
    #[cfg(feature = "serde")]
    pub use serde;

    pub use crate::arch::secrecy::with_secrets;
    pub use crate::common::bytes::GroupBytes;
    pub use crate::curve::GeneratorTable;
    pub use crate::curves::Lengths;
    pub use crate::math::{Sizes, Twist};
    pub use crate::optimal_ate::prepared::prepare_reusable;
    pub use crate::optimal_ate::{GeneratorCell, LineCount};
    pub use crate::params::{Checks, Family, Parameters};
}

/// The bounds for generic code, which the root and the [`prelude`] have too.
pub mod generic {
    pub use crate::{PairingCurve, PairingGroup, SourceGroup};
}

/// The traits whose methods the crate's types have: `use neon_pairing::prelude::*`.
pub mod prelude {
    pub use ::pairing::{Engine, MillerLoopResult, MultiMillerLoop, PairingCurveAffine};
    pub use ff::{Field, PrimeField};
    pub use group::{Curve, CurveAffine, Group, GroupEncoding, UncompressedEncoding};

    pub use crate::{BnCurve, BnField, PairingCurve, PairingGroup, SourceGroup};
}
