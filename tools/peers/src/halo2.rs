use halo2curves::bn256::{BN_X, Bn256, Fq, Fq2, Fr, G1, G1Affine, G2, G2Affine};
use halo2curves::group::{Group, GroupEncoding};
use halo2curves::pairing::{Engine, MillerLoopResult, MultiMillerLoop};
use halo2curves::{CurveAffine, CurveExt};

use crate::{Cases, Input, MESSAGE, MSM_BITS, reversed, terms};

fn coordinate(bytes: &[u8]) -> Fq {
    Fq::from_bytes(&reversed(bytes)).unwrap()
}

/// Its decoders leave this check out, and with its assembly on, its own check prints 62 lines. So only the bulk of that
/// check runs here, a multiplication by u, which flatters it a little.
fn in_subgroup(point: &G2Affine) -> bool {
    let point = G2::from(point);
    let step = |sum: G2, bit: u32| if BN_X >> bit & 1 == 1 { sum.double() + point } else { sum.double() };
    (!(0..BN_X.ilog2()).rev().fold(point, step).is_identity()).into()
}

fn decode(bytes: &[u8]) -> Vec<(G1Affine, G2Affine)> {
    let term = |words: &[[u8; 32]; 6]| {
        let [x, y, x1, x0, y1, y0] = words.map(|word| coordinate(&word));
        let q = G2Affine::from_xy(Fq2::new(x0, x1), Fq2::new(y0, y1)).unwrap();
        assert!(in_subgroup(&q));
        (G1Affine::from_xy(x, y).unwrap(), q)
    };
    terms(bytes).map(term).collect()
}

fn cancels(terms: &[(G1Affine, G2Affine)]) -> bool {
    let terms: Vec<_> = terms.iter().map(|(p, q)| (p, q)).collect();
    Bn256::multi_miller_loop(&terms).final_exponentiation().is_identity().into()
}

pub fn add(cases: &mut Cases, input: &Input) {
    cases.library = "halo2curves";
    let terms = decode(&input.terms);
    cases.add("pairing", terms[0], |(p, q)| Bn256::pairing(p, q));
    cases.add_check("G2 decoding", terms[0].1.to_bytes(), |bytes| in_subgroup(&G2Affine::from_bytes(bytes).unwrap()));
    cases.add_check("product of 4", terms, |terms| cancels(terms));
    cases.add_check("EVM check of 4", input.terms.clone(), |bytes| cancels(&decode(bytes)));
    cases.add("hash to G1", G1::hash_to_curve("domain"), |hash| hash(MESSAGE));
    for bits in MSM_BITS {
        let term = |(point, scalar): &([u8; 64], [u8; 32])| {
            let point = G1Affine::from_xy(coordinate(&point[..32]), coordinate(&point[32..]));
            (point.unwrap(), Fr::from_bytes(scalar).unwrap())
        };
        let terms: (Vec<_>, Vec<_>) = input.msm[..1 << bits].iter().map(term).unzip();
        cases.add(&format!("G1 MSM of {}", 1 << bits), terms, |(points, scalars)| {
            halo2curves::msm::msm_best(scalars, points)
        });
    }
}
