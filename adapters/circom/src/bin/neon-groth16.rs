//! Proves and verifies with the arguments of `snarkjs groth16`.

use std::io::{Write, stderr, stdout};
use std::ops::ControlFlow;
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::parser::ValueSource;
use clap::{Arg, ArgMatches, Command, value_parser};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use neon_pairing_circom::{Error, ErrorKind, Json, Output, Prover, Witness};

fn command() -> Command {
    let file = |id: &'static str, default: &'static str| {
        Arg::new(id).default_value(default).value_parser(value_parser!(PathBuf))
    };
    let zkey = file("ZKEY", "circuit_final.zkey").help("The proving key");
    let prove = Command::new("prove").about("Makes a proof, and verifies it. Its time depends on the witness").args([
        zkey.clone(),
        file("WITNESS", "witness.wtns").help("The witness"),
        file("PROOF", "proof.json").help("Where to write the proof"),
        file("PUBLIC", "public.json").help("Where to write the public signals"),
    ]);
    let verify = Command::new("verify").about("Verifies a proof").args([
        file("KEY", "verification_key.json").help("The verification key"),
        file("PUBLIC", "public.json").help("The public signals, or one file with those and the proof"),
        file("PROOF", "proof.json").help("The proof"),
    ]);
    let check = Command::new("check")
        .about("Checks every subgroup of a key. That costs several proofs, and does not make a stranger's key private")
        .arg(zkey);
    Command::new("neon-groth16")
        .version(env!("CARGO_PKG_VERSION"))
        .about("Groth16 for circom's and snarkjs's files, on BN254 and BLS12-381")
        .after_help("It exits with 0, with 1 for an invalid proof or witness, and with 2 for a bad file.")
        .subcommands([prove, verify, check])
        .subcommand_required(true)
        .arg_required_else_help(true)
}

fn path<'a>(arguments: &'a ArgMatches, id: &str) -> &'a Path {
    arguments.get_one::<PathBuf>(id).expect("each argument has a default")
}

/// This thread works too, so that one core takes no second thread.
fn start_threads() {
    if rayon::ThreadPoolBuilder::new().use_current_thread().build_global().is_err() {
        _ = writeln!(stderr(), "error: the threads cannot start. RAYON_NUM_THREADS=1 takes none");
        std::process::exit(2);
    }
}

fn prove(arguments: &ArgMatches) -> Result<(), Error> {
    const STEPS: u64 = 1000;
    let [key, witness, proof, public] = ["ZKEY", "WITNESS", "PROOF", "PUBLIC"].map(|id| path(arguments, id));
    Output::check_paths(proof, public)?;
    start_threads();
    // It draws only on a terminal.
    let style = ProgressStyle::with_template("{msg} {wide_bar} {percent:>3}%").expect("the template is valid");
    let bar = ProgressBar::new(STEPS).with_style(style).with_finish(ProgressFinish::AndClear);
    bar.set_message("checking the key");
    let (prover, witness) = (Prover::open(key)?, Witness::open(witness)?);
    bar.set_message("proving");
    let output = prover.prove_with_progress_vartime(&witness, |done| {
        bar.set_position((done * STEPS as f64) as u64);
        ControlFlow::Continue(())
    })?;
    drop(bar);
    output.save(proof, public)
}

fn verify(arguments: &ArgMatches) -> Result<(), Error> {
    let open = |id| Json::open(path(arguments, id));
    let (key, public) = (open("KEY")?, open("PUBLIC")?);
    let is_one_file = arguments.value_source("PROOF") == Some(ValueSource::DefaultValue) && public.is_full_proof();
    let proof = if is_one_file { &public } else { &open("PROOF")? };
    neon_pairing_circom::verify(&key, &public, proof)
}

fn check(arguments: &ArgMatches) -> Result<(), Error> {
    start_threads();
    Prover::open(path(arguments, "ZKEY"))?.check_subgroups()
}

fn main() -> ExitCode {
    let outcome = match command().get_matches().subcommand() {
        Some(("prove", arguments)) => prove(arguments).map(|()| ""),
        Some(("verify", arguments)) => verify(arguments).map(|()| "the proof is valid\n"),
        Some((_, arguments)) => check(arguments).map(|()| "every point is in its subgroup\n"),
        None => unreachable!("a subcommand is required"),
    };
    // A closed pipe must not change the status.
    let (status, _) = match outcome {
        Ok(message) => (0, write!(stdout(), "{message}")),
        Err(error) if error.kind() == ErrorKind::InvalidProof => (1, writeln!(stdout(), "the proof is NOT valid")),
        Err(error) => {
            (if error.kind() == ErrorKind::Unsatisfied { 1 } else { 2 }, writeln!(stderr(), "error: {error}"))
        }
    };
    ExitCode::from(status)
}
