//! snarkjs's JSON, as it writes it.

use std::iter::once;

use neon_pairing::groth16::{Proof, VerifyingKey};
use neon_pairing::prelude::*;
use neon_pairing::{Affine, Fp2, Fp12, G1Affine, G2Affine, pairing};
use serde_json::{Value, json};

use crate::curve::CircomCurve;

fn number<F: BnField>(value: F) -> Value {
    value.to_decimal().to_string().into()
}

pub fn numbers<F: BnField>(values: &[F]) -> Value {
    values.iter().copied().map(number).collect()
}

fn pair<C: PairingCurve>(value: Fp2<C>) -> Value {
    numbers(&[value.c0, value.c1])
}

fn coordinates<G: SourceGroup>(point: &Affine<G>) -> [G::Base; 3] {
    let (zero, one) = (G::Base::ZERO, G::Base::ONE);
    if point.is_identity().into() { [zero, one, zero] } else { [point.x(), point.y(), one] }
}

fn g1<C: PairingCurve>(point: &G1Affine<C>) -> Value {
    numbers(&coordinates(point))
}

fn g2<C: PairingCurve>(point: &G2Affine<C>) -> Value {
    coordinates(point).map(pair).into()
}

pub fn proof<C: CircomCurve>(Proof { a, b, c }: &Proof<C>) -> Value {
    json!({ "pi_a": g1(a), "pi_b": g2(b), "pi_c": g1(c), "protocol": "groth16", "curve": C::CURVE.to_string() })
}

pub fn verifying_key<C: CircomCurve>(key: &VerifyingKey<C>) -> Value {
    let alpha_beta = Fp12::from(pairing(&key.alpha, &key.beta));
    json!({
        "protocol": "groth16",
        "curve": C::CURVE.to_string(),
        "nPublic": key.inputs.len(),
        "vk_alpha_1": g1(&key.alpha),
        "vk_beta_2": g2(&key.beta),
        "vk_gamma_2": g2(&key.gamma),
        "vk_delta_2": g2(&key.delta),
        "vk_alphabeta_12": ([alpha_beta.c0, alpha_beta.c1].map(|half| [half.c0, half.c1, half.c2].map(pair))),
        "IC": once(&key.constant).chain(&key.inputs).map(g1).collect::<Value>(),
    })
}
