//! The functions of `prover.h`.

use std::ffi::{c_char, c_int, c_ulonglong, c_void};

use neon_pairing_circom::{Curve, ErrorKind, Header, Output, Prover, Witness};

use crate::boundary::{Failure, bytes, non_null, path, report, write_string};

const PROVER_ERROR: c_int = 1;
const PROVER_ERROR_SHORT_BUFFER: c_int = 2;
const PROVER_INVALID_WITNESS_LENGTH: c_int = 3;

/// Eight coordinates of up to 115 digits, 95 other characters, and the zero.
const PROOF_SIZE: c_ulonglong = 1024;
/// rapidsnark's own figure, which callers may have built in.
const BN254_PROOF_SIZE: c_ulonglong = 810;

/// A buffer and the place of its size.
type Buffer = (*mut c_char, *mut c_ulonglong);

fn status(failure: &Failure) -> c_int {
    match failure {
        Failure::ShortBuffer(_) => PROVER_ERROR_SHORT_BUFFER,
        Failure::Library(error) if error.kind() == ErrorKind::WitnessLength => PROVER_INVALID_WITNESS_LENGTH,
        _ => PROVER_ERROR,
    }
}

/// rapidsnark's figure. A signal has up to 77 digits.
fn most_public_size(header: Header) -> c_ulonglong {
    82 * header.public_signals as c_ulonglong + 4
}

/// # Safety
/// `out` must be null, or good for writing.
unsafe fn write_public_size(header: Header, out: *mut c_ulonglong) -> Result<(), Failure> {
    non_null(out, "public_size")?;
    // SAFETY: the caller's promise, and the check above.
    unsafe { out.write(most_public_size(header)) };
    Ok(())
}

/// # Safety
/// `out` must be null, or good for writing.
unsafe fn hand_over(prover: Prover, out: *mut *mut c_void) -> Result<(), Failure> {
    non_null(out, "prover_object")?;
    // SAFETY: the caller's promise, and the check above.
    unsafe { out.write(Box::into_raw(Box::new(prover)).cast()) };
    Ok(())
}

/// # Safety
/// Each pointer must be null, or good for its size.
unsafe fn prove(
    prover: &Prover,
    (witness, witness_size): (*const c_void, c_ulonglong),
    buffers @ [(_, proof_size), (_, public_size)]: [Buffer; 2],
) -> Result<(), Failure> {
    for ((buffer, size), name) in
        buffers.into_iter().zip(["proof_buffer or proof_size", "public_buffer or public_size"])
    {
        non_null(buffer, name).and(non_null(size, name))?;
    }
    // SAFETY: the caller's promise.
    let witness = Witness::from_bytes(unsafe { bytes(witness, witness_size, "wtns_buffer") }?)?;
    let Output { mut proof, public } = prover.prove_vartime(&witness)?;
    // rapidsnark writes no such field, and with it a proof on BLS12-381 would not fit its wrappers' 1024 bytes.
    proof.as_object_mut().map(|fields| fields.remove("curve"));
    let texts = [proof.to_string(), public.to_string()];
    let [proof_needs, public_needs] = texts.each_ref().map(|text| text.len() as c_ulonglong + 1);

    // SAFETY: the caller's promise, the checks for null, and that of the sizes before any text is written.
    unsafe {
        let (proof_has, public_has) = (*proof_size, *public_size);
        if proof_has < proof_needs || public_has < public_needs {
            // The next proof may have more digits than this one.
            let proof_needs = if prover.header().curve == Curve::Bn254 { BN254_PROOF_SIZE } else { PROOF_SIZE };
            let public_needs = most_public_size(prover.header());
            (*proof_size, *public_size) = (proof_needs, public_needs);
            return Err(Failure::ShortBuffer(format!(
                "a buffer is too short: the proof needs {proof_needs} bytes and has {proof_has}, and the public signals \
                 need {public_needs} and have {public_has}"
            )));
        }
        for ((buffer, size), text) in buffers.into_iter().zip(&texts) {
            write_string(buffer, text);
            *size = text.len() as c_ulonglong;
        }
    }
    Ok(())
}

/// Exports functions that end with a buffer for the message, and return a status.
macro_rules! export {
    ($(fn $name:ident($($argument:ident: $type:ty),* $(,)?) $body:block)*) => {$(
        #[unsafe(no_mangle)]
        unsafe extern "C" fn $name($($argument: $type,)* error_msg: *mut c_char, error_msg_maxsize: c_ulonglong) -> c_int {
            // SAFETY: the header's rules for pointers are what each function that these call asks for.
            unsafe { report((error_msg, error_msg_maxsize), status, || $body) }
        }
    )*};
}

export! {
    fn groth16_public_size_for_zkey_buf(key: *const c_void, key_size: c_ulonglong, out: *mut c_ulonglong) {
        write_public_size(Header::from_bytes(bytes(key, key_size, "zkey_buffer")?)?, out)
    }

    fn groth16_public_size_for_zkey_file(key: *const c_char, out: *mut c_ulonglong) {
        write_public_size(Header::open(path(key)?)?, out)
    }

    fn groth16_prover_create(out: *mut *mut c_void, key: *const c_void, key_size: c_ulonglong) {
        hand_over(Prover::from_bytes(bytes(key, key_size, "zkey_buffer")?)?, out)
    }

    fn groth16_prover_create_zkey_file(out: *mut *mut c_void, key: *const c_char) {
        hand_over(Prover::open(path(key)?)?, out)
    }

    fn groth16_prover_prove(
        prover: *mut c_void,
        witness: *const c_void, witness_size: c_ulonglong,
        proof: *mut c_char, proof_size: *mut c_ulonglong,
        public: *mut c_char, public_size: *mut c_ulonglong,
    ) {
        non_null(prover, "prover_object")?;
        prove(&*prover.cast(), (witness, witness_size), [(proof, proof_size), (public, public_size)])
    }

    fn groth16_prover(
        key: *const c_void, key_size: c_ulonglong,
        witness: *const c_void, witness_size: c_ulonglong,
        proof: *mut c_char, proof_size: *mut c_ulonglong,
        public: *mut c_char, public_size: *mut c_ulonglong,
    ) {
        let prover = Prover::from_bytes(bytes(key, key_size, "zkey_buffer")?)?;
        prove(&prover, (witness, witness_size), [(proof, proof_size), (public, public_size)])
    }

    fn groth16_prover_zkey_file(
        key: *const c_char,
        witness: *const c_void, witness_size: c_ulonglong,
        proof: *mut c_char, proof_size: *mut c_ulonglong,
        public: *mut c_char, public_size: *mut c_ulonglong,
    ) {
        prove(&Prover::open(path(key)?)?, (witness, witness_size), [(proof, proof_size), (public, public_size)])
    }
}

#[unsafe(no_mangle)]
extern "C" fn groth16_proof_size(out: Option<&mut std::mem::MaybeUninit<c_ulonglong>>) {
    out.map(|out| out.write(PROOF_SIZE));
}

#[unsafe(no_mangle)]
unsafe extern "C" fn groth16_prover_destroy(prover: *mut c_void) {
    if !prover.is_null() {
        // SAFETY: the header asks for an object from `hand_over` that is no longer in use.
        drop(unsafe { Box::from_raw(prover.cast::<Prover>()) });
    }
}
