//! Checks a beacon of the League of Entropy's `evmnet`, and derives its randomness. Run it with `--features bls`.

use std::error::Error;

use base16ct::{lower, mixed};
use neon_pairing::alt_bn128::{AltBn128, G1Affine, G2Affine};
use neon_pairing::bls::{Ciphersuite, PublicKey, Signature};
use sha2::{Digest, Sha256};
use sha3::Keccak256;

/// The `public_key` of the chain's `info`.
const KEY: &str = concat!(
    "07e1d1d335df83fa98462005690372c643340060d205306a9aa8106b6bd0b382",
    "0557ec32c2ad488e4d4f6008f89a346f18492092ccc0d594610de2732c8b808f",
    "0095685ae3a85ba243747b1b2f426049010f6b73a0cf1d389351d5aaaa1047f6",
    "297d3a4f9749b33eb2d904c9d9ebf17224150ddd7abd7567a9bec6c74480ee0b",
);
const ROUND: u64 = 1_000_000;
const SIGNATURE: &str = concat!(
    "139a803860ff6d842b822b8b37eaeccc4e278dd44440535a976530a1a503e85e",
    "11d84b824f18e608a85e627e6b1b08322060cbcf7eca1ea78489252907e8473a",
);

/// The round's randomness in hex, if the signature is the network's.
fn randomness(round: u64, signature: &str) -> Result<String, Box<dyn Error>> {
    let key = PublicKey::try_from(G2Affine::from_uncompressed_slice(&mixed::decode_vec(KEY)?)?)?;
    let bytes = mixed::decode_vec(signature)?;
    let signature = Signature::from(G1Affine::from_uncompressed_slice(&bytes)?);
    let suite = Ciphersuite::<AltBn128>::new::<Keccak256>(b"BLS_SIG_BN254G1_XMD:KECCAK-256_SVDW_RO_NUL_")?;
    suite.verify(&key, &Keccak256::digest(round.to_be_bytes()), &signature)?;
    Ok(lower::encode_string(&Sha256::digest(bytes)))
}

fn main() -> Result<(), Box<dyn Error>> {
    println!("round {ROUND}: {}", randomness(ROUND, SIGNATURE)?);
    Ok(())
}

#[test]
fn a_signature_serves_its_own_round_alone() {
    assert!(randomness(ROUND, SIGNATURE).is_ok());
    assert_eq!(randomness(ROUND + 1, SIGNATURE).unwrap_err().to_string(), "the signature or proof does not verify");
}
