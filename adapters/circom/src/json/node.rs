//! A value within a JSON file, and the way to it. It is parsed when it is asked for, so a long number keeps its digits.

use std::collections::BTreeMap;
use std::fmt::Display;

use neon_pairing::prelude::*;
use neon_pairing::{Affine, Fp2, G1Affine, G2Affine};
use serde_json::value::RawValue;

use crate::{Error, ErrorKind};

#[derive(Clone)]
pub struct Node<'a> {
    file: &'a str,
    path: String,
    value: &'a RawValue,
    /// For a point that is off its curve or outside its group.
    pub stranger: ErrorKind,
}

impl<'a> Node<'a> {
    pub fn root(file: &'a str, value: &'a RawValue) -> Self {
        Self { file, path: String::new(), value, stranger: ErrorKind::BadFile }
    }

    pub fn error(&self, kind: ErrorKind, cause: impl Display) -> Error {
        let separator = if self.path.is_empty() { "" } else { ": " };
        Error::at(kind, format_args!("{}{separator}{}", self.file, self.path), cause)
    }

    pub fn fault(&self, cause: impl Display) -> Error {
        self.error(ErrorKind::BadFile, cause)
    }

    pub fn text(&self) -> &'a str {
        self.value.get()
    }

    pub fn field(&self, name: &str) -> Result<Self, Error> {
        let fields: BTreeMap<String, &RawValue> = serde_json::from_str(self.text()).unwrap_or_default();
        let value = fields.get(name).ok_or_else(|| self.fault(format_args!("the field {name} is missing")))?;
        let path = if self.path.is_empty() { name.into() } else { format!("{}.{name}", self.path) };
        Ok(Self { path, value, ..*self })
    }

    pub fn items(&self) -> Result<impl ExactSizeIterator<Item = Self>, Error> {
        let items: Vec<&RawValue> = serde_json::from_str(self.text()).map_err(|_| self.fault("expected a list"))?;
        let item = |(index, value)| Self { path: format!("{}[{index}]", self.path), value, ..*self };
        Ok(items.into_iter().enumerate().map(item))
    }

    /// Without capitals, spaces or separators.
    pub fn label(&self) -> String {
        serde_json::from_str::<String>(self.text()).unwrap_or_default().replace(['_', '-'], "").trim().to_lowercase()
    }

    /// Decimal, with or without quotes, or hex after `0x`.
    pub fn number<F: BnField>(&self) -> Result<F, Error> {
        let parsed = match serde_json::from_str::<String>(self.text()) {
            Ok(text) => text.trim().parse(),
            Err(_) if self.text().starts_with(|first: char| first == '-' || first.is_ascii_digit()) => {
                self.text().parse()
            }
            Err(_) => return Err(self.fault("expected a number")),
        };
        parsed.map_err(|error| match error {
            neon_pairing::Error::OutOfRange => self.fault(format_args!("not below the modulus {}", F::MODULUS)),
            _ => self.fault(format_args!("expected a whole number with all its digits, but {error}")),
        })
    }

    /// One more than `most` shows that there are too many.
    fn short_list<T>(&self, most: usize, read: impl Fn(&Self) -> Result<T, Error>) -> Result<Vec<T>, Error> {
        self.items()?.take(most + 1).map(|item| read(&item)).collect()
    }

    pub fn g1<C: PairingCurve>(&self) -> Result<G1Affine<C>, Error> {
        self.point(Self::number::<C::Fp>)
    }

    pub fn g2<C: PairingCurve>(&self) -> Result<G2Affine<C>, Error> {
        self.point(|node| match node.short_list(2, Self::number)?[..] {
            [c0, c1] => Ok(Fp2::new(c0, c1)),
            _ => Err(node.fault("expected two numbers")),
        })
    }

    /// (x, y, 1), or (0, 1, 0) for the identity. Some tools leave out the 1.
    fn point<G: SourceGroup>(&self, coordinate: impl Fn(&Self) -> Result<G::Base, Error>) -> Result<Affine<G>, Error> {
        let (zero, one) = (G::Base::ZERO, G::Base::ONE);
        let (x, y) = match self.short_list(3, coordinate)?[..] {
            [x, y] => (x, y),
            [x, y, z] if z == one => (x, y),
            [x, y, z] if [x, y, z] == [zero, one, zero] => (zero, zero),
            [_, _, _] => return Err(self.fault("the third coordinate must be 1")),
            _ => return Err(self.fault("expected three coordinates")),
        };
        Affine::from_coordinates(x, y).map_err(|cause| self.error(self.stranger, cause))
    }
}
