//! The papers' methods, against `num-bigint` and the default path.

#[macro_use]
#[path = "../suite/harness.rs"]
#[allow(dead_code, reason = "shared with the main suite")]
mod harness;
#[path = "../suite/reference.rs"]
#[allow(dead_code, reason = "shared with the main suite")]
mod reference;

mod coordinates;
mod measuring;
mod pairings;
