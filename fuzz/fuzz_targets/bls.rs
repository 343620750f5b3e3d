//! BLS decoding and verification.
#![no_main]

#[path = "../../tests/hostile/bls.rs"]
mod bls;
#[path = "../../tests/hostile/bytes.rs"]
mod bytes;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    bls::run::<neon_pairing::AltBn128>(bytes::Source(data));
});
