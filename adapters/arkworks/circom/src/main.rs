//! Usage: `circom-prover CIRCUIT.zkey WITNESS.json > proof.json`. It fails unless `ark-groth16` makes the same proof.

use std::error::Error;
use std::fs::File;
use std::io::BufReader;

use ark_bn254::{Bn254, Fr, G1Affine, G2Affine};
use ark_circom::{CircomReduction, read_zkey};
use ark_std::UniformRand;
use ark_std::rand::rngs::OsRng;
use neon_pairing_ark::{Groth16, Prover};
use serde_json::{Value, json};

type Theirs = ark_groth16::Groth16<Bn254, CircomReduction>;

fn g1(point: G1Affine) -> Value {
    json!([point.x.to_string(), point.y.to_string(), "1"])
}

fn g2(point: G2Affine) -> Value {
    let [x, y] = [point.x, point.y].map(|value| [value.c0.to_string(), value.c1.to_string()]);
    json!([x, y, ["1", "0"]])
}

fn main() -> Result<(), Box<dyn Error>> {
    let [_, zkey, witness] = &std::env::args().collect::<Vec<_>>()[..] else { Err("expected a .zkey and a witness")? };
    let (key, index) = read_zkey(&mut BufReader::new(File::open(zkey)?))?;
    let decimals: Vec<String> = serde_json::from_reader(BufReader::new(File::open(witness)?))?;
    let values: &[Fr] =
        &decimals.iter().map(|text| text.parse().or(Err("not a number"))).collect::<Result<Vec<_>, _>>()?;
    let (inputs, rows, matrices) = (index.num_instance_variables, index.num_constraints, &[index.a, index.b, index.c]);
    let [r, s] = [(); 2].map(|()| Fr::rand(&mut OsRng));

    let proof = Groth16::<Bn254, CircomReduction>::create_proof_with_reduction_and_matrices(
        &key, r, s, matrices, inputs, rows, values,
    )?;
    assert_eq!(Theirs::create_proof_with_reduction_and_matrices(&key, r, s, matrices, inputs, rows, values)?, proof);
    let prover = Prover::<Bn254, CircomReduction>::with_tables(key, 1 << 20);
    assert_eq!(prover.prove_with_matrices(r, s, matrices, inputs, rows, values)?, proof);

    let (a, b, c) = (g1(proof.a), g2(proof.b), g1(proof.c));
    println!("{}", json!({ "pi_a": a, "pi_b": b, "pi_c": c, "protocol": "groth16", "curve": "bn128" }));
    Ok(())
}
