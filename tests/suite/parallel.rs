//! The results do not depend on the number of threads.

use neon_pairing::alt_bn128::*;
use neon_pairing::prelude::*;
use neon_pairing::{MillerLoopOutput, PreparedBases, pairing_batch, pairing_product};

use crate::harness::{on_tested_backend, rng};

/// The lists do not divide evenly, and the last pool has more threads than there are shares.
fn in_each_pool(test: impl Fn() + Sync) {
    for threads in [1, 2, 3, 16] {
        rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap().install(&test);
    }
}

/// 0, P, 2P and so on.
fn multiples(count: u64) -> Vec<G1Affine> {
    (0..count).map(|k| G1Projective::generator().mul_vartime(&k.into()).to_affine()).collect()
}

#[test]
fn msm() {
    on_tested_backend(|| {
        let (points, rng) = (multiples(101), &mut rng());
        let scalars: Vec<_> = points.iter().map(|_| Fr::random(rng)).collect();
        let expected = G1Affine::generator() * scalars.iter().zip(0..).map(|(k, i)| Fr::from(i) * k).sum::<Fr>();
        let (prepared, small) =
            (PreparedBases::new(&points[..]), (0..606).map(|k| Fr::from(k % 101)).collect::<Vec<_>>());
        in_each_pool(|| {
            assert_eq!(G1Projective::msm_vartime(&points, &scalars), Ok(expected));
            assert_eq!(G1Projective::msm(&points, &scalars), Ok(expected));
            assert_eq!(prepared.msm_vartime(&scalars), Ok(expected));
            assert_eq!(G1Projective::generator().mul_batch_vartime(&small), points.repeat(6));
        });
    });
}

#[test]
#[cfg(feature = "poly")]
fn polynomials() {
    use neon_pairing::poly;

    on_tested_backend(|| {
        let (domain, z) = (poly::Domain::<Fr>::new(4096).unwrap(), &Fr::DELTA);
        let outcomes = std::sync::Mutex::new(Vec::new());
        in_each_pool(|| {
            let mut values = poly::powers(&Fr::from(3), 6147);
            poly::mul_assign(&mut values, &poly::powers(z, 6147)).unwrap();
            domain.coset_ifft(&mut values[..4096], z).unwrap();
            let evaluations = (poly::evaluate(&values, z), domain.evaluate(&values[..4096], z));
            let outcome = (poly::divide_by_linear(&values, z), poly::inner_product(&values, &values), evaluations);
            outcomes.lock().unwrap().push(outcome);
        });
        assert!(outcomes.into_inner().unwrap().windows(2).all(|two| two[0] == two[1]));
    });
}

#[test]
fn products_and_batches() {
    on_tested_backend(|| {
        let (points, q) = (multiples(13), &G2Affine::generator());
        let (values, prepared): (Vec<_>, _) = ((0..13).map(|k| Gt::generator() * Fr::from(k)).collect(), &q.into());
        in_each_pool(|| {
            for count in [7, 8, 13] {
                let (points, expected) = (&points[..count], values[..count].iter().sum());
                assert_eq!(pairing_product(points.iter().map(|p| (p, q))), expected);
                let output = MillerLoopOutput::of_prepared(points.iter().map(|p| (p, prepared)));
                assert_eq!(output.final_exponentiation(), expected);
            }
            assert_eq!(pairing_batch(points.iter().map(|p| (p, q))), values);
        });
    });
}

/// Long enough for each of three threads to share its inversions, and for one thread to need two batches.
#[test]
fn long_batches() {
    on_tested_backend(|| {
        let (points, q) = (multiples(83), [G2Affine::generator(), -G2Affine::generator()]);
        let values: Vec<_> = (0..83).map(|k| Gt::generator().mul_vartime(&k.into())).collect();
        let values: Vec<_> = values.iter().enumerate().map(|(k, value)| [*value, -value][k % 2]).collect();
        in_each_pool(|| assert_eq!(pairing_batch(points.iter().zip(q.iter().cycle())), values));
    });
}

#[test]
#[cfg(feature = "bls")]
fn batch_verification() {
    use neon_pairing::bls::{SecretKey, verify_batch};

    on_tested_backend(|| {
        let secret = SecretKey::<AltBn128>::random(&mut rng());
        let (key, signed): (_, Vec<_>) = (secret.public_key(), (0..13).map(|i| ([i], secret.sign(&[i]))).collect());
        let batch: Vec<_> = signed.iter().map(|(message, signature)| (&key, &message[..], signature)).collect();
        in_each_pool(|| {
            assert_eq!(verify_batch(&batch, &mut rng()), Ok(()));
            for wrong in [0, 12] {
                let mut batch = batch.clone();
                batch[wrong].1 = b"another";
                assert_eq!(verify_batch(&batch, &mut rng()), Err(neon_pairing::Error::InvalidSignature));
            }
        });
    });
}
