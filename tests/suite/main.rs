//! Tests through the public API, on every curve and on every back end that the CPU can run.

#[macro_use]
mod harness;
mod reference;

mod dynamic;
mod encodings;
mod groups;
mod pairings;
mod prime_fields;
mod scalars;
mod tower;
mod vectors;
