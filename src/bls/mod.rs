//! BLS short signatures: signatures in G1 and public keys in G2. Needs the feature `bls`.
//!
//! This is the proof-of-possession scheme of the IRTF's BLS draft, in its minimal-signature-size variant. The draft
//! names no BN curve, so `docs/hashing.md` gives the ciphersuites.
//!
//! ```
//! use neon_pairing::Bn462;
//! use neon_pairing::bls::{SecretKey, Signature};
//!
//! let [alice, bob] = [(); 2].map(|()| SecretKey::<Bn462>::random(&mut rand::rng()));
//! let signature = alice.sign(b"hello");
//! alice.public_key().verify(b"hello", &signature)?;
//!
//! // Keys may share a message only once each has proved that its owner knows the secret.
//! let proven = [
//!     alice.public_key().verify_possession(&alice.prove_possession())?,
//!     bob.public_key().verify_possession(&bob.prove_possession())?,
//! ];
//! Signature::aggregate([&signature, &bob.sign(b"hello")])?.verify_shared(&proven, b"hello")?;
//! # Ok::<(), neon_pairing::Error>(())
//! ```
//!
//! Making keys, signing and proving are constant-time. Verifying handles public data, and its time may depend on it.

mod public;
mod secret;
mod suite;
mod verify;

pub use public::{PossessionProof, ProvenKey, PublicKey, Signature};
pub use secret::SecretKey;
pub use verify::verify_batch;
