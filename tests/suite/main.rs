//! Tests through the public API, on every curve and on every back end that the CPU can run.

#[macro_use]
mod harness;
mod reference;

#[cfg(feature = "bls")]
mod bls;
mod dynamic;
mod encodings;
#[cfg(feature = "evm")]
mod evm;
mod extras;
mod formats;
mod groups;
#[cfg(feature = "hash")]
mod hashing;
#[cfg(feature = "methods")]
mod methods;
#[cfg(feature = "alloc")]
mod msm;
mod pairings;
mod prime_fields;
mod scalars;
mod tower;
mod vectors;
