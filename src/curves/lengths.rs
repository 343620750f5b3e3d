//! The array lengths that follow from a curve's parameters, for `define_curve!` to name.

use crate::math::Int;
use crate::math::limb_count::limb_count;
use crate::params::{Format, Parameters};

/// The arguments of `Sizes`.
#[doc(hidden)]
pub struct FieldLengths {
    pub words: usize,
    pub bytes: usize,
    pub repr: usize,
    pub limbs: usize,
}

impl FieldLengths {
    const fn of(bits: usize, norm_of_i: u32) -> Self {
        let limbs = if let Some(limbs) = limb_count(bits, norm_of_i) { limbs } else { 9 };
        Self { words: bits.div_ceil(64), bytes: bits.div_ceil(8), repr: (bits + 1).div_ceil(8), limbs }
    }
}

#[doc(hidden)]
pub struct Lengths {
    pub base: FieldLengths,
    pub scalar: FieldLengths,
    pub tag: usize,
    pub lines: usize,
}

#[doc(hidden)]
impl Lengths {
    pub const fn of<C: Parameters>() -> Self {
        // A wrong u has an error of its own. Any lengths keep the compiler from adding others.
        let u = &match Int::parse_hex(C::U) {
            Some(u) if u.bits() <= 160 => u,
            _ => Int::ONE,
        };
        let (bits, digits) = (C::FAMILY.base_modulus(u).bits(), C::FAMILY.loop_digits(u));
        Self {
            base: FieldLengths::of(bits, C::NON_RESIDUE.unsigned_abs()),
            scalar: FieldLengths::of(C::FAMILY.scalar_modulus(u).bits(), 1),
            tag: Format::of(C::FAMILY, bits).tag_len(),
            // One for each doubling and each addition, and on a BN curve two for the Frobenius images.
            lines: digits.as_slice().len() + digits.weight() - if C::FAMILY.is_bn() { 0 } else { 2 },
        }
    }
}
