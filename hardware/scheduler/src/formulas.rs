//! What the compiler takes: one computation, in every way that is known for it.

use std::collections::{BTreeMap, HashMap};
use std::sync::Arc;

use num_bigint::BigUint;

use crate::formula::Formula;
use crate::plan::{Cuts, Plan};
use crate::source::Place;

/// Field elements by their names. They are reduced when they are used.
pub type Values = BTreeMap<String, BigUint>;

/// A computation over one prime field, from a file or from `neon-pairing`.
#[derive(Clone)]
pub struct Formulas {
    pub(crate) interface: Arc<Interface>,
    pub(crate) ways: Vec<Arc<Way>>,
}

#[derive(Clone)]
pub struct Interface {
    pub modulus: BigUint,
    pub inputs: Vec<String>,
    pub outputs: Vec<String>,
    /// For a file, where each input is first read.
    pub places: Vec<Place>,
    /// The limit on memory where the user gives none.
    pub usual_words: usize,
}

pub struct Way {
    pub formula: Formula,
    pub plan: Plan,
    /// For a file, the line of each node that inverts.
    pub inversions: HashMap<usize, Place>,
}

impl Way {
    pub fn new(formula: Formula, cuts: &Cuts, inversions: HashMap<usize, Place>) -> Arc<Self> {
        Arc::new(Self { plan: Plan::new(&formula, cuts), formula, inversions })
    }
}

impl Formulas {
    /// The names that take a value. An element of an extension field is `a.0`, `a.1` and so on.
    pub fn inputs(&self) -> &[String] {
        &self.interface.inputs
    }
}
