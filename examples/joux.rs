//! Joux's key agreement: three parties share a key after one broadcast each.
//!
//! The pairing is asymmetric, so each party sends its secret times both generators. Like Diffie and Hellman's exchange,
//! this needs an authenticated channel.

use std::error::Error;

use neon_pairing::bn462::*;
use neon_pairing::prelude::*;
use neon_pairing::{pairing, pairing_product};
use sha2::{Digest, Sha256};

/// Two compressed points.
type Broadcast = [Vec<u8>; 2];

fn broadcast(secret: &Fr) -> Broadcast {
    [
        G1Projective::mul_by_generator(secret).to_bytes().to_vec(),
        G2Projective::mul_by_generator(secret).to_bytes().to_vec(),
    ]
}

fn receive([first, second]: &Broadcast) -> Result<(G1Affine, G2Affine), Box<dyn Error>> {
    let (p, q) = (G1Affine::from_slice(first)?, G2Affine::from_slice(second)?);
    if p.is_identity().into() {
        return Err("a secret of zero would fix the key".into());
    }
    // Different secrets in the two points would leave the other parties with different keys.
    if pairing_product([(&p, &G2Affine::generator()), (&-G1Affine::generator(), &q)]) != Gt::identity() {
        return Err("the two points hide different secrets".into());
    }
    Ok((p, q))
}

/// A hash of e(P, Q)^abc and of the broadcasts.
fn shared_key(me: usize, secret: &Fr, broadcasts: &[Broadcast; 3]) -> Result<Vec<u8>, Box<dyn Error>> {
    let ((p, _), (_, q)) = (receive(&broadcasts[(me + 1) % 3])?, receive(&broadcasts[(me + 2) % 3])?);
    let value = pairing(&(p * secret).to_affine(), &q);
    let transcript = broadcasts.as_flattened().concat();
    Ok(Sha256::new_with_prefix("joux example")
        .chain_update(transcript)
        .chain_update(value.to_bytes())
        .finalize()
        .to_vec())
}

fn main() -> Result<(), Box<dyn Error>> {
    let secrets = [(); 3].map(|()| Fr::random(&mut rand::rng()));
    let broadcasts = secrets.each_ref().map(broadcast);

    let key = shared_key(0, &secrets[0], &broadcasts)?;
    assert_eq!(shared_key(1, &secrets[1], &broadcasts)?, key);
    assert_eq!(shared_key(2, &secrets[2], &broadcasts)?, key);
    println!("three parties agree on a key, after sending {} bytes each", broadcasts[0].concat().len());
    Ok(())
}
