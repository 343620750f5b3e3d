//! Boneh and Franklin's identity-based encryption, in the form that resists chosen ciphertexts (FullIdent).
//!
//! Anyone can encrypt to a name. An authority gives its owner the key. Run it with `--features hash`.

use std::error::Error;

use neon_pairing::bn462::*;
use neon_pairing::prelude::*;
use neon_pairing::{hash, pairing};
use sha2::Sha256;

/// The message is a key for a symmetric cipher, which carries the real data.
type Block = [u8; 32];
type Result<T> = std::result::Result<T, Box<dyn Error>>;

struct Ciphertext {
    u: G2Affine,
    masked_seed: Block,
    masked_message: Block,
}

fn point_of(name: &str) -> Result<G1Projective> {
    Ok(hash::to_curve::<Sha256, _>(name.as_bytes(), b"IBE-EXAMPLE-V01-with-BN462G1_XMD:SHA-256_SVDW_RO_")?)
}

fn mask(block: &Block, secret: &[u8], domain: &[u8]) -> Result<Block> {
    let mut pad = Block::default();
    hash::expand_message_xmd::<Sha256>(secret, domain, &mut pad)?;
    Ok(std::array::from_fn(|i| block[i] ^ pad[i]))
}

/// The randomness follows from the seed and the message, so the receiver can check the whole ciphertext.
fn nonce(seed: &Block, message: &Block) -> Result<Fr> {
    Ok(hash::to_field::<Sha256, Fr, 1>(&[*seed, *message].concat(), b"IBE-EXAMPLE-V01-NONCE")?[0])
}

fn encrypt(authority: &G2Affine, name: &str, message: &Block) -> Result<Ciphertext> {
    let seed: Block = rand::random();
    let nonce = nonce(&seed, message)?;
    let shared = pairing(&(point_of(name)? * nonce).to_affine(), authority);
    Ok(Ciphertext {
        u: G2Projective::mul_by_generator(&nonce).to_affine(),
        masked_seed: mask(&seed, &shared.to_bytes(), b"IBE-EXAMPLE-V01-SEED")?,
        masked_message: mask(message, &seed, b"IBE-EXAMPLE-V01-MESSAGE")?,
    })
}

fn decrypt(key: &G1Affine, ciphertext: &Ciphertext) -> Result<Block> {
    let seed = mask(&ciphertext.masked_seed, &pairing(key, &ciphertext.u).to_bytes(), b"IBE-EXAMPLE-V01-SEED")?;
    let message = mask(&ciphertext.masked_message, &seed, b"IBE-EXAMPLE-V01-MESSAGE")?;
    if G2Projective::mul_by_generator(&nonce(&seed, &message)?) != ciphertext.u.to_curve() {
        return Err("the key is wrong, or the ciphertext has been changed".into());
    }
    Ok(message)
}

fn main() -> Result<()> {
    let master_secret = Fr::random(&mut rand::rng());
    let authority = G2Projective::mul_by_generator(&master_secret).to_affine();
    let extract = |name: &str| point_of(name).map(|point| (point * master_secret).to_affine());

    let message: Block = rand::random();
    let mut ciphertext = encrypt(&authority, "alice@example.com", &message)?;
    assert_eq!(decrypt(&extract("alice@example.com")?, &ciphertext)?, message);
    assert!(decrypt(&extract("eve@example.com")?, &ciphertext).is_err());
    ciphertext.masked_message[0] ^= 1;
    assert!(decrypt(&extract("alice@example.com")?, &ciphertext).is_err());
    println!("only the key for alice@example.com decrypts, and only the ciphertext as it was sent");
    Ok(())
}
