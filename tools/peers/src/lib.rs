//! The other libraries' side of each comparison. All get the same input, and each is checked to understand it.

mod arkworks;
mod halo2;
#[cfg(feature = "mcl")]
pub mod mcl;
pub mod proofs;
mod substrate;

use std::hint::black_box;

pub const MESSAGE: &[u8] = b"a message of ordinary length";
pub const MSM_BITS: [usize; 2] = [10, 16];

/// Values on alt_bn128.
pub struct Input {
    /// Four terms of EIP-197 whose product is the identity.
    pub terms: Vec<u8>,
    /// Points of G1 as in EIP-196, and little-endian scalars.
    pub msm: Vec<([u8; 64], [u8; 32])>,
}

pub struct Case {
    pub operation: String,
    pub library: &'static str,
    pub work: Box<dyn Fn()>,
}

pub struct Cases {
    pub library: &'static str,
    pub list: Vec<Case>,
}

impl Cases {
    pub fn add<I: 'static, O>(&mut self, operation: &str, input: I, work: impl Fn(&I) -> O + 'static) {
        let work = Box::new(move || _ = black_box(work(black_box(&input))));
        self.list.push(Case { operation: operation.into(), library: self.library, work });
    }

    /// For work that must answer yes.
    pub fn add_check<I: 'static>(&mut self, operation: &str, input: I, work: impl Fn(&I) -> bool + 'static) {
        assert!(work(&input), "{} fails {operation}", self.library);
        self.add(operation, input, work);
    }
}

pub fn add_rust_peers(cases: &mut Cases, input: &Input) {
    arkworks::add(cases, input);
    halo2::add(cases, input);
    substrate::add(cases, input);
}

/// The big-endian coordinates of each term.
fn terms(bytes: &[u8]) -> impl Iterator<Item = &[[u8; 32]; 6]> {
    bytes.as_chunks().0.as_chunks().0.iter()
}

fn reversed(bytes: &[u8]) -> [u8; 32] {
    std::array::from_fn(|i| bytes[31 - i])
}
