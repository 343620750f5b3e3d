//! BLS decoding and verification.
#![no_main]

use checks::{bls, bytes};
use neon_pairing::bls::KeysInG1;
use neon_pairing::{AltBn128, Bls12_381};

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let mut source = bytes::Source(data);
    let variants = [bls::run::<AltBn128>, bls::run::<Bls12_381>, bls::run::<KeysInG1<Bls12_381>>];
    variants[usize::from(source.byte()) % variants.len()](source);
});
