//! The BN parameter trait, what follows from it, and one file of data for each curve.

mod checks;
#[macro_use]
mod define;
mod derived;
mod digits;
mod int;
mod layout;
mod twist;

pub mod alt_bn128;
pub mod bn254_nogami;
pub mod bn446;
pub mod bn462;
pub mod bn638;

pub use checks::Checks;
pub use derived::*;
pub use digits::{Digits, recode};
pub use int::Int;
pub use layout::*;

use crate::curve::{G1Affine, G1Projective, G2Affine, G2Projective, GeneratorTable};
use crate::field::{BnField, Element};
use crate::optimal_ate::{FinalExponent, G2Prepared, GeneratorCell, Gt, MillerLoopOutput};

/// A Barreto-Naehrig curve y² = x³ + b over Fp, with p = 36u⁴ + 36u³ + 24u² + 6u + 1.
///
/// The tower is Fp2 = Fp\[i\]/(i² + 1), Fp6 = Fp2\[v\]/(v³ − ξ) and Fp12 = Fp6\[w\]/(w² − v). G2 lies on the twist
/// y² = x³ + b/ξ.
///
/// Bound a type by this trait to be generic over the curves: it brings the `pairing` traits with it. Only
/// [`define_curve!`](crate::define_curve) may implement it, and its hidden items are not part of the API.
pub trait BnCurve:
    Parameters
    + Copy
    + Default
    + Eq
    + core::hash::Hash
    + pairing::MultiMillerLoop<
        Fr = <Self as BnCurve>::Scalar,
        G1 = G1Projective<Self>,
        G1Affine = G1Affine<Self>,
        G2 = G2Projective<Self>,
        G2Affine = G2Affine<Self>,
        Gt = Gt<Self>,
        G2Prepared = G2Prepared<Self>,
        Result = MillerLoopOutput<Self>,
    >
{
    /// The name of the type.
    const NAME: &'static str;
    /// The curve's name in the suites of RFC 9380 and of BLS signatures, where it stands in upper case.
    const SUITE_NAME: &'static str = <Self as BnCurve>::NAME;
    /// The power that ends this curve's pairing.
    const FINAL_EXPONENT: FinalExponent = FinalExponent::FuentesCastaneda;
    /// The field of coordinates, modulo p.
    type Fp: BnField + Element;
    /// The field of scalars, modulo the groups' order r.
    type Scalar: BnField + Element;
}

/// The largest real part of ξ for which the limbs' bounds are checked.
pub const MOST_XI: u32 = 64;

/// A curve's data. Integers are hex strings, and pairs are \[c0, c1\].
#[doc(hidden)]
pub trait Parameters: Sized {
    const U: &'static str;
    const B: u32;
    /// The real part of ξ. Its imaginary part is 1.
    const XI: u32;
    const G1_GENERATOR: [&'static str; 2];
    const G2_GENERATOR: [[&'static str; 2]; 2];
    /// Generators of the multiplicative groups modulo p and r. Finding them takes factoring, so non-squares stand in.
    const PRIMITIVE_ROOTS: [u32; 2] = {
        let u = &Int::from_hex(Self::U);
        [least_non_square(&base_modulus(u)), least_non_square(&scalar_modulus(u))]
    };

    type Layout: Layout;

    // Rust has no generic statics, so each curve owns its caches. Apart, the linker drops the unused ones.
    fn g1_table() -> &'static GeneratorTable<G1Projective<Self>>
    where
        Self: BnCurve;
    fn g2_table() -> &'static GeneratorTable<G2Projective<Self>>
    where
        Self: BnCurve;
    fn gt_table() -> &'static GeneratorTable<Gt<Self>>
    where
        Self: BnCurve;
    fn gt_generator() -> &'static GeneratorCell<Self>
    where
        Self: BnCurve;
}
