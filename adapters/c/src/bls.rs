//! BLS signatures on bytes.

use std::marker::PhantomData;

use neon_pairing::bls::{Ciphersuite, PossessionProof, PublicKey, SecretKey, Signature};
use neon_pairing::formats::bulk;
use neon_pairing::prelude::*;
use neon_pairing::{Error, G1, G2, G2Projective};

use crate::boundary::Output;
use crate::encoding::{format_of, read_point, read_points, write_point};
use crate::status::{Failure, NP_ERROR_UNKNOWN_OPTION};

/// One of the NP_BLS numbers. A signature verifies only under the scheme that made it.
pub type NpScheme = u32;

/// The IRTF draft's basic scheme, with signatures in G1.
pub const NP_BLS_BASIC: NpScheme = 1;
/// Its proof-of-possession scheme, with signatures in G1.
pub const NP_BLS_POSSESSION: NpScheme = 2;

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

fn read_keys<C: BnCurve>(bytes: &[u8], count: usize) -> Result<Vec<PublicKey<C>>, Failure> {
    // The key's own constructor checks the curve and the subgroup.
    let points = bulk::read_unchecked::<G2<C>>(format_of::<G2<C>>(bytes, count)?, bytes)?;
    Ok(points.into_iter().map(PublicKey::try_from).collect::<Result<_, _>>()?)
}

impl<C: BnCurve> Signatures for PhantomData<C> {
    fn derive_key(&self, material: &[u8], info: &[u8]) -> Output {
        Ok(SecretKey::<C>::derive(material, info)?.to_bytes())
    }

    fn public_key(&self, secret: &[u8], len: usize) -> Output {
        write_point(SecretKey::<C>::from_slice(secret)?.public_key().point(), len)
    }

    fn sign(&self, scheme: NpScheme, secret: &[u8], message: &[u8], len: usize) -> Output {
        let secret = &SecretKey::<C>::from_slice(secret)?;
        match scheme {
            NP_BLS_BASIC => write_point(Ciphersuite::basic().sign(secret, message).point(), len),
            NP_BLS_POSSESSION => write_point(secret.sign(message).point(), len),
            _ => Err(Failure(NP_ERROR_UNKNOWN_OPTION)),
        }
    }

    fn verify(&self, scheme: NpScheme, keys: &[u8], messages: &[&[u8]], signature: &[u8]) -> Result<(), Failure> {
        let (keys, signature) = (read_keys::<C>(keys, messages.len())?, Signature::from(read_point(signature)?));
        let signed: Vec<_> = keys.iter().zip(messages.iter().copied()).collect();
        match scheme {
            NP_BLS_BASIC => Ok(Ciphersuite::basic().verify_distinct(&signature, &signed)?),
            NP_BLS_POSSESSION => Ok(signature.verify_distinct(&signed)?),
            _ => Err(Failure(NP_ERROR_UNKNOWN_OPTION)),
        }
    }

    fn prove_possession(&self, secret: &[u8], len: usize) -> Output {
        write_point(SecretKey::<C>::from_slice(secret)?.prove_possession().point(), len)
    }

    fn verify_possession(&self, key: &[u8], proof: &[u8]) -> Result<(), Failure> {
        let proof = PossessionProof::from_slice(&read_point::<G1<C>>(proof)?.to_bytes())?;
        Ok(read_keys::<C>(key, 1)?[0].verify_possession(&proof).map(drop)?)
    }

    fn aggregate(&self, signatures: &[u8], count: usize, len: usize) -> Output {
        let signatures: Vec<_> = read_points::<G1<C>>(signatures, count)?.into_iter().map(Signature::from).collect();
        write_point(Signature::aggregate(&signatures)?.point(), len)
    }

    fn verify_shared(&self, keys: &[u8], count: usize, message: &[u8], signature: &[u8]) -> Result<(), Failure> {
        let sum = read_keys::<C>(keys, count)?.iter().map(|key| G2Projective::from(key.point())).reduce(|a, b| a + b);
        let key = PublicKey::try_from(sum.ok_or(Error::EmptyList)?.to_affine())?;
        Ok(key.verify(message, &read_point(signature)?.into())?)
    }
}
