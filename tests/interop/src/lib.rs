//! neon-pairing beside arkworks and halo2curves, and under `bellman` and `group`'s own tests.
#![cfg(test)]

mod earlier_traits;
mod habits;
mod proofs;
mod round_trips;
mod suites;
