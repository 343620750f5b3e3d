use ark_bn254::{Bn254, Fq, Fq2, Fr, G1Affine, G1Projective, G2Affine};
use ark_ec::VariableBaseMSM;
use ark_ec::pairing::Pairing;
use ark_ff::Zero;
use ark_serialize::{CanonicalDeserialize, CanonicalSerialize, Valid};

use crate::{Cases, Input, MSM_BITS, reversed, terms};

fn coordinate(bytes: &[u8]) -> Fq {
    Fq::deserialize_compressed(&reversed(bytes)[..]).unwrap()
}

fn decode(bytes: &[u8]) -> (Vec<G1Affine>, Vec<G2Affine>) {
    let term = |words: &[[u8; 32]; 6]| {
        let [x, y, x1, x0, y1, y0] = words.map(|word| coordinate(&word));
        let points = (G1Affine::new_unchecked(x, y), G2Affine::new_unchecked(Fq2::new(x0, x1), Fq2::new(y0, y1)));
        points.check().unwrap();
        points
    };
    terms(bytes).map(term).unzip()
}

pub fn add(cases: &mut Cases, input: &Input) {
    cases.library = "arkworks";
    let (p, q) = decode(&input.terms);
    let mut compressed = Vec::new();
    q[0].serialize_compressed(&mut compressed).unwrap();
    cases.add("pairing", (p[0], q[0]), |(p, q)| Bn254::pairing(p, q));
    cases.add_check("product of 4", (p, q), |(p, q)| Bn254::multi_pairing(p, q).is_zero());
    cases.add_check("G2 decoding", compressed, |bytes| G2Affine::deserialize_compressed(&bytes[..]).is_ok());
    cases.add_check("EVM check of 4", input.terms.clone(), |bytes| {
        let (p, q) = decode(bytes);
        Bn254::multi_pairing(p, q).is_zero()
    });
    for bits in MSM_BITS {
        let term = |(point, scalar): &([u8; 64], [u8; 32])| {
            let point = G1Affine::new(coordinate(&point[..32]), coordinate(&point[32..]));
            (point, Fr::deserialize_compressed(&scalar[..]).unwrap())
        };
        let terms: (Vec<_>, Vec<_>) = input.msm[..1 << bits].iter().map(term).unzip();
        cases.add(&format!("G1 MSM of {}", 1 << bits), terms, |(points, scalars)| G1Projective::msm(points, scalars));
    }
}
