//! The polynomials in u that define each family of curves.

use crate::math::{Digits, Int};

/// Both have the embedding degree 12 and a sextic twist, so they share the tower and every formula on points.
#[derive(Clone, Copy)]
pub enum Family {
    /// Barreto and Naehrig's, where the curve has r points.
    Bn,
    /// Barreto, Lynn and Scott's, where G1 has the cofactor (u − 1)²/3.
    Bls12,
}

impl Family {
    pub(crate) const fn is_bn(self) -> bool {
        matches!(self, Self::Bn)
    }

    /// p.
    pub(crate) const fn base_modulus(self, u: &Int) -> Int {
        match self {
            Self::Bn => u.polynomial(&[36, 36, 24, 6, 1]),
            Self::Bls12 => u.polynomial(&[1, -2, 0, 2, 0, 1, 1]).over(3),
        }
    }

    /// r.
    pub(crate) const fn scalar_modulus(self, u: &Int) -> Int {
        u.polynomial(match self {
            Self::Bn => &[36, 36, 18, 6, 1],
            Self::Bls12 => &[1, 0, -1, 0, 1],
        })
    }

    /// The cube root of unity β for which (βx, y) is the multiple of (x, y) by 36u³ + 18u² + 6u + 1, or by −u².
    pub(crate) const fn cube_root(self, u: &Int) -> Int {
        u.polynomial(match self {
            Self::Bn => &[18, 18, 9, 1],
            Self::Bls12 => &[-1, 3, -3, 0, 1, -2],
        })
    }

    /// The digits that the Miller loop walks: those of |6u + 2|, or of |u|.
    pub(crate) const fn loop_digits(self, u: &Int) -> Digits {
        Digits::non_adjacent(&if self.is_bn() { u.polynomial(&[6, 2]) } else { *u }, 2)
    }
}
