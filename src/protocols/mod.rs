//! Protocols on top of the groups and the pairing, each behind its feature.

#[cfg(any(feature = "bls", feature = "groth16"))]
mod batches;
#[cfg(feature = "bls")]
pub mod bls;
#[cfg(feature = "evm")]
pub mod evm;
#[cfg(feature = "groth16")]
pub mod groth16;
#[cfg(feature = "hash")]
pub mod hash;
