//! Stored data keeps opening. `frozen.txt` holds format version 1: **add lines to it, but never change one.**

use std::fmt::Debug;

use neon_pairing::generic::{PairingCurve, SourceGroup};
use neon_pairing::prelude::*;
use neon_pairing::*;

use crate::harness::TestCurve;

on_every_curve!(always still_decodes);

fn check<C: PairingCurve, T: PartialEq + Debug>(
    name: &str,
    value: T,
    written: impl AsRef<[u8]>,
    read: fn(&[u8]) -> Result<T, Error>,
) {
    let label = format!("{} {name} ", C::NAME);
    let hex: String = written.as_ref().iter().map(|byte| format!("{byte:02x}")).collect();
    let frozen = include_str!("frozen.txt").lines().find_map(|line| line.strip_prefix(&label));
    assert_eq!(frozen, Some(&hex[..]), "{label}");
    assert_eq!(read(written.as_ref()), Ok(value), "{label}");
}

fn check_points<G: SourceGroup>(group: &str, point: Projective<G>) {
    for (kind, point) in [("point", point), ("negated", -point), ("identity", Projective::identity())] {
        let (name, point) = (format!("{group}-{kind}"), point.to_affine());
        check::<G::Curve, _>(&name, point, point.to_bytes(), Affine::from_slice);
        if kind != "negated" {
            check::<G::Curve, _>(
                &(name + "-uncompressed"),
                point,
                point.to_uncompressed(),
                Affine::from_uncompressed_slice,
            );
        }
    }
}

fn still_decodes<C: TestCurve>() {
    let (k, x) = (C::Scalar::from(3).pow_vartime([1000]), C::Fp::from(5).pow_vartime([1000]));
    check::<C, _>("Fr-little-endian", k, k.to_repr(), BnField::from_le_slice);
    check::<C, _>("Fr-big-endian", k, k.to_be_bytes(), BnField::from_be_slice);
    check::<C, _>("Fp-little-endian", x, x.to_repr(), BnField::from_le_slice);
    check::<C, _>("Fp-big-endian", x, x.to_be_bytes(), BnField::from_be_slice);
    let (p, q) = (C::G1::generator() * k, C::G2::generator() * k);
    check_points("G1", p);
    check_points("G2", q);
    let value = pairing(&p.to_affine(), &q.to_affine());
    check::<C, _>("Gt", value, value.to_bytes(), Gt::from_slice);
    check::<C, _>("Gt-compressed", value, value.to_compressed(), Gt::from_compressed_slice);

    #[cfg(feature = "bls")]
    {
        use neon_pairing::bls::*;

        let secret = SecretKey::<C>::derive(&[7; 32], b"frozen").unwrap();
        let (key, signature, proof) = (secret.public_key(), secret.sign(b"frozen"), secret.prove_possession());
        check::<C, _>("SecretKey", secret.clone(), secret.to_bytes(), SecretKey::from_slice);
        assert_ne!(secret, SecretKey::derive(&[7; 32], b"").unwrap());
        check::<C, _>("PublicKey", key, key.to_bytes(), PublicKey::from_slice);
        check::<C, _>("Signature", signature, signature.to_bytes(), Signature::from_slice);
        let basic = Ciphersuite::basic().sign(&secret, b"frozen");
        check::<C, _>("Signature-basic", basic, basic.to_bytes(), Signature::from_slice);
        check::<C, _>("PossessionProof", proof, proof.to_bytes(), PossessionProof::from_slice);
    }
    #[cfg(feature = "serde")]
    {
        fn stored<C: PairingCurve, T: serde::Serialize + serde::de::DeserializeOwned + PartialEq + Debug>(
            name: &str,
            value: T,
        ) {
            let bytes = postcard::to_allocvec(&value).unwrap();
            check::<C, _>(name, value, bytes, |bytes| Ok(postcard::from_bytes(bytes).unwrap()));
        }
        // Only serde writes the tower. `extras.rs` holds its other forms to the encodings above.
        let fp6 = Fp6::<C>::new(Fp2::new(1.into(), 2.into()), Fp2::new(3.into(), 4.into()), Fp2::new(5.into(), x));
        stored::<C, _>("Fp2-postcard", fp6.c2);
        stored::<C, _>("Fp6-postcard", fp6);
        stored::<C, _>("Fp12-postcard", Fp12::new(fp6, -fp6));
    }
}

#[test]
#[cfg(feature = "bls")]
fn keys_in_g1_still_decode() {
    use neon_pairing::bls::*;

    let secret = SecretKey::<KeysInG1<Bls12_381>>::derive(&[7; 32], b"frozen").unwrap();
    let (key, signature, proof) = (secret.public_key(), secret.sign(b"frozen"), secret.prove_possession());
    check::<Bls12_381, _>("KeysInG1-PublicKey", key, key.to_bytes(), PublicKey::from_slice);
    check::<Bls12_381, _>("KeysInG1-Signature", signature, signature.to_bytes(), Signature::from_slice);
    check::<Bls12_381, _>("KeysInG1-PossessionProof", proof, proof.to_bytes(), PossessionProof::from_slice);
}
