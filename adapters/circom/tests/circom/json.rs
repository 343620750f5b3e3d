//! `neon-groth16 verify` on JSON as tools and people write it.

use std::fs;
use std::path::PathBuf;

use neon_pairing_circom::neon_pairing::alt_bn128::*;
use neon_pairing_circom::neon_pairing::prelude::*;
use neon_pairing_circom::serde_json::{self, Value, json};
use num_bigint::BigUint;

use crate::command::run;

const NAMES: [&str; 3] = ["verification_key.json", "public.json", "proof.json"];

fn decimal(element: &impl BnField) -> String {
    element.to_decimal().to_string()
}

/// A key, inputs and a proof, made with the trapdoor: 17·b = 2·3 + (11 + 13·100 + 0·1)·5 + 19·7.
fn simulated() -> [Value; 3] {
    let g1 = |k: u64| match (G1Affine::generator() * Fr::from(k)).to_affine() {
        _ if k == 0 => json!(["0", "1", "0"]),
        point => json!([decimal(&point.x()), decimal(&point.y()), "1"]),
    };
    let g2 = |k: Fr| {
        let point = (G2Affine::generator() * k).to_affine();
        let [x, y] = [point.x(), point.y()].map(|value| [decimal(&value.c0), decimal(&value.c1)]);
        json!([x, y, ["1", "0"]])
    };
    let [beta, gamma, delta] = [3, 5, 7].map(Fr::from).map(g2);
    let b = g2(Fr::from(2 * 3 + (11 + 13 * 100) * 5 + 19 * 7) * Fr::from(17).invert().unwrap());
    let key = json!({
        "protocol": "groth16", "curve": "bn128", "nPublic": 2, "IC": [g1(11), g1(13), g1(0)],
        "vk_alpha_1": g1(2), "vk_beta_2": beta, "vk_gamma_2": gamma, "vk_delta_2": delta,
    });
    [key, json!(["100", "1"]), json!({ "pi_a": g1(17), "pi_b": b, "pi_c": g1(19), "protocol": "groth16" })]
}

fn run_on<const COUNT: usize>(contents: [Vec<u8>; COUNT]) -> (i32, String) {
    let folder = tempfile::tempdir().unwrap();
    NAMES.iter().zip(contents).for_each(|(name, content)| fs::write(folder.path().join(name), content).unwrap());
    run(folder.path(), &[&["verify"], &NAMES[..COUNT]].concat())
}

fn run_with(files: &[Value; 3], file: usize, pointer: &str, value: Value) -> (i32, String) {
    let mut files = files.clone();
    *files[file].pointer_mut(pointer).unwrap() = value;
    run_on(files.map(|file| file.to_string().into()))
}

fn map_numbers(value: &Value, change: &dyn Fn(BigUint) -> Value) -> Value {
    match value {
        Value::Array(items) => items.iter().map(|item| map_numbers(item, change)).collect(),
        Value::Object(fields) => fields.iter().map(|(name, item)| (name.clone(), map_numbers(item, change))).collect(),
        _ => value.as_str().and_then(|text| text.parse().ok()).map_or(value.clone(), change),
    }
}

fn check(files: &[Value; 3]) {
    let forms: [fn(&Value) -> Vec<u8>; 5] = [
        |file| file.to_string().into(),
        |file| format!("\u{feff}{file:#}\n").replace('\n', "\r\n").into(),
        |file| format!("\u{feff}{file}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        |file| map_numbers(file, &|number| format!("0x{number:064X}").into()).to_string().into(),
        |file| map_numbers(file, &|n| format!("<{n}>").into()).to_string().replace("\"<", "").replace(">\"", "").into(),
    ];
    for form in forms {
        assert_eq!(run_on(files.each_ref().map(form)), (0, "the proof is valid".into()));
    }

    let inputs = files[1].as_array().unwrap();
    let first: BigUint = inputs[0].as_str().unwrap().parse().unwrap();
    let r = BigUint::parse_bytes(&Fr::MODULUS.as_bytes()[2..], 16).unwrap();
    assert_eq!(run_with(files, 1, "/0", (&first + 1u8).to_string().into()).0, 1);
    assert_eq!(run_with(files, 2, "/pi_c", files[2]["pi_a"].clone()).0, 1);
    let beyond = format!("public.json: [0]: not below the modulus {}", Fr::MODULUS);
    assert_eq!(run_with(files, 1, "/0", (first + r).to_string().into()), (2, beyond));
    for wrong in [inputs[1..].to_vec(), [inputs, &[json!("0")][..]].concat()] {
        let message = format!("public.json: the key takes {} inputs, found {}", inputs.len(), wrong.len());
        assert_eq!(run_with(files, 1, "", wrong.into()), (2, message));
    }
}

#[test]
fn a_simulated_proof() {
    check(&simulated());
}

#[test]
fn files_of_older_snarkjs() {
    let older = |file: Value| file.to_string().replace("groth16", "groth").replace("vk_alpha_1", "vk_alfa_1");
    check(&simulated().map(|file| older(file).parse().unwrap()));
}

#[test]
fn a_proof_and_its_inputs_in_one_file() {
    let [key, public, proof] = simulated();
    let run_with = |both: Value| run_on([&key, &both].map(|file| file.to_string().into()));
    let both = json!({ "proof": proof, "publicSignals": public });
    assert_eq!(run_with(both.clone()), (0, "the proof is valid".into()));
    assert_eq!(run_on([&key, &both, &both].map(|file| file.to_string().into())).0, 0);
    assert_eq!(run_with(json!({ "proof": proof, "publicSignals": ["101", "1"] })).0, 1);
    let fault = "public.json: expected a list, or the field publicSignals with one";
    assert_eq!(run_with(json!({ "proof": proof })), (2, fault.into()));
    let fault = "public.json: proof.pi_a: expected a list";
    assert_eq!(run_with(json!({ "proof": { "pi_a": 1 }, "publicSignals": public })), (2, fault.into()));
}

#[test]
#[ignore = "needs NEON_PAIRING_VECTORS"]
fn real_proofs() {
    for name in ["garaga", "zk-email-twitter"] {
        let folder = PathBuf::from(std::env::var("NEON_PAIRING_VECTORS").unwrap()).join("groth16").join(name);
        assert_eq!(run(&folder, &["verify"]).0, 0);
        check(&NAMES.map(|file| serde_json::from_slice(&fs::read(folder.join(file)).unwrap()).unwrap()));
    }
}

#[test]
fn names_the_file_and_the_field() {
    let files = &simulated();
    for (file, pointer, value, message) in [
        (0, "/curve", json!("pallas"), "curve: only bn128 and bls12381 are supported"),
        (0, "/curve", json!("BLS12-381"), "vk_alpha_1: the point is not on the curve"),
        (0, "/nPublic", json!(3), "nPublic: IC has points for 2 inputs"),
        (0, "/IC", json!([]), "IC: expected at least one point"),
        (0, "/IC/1/1", json!("5"), "IC[1]: the point is not on the curve"),
        (0, "/vk_beta_2/0", json!(["1"]), "vk_beta_2[0]: expected two numbers"),
        (0, "/vk_gamma_2", json!([[0, 0], [1, 0], [0, 0]]), "vk_gamma_2: the identity, with which anyone could forge"),
        (1, "", json!({}), "expected a list"),
        (1, "/1", json!(null), "[1]: expected a number"),
        (1, "/1", json!(1.5e76), "[1]: expected a whole number"),
        (1, "/1", json!("-1"), "[1]: expected a whole number with all its digits, but the number has a sign"),
        (1, "/1", json!("9".repeat(161)), "[1]: not below the modulus"),
        (2, "", json!([]), "the field pi_a is missing"),
        (2, "/protocol", json!("plonk"), "protocol: only groth16 is supported"),
        (2, "", json!({ "curve": "bls12381" }), "it is for the curve bls12381, and not bn128"),
        (2, "/pi_a/2", json!("2"), "pi_a: the third coordinate must be 1"),
        (2, "/pi_c/0", json!(Fp::MODULUS), "pi_c[0]: not below the modulus"),
    ] {
        let (code, found) = run_with(files, file, pointer, value);
        assert!(code == 2 && found.starts_with(&format!("{}: {message}", NAMES[file])), "{found}");
    }
}

#[test]
fn refuses_other_files_and_long_ones() {
    let refusal = |proof: String| run_on(["{}".into(), "[]".into(), proof.into()]).1;
    let nested = "[".repeat(1 << 20) + &"]".repeat(1 << 20);
    let next_fault = "verification_key.json: the field vk_alpha_1 is missing";
    assert_eq!([nested, " ".repeat((16 << 20) - 1) + "0"].map(refusal), [next_fault; 2]);
    assert_eq!(refusal(" ".repeat(16 << 20) + "0"), "proof.json: larger than the limit of 16 MiB");
    assert_eq!(refusal("zkey".into()), "proof.json: not JSON: this is a proving key (.zkey)");
    assert_eq!(refusal("{\"a\": 1,}".into()), "proof.json: not JSON: key must be a string at line 1 column 9");
}
