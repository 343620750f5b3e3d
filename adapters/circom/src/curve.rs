//! The two curves that snarkjs has.

use std::fmt;

use neon_pairing::prelude::*;
use neon_pairing::{AltBn128, Bls12_381, alt_bn128, bls12_381};

/// Of a scalar in a file, on either curve.
pub const SCALAR_BYTES: usize = 32;

/// The curve of a key or a witness.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Curve {
    /// [`AltBn128`], which snarkjs calls `bn128`.
    Bn254,
    /// [`Bls12_381`], which it calls `bls12381`.
    Bls12_381,
}

/// Evaluates `$work` with `$C` as the curve's type.
macro_rules! on_curve {
    ($curve:expr, $C:ident => $work:expr) => {
        match $curve {
            $crate::Curve::Bn254 => {
                type $C = neon_pairing::AltBn128;
                $work
            }
            $crate::Curve::Bls12_381 => {
                type $C = neon_pairing::Bls12_381;
                $work
            }
        }
    };
}
pub(crate) use on_curve;

impl Curve {
    const ALL: [Self; 2] = [Self::Bn254, Self::Bls12_381];

    /// snarkjs's own comes first. They have no capitals or separators.
    fn labels(self) -> &'static [&'static str] {
        match self {
            Self::Bn254 => &["bn128", "bn254", "altbn128"],
            Self::Bls12_381 => &["bls12381"],
        }
    }

    pub(crate) fn with_label(label: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|curve| curve.labels().contains(&label))
    }

    /// By r, in little-endian bytes.
    pub(crate) fn with_order(order: &[u8]) -> Option<Self> {
        Self::ALL.into_iter().find(|curve| on_curve!(curve, C => modulus::<<C as PairingCurve>::Scalar>()) == order)
    }

    /// p, in little-endian bytes.
    pub(crate) fn prime(self) -> Vec<u8> {
        on_curve!(self, C => modulus::<<C as PairingCurve>::Fp>())
    }
}

/// The name in snarkjs's files.
impl fmt::Display for Curve {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.labels()[0])
    }
}

fn modulus<F: PrimeField>() -> Vec<u8> {
    let mut bytes = (-F::ONE).to_repr().as_ref().to_vec();
    bytes[0] |= 1;
    bytes
}

/// The type of a [`Curve`].
pub trait CircomCurve: PairingCurve {
    /// Its name at run time.
    const CURVE: Curve;

    /// The little-endian integer over 2²⁵⁶, which takes no product, if it is below r.
    fn over_radix(bytes: &[u8; SCALAR_BYTES]) -> Option<Self::Scalar>;

    /// In variable time.
    fn as_bit(value: &Self::Scalar) -> Option<bool>;

    /// 2⁻²⁵⁶.
    fn radix_inverse() -> Self::Scalar {
        Self::Scalar::TWO_INV.pow_vartime([8 * SCALAR_BYTES as u64])
    }
}

macro_rules! circom_curve {
    ($type:ty, $scalar:ty, $curve:ident) => {
        impl CircomCurve for $type {
            const CURVE: Curve = Curve::$curve;

            #[inline]
            fn over_radix(bytes: &[u8; SCALAR_BYTES]) -> Option<$scalar> {
                let words = std::array::from_fn(|index| u64::from_le_bytes(bytes.as_chunks().0[index]));
                <$scalar>::from_montgomery_words(words).ok()
            }

            #[inline]
            fn as_bit(value: &$scalar) -> Option<bool> {
                let words = value.to_montgomery_words();
                let is_one = words == <$scalar>::ONE.to_montgomery_words();
                (is_one || words == [0; 4]).then_some(is_one)
            }
        }
    };
}
circom_curve!(AltBn128, alt_bn128::Fr, Bn254);
circom_curve!(Bls12_381, bls12_381::Fr, Bls12_381);
