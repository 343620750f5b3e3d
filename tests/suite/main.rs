//! Tests through the public API, on every curve. `NEON_PAIRING_TEST_BACKEND` names another back end than the default.

#[macro_use]
mod harness;
mod reference;

#[cfg(feature = "bls")]
mod bls;
#[cfg(feature = "alloc")]
mod bulk;
mod dynamic;
mod encodings;
#[cfg(feature = "evm")]
mod evm;
mod extras;
mod formats;
mod frozen;
#[cfg(feature = "groth16")]
mod groth16;
mod groups;
#[cfg(feature = "hash")]
mod hashing;
mod hostile;
#[cfg(feature = "methods")]
mod methods;
#[cfg(feature = "alloc")]
mod msm;
mod pairings;
#[cfg(feature = "rayon")]
mod parallel;
#[cfg(feature = "poly")]
mod poly;
mod prime_fields;
mod published;
mod scalars;
mod strangers;
mod text;
mod tower;
mod vectors;
