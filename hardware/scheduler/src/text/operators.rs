//! What the operators mean. Only a product of two elements of one extension field needs a function.

use num_bigint::{BigInt, BigUint, Sign};

use super::expand::{Expansion, Value};
use crate::Error;
use crate::formula::Node;

impl<'a> Expansion<'a> {
    /// The same element in a larger field.
    pub fn widened(&mut self, value: &[usize], size: usize) -> Value {
        (0..size)
            .map(|at| value.get(at).copied().unwrap_or_else(|| self.formula.push(Node::Constant(BigUint::ZERO))))
            .collect()
    }

    fn call_operator(&mut self, name: &'a str, operands: &[&Value]) -> Result<Value, Error> {
        let size = operands.iter().map(|operand| operand.len()).max();
        match <[_; 1]>::try_from(self.call(name, operands)?) {
            Ok([result]) if Some(result.len()) == size => Ok(result),
            _ => {
                Err(self
                    .error(format_args!("the function `{name}` must give one value, of its largest operand's type")))
            }
        }
    }

    fn termwise(&mut self, node: fn([usize; 2]) -> Node, a: &[usize], b: &[usize]) -> Result<Value, Error> {
        let size = a.len().max(b.len());
        self.spend(size)?;
        let pairs = self.widened(a, size).into_iter().zip(self.widened(b, size));
        Ok(pairs.map(|(a, b)| self.formula.push(node([a, b]))).collect())
    }

    pub fn negate(&mut self, value: &Value) -> Result<Value, Error> {
        self.termwise(Node::Subtract, &[], value)
    }

    pub fn binary(&mut self, operator: &'a str, a: &Value, b: &Value) -> Result<Value, Error> {
        match operator {
            "*" => self.multiply(a, b),
            _ if self.defines(operator, &[a, b]) => self.call_operator(operator, &[a, b]),
            "+" => self.termwise(Node::Add, a, b),
            "-" => self.termwise(Node::Subtract, a, b),
            _ => self.invert(b).and_then(|inverse| self.multiply(a, &inverse)),
        }
    }

    fn multiply(&mut self, a: &Value, b: &Value) -> Result<Value, Error> {
        let (small, large) = if a.len() < b.len() { (a, b) } else { (b, a) };
        // A function `square` may itself be written as a * a.
        let is_squaring = |scope: &super::expand::Scope| {
            scope.function.name.is_some_and(|name| name.text == "square") && scope.function.sizes() == [a.len()]
        };
        if a == b && self.defines("square", &[a]) && !self.scopes.iter().any(is_squaring) {
            self.call_operator("square", &[a])
        } else if self.defines("*", &[a, b]) || a.len() == b.len() && a.len() > 1 {
            self.call_operator("*", &[a, b])
        } else if large.len() == 1 {
            self.termwise(Node::Multiply, a, b)
        } else {
            let parts: Result<Vec<_>, _> =
                large.chunks(small.len()).map(|part| self.multiply(small, &part.into())).collect();
            Ok(parts?.concat())
        }
    }

    fn invert(&mut self, value: &Value) -> Result<Value, Error> {
        let &[single] = &value[..] else { return self.call_operator("invert", &[value]) };
        if self.formula.nodes[single] == Node::Constant(BigUint::ZERO) {
            return Err(self.outermost().error("this divides by zero"));
        }
        self.spend(2 * self.modulus.bits() as usize)?;
        let inverse = self.formula.push(Node::Invert(single));
        self.inversions.insert(inverse, self.outermost());
        Ok(vec![inverse])
    }

    pub fn power(&mut self, base: Value, exponent: &BigInt) -> Result<Value, Error> {
        let base = if exponent.sign() == Sign::Minus { self.invert(&base)? } else { base };
        let exponent = exponent.magnitude();
        if exponent.bits() == 0 {
            let one = self.formula.push(Node::Constant(1u8.into()));
            return Ok(self.widened(&[one], base.len()));
        }
        if base.len() == 1 && exponent.bits() > 2 {
            self.spend((exponent.bits() + exponent.count_ones()) as usize)?;
            return Ok(vec![self.formula.push(Node::Power(base[0], exponent.clone()))]);
        }
        (0..exponent.bits() - 1).rev().try_fold(base.clone(), |total, bit| {
            let square = self.multiply(&total, &total)?;
            if exponent.bit(bit) { self.multiply(&square, &base) } else { Ok(square) }
        })
    }
}
