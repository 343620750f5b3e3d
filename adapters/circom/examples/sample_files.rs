//! Writes a small key, its witness and its verification key for each curve into a folder. Anyone can forge their proofs.

use std::fs::write;

use circom_tools::{Circuit, container, witness};
use neon_pairing_circom::Prover;
use neon_pairing_circom::neon_pairing::{AltBn128, Bls12_381, PairingCurve};

type Outcome = Result<(), Box<dyn std::error::Error>>;

fn write_files<C: PairingCurve>(folder: &str) -> Outcome {
    let (circuit, values) = Circuit::<C>::squarings(40, 2);
    let key = container(b"zkey", &circuit.key());
    let prover = Prover::from_bytes(&key)?;
    let name = format!("{folder}/{}", prover.header().curve);
    write(format!("{name}.zkey"), &key)?;
    write(format!("{name}.wtns"), container(b"wtns", &witness(&values)))?;
    Ok(write(format!("{name}.json"), prover.verification_key().to_string())?)
}

fn main() -> Outcome {
    let folder = &std::env::args().nth(1).ok_or("name a folder")?;
    write_files::<AltBn128>(folder).and(write_files::<Bls12_381>(folder))
}
