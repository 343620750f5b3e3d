//! Each back end of this CPU against arkworks, on alt_bn128.
#![no_main]

use ark_bn254 as ark;
use ark_ec::pairing::Pairing;
use ark_ec::{AffineRepr, CurveGroup as _, VariableBaseMSM};
use ark_ff::{Field as _, PrimeField as _};
use ark_serialize::{CanonicalDeserialize, CanonicalSerialize};
use neon_pairing::alt_bn128::*;
use neon_pairing::formats::arkworks::{read_compressed, write_compressed, write_gt};
use neon_pairing::prelude::*;
use neon_pairing::{Backend, pairing_product};

fn bytes(value: impl CanonicalSerialize) -> Vec<u8> {
    let mut bytes = Vec::new();
    value.serialize_compressed(&mut bytes).unwrap();
    bytes
}

/// The input gives the Montgomery forms, so that the fuzzer chooses the words that the kernels see.
fn tower(words: &[[u8; 32]; 24]) {
    let over_radix = (Fp::from(2).pow_vartime([256]).invert().unwrap(), ark::Fq::from(2).pow([256]).inverse().unwrap());
    let [a, b] = [0, 12].map(|start| {
        let fp2 = |i: usize| {
            Fp2::new(Fp::reduce_le_slice(&words[i]) * over_radix.0, Fp::reduce_le_slice(&words[i + 1]) * over_radix.0)
        };
        let fp6 = |i: usize| Fp6::new(fp2(i), fp2(i + 2), fp2(i + 4));
        Fp12::new(fp6(start), fp6(start + 6))
    });
    let [x, y] = [0, 12].map(|start| {
        let elements =
            words[start..start + 12].iter().map(|word| ark::Fq::from_le_bytes_mod_order(word) * over_radix.1);
        ark::Fq12::from_base_prime_field_elems(elements).unwrap()
    });
    let ours = [a * b, a.square(), a - b, a.invert().unwrap_or(Fp12::ZERO), b.frobenius_map(1)];
    let theirs = [x * y, x.square(), x - y, x.inverse().unwrap_or_default(), y.frobenius_map(1)];
    for (ours, theirs) in ours.into_iter().zip(theirs) {
        let coefficients = [ours.c0, ours.c1].into_iter().flat_map(|c| [c.c0, c.c1, c.c2]).flat_map(|c| [c.c0, c.c1]);
        assert_eq!(coefficients.flat_map(|c| c.to_repr().to_vec()).collect::<Vec<_>>(), bytes(theirs));
    }
}

/// arkworks lets an identity carry any x, so it accepts more, but never less.
fn decoding(encoding: &[u8]) {
    let theirs = ark::G2Affine::deserialize_compressed(encoding).ok().map(bytes).filter(|again| again == encoding);
    let ours: Option<G2Affine> = read_compressed(encoding).ok();
    assert_eq!(ours.map(|point| write_compressed(&point).to_vec()), theirs);
}

fn pairings(words: &[[u8; 32]; 24]) {
    let [a, b, c] = [0, 1, 2].map(|i| Fr::reduce_le_slice(&words[i]));
    let [x, y, z] = [0, 1, 2].map(|i| ark::Fr::from_le_bytes_mod_order(&words[i]));
    let (p, q) = ((G1Affine::generator() * a).to_affine(), G2Projective::generator().mul_vartime(&b).to_affine());
    let (s, t) = ((ark::G1Affine::generator() * x).into_affine(), (ark::G2Affine::generator() * y).into_affine());
    assert_eq!(write_compressed(&p)[..], bytes(s));
    assert_eq!(write_compressed(&(q * c).to_affine())[..], bytes(t * z));
    let ours = pairing_product([(&p, &q), (&G1Affine::generator(), &q)]) * c;
    assert_eq!(write_gt(&ours)[..], bytes(ark::Bn254::multi_pairing([s, ark::G1Affine::generator()], [t, t]) * z));
}

/// Few points, so that equal and opposite ones meet.
fn msm(words: &[[u8; 32]; 24]) {
    let factors = words[0].map(|byte| i64::from(byte % 32) - 16);
    let ours = factors.map(|k| (G1Affine::generator() * (Fr::from((k + 16) as u64) - Fr::from(16))).to_affine());
    let theirs = factors.map(|k| (ark::G1Affine::generator() * ark::Fr::from(k)).into_affine());
    let sum = G1Projective::msm_vartime(&ours[..24], &words.map(|word| Fr::reduce_le_slice(&word))).unwrap();
    let expected = ark::G1Projective::msm(&theirs[..24], &words.map(|word| ark::Fr::from_le_bytes_mod_order(&word)));
    assert_eq!(write_compressed(&sum.to_affine())[..], bytes(expected.unwrap()));
}

libfuzzer_sys::fuzz_target!(|data: &[u8]| {
    let byte = |index: usize| data.get(index).copied().unwrap_or(0);
    let words: [[u8; 32]; 24] = std::array::from_fn(|i| std::array::from_fn(|j| byte(1 + 32 * i + j)));
    for backend in Backend::available() {
        backend.activate().unwrap();
        match byte(0) % 16 {
            0 => pairings(&words),
            1 => msm(&words),
            2 | 3 => decoding(words[..2].as_flattened()),
            _ => tower(&words),
        }
    }
});
