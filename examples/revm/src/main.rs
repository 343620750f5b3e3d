//! Gives revm this crate's three BN254 precompiles. `revm::precompile` is the same crate as `revm_precompile`.

use neon_pairing::alt_bn128::{G1Affine, G2Affine};
use neon_pairing::prelude::*;
use neon_pairing::{Error, evm};
use revm_precompile::{Crypto, PrecompileHalt, bn254, install_crypto};

#[derive(Debug)]
struct NeonPairing;

impl Crypto for NeonPairing {
    fn bn254_g1_add(&self, a: &[u8], b: &[u8]) -> Result<[u8; 64], PrecompileHalt> {
        evm::add_slices_vartime(a, b).map_err(halt)
    }

    fn bn254_g1_mul(&self, point: &[u8], scalar: &[u8]) -> Result<[u8; 64], PrecompileHalt> {
        evm::mul_slices_vartime(point, scalar).map_err(halt)
    }

    fn bn254_pairing_check(&self, pairs: &[(&[u8], &[u8])]) -> Result<bool, PrecompileHalt> {
        evm::pairing_check_slices_vartime(pairs).map_err(halt)
    }
}

fn halt(error: Error) -> PrecompileHalt {
    match error {
        Error::OutOfRange => PrecompileHalt::Bn254FieldPointNotAMember,
        _ => PrecompileHalt::Bn254AffineGFailedToCreate,
    }
}

fn main() {
    assert!(install_crypto(NeonPairing), "install it before the first precompile runs");

    let (p, q) = (G1Affine::generator(), &G2Affine::generator().to_uncompressed()[..]);
    let input = [&p.to_uncompressed()[..], q, &(-p).to_uncompressed()[..], q].concat();
    let output = bn254::run_pair(&input, 0, 0, u64::MAX).expect("the points are valid");
    assert_eq!(output.bytes[31], 1);
    println!("e(P, Q)·e(−P, Q) = 1, says revm");
}

#[test]
fn answers_as_revms_own_provider() {
    let answers = |crypto: &dyn Crypto, a: &[u8], b: &[u8], q: &[u8]| {
        let points = (crypto.bn254_g1_add(a, b), crypto.bn254_g1_mul(a, &b[32..]));
        (points, crypto.bn254_pairing_check(&[(a, q), (b, q)]))
    };
    let [p, minus_p] = [G1Affine::generator(), -G1Affine::generator()].map(|point| point.to_uncompressed());
    let q = G2Affine::generator().to_uncompressed();
    // The identity, a point off the curve, and coordinates out of range.
    let in_g1 = [&p[..], &minus_p, &[0; 64], &[1; 64], &[0xff; 64]];
    for q in [&q[..], &[0; 128], &[1; 128], &[0xff; 128]] {
        for (a, b) in in_g1.iter().flat_map(|a| in_g1.map(|b| (a, b))) {
            assert_eq!(answers(&NeonPairing, a, b, q), answers(&revm_precompile::DefaultCrypto, a, b, q));
        }
    }
    main();
}
