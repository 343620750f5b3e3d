//! `group`'s generic tests. `ff` has none to offer.

use group::ff::{Field, PrimeField};
use group::tests::{curve_tests, random_uncompressed_encoding_tests, random_wnaf_tests};
use group::{Group, WnafBase, WnafScalar};

/// A window of `1001` at the top is recoded with a carry out of it.
fn wnaf_of_the_largest_scalars<G: Group>() {
    let base = WnafBase::<G, 4>::new(G::generator());
    let nine_at_the_top = G::Scalar::from(9) * G::Scalar::from(2).pow_vartime([u64::from(G::Scalar::NUM_BITS) - 4]);
    for scalar in [nine_at_the_top, -G::Scalar::ONE] {
        assert_eq!(&base * &WnafScalar::new(&scalar), G::generator() * scalar);
    }
}

macro_rules! suites {
    ($($curve:ident::$type:ident),*) => {$(
        mod $curve {
            suites!(@group $curve g1 G1Projective);
            suites!(@group $curve g2 G2Projective);

            #[test]
            fn wnaf_of_the_largest_scalars() {
                super::wnaf_of_the_largest_scalars::<neon_pairing::$curve::G1Projective>();
            }
        }
    )*};
    (@group $curve:ident $test:ident $group:ident) => {
        #[test]
        #[ignore = "a thousand rounds take minutes"]
        fn $test() {
            super::curve_tests::<neon_pairing::$curve::$group>();
            super::random_wnaf_tests::<neon_pairing::$curve::$group>();
            super::random_uncompressed_encoding_tests::<neon_pairing::$curve::$group>();
        }
    };
}
neon_pairing::__built_in_curves!(suites! {});
