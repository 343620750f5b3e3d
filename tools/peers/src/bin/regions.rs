//! Marks the Rust peers' operations on alt_bn128 for armsim, as the regions `library/operation`.

use std::hint::black_box;
use std::iter::successors;
use std::ops::{Add, Mul};
use std::os::unix::process::parent_id;

/// A scalar is 1/seed to this power, which fills its width and has no pattern.
const POWER: u64 = 0x9e37_79b9;

#[inline(never)]
fn region<T>(library: &str, operation: &str, work: impl FnOnce() -> T) {
    println!("region {library}/{operation}");
    black_box(parent_id());
    black_box(black_box(work)());
    black_box(parent_id());
}

/// What every library writes with operators.
fn groups<F, G1, G2>(library: &str, p: G1, q: G2, scalar: F)
where
    F: Copy + Mul<Output = F>,
    G1: Copy + Add<Output = G1> + Mul<F, Output = G1>,
    G2: Mul<F, Output = G2>,
{
    let term = p * scalar;
    region(library, "g1_mul", || p * scalar);
    region(library, "g2_mul", || q * scalar);
    region(library, "fr_mul", || (0..1000).fold(scalar, |power, _| power * black_box(scalar)));
    region(library, "g1_add", || (0..100).fold(p, |sum, _| sum + black_box(term)));
}

fn arkworks() {
    use ark_bn254::{Bn254, Fr, G1Projective, G2Projective};
    use ark_ec::pairing::Pairing;
    use ark_ec::{CurveGroup, PrimeGroup};
    use ark_ff::Field;
    use ark_poly::{EvaluationDomain, Radix2EvaluationDomain};

    const NAME: &str = "arkworks";
    fn scalars(first: Fr, count: usize) -> Vec<Fr> {
        successors(Some(first), |x| Some(x.square() + Fr::ONE)).take(count).collect()
    }
    fn msm<G: CurveGroup<ScalarField = Fr>>(operation: &str, first: G, scalars: &[Fr]) {
        let points: Vec<G> = successors(Some(first), |p| Some(p.double() + p)).take(scalars.len()).collect();
        let points = G::normalize_batch(&points);
        region(NAME, operation, || G::msm(&points, scalars).unwrap());
    }

    let [a, b, k, first] = [3u64, 5, 7, 13].map(|seed| Fr::from(seed).inverse().unwrap().pow([POWER]));
    let (p, q) = (G1Projective::generator() * a, G2Projective::generator() * b);
    let (p_affine, q_affine, value) = (p.into_affine(), q.into_affine(), Bn254::pairing(p, q));
    groups(NAME, p, q, k);
    region(NAME, "pairing", || Bn254::pairing(p_affine, q_affine));
    region(NAME, "product4", || Bn254::multi_pairing([p_affine; 4], [q_affine; 4]));
    region(NAME, "gt_pow", || value * k);
    msm("g1_msm", p, &scalars(first, 1024));
    msm("g2_msm", q, &scalars(first, 256));
    let (domain, mut values) = (Radix2EvaluationDomain::<Fr>::new(4096).unwrap(), scalars(first, 4096));
    region(NAME, "fft", || domain.fft_in_place(&mut values));
}

/// Its MSM and FFT start threads, which armsim cannot follow.
fn halo2() {
    use halo2curves::bn256::{Bn256, Fr, G1, G2};
    use halo2curves::ff::Field;
    use halo2curves::group::Curve;
    use halo2curves::pairing::{Engine, MillerLoopResult, MultiMillerLoop};

    const NAME: &str = "halo2curves";
    let [a, b, k] = [3, 5, 7].map(|seed| Fr::from(seed).invert().unwrap().pow([POWER]));
    let (p, q) = (G1::generator() * a, G2::generator() * b);
    groups(NAME, p, q, k);
    let (p, q) = (&p.to_affine(), &q.to_affine());
    let value = Bn256::pairing(p, q);
    region(NAME, "pairing", || Bn256::pairing(p, q));
    region(NAME, "product4", || Bn256::multi_miller_loop(&[(p, q); 4]).final_exponentiation());
    region(NAME, "gt_pow", || value * k);
}

fn substrate() {
    use substrate_bn::{Fr, G1, G2, Group, pairing, pairing_batch};

    const NAME: &str = "substrate-bn";
    let scalar = |value: u64| Fr::from_str(&value.to_string()).unwrap();
    let [a, b, k] = [3, 5, 7].map(|seed| scalar(seed).inverse().unwrap().pow(scalar(POWER)));
    let (mut p, mut q) = (G1::one() * a, G2::one() * b);
    groups(NAME, p, q, k);
    p.normalize();
    q.normalize();
    let value = pairing(p, q);
    region(NAME, "pairing", || pairing(p, q));
    region(NAME, "product4", || pairing_batch(&[(p, q); 4]));
    region(NAME, "gt_pow", || value.pow(k));
}

fn main() {
    arkworks();
    halo2();
    substrate();
}
