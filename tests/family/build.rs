//! Writes a module for each curve under `family` in `NEON_PAIRING_VECTORS/curves.json`, if that is set.
//! Without `THOROUGH`, it takes every fifth.

use std::env::var;
use std::fmt::Write;
use std::fs;

use serde_json::Value;

fn main() {
    println!("cargo::rerun-if-env-changed=NEON_PAIRING_VECTORS");
    println!("cargo::rerun-if-env-changed=THOROUGH");
    let mut source = String::new();
    if let Ok(folder) = var("NEON_PAIRING_VECTORS") {
        let file: Value = serde_json::from_str(&fs::read_to_string(format!("{folder}/curves.json")).unwrap()).unwrap();
        let family = file["family"].as_object().unwrap();
        assert_eq!(family.len(), 16);
        // Each takes a while to compile.
        for (name, curve) in family.iter().step_by(if var("THOROUGH").is_ok() { 1 } else { 5 }) {
            assert_eq!(curve["xi"][1], 1);
            let [u, b, g1, g2, p, r, exact, fuentes] =
                ["u", "b", "g1", "g2", "p", "r", "e_exact", "e_fuentes"].map(|key| &curve[key]);
            let data = format!("u: {u}, b: {b}, xi: {}, g1: {g1}, g2: {g2}", curve["xi"][0]);
            writeln!(source, "family_curve!({name} {{ {data} }}, [{p}, {r}], [{exact}, {fuentes}]);").unwrap();
        }
    }
    fs::write(format!("{}/family.rs", var("OUT_DIR").unwrap()), source).unwrap();
}
