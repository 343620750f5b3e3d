use std::time::Duration;

use criterion::Criterion;
use neon_pairing::alt_bn128::*;
use neon_pairing::prelude::*;
use rand::SeedableRng;
use rand::rngs::StdRng;

pub fn criterion() -> Criterion {
    println!("neon-pairing runs on the {} back end", neon_pairing::Backend::active());
    let criterion = Criterion::default().warm_up_time(Duration::from_millis(300)).sample_size(10);
    criterion.measurement_time(Duration::from_secs(2)).configure_from_args()
}

/// Distinct points, and random scalars.
pub fn msm_input(count: usize) -> (Vec<G1Affine>, Vec<Fr>) {
    let rng = &mut StdRng::seed_from_u64(1);
    let step = G1Projective::random(rng);
    let start = Some(G1Projective::random(rng));
    let multiples: Vec<_> = std::iter::successors(start, |point| Some(point.double() + step)).take(count).collect();
    let mut points = vec![G1Affine::identity(); count];
    G1Projective::batch_normalize(&multiples, &mut points);
    (points, (0..count).map(|_| Fr::random(rng)).collect())
}
