//! `neon-groth16 prove`: its statuses, and what it leaves in the folder.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;
use std::process::Command;

use neon_pairing_circom::Prover;
use neon_pairing_circom::neon_pairing::{AltBn128, Bls12_381, PairingCurve};
use tempfile::TempDir;

use crate::Sample;

/// The status and all that it printed.
pub fn run(folder: &Path, arguments: &[&str]) -> (i32, String) {
    let output = Command::new(env!("CARGO_BIN_EXE_neon-groth16")).args(arguments).current_dir(folder).output().unwrap();
    let text = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    (output.status.code().unwrap(), text.trim_start_matches("error: ").trim_end().into())
}

/// With snarkjs's default names.
fn folder<C: PairingCurve>(public_signals: usize) -> TempDir {
    let (folder, sample) = (tempfile::tempdir().unwrap(), Sample::new::<C>(5, public_signals));
    let write = |name: &str, bytes: &[u8]| fs::write(folder.path().join(name), bytes).unwrap();
    write("circuit_final.zkey", &sample.zkey());
    write("witness.wtns", &sample.wtns());
    write(
        "verification_key.json",
        Prover::from_bytes(sample.zkey()).unwrap().verification_key().to_string().as_bytes(),
    );
    write("wrong.wtns", &sample.unsatisfied().wtns());
    folder
}

fn contents(folder: &Path) -> BTreeMap<String, Option<Vec<u8>>> {
    let entries = fs::read_dir(folder).unwrap().map(Result::unwrap);
    entries.map(|entry| (entry.file_name().into_string().unwrap(), fs::read(entry.path()).ok())).collect()
}

#[test]
fn proves_and_verifies_on_both_curves() {
    for folder in [folder::<AltBn128>(2), folder::<Bls12_381>(0)] {
        let (folder, valid) = (folder.path(), (0, "the proof is valid".into()));
        assert_eq!(run(folder, &["prove"]), (0, String::new()));
        assert_eq!(run(folder, &["verify"]), valid);
        assert_eq!(run(folder, &["prove", "circuit_final.zkey", "witness.wtns", "the proof", "é"]).0, 0);
        assert_eq!(run(folder, &["verify", "verification_key.json", "é", "the proof"]), valid);
        assert_eq!(run(folder, &["verify", "verification_key.json", "é"]), valid);
        assert_eq!(run(folder, &["check"]).0, 0);
        assert_eq!(contents(folder).len(), 8);
    }
}

#[test]
fn takes_rapidsnarks_empty_list() {
    let folder = folder::<AltBn128>(0);
    assert_eq!(run(folder.path(), &["prove"]).0, 0);
    fs::write(folder.path().join("public.json"), "null").unwrap();
    assert_eq!(run(folder.path(), &["verify"]).0, 0);
}

#[test]
fn a_failure_changes_nothing() {
    let folder = folder::<AltBn128>(1);
    let folder = folder.path();
    fs::write(folder.join("proof.json"), "earlier").unwrap();
    fs::create_dir(folder.join("folder")).unwrap();
    let (before, key, witness) = (contents(folder), "circuit_final.zkey", "witness.wtns");
    let mut failures = vec![
        ([key, "wrong.wtns", "proof.json", "new"], 1, "wrong.wtns: it does not satisfy the circuit"),
        ([witness, key, "proof.json", "new"], 2, "witness.wtns: expected a proving key"),
        (["missing", witness, "proof.json", "new"], 2, "missing: "),
        (["folder", witness, "proof.json", "new"], 2, "folder: not a regular file"),
        ([key, witness, "proof.json", "missing/new"], 2, "missing/new: "),
        ([key, witness, "proof.json", "folder"], 2, "folder: is a directory"),
        ([key, witness, "proof.json", "new/"], 2, "new/: is a directory"),
        ([key, witness, "new", "folder/../new"], 2, "folder/../new: the proof and the public signals need two"),
        ([key, witness, "wrong.wtns", "new"], 2, "wrong.wtns: this is a witness (.wtns), which an output must not"),
        ([key, witness, "new", key], 2, "circuit_final.zkey: this is a proving key"),
        ([key, witness, "new", "--fast"], 2, "unexpected argument '--fast'"),
    ];
    if cfg!(target_os = "linux") {
        failures.push(([key, witness, "proof.json", "/dev/full"], 2, "/dev/full: No space left"));
    }
    for (arguments, status, message) in failures {
        let (found, text) = run(folder, &[&["prove"], &arguments[..]].concat());
        assert!(found == status && text.starts_with(message), "{arguments:?}: {found} {text}");
        assert_eq!(contents(folder), before, "{arguments:?}");
    }
}

#[test]
#[cfg(unix)]
fn keeps_links_permissions_and_streams() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let folder = folder::<AltBn128>(0);
    let path = |name: &str| folder.path().join(name);
    fs::write(path("real"), "earlier").unwrap();
    fs::set_permissions(path("real"), PermissionsExt::from_mode(0o640)).unwrap();
    symlink("real", path("proof.json")).unwrap();
    symlink("not yet", path("public.json")).unwrap();
    assert_eq!([run(folder.path(), &["prove"]).0, run(folder.path(), &["verify"]).0], [0, 0]);
    assert!(path("proof.json").is_symlink() && path("public.json").is_symlink());
    let mode = |name| path(name).metadata().unwrap().permissions().mode() & 0o777;
    assert_eq!([mode("real"), mode("not yet")], [0o640, mode("witness.wtns")]);

    // As a shell does for `>> log`.
    fs::write(path("log"), "earlier").unwrap();
    symlink("/dev/stdout", path("out")).unwrap();
    for (public, status) in [("log", 2), ("/dev/null", 0)] {
        let mut command = Command::new(env!("CARGO_BIN_EXE_neon-groth16"));
        command.args(["prove", "circuit_final.zkey", "witness.wtns", "out", public]).current_dir(&folder);
        let log = fs::OpenOptions::new().append(true).open(path("log")).unwrap();
        assert_eq!(command.stdout(log).output().unwrap().status.code(), Some(status));
    }
    let log = fs::read_to_string(path("log")).unwrap();
    assert!(log.starts_with("earlier{") && log.matches("pi_a").count() == 1, "{log}");
}
