//! The radix under test, and what its reduction and carries do to a bound.

use core::cell::Cell;
use std::collections::BTreeMap;

use super::forms::{Bilinear, LIMB_LIMIT, Size};
use crate::math::limb_count::{carries_before_xi, limb_count, limb_slack, limb_width, plain_weight};

/// A reduced value lies strictly within this many times the modulus.
const REDUCED: f64 = 2.0;
/// Just below 2⁶³, to allow for rounding.
const COLUMN_LIMIT: f64 = 9.223e18;

/// A size of modulus and a ξ. The limbs of the modulus and of the fold are taken at their worst.
#[derive(Clone, Copy, Debug)]
pub struct Setting {
    pub limbs: usize,
    pub base: f64,
    /// In units of the top limb.
    pub modulus: f64,
    /// The magnitude of 2^(−2·WIDTH) modulo m, in units of m: at most ½.
    pub fold: f64,
    pub xi: u32,
    pub norm_of_i: u32,
}

std::thread_local! {
    static CURRENT: Cell<Option<Setting>> = const { Cell::new(None) };
}

impl Setting {
    /// For the modulus `fraction`·2^`bits`, with a fraction from ½ to 1.
    pub fn new(bits: usize, fraction: f64, xi: u32, norm_of_i: u32) -> Self {
        let limbs = limb_count(bits, norm_of_i).unwrap();
        let width = limb_width(bits, limbs);
        Self {
            limbs,
            base: f64::from(1 << width),
            modulus: fraction * f64::from(1 << (bits - (limbs - 1) * width)),
            fold: 0.5,
            xi,
            norm_of_i,
        }
    }

    pub fn enter(self) {
        super::store::clear();
        CURRENT.set(Some(self));
    }

    pub fn current() -> Self {
        CURRENT.get().unwrap()
    }

    pub fn carries_before_xi(self) -> bool {
        carries_before_xi(self.base.log2() as usize, self.limbs, self.xi, self.norm_of_i)
    }

    /// The largest modulus whose plain reductions stay plain.
    pub fn largest_plain_modulus(self) -> f64 {
        (1.5 - self.fold - 1.0 / 4096.0) * self.base
            / plain_weight(self.xi, self.norm_of_i, self.carries_before_xi()) as f64
    }

    fn slack(self) -> f64 {
        limb_slack(self.base.log2() as usize).into()
    }

    pub fn reduced(self) -> Size {
        Size { limb: self.base / 2.0 + self.slack(), top: REDUCED * self.modulus + 1.0, value: REDUCED }
    }

    /// Follows `reduce.s` and `limbs::reduce` through one lane.
    pub fn check_reduction(self, wide: &Bilinear, addend: Size, large: bool) {
        let (Self { limbs: n, base, modulus, .. }, mut columns) = (self, wide.columns(self.limbs));
        assert!(addend.fits(), "an addend's limb overflows 32 bits");
        let (mut value, mut excess) = (wide.value() * modulus / base + addend.value, 0.0);
        if large || modulus > self.largest_plain_modulus() {
            let estimate = columns[2 * n - 2] / base + 1.0 + addend.top;
            assert!(estimate <= LIMB_LIMIT, "the estimate of the excess overflows 32 bits");
            let ignored = columns[..2 * n - 2].iter().fold(0.0, |lower, column| (lower + column) / base) / base;
            // The reciprocal is rounded to 31 bits.
            let error = 2f64.powi(-32);
            excess = estimate * (1.0 / modulus + error) + 1.0;
            value = 0.5 + (ignored + 2.0 + addend.limb / base) / modulus + estimate * error;
        }
        // The folded digits' share, and the Montgomery steps'.
        value += self.fold.max((n - 2) as f64 / 2.0 / base) + 0.5 + 0.5 / base;
        assert!(value < REDUCED - 1e-6, "a reduction may leave {value} times the modulus");

        columns.push(0.0);
        // With one fold for all digits, and with one for each.
        let mut folds = std::vec![[0f64; 2]; 2 * n];
        for j in 0..n {
            let [fold, limb] = if j + 1 < n { [base / 2.0; 2] } else { [modulus / 2.0 + 1.0, modulus + 1.0] };
            (2..n).for_each(|row| folds[row + j][0] += base * fold);
            folds[n - 2 + j][1] += (n - 2) as f64 * base * fold;
            (n - 2..n).for_each(|row| columns[row + j] += base / 2.0 * limb);
            columns[n + j] += excess * limb + addend.limb.max(addend.top) + base / 2.0;
            // On AArch64, every other column holds the bias that rounds its carry and the next.
            if j % 2 == 0 && j + 1 < n {
                columns[n + j] += (base + 1.0) * base / 2.0;
            }
        }
        columns.iter_mut().zip(folds).for_each(|(column, [one, each])| *column += one.max(each));
        let carry = |columns: &[f64]| columns.iter().fold(0.0, |carry, column| self.carry_from(column + carry));
        carry(&columns);
        // `resident_reduce.s` starts a second chain at column 12, and the first one's end then gives a small carry.
        assert!(n != 9 || carry(&columns[..12]) / base + 1.5 <= self.slack(), "a limb passes its slack");
    }

    fn carry_from(self, column: f64) -> f64 {
        assert!(column < COLUMN_LIMIT, "a column overflows 64 bits: 2^{:.2}", column.log2());
        column / self.base + 1.0
    }

    pub fn prepare_for_xi(self, wide: &Bilinear) -> Bilinear {
        if !self.carries_before_xi() {
            return wide.clone();
        }
        let (mut columns, mut carry) = (wide.columns(self.limbs), 0.0);
        for (k, column) in columns.iter_mut().enumerate() {
            let kept = if k < 2 * self.limbs - 2 { self.base } else { *column };
            (*column, carry) = (carry + kept, self.carry_from(*column));
        }
        Bilinear { blocks: BTreeMap::new(), opaque_columns: columns, opaque_value: wide.value() }
    }

    pub fn carry_limbs(self, size: Size) -> Size {
        assert!(size.fits(), "a limb overflows 32 bits before its carry");
        self.carried(size)
    }

    /// Times ξ's real part, and carried. Only the operand has to fit.
    pub fn scale_by_xi(self, size: Size) -> Size {
        assert!(size.fits(), "a limb overflows 32 bits before its product with ξ");
        self.carried(size.zip(size, |size, _| size * f64::from(self.xi)))
    }

    fn carried(self, size: Size) -> Size {
        let carry = size.limb / self.base + 1.0;
        Size { limb: self.base / 2.0 + carry, top: size.top + carry, ..size }
    }
}
