//! Ethereum's precompiles.
#![no_main]

#[path = "../../tests/hostile/bytes.rs"]
mod bytes;
#[path = "../../tests/hostile/evm.rs"]
mod evm;

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    evm::run(bytes::Source(data));
});
