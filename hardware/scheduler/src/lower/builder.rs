//! Builds a graph, folding constants and merging common subexpressions on the way.

use std::collections::HashMap;

use num_bigint::{BigInt, BigUint};
use num_integer::Integer;

use crate::graph::{Graph, Kind, Operand, Operation};

/// Beyond this, a multiple always takes a multiplier.
const LARGEST_FACTOR: i64 = 1 << 12;

/// A value. Its sign and its small factor wait, since a later sum may absorb or share them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Term {
    Constant(BigUint),
    Multiple(i64, Operand),
}

pub struct Builder<'a> {
    modulus: &'a BigUint,
    /// A multiple that would take more sums takes a multiplier.
    most_sums_for_a_multiple: u32,
    graph: Graph,
    known: HashMap<Operation, usize>,
    constants: HashMap<BigUint, usize>,
}

impl<'a> Builder<'a> {
    pub fn new(modulus: &'a BigUint, inputs: usize, most_sums_for_a_multiple: u32) -> Self {
        let graph = Graph { inputs, ..Graph::default() };
        Self { modulus, most_sums_for_a_multiple, graph, known: HashMap::new(), constants: HashMap::new() }
    }

    pub fn finish(mut self, outputs: &[Term]) -> Graph {
        self.graph.outputs = outputs.iter().map(|output| self.exactly(output)).collect();
        self.graph.without_dead_operations()
    }

    pub fn add(&mut self, a: &Term, b: &Term) -> Term {
        match (a, b) {
            (Term::Constant(a), Term::Constant(b)) => Term::Constant((a + b) % self.modulus),
            (Term::Constant(zero), other) | (other, Term::Constant(zero)) if *zero == BigUint::ZERO => other.clone(),
            (&Term::Multiple(j, x), &Term::Multiple(k, y)) if x == y => self.times(&Term::Multiple(1, x), j + k),
            _ => {
                let ((j, x), (k, y)) = (self.parts(a), self.parts(b));
                let shared = j.gcd(&k);
                let (x, y) = (self.multiple(j.abs() / shared, x), self.multiple(k.abs() / shared, y));
                let (sign, sum) = match (j > 0, k > 0) {
                    (true, false) => self.difference(x, y),
                    (false, true) => self.difference(y, x),
                    _ => (j.signum(), self.operation(Kind::Add, [x.min(y), x.max(y)])),
                };
                Term::Multiple(sign * shared, sum)
            }
        }
    }

    pub fn subtract(&mut self, a: &Term, b: &Term) -> Term {
        let negative = self.times(b, -1);
        self.add(a, &negative)
    }

    pub fn multiply(&mut self, a: &Term, b: &Term) -> Term {
        match (a, b) {
            (Term::Constant(a), Term::Constant(b)) => Term::Constant(a * b % self.modulus),
            (Term::Constant(constant), &Term::Multiple(k, x)) | (&Term::Multiple(k, x), Term::Constant(constant)) => {
                let factor = self.reduced(BigInt::from(constant.clone()) * k);
                let small = |value: &BigUint| i64::try_from(value).ok().filter(|&value| value <= LARGEST_FACTOR);
                match [small(&factor), small(&(self.modulus - &factor)).map(|k| -k)]
                    .into_iter()
                    .flatten()
                    .min_by_key(|k| k.abs())
                {
                    Some(0) => Term::Constant(BigUint::ZERO),
                    Some(k) => Term::Multiple(k, x),
                    None => Term::Multiple(1, self.scaled(x, factor)),
                }
            }
            (&Term::Multiple(j, x), &Term::Multiple(k, y)) => {
                let (x, y) = (self.multiple(j.abs(), x), self.multiple(k.abs(), y));
                Term::Multiple(j.signum() * k.signum(), self.operation(Kind::Multiply, [x.min(y), x.max(y)]))
            }
        }
    }

    pub fn times(&mut self, term: &Term, factor: i64) -> Term {
        match *term {
            Term::Multiple(k, x) if (1..=LARGEST_FACTOR).contains(&(k * factor).abs()) => Term::Multiple(k * factor, x),
            _ => self.multiply(term, &Term::Constant(self.reduced(factor.into()))),
        }
    }

    /// The same value, with only its sign left waiting.
    pub fn settled(&mut self, term: Term) -> Term {
        match term {
            Term::Multiple(k, x) => Term::Multiple(k.signum(), self.multiple(k.abs(), x)),
            constant => constant,
        }
    }

    fn reduced(&self, value: BigInt) -> BigUint {
        value.mod_floor(&self.modulus.clone().into()).into_parts().1
    }

    fn parts(&mut self, term: &Term) -> (i64, Operand) {
        match term {
            Term::Constant(value) => (1, self.constant(value.clone())),
            &Term::Multiple(factor, operand) => (factor, operand),
        }
    }

    fn exactly(&mut self, term: &Term) -> Operand {
        let (factor, operand) = self.parts(term);
        if factor > 0 {
            return self.multiple(factor, operand);
        }
        let operands = match operand {
            Operand::Result(at) if self.graph.operations[at].kind == Kind::Subtract => {
                let [a, b] = self.graph.operations[at].operands;
                [b, a]
            }
            _ => [self.constant(BigUint::ZERO), operand],
        };
        let negative = self.operation(Kind::Subtract, operands);
        self.multiple(-factor, negative)
    }

    fn difference(&mut self, a: Operand, b: Operand) -> (i64, Operand) {
        match self.known.get(&Operation { kind: Kind::Subtract, operands: [b, a] }) {
            Some(&reverse) => (-1, Operand::Result(reverse)),
            None => (1, self.operation(Kind::Subtract, [a, b])),
        }
    }

    fn multiple(&mut self, factor: i64, x: Operand) -> Operand {
        if factor.ilog2() + factor.count_ones() - 1 > self.most_sums_for_a_multiple {
            return self.scaled(x, self.reduced(factor.into()));
        }
        (0..factor.ilog2()).rev().fold(x, |total, bit| {
            let twice = self.operation(Kind::Add, [total; 2]);
            if factor >> bit & 1 == 1 { self.operation(Kind::Add, [x, twice]) } else { twice }
        })
    }

    fn scaled(&mut self, x: Operand, factor: BigUint) -> Operand {
        let factor = self.constant(factor);
        self.operation(Kind::Multiply, [factor, x])
    }

    fn constant(&mut self, value: BigUint) -> Operand {
        Operand::Constant(*self.constants.entry(value).or_insert_with_key(|value| {
            self.graph.constants.push(value.clone());
            self.graph.constants.len() - 1
        }))
    }

    fn operation(&mut self, kind: Kind, operands: [Operand; 2]) -> Operand {
        Operand::Result(*self.known.entry(Operation { kind, operands }).or_insert_with_key(|&operation| {
            self.graph.operations.push(operation);
            self.graph.operations.len() - 1
        }))
    }
}
