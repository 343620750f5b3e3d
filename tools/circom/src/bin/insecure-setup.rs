//! Usage: `insecure-setup CIRCUIT.r1cs CIRCUIT.zkey`. It spares a benchmark the ceremony, and trusts its input.

use std::collections::HashMap;
use std::fs;

use circom_tools::{Circuit, container};
use neon_pairing::prelude::*;
use neon_pairing::{AltBn128, Bls12_381};

fn take<'a>(bytes: &mut &'a [u8], len: usize) -> &'a [u8] {
    bytes.split_off(..len).expect("the file is cut short")
}

fn number(bytes: &mut &[u8], len: usize) -> usize {
    take(bytes, len).iter().rev().fold(0, |high, byte| high << 8 | usize::from(*byte))
}

fn key<C: PairingCurve>(mut counts: &[u8], mut body: &[u8]) -> Vec<u8> {
    let [variables, outputs, inputs, _, _, constraints] = [4, 4, 4, 4, 8, 4].map(|len| number(&mut counts, len));
    let term = |body: &mut &[u8]| (number(body, 4), C::Scalar::reduce_le_slice(take(body, 32)));
    let mut sum = |()| (0..number(&mut body, 4)).map(|_| term(&mut body)).collect();
    let constraints = (0..constraints).map(|_| [(); 3].map(&mut sum)).collect();
    container(b"zkey", &Circuit::<C> { variables, public_signals: outputs + inputs, constraints }.key())
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let [_, r1cs, zkey] = &std::env::args().collect::<Vec<_>>()[..] else { Err("expected a .r1cs and a .zkey")? };
    let file = fs::read(r1cs)?;
    let rest = &mut &file.strip_prefix(b"r1cs").ok_or("expected a .r1cs")?[4..];
    let mut sections = HashMap::new();
    for _ in 0..number(rest, 4) {
        let (section, len) = (number(rest, 4), number(rest, 8));
        sections.insert(section, take(rest, len));
    }
    let (order, counts) = sections[&1][4..].split_at(32);
    let is_bn = neon_pairing::alt_bn128::Fr::reduce_le_slice(order).is_zero_vartime();
    Ok(fs::write(zkey, if is_bn { key::<AltBn128> } else { key::<Bls12_381> }(counts, sections[&2]))?)
}
