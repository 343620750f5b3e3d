//! Linear and bilinear forms in unknown limbs, and their greatest magnitudes.

use std::collections::BTreeMap;
use std::vec::Vec;

use super::Setting;
use crate::math::limb_count::is_halved;

pub const LIMB_LIMIT: f64 = 2_147_483_647.0;

/// Magnitudes: of the lower limbs, of the top limb, and of the value in units of the modulus.
#[derive(Clone, Copy, Default)]
pub struct Size {
    pub limb: f64,
    pub top: f64,
    pub value: f64,
}

impl Size {
    pub fn zip(self, other: Self, f: impl Fn(f64, f64) -> f64) -> Self {
        Self { limb: f(self.limb, other.limb), top: f(self.top, other.top), value: f(self.value, other.value) }
    }

    pub fn fits(self) -> bool {
        self.limb <= LIMB_LIMIT && self.top <= LIMB_LIMIT
    }
}

/// One lane of an unknown pair.
#[derive(Clone, Copy)]
pub struct Unknown {
    pub pair: usize,
    pub lane: usize,
    pub sizes: [Size; 2],
}

/// A sum of unknowns with their coefficients.
#[derive(Clone, Default)]
pub struct Linear(pub Vec<(f64, Unknown)>);

/// The products of two unknown pairs: their sizes, and the coefficient for each choice of lanes.
pub type Block = ([[Size; 2]; 2], [[f64; 2]; 2]);

/// A sum of products, and bounds on what carries have made opaque: each column's, and the value's in units of m².
#[derive(Clone, Default)]
pub struct Bilinear {
    pub blocks: BTreeMap<[usize; 2], Block>,
    pub opaque_columns: Vec<f64>,
    pub opaque_value: f64,
}

pub trait Form: Clone + Default + 'static {
    fn plus(self, factor: f64, other: &Self) -> Self;

    fn times(&self, factor: f64) -> Self {
        Self::default().plus(factor, self)
    }
}

impl Form for Linear {
    fn plus(mut self, factor: f64, other: &Self) -> Self {
        for (coefficient, unknown) in &other.0 {
            match self.0.iter_mut().find(|(_, known)| (known.pair, known.lane) == (unknown.pair, unknown.lane)) {
                Some((sum, _)) => *sum += factor * coefficient,
                None => self.0.push((factor * coefficient, *unknown)),
            }
        }
        self
    }
}

impl Form for Bilinear {
    fn plus(mut self, factor: f64, other: &Self) -> Self {
        for (key, (sizes, coefficients)) in &other.blocks {
            let (_, sums) = self.blocks.entry(*key).or_insert((*sizes, [[0.0; 2]; 2]));
            sums.as_flattened_mut().iter_mut().zip(coefficients.as_flattened()).for_each(|(sum, c)| *sum += factor * c);
        }
        self.opaque_columns.resize(self.opaque_columns.len().max(other.opaque_columns.len()), 0.0);
        self.opaque_columns.iter_mut().zip(&other.opaque_columns).for_each(|(sum, c)| *sum += factor.abs() * c);
        self.opaque_value += factor.abs() * other.opaque_value;
        self
    }
}

impl Linear {
    pub fn size(&self) -> Size {
        self.0
            .iter()
            .fold(Size::default(), |sum, (c, unknown)| sum.zip(unknown.sizes[unknown.lane], |s, x| s + c.abs() * x))
    }

    /// Karatsuba's method takes the difference of a limb of the lower half and one of the upper.
    pub fn fits_as_operand(&self) -> bool {
        let size = self.size();
        let lower = if is_halved(Setting::current().limbs) { size.limb } else { 0.0 };
        lower + size.limb.max(size.top) <= LIMB_LIMIT
    }

    pub fn product(&self, other: &Self) -> Bilinear {
        assert!(self.fits_as_operand() && other.fits_as_operand(), "an operand's limb overflows 32 bits");
        let mut form = Bilinear::default();
        for ((c, a), (d, b)) in self.0.iter().flat_map(|left| other.0.iter().map(move |right| (left, right))) {
            // A column is the same with its factors in either order.
            for (a, b) in [(a, b), (b, a)].into_iter().filter(|(a, b)| a.pair <= b.pair) {
                let (_, coefficients) =
                    form.blocks.entry([a.pair, b.pair]).or_insert(([a.sizes, b.sizes], [[0.0; 2]; 2]));
                coefficients[a.lane][b.lane] += c * d * if a.pair == b.pair { 0.5 } else { 1.0 };
            }
        }
        form
    }
}

impl Bilinear {
    /// The form's greatest magnitude, if `left` and `right` give each factor's. It is reached at a corner.
    fn greatest(&self, left: fn(Size) -> f64, right: fn(Size) -> f64) -> f64 {
        let block = |([a, b], c): &Block| {
            let term = |i: usize, j: usize| if c[i][j] == 0.0 { 0.0 } else { c[i][j] * left(a[i]) * right(b[j]) };
            let corner = |sign: f64| (term(0, 0) + sign * term(0, 1)).abs() + (term(1, 0) + sign * term(1, 1)).abs();
            corner(1.0).max(corner(-1.0))
        };
        self.blocks.values().map(block).sum()
    }

    pub fn value(&self) -> f64 {
        self.greatest(|a| a.value, |b| b.value) + self.opaque_value
    }

    pub fn columns(&self, limbs: usize) -> Vec<f64> {
        let parts: [fn(Size) -> f64; 2] = [|size| size.limb, |size| size.top];
        let products = parts.map(|left| parts.map(|right| self.greatest(left, right)));
        let mut columns = self.opaque_columns.clone();
        columns.resize(2 * limbs - 1, 0.0);
        for (i, j) in (0..limbs).flat_map(|i| (0..limbs).map(move |j| (i, j))) {
            columns[i + j] += products[usize::from(i + 1 == limbs)][usize::from(j + 1 == limbs)];
        }
        columns
    }
}
