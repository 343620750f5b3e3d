//! The function of `verifier.h`.

use std::ffi::{c_char, c_int, c_ulong};

use neon_pairing_circom::{ErrorKind, Json, verify};

use crate::boundary::{Failure, report, string};

const VERIFIER_INVALID_PROOF: c_int = 1;
const VERIFIER_ERROR: c_int = 2;

fn status(failure: &Failure) -> c_int {
    let invalid = [ErrorKind::InvalidProof, ErrorKind::InvalidProofPoint];
    match failure {
        Failure::Library(error) if invalid.contains(&error.kind()) => VERIFIER_INVALID_PROOF,
        _ => VERIFIER_ERROR,
    }
}

#[unsafe(no_mangle)]
unsafe extern "C" fn groth16_verify(
    proof: *const c_char,
    inputs: *const c_char,
    verification_key: *const c_char,
    error_msg: *mut c_char,
    error_msg_maxsize: c_ulong,
) -> c_int {
    // SAFETY: the header asks for three strings.
    let json = |text, name| Ok::<_, Failure>(Json::from_bytes(name, unsafe { string(text, name) }?)?);
    let work = || {
        let key = json(verification_key, "the verification key")?;
        Ok(verify(&key, &json(inputs, "the inputs")?, &json(proof, "the proof")?)?)
    };
    #[allow(clippy::useless_conversion, reason = "a `long` has 32 bits on some targets")]
    // SAFETY: the header asks for so much room.
    unsafe {
        report((error_msg, error_msg_maxsize.into()), status, work)
    }
}
