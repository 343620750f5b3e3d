//! Marks a Groth16 proof of 2¹² constraints and its verification for armsim, as the regions `library/operation`.
//!
//! Usage: `groth16 LIBRARY`, for `arkworks` or `neon-pairing`.

use std::hint::black_box;
use std::os::unix::process::parent_id;

use ark_bn254::Bn254;
use neon_pairing_ark::Groth16;
use peers::proofs::{self, Squarings};

#[inline(never)]
fn region<T>(name: String, work: impl FnOnce() -> T) -> T {
    println!("region {name}");
    black_box(parent_id());
    let result = black_box(black_box(work)());
    black_box(parent_id());
    result
}

fn main() {
    let (library, circuit) = (std::env::args().nth(1).expect("a library"), Squarings { bits: 12 });
    let (key, inputs, [r, s]) = (&circuit.key(), &circuit.assignment()[1..Squarings::INPUTS], Squarings::randomness());
    let prepared = &ark_groth16::prepare_verifying_key(&key.vk);
    let is_ours = library == "neon-pairing";
    let proof = &region(format!("{library}/groth16_prove"), || match is_ours {
        true => Groth16::<Bn254>::create_proof_with_reduction(circuit, key, r, s).unwrap(),
        false => proofs::prove(circuit, key),
    });
    assert!(region(format!("{library}/groth16_verify"), || match is_ours {
        true => Groth16::<Bn254>::verify_proof(prepared, proof, inputs).unwrap(),
        false => proofs::verify(prepared, proof, inputs),
    }));
}
