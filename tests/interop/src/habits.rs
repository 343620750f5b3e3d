//! Where halo2curves has the same shape and another meaning, as the guide lists.

use halo2curves::bn256;
use neon_pairing::alt_bn128::*;
use neon_pairing::prelude::*;
use serde::{Deserialize, Serialize};

#[derive(Serialize)]
struct Theirs {
    scalars: Vec<bn256::Fr>,
    coordinate: Option<bn256::Fq>,
    points: Vec<bn256::G1Affine>,
    key: bn256::G2,
}

#[derive(Debug, PartialEq, Serialize, Deserialize)]
struct Ours {
    #[serde(with = "neon_pairing::serde_halo2curves")]
    scalars: Vec<Fr>,
    #[serde(with = "neon_pairing::serde_halo2curves")]
    coordinate: Option<Fp>,
    #[serde(with = "neon_pairing::serde_halo2curves")]
    points: Vec<G1Affine>,
    #[serde(with = "neon_pairing::serde_halo2curves")]
    key: G2Projective,
}

#[test]
fn serde_forms() {
    let theirs = Theirs {
        scalars: vec![bn256::Fr::one(), -bn256::Fr::from(7)],
        coordinate: Some(bn256::Fq::from(258)),
        points: vec![bn256::G1Affine::generator(), -bn256::G1Affine::generator(), Default::default()],
        key: bn256::G2::generator() * bn256::Fr::from(5),
    };
    let ours = Ours {
        scalars: vec![Fr::ONE, -Fr::from(7)],
        coordinate: Some(Fp::from(258)),
        points: vec![G1Affine::generator(), -G1Affine::generator(), G1Affine::identity()],
        key: G2Projective::generator() * Fr::from(5),
    };
    let (text, binary) = (serde_json::to_string(&theirs).unwrap(), postcard::to_allocvec(&theirs).unwrap());
    assert_eq!(serde_json::to_string(&ours).unwrap(), text);
    assert_eq!(postcard::to_allocvec(&ours).unwrap(), binary);
    assert_eq!(serde_json::from_str::<Ours>(&text).unwrap(), ours);
    assert_eq!(postcard::from_bytes::<Ours>(&binary).unwrap(), ours);
    assert!(postcard::from_bytes::<Ours>(&binary[..binary.len() - 1]).is_err());
}

#[test]
fn decimal_strings() {
    #[derive(Debug, PartialEq, Serialize, Deserialize)]
    struct Inputs(#[serde(with = "neon_pairing::serde_decimal")] Vec<Fr>);

    let inputs = Inputs(vec![Fr::from(165), Fr::ZERO]);
    assert_eq!(serde_json::to_string(&inputs).unwrap(), r#"["165","0"]"#);
    assert_eq!(postcard::from_bytes::<Inputs>(&postcard::to_allocvec(&inputs).unwrap()).unwrap(), inputs);
}

#[test]
fn roots_of_unity_agree_up_to_order_32() {
    use halo2curves::ff::PrimeField as Earlier;

    let (mut ours, mut theirs) = (<Fr as PrimeField>::ROOT_OF_UNITY, <bn256::Fr as Earlier>::ROOT_OF_UNITY);
    let generators = (<Fr as PrimeField>::MULTIPLICATIVE_GENERATOR, bn256::Fr::MULTIPLICATIVE_GENERATOR);
    assert_eq!(generators, (5.into(), 7.into()));
    for bits in (0..=bn256::Fr::S).rev() {
        assert_eq!(PrimeField::to_repr(&ours)[..] == theirs.to_bytes(), bits <= 5, "order 2^{bits}");
        (ours, theirs) = (ours * ours, theirs * theirs);
    }
}

#[test]
fn a_domain_takes_halo2curves_root() {
    let root = (6..28).fold(<bn256::Fr as halo2curves::ff::PrimeField>::ROOT_OF_UNITY, |root, _| root * root);
    let (mut theirs, mut ours): (Vec<bn256::Fr>, Vec<Fr>) =
        (0..64).map(|i| (bn256::Fr::from(i * i), Fr::from(i * i))).unzip();
    halo2curves::fft::best_fft::<bn256::Fr, _>(&mut theirs, root, 6);
    let convert = |value: &bn256::Fr| Fr::from_le_slice(&value.to_bytes()).unwrap();
    neon_pairing::poly::Domain::with_root(64, convert(&root)).unwrap().fft(&mut ours).unwrap();
    assert_eq!(ours, theirs.iter().map(convert).collect::<Vec<_>>());
}
