//! The ciphersuites, and hashing a message under them.

use alloc::format;

use ff::PrimeField;
use sha2::{Sha256, Sha512};

use crate::hash::{security_level, to_curve};
use crate::{BnCurve, G1Projective};

/// The prefixes that keep a signature from serving as a proof.
pub const SIGNATURE: &str = "BLS_SIG_";
pub const POSSESSION: &str = "BLS_POP_";

pub fn hash_to_g1<C: BnCurve>(purpose: &str, message: &[u8]) -> G1Projective<C> {
    let domain = |hash: &str| format!("{purpose}{}G1_XMD:{hash}_SVDW_RO_POP_", C::SUITE_NAME.to_ascii_uppercase());
    let point = if const { security_level(C::Fp::NUM_BITS as usize) == 128 } {
        to_curve::<Sha256, _>(message, domain("SHA-256").as_bytes())
    } else {
        to_curve::<Sha512, _>(message, domain("SHA-512").as_bytes())
    };
    point.expect("the domain is not empty, and two elements are far below the limit")
}
