//! Turns a curve's data into its type, its trait implementations and its aliases.

macro_rules! cache {
    ($name:ident: $type:ty) => {
        fn $name() -> &'static $type {
            static CACHE: $type = <$type>::new();
            &CACHE
        }
    };
}

// The methods are `#[inline]` so that a dependent compiles only the curves that it uses.
macro_rules! define_curve {
    ($(#[$doc:meta])* $curve:ident {
        u: $u:literal,
        b: $b:literal,
        xi: $xi:literal,
        g1: $g1:expr,
        g2: $g2:expr,
        primitive_roots: $roots:expr,
        final_exponent: $exponent:ident,
    }) => {
        $(#[$doc])*
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
        pub struct $curve;

        const BITS: usize = $crate::params::modulus_bits($u);
        const WORDS: usize = BITS.div_ceil(64);

        /// The field of coordinates.
        pub type Fp = $crate::Fp<$crate::BaseModulus<$curve>, WORDS>;
        /// The field of scalars.
        pub type Fr = $crate::Fp<$crate::ScalarModulus<$curve>, WORDS>;
        /// The field of G2's coordinates.
        pub type Fp2 = $crate::Fp2<$curve>;
        /// The cubic extension of [`Fp2`].
        pub type Fp6 = $crate::Fp6<$curve>;
        /// The field in which [`Gt`] lies.
        pub type Fp12 = $crate::Fp12<$curve>;
        /// A point of G1, for storing and pairing.
        pub type G1Affine = $crate::G1Affine<$curve>;
        /// A point of G1, for computing.
        pub type G1Projective = $crate::G1Projective<$curve>;
        /// A point of G2, for storing and pairing.
        pub type G2Affine = $crate::G2Affine<$curve>;
        /// A point of G2, for computing.
        pub type G2Projective = $crate::G2Projective<$curve>;
        /// A point of G2 with its share of the Miller loop done.
        pub type G2Prepared = $crate::G2Prepared<$curve>;
        /// A value of the pairing.
        pub type Gt = $crate::Gt<$curve>;

        impl $crate::params::Parameters for $curve {
            const U: &'static str = $u;
            const B: u32 = $b;
            const XI: u32 = $xi;
            const G1_GENERATOR: [&'static str; 2] = $g1;
            const G2_GENERATOR: [[&'static str; 2]; 2] = $g2;
            const PRIMITIVE_ROOTS: [u32; 2] = $roots;

            type Layout = $crate::params::Sizes<
                WORDS,
                { BITS.div_ceil(8) },
                { $crate::arch::limb_count(BITS) },
                { $crate::params::line_count($u) },
            >;

            cache!(g1_table: $crate::curve::GeneratorTable<G1Projective>);
            cache!(g2_table: $crate::curve::GeneratorTable<G2Projective>);
            cache!(gt_table: $crate::curve::GeneratorTable<Gt>);
            cache!(gt_generator: $crate::optimal_ate::GeneratorCell<$curve>);
        }

        impl $crate::BnCurve for $curve {
            const NAME: &'static str = stringify!($curve);
            const FINAL_EXPONENT: $crate::FinalExponent = $crate::FinalExponent::$exponent;
            type Fp = Fp;
            type Scalar = Fr;
        }

        impl pairing::Engine for $curve {
            type Fr = Fr;
            type G1 = G1Projective;
            type G1Affine = G1Affine;
            type G2 = G2Projective;
            type G2Affine = G2Affine;
            type Gt = Gt;

            #[inline]
            fn pairing(p: &G1Affine, q: &G2Affine) -> Gt {
                $crate::pairing(p, q)
            }
        }

        impl pairing::MultiMillerLoop for $curve {
            type G2Prepared = G2Prepared;
            type Result = $crate::MillerLoopOutput<$curve>;

            #[inline]
            fn prepare_reusable_g2(q: G2Affine) -> G2Prepared {
                G2Prepared::reusable(&q)
            }

            #[inline]
            fn multi_miller_loop(terms: &[(&G1Affine, &G2Prepared)]) -> Self::Result {
                $crate::MillerLoopOutput::of_prepared(terms.iter().copied())
            }
        }
    };
}
