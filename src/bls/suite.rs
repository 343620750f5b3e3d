//! The ciphersuites, and hashing a message under them.

use ff::PrimeField;
use sha2::{Sha256, Sha512};

use crate::hash::{security_level, to_curve};
use crate::{BnCurve, Error, G1Projective};

/// The prefixes that keep a signature from serving as a proof.
pub const SIGNATURE: &str = "BLS_SIG_";
pub const POSSESSION: &str = "BLS_POP_";

type Hash<C> = fn(&[u8], &[u8]) -> Result<G1Projective<C>, Error>;

pub fn hash_to_g1<C: BnCurve>(purpose: &str, message: &[u8]) -> G1Projective<C> {
    const { assert!(C::SUITE_NAME.len() <= 64, "a curve's suite name may have at most 64 bytes") };
    let (name, hash): (_, Hash<C>) = if const { security_level(C::Fp::NUM_BITS as usize) == 128 } {
        ("SHA-256", to_curve::<Sha256, _>)
    } else {
        ("SHA-512", to_curve::<Sha512, _>)
    };
    let parts = [purpose, C::SUITE_NAME, "G1_XMD:", name, "_SVDW_RO_POP_"];
    // On the stack, so that signing makes no call to the allocator.
    let (mut buffer, mut len) = ([0; 128], 0);
    for byte in parts.into_iter().flat_map(str::bytes) {
        buffer[len] = byte.to_ascii_uppercase();
        len += 1;
    }
    hash(message, &buffer[..len]).expect("the domain is not empty, and two elements are far below the limit")
}
