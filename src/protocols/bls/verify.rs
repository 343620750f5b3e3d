//! The checks, each of which is one product of pairings.

use alloc::collections::{BTreeMap, BTreeSet};
use alloc::vec::Vec;

use group::{Curve, CurveAffine, Group};
use pairing::MillerLoopResult;
use rand_core::CryptoRng;

use super::variant::{Scalar, Side, Variant};
use super::{Ciphersuite, PossessionProof, ProvenKey, PublicKey, Signature};
use crate::common::parallel;
use crate::protocols::batches::{normalized, weights};
use crate::{Affine, Error, MillerLoopOutput, Projective};

/// Whether e(signature, generator) is the product of e(hash, key).
fn check<'a, V: Variant>(
    signature: &Affine<V::SignatureGroup>,
    hashes: &[Projective<V::SignatureGroup>],
    keys: impl IntoIterator<Item = &'a PublicKey<V>>,
) -> Result<(), Error> {
    if hashes.is_empty() {
        return Err(Error::EmptyList);
    }
    let (points, generator) = (normalized(hashes), -Affine::<V::KeyGroup>::generator());
    let terms = points.iter().zip(keys).map(|(point, key)| (&key.0, point)).chain([(&generator, signature)]);
    let terms = terms.map(|(key, point)| V::KeyGroup::term(key, point));
    let holds = MillerLoopOutput::of(terms).final_exponentiation_vartime().is_identity();
    if holds.into() { Ok(()) } else { Err(Error::InvalidSignature) }
}

impl<V: Variant> Ciphersuite<'_, V> {
    /// The draft's `Verify`.
    ///
    /// # Errors
    ///
    /// [`Error::InvalidSignature`].
    pub fn verify(&self, key: &PublicKey<V>, message: &[u8], signature: &Signature<V>) -> Result<(), Error> {
        check(&signature.0, &[self.hash(|| *key, message)], [key])
    }

    /// The basic scheme's `AggregateVerify`: each key signed its own message, and the messages all differ. Under
    /// [`augmented`](Self::augmented), they may repeat.
    ///
    /// # Errors
    ///
    /// [`Error::RepeatedMessage`], [`Error::InvalidSignature`] or [`Error::EmptyList`].
    pub fn verify_distinct(&self, aggregate: &Signature<V>, signed: &[(&PublicKey<V>, &[u8])]) -> Result<(), Error> {
        if !self.is_augmented()
            && signed.iter().map(|(_, message)| message).collect::<BTreeSet<_>>().len() < signed.len()
        {
            return Err(Error::RepeatedMessage);
        }
        let hashes = parallel::map(signed.len(), |index| self.hash(|| *signed[index].0, signed[index].1));
        check(&aggregate.0, &hashes, signed.iter().map(|(key, _)| *key))
    }

    /// [`verify_batch`] under this suite.
    ///
    /// # Errors
    ///
    /// [`Error::InvalidSignature`], which does not say which one, or [`Error::EmptyList`].
    pub fn verify_batch<R: CryptoRng + ?Sized>(
        &self,
        batch: &[(&PublicKey<V>, &[u8], &Signature<V>)],
        rng: &mut R,
    ) -> Result<(), Error> {
        let weights = weights::<Scalar<V>, R>(batch.len(), rng);
        let signatures: Vec<_> = batch.iter().map(|(_, _, signature)| signature.0).collect();
        let hashes = parallel::map(batch.len(), |i| self.hash(|| *batch[i].0, batch[i].1).mul_vartime(&weights[i]));
        let sum = Projective::msm_vartime(&signatures, &weights)?;
        check(&sum.to_affine(), &hashes, batch.iter().map(|(key, _, _)| *key))
    }
}

impl<V: Variant> PublicKey<V> {
    /// The draft's `Verify`, for what [`SecretKey::sign`](super::SecretKey::sign) signed under the `_POP_` domain.
    ///
    /// The draft asks for a proof of possession first, and this does not: one key alone has no rogue to fear.
    ///
    /// # Errors
    ///
    /// [`Error::InvalidSignature`].
    pub fn verify(&self, message: &[u8], signature: &Signature<V>) -> Result<(), Error> {
        Ciphersuite::POSSESSION_SIGNATURES.verify(self, message, signature)
    }

    /// The draft's `PopVerify`.
    ///
    /// # Errors
    ///
    /// [`Error::InvalidSignature`].
    pub fn verify_possession(&self, proof: &PossessionProof<V>) -> Result<ProvenKey<V>, Error> {
        Ciphersuite::POSSESSION_PROOFS.verify(self, &self.to_bytes(), &Signature(proof.0)).map(|()| ProvenKey(*self))
    }
}

impl<V: Variant> Signature<V> {
    /// The draft's `FastAggregateVerify`: all the keys signed the one message. It takes two pairings for any number.
    ///
    /// # Errors
    ///
    /// [`Error::InvalidSignature`], [`Error::EmptyList`], or [`Error::IdentityKey`] if the keys cancel.
    pub fn verify_shared(&self, keys: &[ProvenKey<V>], message: &[u8]) -> Result<(), Error> {
        let sum: Option<Projective<V::KeyGroup>> = keys.iter().map(|key| key.0.0.to_curve()).reduce(|a, b| a + b);
        PublicKey::unless_identity(sum.ok_or(Error::EmptyList)?.to_affine())?.verify(message, self)
    }

    /// The draft's `AggregateVerify`: each key signed its own message. Messages may repeat, and those that do share a
    /// pairing.
    ///
    /// # Errors
    ///
    /// [`Error::InvalidSignature`], [`Error::EmptyList`], or [`Error::IdentityKey`] if one message's keys cancel.
    pub fn verify_aggregate(&self, signed: &[(&ProvenKey<V>, &[u8])]) -> Result<(), Error> {
        let mut by_message = BTreeMap::<_, Projective<V::KeyGroup>>::new();
        for (ProvenKey(PublicKey(key)), message) in signed {
            by_message.entry(*message).and_modify(|sum| *sum += key).or_insert_with(|| key.to_curve());
        }
        let (messages, sums): (Vec<_>, Vec<_>) = by_message.into_iter().unzip();
        let keys: Vec<PublicKey<V>> =
            normalized(&sums).into_iter().map(PublicKey::unless_identity).collect::<Result<_, _>>()?;
        let hashes = parallel::map(keys.len(), |i| Ciphersuite::POSSESSION_SIGNATURES.hash(|| keys[i], messages[i]));
        check(&self.0, &hashes, &keys)
    }

    /// The same for keys without proofs, which is safe only if the messages all differ.
    ///
    /// The draft has no such function. It has the basic scheme's rule, but the `_POP_` domain of
    /// [`SecretKey::sign`](super::SecretKey::sign). For the basic scheme's signatures, use
    /// [`Ciphersuite::verify_distinct`].
    ///
    /// # Errors
    ///
    /// [`Error::RepeatedMessage`], [`Error::InvalidSignature`] or [`Error::EmptyList`].
    pub fn verify_distinct(&self, signed: &[(&PublicKey<V>, &[u8])]) -> Result<(), Error> {
        Ciphersuite::POSSESSION_SIGNATURES.verify_distinct(self, signed)
    }
}

/// Whether every one of these signatures is valid, with one final exponentiation for all. Messages may repeat.
///
/// Like [`PublicKey::verify`], it hashes under the `_POP_` domain and yet takes keys without proofs, since it checks each
/// signature against its own key. For the basic scheme's signatures, use [`Ciphersuite::verify_batch`].
///
/// Each signature gets a random weight, so that errors cannot cancel. A bad batch passes with a chance of 2⁻¹²⁸.
///
/// ```
/// use neon_pairing::AltBn128;
/// use neon_pairing::bls::{SecretKey, verify_batch};
///
/// let secret = SecretKey::<AltBn128>::random(&mut rand::rng());
/// let (key, first, second) = (secret.public_key(), secret.sign(b"one"), secret.sign(b"two"));
/// verify_batch(&[(&key, b"one", &first), (&key, b"two", &second)], &mut rand::rng())?;
/// # Ok::<(), neon_pairing::Error>(())
/// ```
///
/// # Errors
///
/// [`Error::InvalidSignature`], which does not say which one, or [`Error::EmptyList`].
pub fn verify_batch<V: Variant, R: CryptoRng + ?Sized>(
    batch: &[(&PublicKey<V>, &[u8], &Signature<V>)],
    rng: &mut R,
) -> Result<(), Error> {
    Ciphersuite::POSSESSION_SIGNATURES.verify_batch(batch, rng)
}
