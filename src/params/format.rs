//! Whose encodings a curve follows. `docs/encodings.md` specifies them.

#[derive(Clone, Copy)]
pub enum Format {
    /// Two flags in the spare bits of the first byte.
    Gnark,
    /// A byte of its own in front, for a prime that leaves no two bits free. SM9 and MIRACL do the same.
    Sec1,
    /// Three flags, and blst's order in Gt.
    Zcash,
}

/// What a point's first byte holds under `mask`.
pub struct PointFlags {
    pub mask: u8,
    /// For each sign of y, and for the identity.
    pub compressed: [u8; 3],
    /// For a point, and for the identity.
    pub uncompressed: [u8; 2],
}

impl Format {
    pub const fn of(family: super::Family, bits: usize) -> Self {
        match bits % 8 {
            _ if !family.is_bn() => Self::Zcash,
            1..=6 => Self::Gnark,
            _ => Self::Sec1,
        }
    }

    /// The bytes before a point's first coordinate.
    pub const fn tag_len(self) -> usize {
        matches!(self, Self::Sec1) as usize
    }

    pub const fn flags(self) -> PointFlags {
        match self {
            Self::Gnark => PointFlags { mask: 0xc0, compressed: [0x80, 0xc0, 0x40], uncompressed: [0, 0] },
            Self::Sec1 => PointFlags { mask: 0xff, compressed: [2, 3, 0], uncompressed: [4, 0] },
            Self::Zcash => PointFlags { mask: 0xe0, compressed: [0x80, 0xa0, 0xc0], uncompressed: [0, 0x40] },
        }
    }

    /// The coefficients of a value of Gt as they are written. 2k is the real part at wᵏ, and 2k + 1 the imaginary one.
    pub const fn gt_order(self) -> [usize; 12] {
        match self {
            Self::Gnark => [11, 10, 7, 6, 3, 2, 9, 8, 5, 4, 1, 0],
            Self::Sec1 => [11, 10, 5, 4, 9, 8, 3, 2, 7, 6, 1, 0],
            Self::Zcash => [0, 1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11],
        }
    }
}
