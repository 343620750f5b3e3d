//! Groth16 under keys whose secrets are known. The adapters compare it with arkworks and snarkjs.

use std::convert::Infallible;

use neon_pairing::groth16::{Proof, ProvingKey, Reduction, VerifyingKey};
use neon_pairing::poly::{self, Domain};
use neon_pairing::prelude::*;
use neon_pairing::rand_core::{TryCryptoRng, TryRng};
use neon_pairing::{Affine, AltBn128, Bls12_381, Error, G1, G1Projective, G2Affine, Projective};

use crate::harness::{on_tested_backend, rng};
use crate::reference::TestGroup;

const SIZE: usize = 8;
/// For each row of A, B and C, the variable that it takes. The circuit is y = x⁴, and its variables 1, y, x and x². The
/// last two rows keep the public points independent.
const ROWS: [&[usize]; 3] = [&[2, 3, 0, 1], &[2, 3], &[3, 1]];

fn assignment<F: PrimeField>(x: u64) -> [F; 4] {
    [1, x.pow(4), x, x * x].map(F::from)
}

fn rows<F: Field>(assignment: &[F]) -> [Vec<F>; 3] {
    ROWS.map(|rows| (0..SIZE).map(|row| rows.get(row).map_or(F::ZERO, |index| assignment[*index])).collect())
}

fn multiples<G: SourceGroup>(scalars: &[<G::Curve as PairingCurve>::Scalar]) -> Vec<Affine<G>> {
    Projective::<G>::generator().mul_batch_vartime(scalars)
}

struct Circuit<C: PairingCurve> {
    key: ProvingKey<C>,
    reduction: Reduction<C>,
}

impl<C: PairingCurve> Circuit<C> {
    /// `alpha` gets the logarithms of A's points.
    fn with_alpha(is_snarkjs: bool, alpha: impl Fn(&[C::Scalar; 4]) -> C::Scalar) -> Self {
        let [tau, beta, gamma, delta] = [11, 13, 17, 19].map(|k| C::Scalar::from(k).invert().unwrap());
        let new = if is_snarkjs { Reduction::<C>::snarkjs } else { Reduction::libsnark };
        let (reduction, doubled) = (new(SIZE).unwrap(), new(2 * SIZE).unwrap());
        let unit = |len: usize, one: usize| (0..len).map(|i| u64::from(i == one).into()).collect::<Vec<C::Scalar>>();
        let at_tau = |domain: &Domain<C::Scalar>, values: &[C::Scalar]| domain.evaluate(values, &tau).unwrap();
        let [a, b, c]: [[_; 4]; 3] =
            [0, 1, 2].map(|matrix| [0, 1, 2, 3].map(|i| at_tau(reduction.domain(), &rows(&unit(4, i))[matrix])));
        let alpha = alpha(&a);
        let mut combined: Vec<_> = (0..4).map(|i| beta * a[i] + alpha * b[i] + c[i]).collect();
        if is_snarkjs {
            combined.extend((0..SIZE).map(|i| at_tau(doubled.domain(), &unit(2 * SIZE, 2 * i + 1))));
        } else {
            let vanishing = tau.pow_vartime([SIZE as u64]) - C::Scalar::ONE;
            combined.extend(poly::powers(&tau, SIZE - 1).into_iter().map(|power| power * vanishing));
        }
        let (public, private) = combined.split_at_mut(2);
        poly::scale(public, &gamma.invert().unwrap());
        poly::scale(private, &delta.invert().unwrap());
        let (in_g1, in_g2) = (multiples(&[alpha, beta, delta, public[0], public[1]]), multiples(&[beta, gamma, delta]));
        let verifying_key = VerifyingKey {
            alpha: in_g1[0],
            beta: in_g2[0],
            gamma: in_g2[1],
            delta: in_g2[2],
            constant: in_g1[3],
            inputs: vec![in_g1[4]],
        };
        let [a, b_in_g1, c] = [&a[..], &b, private].map(multiples);
        let key = ProvingKey { verifying_key, beta: in_g1[1], delta: in_g1[2], a, b_in_g1, b_in_g2: multiples(&b), c };
        Self { key, reduction }
    }

    fn new(is_snarkjs: bool) -> Self {
        Self::with_alpha(is_snarkjs, |_| 23.into())
    }

    fn quotient(&self, assignment: &[C::Scalar]) -> Vec<C::Scalar> {
        let [a, b, c] = &mut rows(assignment);
        self.reduction.quotient(a, b, c, || Ok::<_, Error>(())).unwrap().to_vec()
    }

    fn prove(&self, assignment: &[C::Scalar], rng: &mut impl TryCryptoRng) -> Result<Proof<C>, Error> {
        self.key.prove_vartime(assignment, &self.quotient(assignment), rng)
    }
}

fn proves_and_verifies<C: PairingCurve>(is_snarkjs: bool) {
    let (circuit, rng, mut values) = (Circuit::<C>::new(is_snarkjs), &mut rng(), assignment::<C::Scalar>(3));
    let (key, [r, s]) = (&circuit.key.verifying_key, &[5, 7].map(C::Scalar::from));
    let [first, second] = [(); 2].map(|()| circuit.prove(&values, rng).unwrap());
    assert!(first.a != second.a && first.b != second.b && first.c != second.c);
    let textbook = circuit.key.prove_with_randomness_vartime(&values, &circuit.quotient(&values), r, s).unwrap();
    let prepared = key.clone().prepare();
    for (proof, input, outcome) in [(first, 81, Ok(())), (textbook, 81, Ok(())), (first, 82, Err(Error::InvalidProof))]
    {
        assert_eq!([key.verify(&proof, &[input.into()]), prepared.verify(&proof, &[input.into()])], [outcome; 2]);
    }
    values[3] += C::Scalar::ONE;
    assert_eq!(circuit.prove(&values, rng), Err(Error::InvalidProof));
}

#[test]
fn both_reductions_on_both_families() {
    on_tested_backend(|| {
        for is_snarkjs in [true, false] {
            proves_and_verifies::<AltBn128>(is_snarkjs);
            proves_and_verifies::<Bls12_381>(is_snarkjs);
        }
    });
}

type Fr = neon_pairing::alt_bn128::Fr;

#[test]
fn a_batch_holds_only_if_each_proof_does() {
    on_tested_backend(|| {
        let (circuit, rng) = (Circuit::<AltBn128>::new(true), &mut rng());
        let values = [2, 3, 4].map(assignment::<Fr>);
        let (key, proofs) = (&circuit.key.verifying_key, values.map(|values| circuit.prove(&values, rng).unwrap()));
        let mut verify = |proofs: &[Proof<AltBn128>], inputs: [&[Fr]; 3]| {
            key.verify_batch(&proofs.iter().zip(inputs).collect::<Vec<_>>(), rng)
        };
        let [x, y, z] = values.each_ref().map(|values| &values[1..2]);
        assert_eq!([verify(&proofs, [x, y, z]), verify(&proofs[..1], [x, y, z])], [Ok(()); 2]);
        // In a plain sum, these faults would cancel.
        let mut crossed = proofs;
        (crossed[1].c, crossed[2].c) = (proofs[2].c, proofs[1].c);
        assert_eq!([verify(&crossed, [x, y, z]), verify(&proofs, [y, x, z])], [Err(Error::InvalidProof); 2]);
        assert_eq!(verify(&proofs, [x, y, &[]]), Err(Error::InputCount { expected: 1, found: 0 }));
        assert_eq!(verify(&[], [x, y, z]), Err(Error::EmptyList));
    });
}

#[test]
fn lengths_must_fit() {
    on_tested_backend(|| {
        let (mut circuit, values, rng) = (Circuit::<AltBn128>::new(true), &assignment::<Fr>(3), &mut rng());
        let (key, quotient) = (&circuit.key, &circuit.quotient(values));
        let too_many = Error::InputCount { expected: 1, found: 2 };
        assert_eq!(key.verifying_key.verify(&Proof::default(), &values[..2]), Err(too_many));
        assert_eq!(key.prove_vartime(&values[1..], quotient, rng), Err(Error::CountMismatch { points: 4, scalars: 3 }));
        assert_eq!(key.prove_vartime(values, &[], rng), Err(Error::CountMismatch { points: 10, scalars: 2 }));
        circuit.key.verifying_key.inputs.resize(4, Affine::identity());
        assert_eq!(circuit.prove(values, rng), Err(Error::InputCount { expected: 4, found: 3 }));

        let refusal = |size| Reduction::<AltBn128>::snarkjs(size).unwrap_err();
        assert_eq!(refusal(1 << 28), Error::DomainTooLarge { limit: 1 << 27, found: 1 << 28 });
        assert_eq!([0, 3 << 28].map(refusal), [0, 3 << 28].map(|found| Error::NotAPowerOfTwo { found }));
    });
}

/// Whoever made this key would otherwise see from A = 0 that they had guessed the witness.
#[test]
fn a_key_cannot_make_a_the_identity() {
    on_tested_backend(|| {
        let values = &assignment::<Fr>(3);
        let circuit = Circuit::<AltBn128>::with_alpha(true, |a| -poly::inner_product(a, values).unwrap());
        assert_eq!(G1Projective::msm_vartime(&circuit.key.a, values), Ok(-circuit.key.verifying_key.alpha.to_curve()));
        assert_ne!(circuit.prove(values, &mut rng()).unwrap().a, Affine::identity());
    });
}

/// The pairing does not see a part of small order, but whoever planted it in the key does.
#[test]
fn no_proof_outside_the_groups_comes_out() {
    on_tested_backend(|| {
        let (mut circuit, values) = (Circuit::<Bls12_381>::new(true), &assignment(2));
        let of_order_11 = G1::<Bls12_381>::unchecked(&crate::strangers::outside::<G1<Bls12_381>>()[4]);
        let planted = (circuit.key.c[0] + of_order_11).to_affine();
        let pairing = |point| Bls12_381::pairing(point, &G2Affine::generator());
        let clean = circuit.key.c[0];
        assert_eq!(pairing(&planted), pairing(&clean));
        circuit.key.c[0] = planted;
        assert_eq!(circuit.prove(values, &mut rng()), Err(Error::InvalidProof));
    });
}

struct Zeros;

impl TryRng for Zeros {
    type Error = Infallible;

    fn try_next_u32(&mut self) -> Result<u32, Infallible> {
        Ok(0)
    }

    fn try_next_u64(&mut self) -> Result<u64, Infallible> {
        Ok(0)
    }

    fn try_fill_bytes(&mut self, bytes: &mut [u8]) -> Result<(), Infallible> {
        bytes.fill(0);
        Ok(())
    }
}

impl TryCryptoRng for Zeros {}

#[test]
fn no_proof_comes_out_without_randomness() {
    on_tested_backend(|| {
        assert_eq!(Circuit::<AltBn128>::new(true).prove(&assignment(3), &mut Zeros), Err(Error::NoRandomness));
    });
}
