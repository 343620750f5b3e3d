//! arkworks' proving key, as one of `neon_pairing::groth16`.

use std::borrow::Cow;
use std::iter::once;

use neon_pairing::{Error, PreparedBases, Projective, groth16};
use zeroize::Zeroizing;

use super::ark::ec::short_weierstrass::Affine;
use super::ark::groth16::{Proof, ProvingKey};
use super::curve::{Fr, Ours, g1, g2, neon};
use super::msm::Scalars;
use super::verify::are_on_curve;
use super::witness::Witness;
use super::{AnyEngine, Convert, GroupConfig, ProofError};

#[derive(Clone)]
enum Query<'a, P: GroupConfig> {
    /// One list after the other.
    Borrowed(&'a [Affine<P>], &'a [Affine<P>]),
    Converted(PreparedBases<P::Neon>),
}

impl<P: GroupConfig> groth16::Query<P::Neon> for Query<'_, P> {
    type Error = Error;

    fn count(&self) -> usize {
        match self {
            Self::Borrowed(first, second) => first.len() + second.len(),
            Self::Converted(bases) => bases.count(),
        }
    }

    fn sum_vartime(&self, scalars: Scalars) -> Result<Projective<P::Neon>, Error> {
        match self {
            Self::Borrowed(first, second) => {
                let point = |index: usize| first.get(index).unwrap_or_else(|| &second[index - first.len()]).to_neon();
                Ok(Projective::msm_from_fn_vartime(self.count(), point, scalars))
            }
            Self::Converted(bases) => bases.sum_vartime(scalars),
        }
    }
}

#[derive(Clone)]
pub struct Key<'a> {
    key: groth16::ProvingKey<Ours, Query<'a, g1::Config>, Query<'a, g2::Config>>,
    /// Of the lists that `check_lengths` names.
    lengths: [usize; 6],
}

/// An owned list keeps its allocation.
fn to_neon<T: Convert + Clone>(values: Cow<[T]>) -> Vec<T::Neon> {
    match values {
        Cow::Borrowed(values) => values.iter().map(T::to_neon).collect(),
        Cow::Owned(values) => values.into_iter().map(|value| value.to_neon()).collect(),
    }
}

impl<'a> Key<'a> {
    pub fn borrow<E: AnyEngine>(key: &'a ProvingKey<E>) -> Self {
        let ProvingKey { vk, a_query, b_g1_query, b_g2_query, l_query, h_query, .. } = key;
        let mut instance = vk.gamma_abc_g1.iter().map(Convert::to_neon);
        let verifying_key = groth16::VerifyingKey {
            alpha: vk.alpha_g1.to_neon(),
            beta: vk.beta_g2.to_neon(),
            gamma: vk.gamma_g2.to_neon(),
            delta: vk.delta_g2.to_neon(),
            // A key without it fails `check_lengths`.
            constant: instance.next().unwrap_or_default(),
            inputs: instance.collect(),
        };
        let [a, b, l, h, instance] = [a_query, b_g1_query, l_query, h_query, &vk.gamma_abc_g1].map(Vec::len);
        let key = groth16::ProvingKey {
            verifying_key,
            beta: key.beta_g1.to_neon(),
            delta: key.delta_g1.to_neon(),
            a: Query::Borrowed(a_query, &[]),
            b_in_g1: Query::Borrowed(b_g1_query, &[]),
            b_in_g2: Query::Borrowed(b_g2_query, &[]),
            c: Query::Borrowed(l_query, h_query),
        };
        Self { key, lengths: [a, b, b_g2_query.len(), l, h, instance] }
    }

    /// Each query gets its share of the tables' bytes.
    pub fn convert<E: AnyEngine>(key: ProvingKey<E>, table_bytes: usize) -> Self {
        fn query<'a, P: GroupConfig>(first: Vec<Affine<P>>, second: Vec<Affine<P>>, bytes_each: usize) -> Query<'a, P> {
            let mut points = to_neon(first.into());
            points.reserve_exact(second.len());
            points.extend(second.into_iter().map(|point| point.to_neon()));
            let bytes = points.len().saturating_mul(bytes_each);
            Query::Converted(PreparedBases::with_memory_limit(points, bytes))
        }
        let Key { key: groth16::ProvingKey { verifying_key, beta, delta, .. }, lengths } = Key::borrow(&key);
        let [a, b, b_in_g2, l, h, _] = lengths;
        // A point of G2 is twice as long, and has twice as many images but half as many windows.
        let bytes_each = table_bytes / (a + b + 2 * b_in_g2 + l + h).max(1);
        let key = groth16::ProvingKey {
            verifying_key,
            beta,
            delta,
            a: query(key.a_query, vec![], bytes_each),
            b_in_g1: query(key.b_g1_query, vec![], bytes_each),
            b_in_g2: query(key.b_g2_query, vec![], bytes_each.saturating_mul(2)),
            c: query(key.l_query, key.h_query, bytes_each),
        };
        Self { key, lengths }
    }

    pub fn check_lengths(&self, [inputs, variables, h_len]: [usize; 3]) -> Result<(), ProofError> {
        let needed = [
            ("a_query", variables),
            ("b_g1_query", variables),
            ("b_g2_query", variables),
            ("l_query", variables - inputs),
            ("h_query", h_len),
            ("vk.gamma_abc_g1", inputs),
        ];
        let mismatch = needed.into_iter().zip(self.lengths).find(|((_, expected), found)| expected != found);
        mismatch.map_or(Ok(()), |((query, expected), found)| Err(ProofError::KeyMismatch { query, expected, found }))
    }

    /// Only a proof that verifies comes out.
    pub fn prove<E: AnyEngine>(&self, witness: Witness, r: Fr, s: Fr) -> Result<Proof<E>, ProofError> {
        let groth16::VerifyingKey { alpha, beta, gamma, delta, constant, inputs } = &self.key.verifying_key;
        if !are_on_curve(inputs.iter().chain([alpha, constant])) || !are_on_curve([beta, gamma, delta]) {
            return Err(ProofError::InvalidProof);
        }
        let (Witness { assignment, h, other_h }, [.., h_len, _]) = (witness, self.lengths);
        let assignment = &Zeroizing::new(to_neon(assignment));
        for h in once(Ok(h)).chain(other_h.into_iter().map(|other_h| other_h())) {
            let mut quotient = Zeroizing::new(to_neon::<Fr>(h?.into()));
            quotient.resize(h_len, neon::Fr::default());
            if let Ok(proof) = self.key.prove_with_randomness_vartime(assignment, &quotient, &r.to_neon(), &s.to_neon())
            {
                let [a, c] = [proof.a, proof.c].map(|point| Affine::from_neon(&point));
                return Ok(Proof { a, b: Affine::from_neon(&proof.b), c });
            }
        }
        Err(ProofError::InvalidProof)
    }
}
