#![doc = include_str!("../README.md")]
#![allow(clippy::duplicate_mod, reason = "one source serves both curves and both versions of arkworks")]

#[cfg(feature = "v0_5")]
pub mod v0_5;
#[cfg(feature = "v0_6")]
pub mod v0_6;

pub use neon_pairing;
#[cfg(feature = "v0_6")]
#[doc(inline)]
pub use v0_6::*;
