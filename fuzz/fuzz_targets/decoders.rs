//! Every decoder, on every curve.
#![no_main]

#[path = "../../tests/hostile/bytes.rs"]
mod bytes;
#[path = "../../tests/hostile/decoders.rs"]
mod decoders;

use neon_pairing::*;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    use decoders::run;
    let curves = [run::<AltBn128>, run::<Bn254Nogami>, run::<Bn446>, run::<Bn462>, run::<Bn638>];
    let mut source = bytes::Source(data);
    curves[usize::from(source.byte()) % curves.len()](source);
});
