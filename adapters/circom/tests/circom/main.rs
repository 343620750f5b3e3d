//! The library and the command, on keys with known secrets. `check` does the same with snarkjs's.

mod command;
mod damage;
mod json;
mod prover;

use circom_tools::{Circuit, Sections, container};
use neon_pairing_circom::neon_pairing::PairingCurve;

/// The sections of a key and of its witness.
#[derive(Clone)]
struct Sample {
    key: Sections,
    witness: Sections,
}

impl Sample {
    fn new<C: PairingCurve>(steps: usize, public_signals: usize) -> Self {
        let (circuit, values) = Circuit::<C>::squarings(steps, public_signals);
        Self { key: circuit.key(), witness: circom_tools::witness(&values) }
    }

    fn zkey(&self) -> Vec<u8> {
        container(b"zkey", &self.key)
    }

    fn wtns(&self) -> Vec<u8> {
        container(b"wtns", &self.witness)
    }

    /// With another value for the last variable.
    fn unsatisfied(mut self) -> Self {
        *self.witness[1].1.iter_mut().nth_back(31).unwrap() = 2;
        self
    }
}
