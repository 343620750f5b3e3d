//! KZG commitments: one point binds a polynomial, and one more proves any of its values. Run it with `--features poly`.

use neon_pairing::alt_bn128::*;
use neon_pairing::poly::{self, Domain};
use neon_pairing::prelude::*;
use neon_pairing::{Error, PreparedBases, pairing_product};

const SIZE: usize = 256;

/// Whether the committed polynomial has `value` at `point`: f(τ) − value = q(τ)·(τ − point), in the exponent.
fn verify(tau_in_g2: &G2Affine, commitment: &G1Projective, [point, value]: [Fr; 2], proof: &G1Projective) -> bool {
    let left = commitment - G1Projective::generator().mul_vartime(&value) + proof.mul_vartime(&point);
    let terms = [(&left.to_affine(), &G2Affine::generator()), (&-proof.to_affine(), tau_in_g2)];
    pairing_product(terms).is_identity().into()
}

fn main() -> Result<(), Error> {
    // Whoever knows τ can prove anything. A real key comes from a ceremony, and `formats::bulk` reads it.
    let tau = Fr::random(&mut rand::rng());
    let key = PreparedBases::new(G1Projective::generator().mul_batch_vartime(&poly::powers(&tau, SIZE)));
    let tau_in_g2 = G2Projective::mul_by_generator(&tau).to_affine();

    // The data are the polynomial's values on the domain.
    let domain = Domain::<Fr>::new(SIZE)?;
    let mut polynomial: Vec<_> = (0..SIZE as u64).map(|index| Fr::from(index * index)).collect();
    domain.ifft(&mut polynomial)?;
    let commitment = key.msm_vartime(&polynomial)?;

    let point = domain.root().pow_vartime([12]);
    let (mut quotient, value) = poly::divide_by_linear(&polynomial, &point);
    quotient.resize(SIZE, Fr::ZERO);
    let proof = key.msm_vartime(&quotient)?;

    assert_eq!(value, Fr::from(144));
    assert!(verify(&tau_in_g2, &commitment, [point, value], &proof));
    assert!(!verify(&tau_in_g2, &commitment, [point, value + Fr::ONE], &proof));
    println!("item 12 of {SIZE} is {}, as {} bytes prove", value.to_decimal(), proof.to_bytes().len());
    Ok(())
}

#[test]
fn runs() {
    main().unwrap();
}
