//! The cycles that no schedule of given operations can beat.

use std::collections::HashMap;

use crate::graph::{Graph, Operand};
use crate::machine::{Issue, Timing, Units};
use crate::plan::Plan;

/// The operations of a program, and the three limits that they set. Moves and calls do not count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Bound {
    /// Multiplications, with squares.
    pub products: usize,
    /// Additions and subtractions.
    pub sums: usize,
    /// The cycles of the products alone. For batches, that is the paper's Equation 1.
    pub multiplier_load: usize,
    /// The cycles of the sums alone.
    pub adder_load: usize,
    /// The cycles of the longest chain of operations.
    pub critical_path: usize,
}

impl Bound {
    /// The largest of the three.
    pub fn cycles(&self) -> usize {
        self.multiplier_load.max(self.adder_load).max(self.critical_path)
    }

    fn new(machine: &Timing, products: usize, sums: usize, critical_path: usize) -> Self {
        let load = |operations: usize, units: Units| operations.div_ceil(units.count) * units.interval;
        let multiplier_load = match machine.issue {
            Issue::Batched => products.div_ceil(machine.multipliers.count) * machine.multipliers.latency + 2 * products,
            Issue::Pipelined => load(products, machine.multipliers),
        };
        Self { products, sums, multiplier_load, adder_load: load(sums, machine.adders), critical_path }
    }

    pub(crate) fn of_graph(graph: &Graph, machine: &Timing) -> Self {
        let path = graph.heights(|operation| operation.delay(machine)).into_iter().max().unwrap_or(0);
        Self::new(machine, graph.products(), graph.operations.len() - graph.products(), path)
    }

    /// As if every call were unrolled, and could overlap the others.
    pub(crate) fn of_plan(plan: &Plan, graphs: &[Graph], machine: &Timing) -> Self {
        let (mut products, mut operations, mut path, mut known_at) = (0, 0, 0, HashMap::new());
        for call in &plan.calls {
            let (graph, mut results) = (&graphs[call.routine], Vec::new());
            let time = |operand, results: &[usize]| match operand {
                Operand::Constant(_) => 0,
                Operand::Input(number) => known_at.get(&call.arguments[number]).copied().unwrap_or(0),
                Operand::Result(at) => results[at],
            };
            for operation in &graph.operations {
                let [a, b] = operation.operands.map(|operand| time(operand, &results));
                results.push(a.max(b) + operation.delay(machine));
            }
            let times: Vec<_> = graph.outputs.iter().map(|&output| time(output, &results)).collect();
            known_at.extend(call.results.iter().copied().zip(times));
            path = results.into_iter().fold(path, usize::max);
            (products, operations) = (products + graph.products(), operations + graph.operations.len());
        }
        Self::new(machine, products, operations - products, path)
    }
}
