//! The tests that both curves and both versions share.

mod algebra;
mod groth16;

use ark_std::rand::SeedableRng;
use ark_std::rand::rngs::StdRng;

fn rng() -> StdRng {
    StdRng::seed_from_u64(1)
}
