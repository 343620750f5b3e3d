//! Straight-line code over a prime field, as files and recordings give it.

use num_bigint::BigUint;

/// One value. Operands are the indices of earlier nodes.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub enum Node {
    Input(usize),
    Constant(BigUint),
    Add([usize; 2]),
    Subtract([usize; 2]),
    Multiply([usize; 2]),
    /// The real part of (a + bi)(c + di). The compiler chooses how to find it.
    Real([usize; 4]),
    Imaginary([usize; 4]),
    Power(usize, BigUint),
    /// Zero gives zero.
    Invert(usize),
}

impl Node {
    pub fn operands(&self) -> &[usize] {
        match self {
            Self::Input(_) | Self::Constant(_) => &[],
            Self::Add(two) | Self::Subtract(two) | Self::Multiply(two) => two,
            Self::Real(four) | Self::Imaginary(four) => four,
            Self::Power(one, _) | Self::Invert(one) => std::slice::from_ref(one),
        }
    }

    pub fn renumbered(&self, mut new: impl FnMut(usize) -> usize) -> Self {
        match self {
            Self::Input(_) | Self::Constant(_) => self.clone(),
            Self::Add(two) => Self::Add(two.map(new)),
            Self::Subtract(two) => Self::Subtract(two.map(new)),
            Self::Multiply(two) => Self::Multiply(two.map(new)),
            Self::Real(four) => Self::Real(four.map(new)),
            Self::Imaginary(four) => Self::Imaginary(four.map(new)),
            Self::Power(one, exponent) => Self::Power(new(*one), exponent.clone()),
            Self::Invert(one) => Self::Invert(new(*one)),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub struct Formula {
    pub inputs: usize,
    pub nodes: Vec<Node>,
    pub outputs: Vec<usize>,
}

impl Formula {
    pub fn push(&mut self, node: Node) -> usize {
        self.nodes.push(node);
        self.nodes.len() - 1
    }

    /// For each node, the last that reads it on the way to an output. Outputs are read after every node.
    pub fn last_readers(&self) -> Vec<Option<usize>> {
        let mut last = vec![None; self.nodes.len()];
        self.outputs.iter().for_each(|&output| last[output] = Some(self.nodes.len()));
        for (index, node) in self.nodes.iter().enumerate().rev() {
            if last[index].is_some() {
                node.operands().iter().for_each(|&operand| _ = last[operand].get_or_insert(index));
            }
        }
        last
    }

    /// The outputs by plain arithmetic, or the first inversion on the way to one that has no answer.
    pub fn evaluate(&self, inputs: &[BigUint], p: &BigUint) -> Result<Vec<BigUint>, usize> {
        let mut values: Vec<BigUint> = Vec::with_capacity(self.nodes.len());
        for (node, reader) in self.nodes.iter().zip(self.last_readers()) {
            let times = |a: usize, b: usize| &values[a] * &values[b] % p;
            let value = match *node {
                _ if reader.is_none() => BigUint::ZERO,
                Node::Input(number) => inputs[number].clone(),
                Node::Constant(ref value) => value.clone(),
                Node::Add([a, b]) => &values[a] + &values[b],
                Node::Subtract([a, b]) => &values[a] + p - &values[b],
                Node::Multiply([a, b]) => times(a, b),
                Node::Real([a, b, c, d]) => times(a, c) + p - times(b, d),
                Node::Imaginary([a, b, c, d]) => times(a, d) + times(b, c),
                Node::Power(base, ref exponent) => values[base].modpow(exponent, p),
                Node::Invert(a) => values[a].modinv(p).ok_or(values.len())?,
            };
            values.push(value % p);
        }
        Ok(self.outputs.iter().map(|&output| values[output].clone()).collect())
    }
}
