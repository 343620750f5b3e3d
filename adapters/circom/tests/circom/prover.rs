//! Proving with good files.

use std::ops::ControlFlow;
use std::sync::Barrier;

use circom_tools::Circuit;
use neon_pairing_circom::neon_pairing::prelude::*;
use neon_pairing_circom::neon_pairing::{AltBn128, Bls12_381};
use neon_pairing_circom::serde_json::{Value, json};
use neon_pairing_circom::{Curve, Error, ErrorKind, Header, Json, Output, Prover, Witness, verify};

use crate::Sample;

fn as_json(value: &Value) -> Json {
    Json::from_bytes("test", value.to_string()).unwrap()
}

pub fn verify_output(prover: &Prover, Output { proof, public }: &Output) -> Result<(), Error> {
    verify(&as_json(&prover.verification_key()), &as_json(public), &as_json(proof))
}

fn prove(sample: &Sample) -> (Prover<'static>, Output) {
    let prover = Prover::from_bytes(sample.zkey()).unwrap();
    let output = prover.prove_vartime(&Witness::from_bytes(&sample.wtns()).unwrap()).unwrap();
    assert_eq!(verify_output(&prover, &output), Ok(()));
    (prover, output)
}

/// The last takes several pieces of every kind, one of which straddles C and H.
#[test]
fn every_shape_on_both_curves() {
    fn check<C: PairingCurve>(curve: Curve) {
        for (steps, public_signals, domain_size) in [(0, 0, 1), (1, 0, 2), (1, 2, 4), (5, 7, 16), (2100, 300, 4096)] {
            let sample = &Sample::new::<C>(steps, public_signals);
            let ((prover, output), values) = (prove(sample), Circuit::<C>::squarings(steps, public_signals).1);
            let public = values[1..][..public_signals].iter().map(|value| value.to_decimal().to_string());
            assert_eq!((output.public, &output.proof["curve"]), (public.collect(), &json!(curve.to_string())));
            let header = prover.header();
            let found = (header.curve, header.variables, header.public_signals, header.domain_size);
            assert_eq!(found, (curve, steps + 3, public_signals, domain_size));
            assert_eq!(Header::from_bytes(&sample.zkey()), Ok(header));
        }
    }
    check::<AltBn128>(Curve::Bn254);
    check::<Bls12_381>(Curve::Bls12_381);
}

#[test]
fn sections_and_coefficients_in_any_order() {
    let mut sample = Sample::new::<AltBn128>(9, 1);
    sample.key[3].1[4..].as_chunks_mut::<44>().0.sort_by_key(|term| term[8]);
    for sections in [&mut sample.key, &mut sample.witness] {
        sections.push((99, vec![7; 5]));
        sections.reverse();
    }
    assert_eq!(prove(&sample).0.check_subgroups(), Ok(()));
}

#[test]
fn threads_share_a_prover() {
    let (circuit, values) = Circuit::<AltBn128>::squarings(600, 1);
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, circom_tools::container(b"zkey", &circuit.key())).unwrap();
    let (prover, witness, start) = (&Prover::open(&file).unwrap(), &Witness::from(values), &Barrier::new(4));
    let prove = || (start.wait(), prover.prove_vartime(witness).unwrap()).1;
    let outputs = std::thread::scope(|scope| [(); 4].map(|()| scope.spawn(prove)).map(|thread| thread.join().unwrap()));

    let key = as_json(&prover.verification_key()).verifying_key::<AltBn128>().unwrap();
    let inputs = &as_json(&outputs[0].public).public_signals(&key).unwrap()[..];
    let proofs = outputs.map(|output| as_json(&output.proof).proof().unwrap());
    assert_eq!(key.verify_batch(&proofs.each_ref().map(|proof| (proof, inputs)), &mut rand::rng()), Ok(()));
    assert!(proofs[1..].iter().all(|proof| proof.a != proofs[0].a));

    file.as_file().set_len(5000).unwrap();
    assert!(prover.prove_vartime(witness).unwrap_err().to_string().ends_with("the file was cut while in use"));
}

#[test]
fn progress_rises_to_one_and_any_step_can_cancel() {
    let sample = Sample::new::<AltBn128>(40, 1);
    let (prover, witness) = (prove(&sample).0, &Witness::from_bytes(&sample.wtns()).unwrap());
    let run = |stop_at: f64| {
        let mut heard = Vec::new();
        let outcome = prover.prove_with_progress_vartime(witness, |done| {
            heard.push(done);
            if done >= stop_at { ControlFlow::Break(()) } else { ControlFlow::Continue(()) }
        });
        (heard, outcome.map(drop).map_err(|error| error.kind()))
    };
    let (heard, outcome) = run(2.0);
    assert_eq!((heard.first(), heard.last(), outcome), (Some(&0.0), Some(&1.0), Ok(())));
    assert!(heard.windows(2).all(|two| (0.0..0.1).contains(&(two[1] - two[0]))), "{heard:?}");
    for stop_at in [0.0, 0.001, 0.03, 0.2, 0.5, 0.9, 1.0] {
        let (heard, outcome) = run(stop_at);
        assert!(outcome == Err(ErrorKind::Cancelled) && heard.iter().all(|done| *done < stop_at + 0.2), "{heard:?}");
    }
}

/// Its roots of unity are not this crate's usual ones.
#[test]
#[ignore = "needs NEON_PAIRING_VECTORS"]
fn a_key_of_snarkjs_on_bls12_381() {
    let folder = std::path::PathBuf::from(std::env::var("NEON_PAIRING_VECTORS").unwrap()).join("circom");
    let prover = Prover::open(folder.join("chain.zkey")).unwrap();
    let output = prover.prove_vartime(&Witness::open(folder.join("chain.wtns")).unwrap()).unwrap();
    assert_eq!([verify_output(&prover, &output), prover.check_subgroups()], [Ok(()), Ok(())]);
}
