//! BLS signatures: three signers, and one short signature for them all. Run it with `--features bls`.

use neon_pairing::bls::{PossessionProof, PublicKey, SecretKey, Signature, verify_batch};
use neon_pairing::{Bn462, Error};

fn main() -> Result<(), Error> {
    let rng = &mut rand::rng();
    let signers = [(); 3].map(|()| SecretKey::<Bn462>::random(rng));

    // Each signer registers a key with a proof that it knows the secret. The verifier checks that once.
    let mut registry = Vec::new();
    for signer in &signers {
        let (key, proof) = (signer.public_key().to_bytes(), signer.prove_possession().to_bytes());
        registry.push(PublicKey::from_slice(&key)?.verify_possession(&PossessionProof::from_slice(&proof)?)?);
    }

    let message = b"block 1024";
    let signatures = signers.each_ref().map(|signer| signer.sign(message));
    registry[0].public_key().verify(message, &signatures[0])?;

    // A relay checks them all at once, and passes on only their sum.
    let batch: Vec<_> =
        registry.iter().zip(&signatures).map(|(key, one)| (key.public_key(), &message[..], one)).collect();
    verify_batch(&batch, rng)?;
    let bytes = Signature::aggregate(&signatures)?.to_bytes();

    let aggregate = Signature::from_slice(&bytes)?;
    aggregate.verify_shared(&registry, message)?;
    assert_eq!(aggregate.verify_shared(&registry, b"block 1025"), Err(Error::InvalidSignature));
    println!("{} bytes stand for {} signatures: {aggregate}", bytes.len(), signers.len());
    Ok(())
}
