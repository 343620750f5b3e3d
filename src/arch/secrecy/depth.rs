//! How far down each kind of work uses the stack.
//!
//! `tools/secrets` fails if a figure is too low, and `tests/stack` if it passes the limits in the docs.

use super::{wipe_stack, wipe_unoptimised_stack};

macro_rules! depths {
    ($($(#[doc = $doc:literal])* $(#[cfg($built:meta)])? $name:ident: [$($bytes:literal),*] [$($kibibytes:literal),*];)*) => {
        #[derive(Clone, Copy)]
        pub enum Depth {
            $($(#[doc = $doc])* $(#[cfg($built)])? $name,)*
        }

        impl Depth {
            /// For a modulus of so many NEON limbs: the wipe for optimised code, and the one that an optimiser empties.
            pub const fn wipes(self, limbs: usize) -> [fn(); 2] {
                let (optimised, unoptimised): ([fn(); 5], [fn(); 5]) = match self {$(
                    $(#[cfg($built)])?
                    Self::$name => ([$(wipe_stack::<$bytes>),*], [$(wipe_unoptimised_stack::<{ $kibibytes << 10 }>),*]),
                )*};
                let column = (limbs > 9) as usize + (limbs > 11) as usize + (limbs > 15) as usize + (limbs > 17) as usize;
                // Nine limbs are dear only in AArch64's vectors, each of which unoptimised code gives a place of its own.
                let has_vectors = limbs == 9 && cfg!(all(has_a64, has_neon));
                [optimised[column], unoptimised[if column > 0 || has_vectors { column } else { 1 }]]
            }
        }
    };
}

depths! {
    //                bytes, by limbs                             unoptimised KiB
    //                      9      11      15      17      23      9  11   15   17   23
    Inversion:       [  1_280,  1_408,  1_664,  1_920,  2_304] [  7,  7,   7,   7,   8];
    /// Whatever is made of single operations in Fp, Fp2, G1 and G2, and of work that wipes for itself.
    Brief:           [  6_144,  6_144,  8_192, 10_240, 12_288] [ 22, 22,  22,  28,  32];
    /// Hashes and text, for any curve.
    Bytewise:        [  4_096,  4_096,  4_096,  4_096,  4_096] [ 24, 24,  24,  24,  24];
    #[cfg(feature = "poly")]
    Slices:          [  8_192,  8_192, 10_240, 12_288, 14_336] [ 30, 30,  30,  30,  32];
    G1Multiple:      [  8_704,  9_728, 12_544, 13_568, 17_408] [126, 74,  54,  64,  72];
    G2Multiple:      [ 10_496, 12_544, 17_152, 19_200, 25_088] [ 94, 54,  64,  74,  92];
    GtMultiple:      [ 21_504, 26_368, 35_072, 37_376, 49_664] [348, 92, 112, 134, 176];
    Combs:           [  8_704, 10_240, 14_336, 16_896, 22_016] [318, 64,  74,  86, 112];
    Lines:           [  3_712,  4_608,  6_400,  6_656,  9_216] [ 89, 36,  44,  46,  56];
    /// Also roots, inverses and powers in Fp6 and Fp12.
    Pairing:         [ 11_648, 13_568, 20_736, 23_552, 30_464] [322, 66,  86,  97, 124];
    LowStackPairing: [  7_552,  8_576, 12_288, 13_312, 18_176] [318, 64,  74,  86, 112];
    Product:         [ 20_224, 24_576, 31_744, 37_632, 47_104] [318, 64,  88,  98, 124];
    LongProduct:     [ 43_008, 51_200, 38_912, 44_032, 58_368] [230, 78,  70,  84, 106];
    PreparedProduct: [ 14_336, 17_664, 24_064, 28_160, 36_352] [220, 56,  70,  84, 104];
    /// Many elements or points at once.
    Batch:           [ 25_600, 27_648, 38_912, 49_152, 62_464] [360, 96, 120, 150, 180];
}
