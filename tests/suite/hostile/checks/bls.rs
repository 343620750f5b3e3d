//! BLS verification on strangers' bytes: a changed key, message, signature or proof never verifies.

use neon_pairing::bls::{PossessionProof, PublicKey, SecretKey, Signature, Variant, verify_batch};
use rand::SeedableRng;
use rand::rngs::StdRng;

use super::bytes::{Source, near};

/// Whether all verified.
pub fn run<V: Variant>(mut source: Source) -> bool {
    let secret = SecretKey::<V>::derive(&[source.byte() % 2; 32], b"").unwrap();
    let message = b"a message".to_vec();
    let honest = [
        secret.public_key().to_bytes().to_vec(),
        secret.sign(&message).to_bytes().to_vec(),
        secret.prove_possession().to_bytes().to_vec(),
        message,
        secret.to_bytes().to_vec(),
    ];
    let (mut parts, changed) = (honest.clone(), usize::from(source.byte()) % honest.len());
    parts[changed] = near(honest[changed].clone(), source);
    let are_honest = |indices: &[usize]| indices.iter().all(|&index| parts[index] == honest[index]);

    let [key_bytes, signature_bytes, proof_bytes, message, secret_bytes] = &parts;
    if let Ok(secret) = SecretKey::<V>::from_slice(secret_bytes) {
        assert_eq!(*secret.to_bytes(), *secret_bytes);
    }
    let (Ok(key), Ok(signature), Ok(proof)) = (
        PublicKey::<V>::from_slice(key_bytes),
        Signature::<V>::from_slice(signature_bytes),
        PossessionProof::<V>::from_slice(proof_bytes),
    ) else {
        assert!(!are_honest(&[0, 1, 2]));
        return false;
    };
    assert_eq!(
        [&key.to_bytes()[..], &signature.to_bytes()[..], &proof.to_bytes()[..]],
        [key_bytes, signature_bytes, proof_bytes]
    );

    let holds = are_honest(&[0, 1, 3]);
    assert_eq!(key.verify(message, &signature).is_ok(), holds);
    assert_eq!(signature.verify_distinct(&[(&key, message)]).is_ok(), holds);
    assert_eq!(verify_batch(&[(&key, message, &signature)], &mut StdRng::seed_from_u64(1)).is_ok(), holds);
    let proven = key.verify_possession(&proof);
    assert_eq!(proven.is_ok(), are_honest(&[0, 2]));
    proven.is_ok_and(|proven| {
        assert_eq!(signature.verify_shared(&[proven], message).is_ok(), holds);
        assert_eq!(signature.verify_aggregate(&[(&proven, message)]).is_ok(), holds);
        holds
    })
}
