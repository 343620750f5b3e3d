//! BLS signatures on bytes.

use std::marker::PhantomData;

use neon_pairing::bls::{Ciphersuite, PossessionProof, PublicKey, SecretKey, Signature, Variant};
use neon_pairing::formats::bulk;
use neon_pairing::generic::SourceGroup;
use neon_pairing::prelude::*;
use neon_pairing::{Affine, Error};

use crate::boundary::Output;
use crate::encoding::{format_of, read_point, write_point};
use crate::status::{Failure, NP_ERROR_UNKNOWN_OPTION};

/// One of the NP_BLS numbers. A signature verifies only under the scheme that made it.
pub type NpScheme = u32;

/// The IRTF draft's basic scheme.
pub const NP_BLS_BASIC: NpScheme = 1;
/// Its proof-of-possession scheme.
pub const NP_BLS_POSSESSION: NpScheme = 2;
/// Its scheme of message augmentation, in which messages may repeat.
pub const NP_BLS_AUGMENTED: NpScheme = 3;

pub trait Signatures {
    fn derive_key(&self, material: &[u8], info: &[u8]) -> Output;
    fn public_key(&self, secret: &[u8], len: usize) -> Output;
    fn sign(&self, scheme: NpScheme, secret: &[u8], message: &[u8], len: usize) -> Output;
    /// One key for each message.
    fn verify(&self, scheme: NpScheme, keys: &[u8], messages: &[&[u8]], signature: &[u8]) -> Result<(), Failure>;
    fn prove_possession(&self, secret: &[u8], len: usize) -> Output;
    fn verify_possession(&self, key: &[u8], proof: &[u8]) -> Result<(), Failure>;
    fn aggregate(&self, signatures: &[u8], count: usize, len: usize) -> Output;
    fn verify_shared(&self, keys: &[u8], count: usize, message: &[u8], signature: &[u8]) -> Result<(), Failure>;
}

/// `checked` is a constructor that checks the curve and the subgroup itself.
fn read_with<G: SourceGroup, T>(
    bytes: &[u8],
    count: usize,
    checked: fn(Affine<G>) -> Result<T, Error>,
) -> Result<Vec<T>, Failure> {
    let points = bulk::read_unchecked::<G>(format_of::<G>(bytes, count)?, bytes)?;
    Ok(points.into_iter().map(checked).collect::<Result<_, _>>()?)
}

fn read_keys<V: Variant>(bytes: &[u8], count: usize) -> Result<Vec<PublicKey<V>>, Failure> {
    read_with::<V::KeyGroup, _>(bytes, count, PublicKey::try_from)
}

fn read_signatures<V: Variant>(bytes: &[u8], count: usize) -> Result<Vec<Signature<V>>, Failure> {
    read_with::<V::SignatureGroup, _>(bytes, count, Signature::from_point)
}

impl<V: Variant> Signatures for PhantomData<V> {
    fn derive_key(&self, material: &[u8], info: &[u8]) -> Output {
        Ok(SecretKey::<V>::derive(material, info)?.to_bytes())
    }

    fn public_key(&self, secret: &[u8], len: usize) -> Output {
        write_point(SecretKey::<V>::from_slice(secret)?.public_key().point(), len)
    }

    fn sign(&self, scheme: NpScheme, secret: &[u8], message: &[u8], len: usize) -> Output {
        let secret = &SecretKey::<V>::from_slice(secret)?;
        match scheme {
            NP_BLS_BASIC => write_point(Ciphersuite::basic().sign(secret, message).point(), len),
            NP_BLS_AUGMENTED => write_point(Ciphersuite::augmented().sign(secret, message).point(), len),
            NP_BLS_POSSESSION => write_point(secret.sign(message).point(), len),
            _ => Err(Failure(NP_ERROR_UNKNOWN_OPTION)),
        }
    }

    fn verify(&self, scheme: NpScheme, keys: &[u8], messages: &[&[u8]], signature: &[u8]) -> Result<(), Failure> {
        let (keys, signature) = (read_keys::<V>(keys, messages.len())?, read_signatures(signature, 1)?[0]);
        let signed: Vec<_> = keys.iter().zip(messages.iter().copied()).collect();
        match scheme {
            NP_BLS_BASIC => Ok(Ciphersuite::basic().verify_distinct(&signature, &signed)?),
            NP_BLS_AUGMENTED => Ok(Ciphersuite::augmented().verify_distinct(&signature, &signed)?),
            NP_BLS_POSSESSION => Ok(signature.verify_distinct(&signed)?),
            _ => Err(Failure(NP_ERROR_UNKNOWN_OPTION)),
        }
    }

    fn prove_possession(&self, secret: &[u8], len: usize) -> Output {
        write_point(SecretKey::<V>::from_slice(secret)?.prove_possession().point(), len)
    }

    fn verify_possession(&self, key: &[u8], proof: &[u8]) -> Result<(), Failure> {
        let proof = PossessionProof::from_slice(&read_point::<V::SignatureGroup>(proof)?.to_bytes())?;
        Ok(read_keys::<V>(key, 1)?[0].verify_possession(&proof).map(drop)?)
    }

    fn aggregate(&self, signatures: &[u8], count: usize, len: usize) -> Output {
        write_point(Signature::aggregate(&read_signatures::<V>(signatures, count)?)?.point(), len)
    }

    fn verify_shared(&self, keys: &[u8], count: usize, message: &[u8], signature: &[u8]) -> Result<(), Failure> {
        let keys: Vec<_> = read_keys::<V>(keys, count)?.iter().map(PublicKey::assume_possession).collect();
        Ok(read_signatures(signature, 1)?[0].verify_shared(&keys, message)?)
    }
}
