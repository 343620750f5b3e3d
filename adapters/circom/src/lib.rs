#![doc = include_str!("../README.md")]

mod curve;
mod error;
mod json;
mod memory;
mod output;
mod progress;
mod prover;
mod sections;
mod source;
mod witness;
mod zkey;

pub use curve::Curve;
pub use error::{Error, ErrorKind};
pub use json::{Json, verify};
pub use output::Output;
pub use prover::Prover;
pub use witness::Witness;
pub use zkey::Header;
pub use {neon_pairing, serde_json};
