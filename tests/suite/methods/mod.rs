//! The papers' methods, against `num-bigint` and the default path.

mod coordinates;
mod measuring;
mod pairings;
