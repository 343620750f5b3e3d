//! A routine as the machine's own operations.

use num_bigint::BigUint;

use crate::machine::Timing;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Operand {
    Constant(usize),
    Input(usize),
    /// Of the operation with this index.
    Result(usize),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Kind {
    Add,
    Subtract,
    Multiply,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Operation {
    pub kind: Kind,
    pub operands: [Operand; 2],
}

impl Operation {
    pub fn is_product(&self) -> bool {
        self.kind == Kind::Multiply
    }

    pub fn delay(&self, machine: &Timing) -> usize {
        if self.is_product() { machine.multipliers.delay() } else { machine.adders.delay() }
    }

    /// A square's operand comes once.
    pub fn distinct_operands(&self) -> impl Iterator<Item = Operand> + use<> {
        self.operands.into_iter().skip(usize::from(self.operands[0] == self.operands[1]))
    }

    /// The operations whose results it reads.
    pub fn parents(&self) -> impl Iterator<Item = usize> + use<> {
        self.distinct_operands().filter_map(|operand| if let Operand::Result(at) = operand { Some(at) } else { None })
    }
}

/// Each operation follows those that it reads.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Graph {
    pub inputs: usize,
    pub constants: Vec<BigUint>,
    pub operations: Vec<Operation>,
    pub outputs: Vec<Operand>,
}

impl Graph {
    pub fn products(&self) -> usize {
        self.operations.iter().filter(|operation| operation.is_product()).count()
    }

    /// Numbers what needs a word of its own: the inputs, and then the results.
    pub fn value(&self, operand: Operand) -> Option<usize> {
        match operand {
            Operand::Constant(_) => None,
            Operand::Input(number) => Some(number),
            Operand::Result(at) => Some(self.inputs + at),
        }
    }

    pub fn values_read(&self, at: usize) -> impl Iterator<Item = usize> {
        self.operations[at].distinct_operands().filter_map(|operand| self.value(operand))
    }

    /// For each value, the operations that read it, in order.
    pub fn readers(&self) -> Vec<Vec<usize>> {
        let mut readers = vec![Vec::new(); self.inputs + self.operations.len()];
        (0..self.operations.len()).for_each(|at| self.values_read(at).for_each(|value| readers[value].push(at)));
        readers
    }

    /// For each value, whether it must last to the end.
    pub fn lasting(&self, kept: &[bool]) -> Vec<bool> {
        let mut lasting = [kept, &vec![false; self.operations.len()]].concat();
        self.outputs.iter().filter_map(|&output| self.value(output)).for_each(|value| lasting[value] = true);
        lasting
    }

    /// For each operation, the heaviest path from its start to an output.
    pub fn heights(&self, weight: impl Fn(&Operation) -> usize) -> Vec<usize> {
        let mut heights = vec![0; self.operations.len()];
        for (at, operation) in self.operations.iter().enumerate().rev() {
            heights[at] += weight(operation);
            operation.parents().for_each(|parent| heights[parent] = heights[parent].max(heights[at]));
        }
        heights
    }

    /// Only these operations, in this order, and only the constants that are still read.
    pub fn reordered(&self, order: &[usize]) -> Self {
        let (mut places, mut constants) = (vec![0; self.operations.len()], Vec::new());
        let mut constant_places = vec![None; self.constants.len()];
        order.iter().enumerate().for_each(|(place, &at)| places[at] = place);
        let mut moved = |operand| match operand {
            Operand::Constant(at) => Operand::Constant(*constant_places[at].get_or_insert_with(|| {
                constants.push(self.constants[at].clone());
                constants.len() - 1
            })),
            Operand::Input(_) => operand,
            Operand::Result(at) => Operand::Result(places[at]),
        };
        let operations = (order.iter().map(|&at| self.operations[at]))
            .map(|Operation { kind, operands }| Operation { kind, operands: operands.map(&mut moved) })
            .collect();
        let outputs = self.outputs.iter().copied().map(moved).collect();
        Self { inputs: self.inputs, constants, operations, outputs }
    }

    pub fn without_dead_operations(&self) -> Self {
        let mut alive = vec![false; self.inputs + self.operations.len()];
        self.outputs.iter().filter_map(|&output| self.value(output)).for_each(|value| alive[value] = true);
        for at in (0..self.operations.len()).rev() {
            if alive[self.inputs + at] {
                self.values_read(at).for_each(|value| alive[value] = true);
            }
        }
        self.reordered(&(0..self.operations.len()).filter(|at| alive[self.inputs + at]).collect::<Vec<_>>())
    }
}
