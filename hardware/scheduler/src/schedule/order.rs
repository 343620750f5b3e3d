//! Orders of a graph's operations for the list scheduler to fall back on. Each suits other graphs.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use crate::graph::{Graph, Operand};
use crate::machine::Timing;

pub fn orders(graph: &Graph, kept: &[bool], machine: &Timing) -> [Graph; 3] {
    let written = 0..graph.operations.len();
    let outputs =
        graph.outputs.iter().filter_map(|output| if let Operand::Result(at) = output { Some(*at) } else { None });
    let mut outputs: Vec<_> = outputs.collect();
    outputs.sort_unstable();
    let mut longest_first: Vec<_> = written.collect();
    let heights = graph.heights(|operation| operation.delay(machine));
    longest_first.sort_by_key(|&at| Reverse(heights[at]));
    [frugal(graph, kept), frugal(&graph.reordered(&on_demand(graph, &outputs)), kept), graph.reordered(&longest_first)]
}

/// Computes nothing until an output needs it.
fn on_demand(graph: &Graph, outputs: &[usize]) -> Vec<usize> {
    let (mut order, mut is_done) = (Vec::new(), vec![false; graph.operations.len()]);
    let mut stack: Vec<_> = outputs.iter().rev().copied().collect();
    while let Some(&at) = stack.last() {
        if let Some(parent) = graph.operations[at].parents().filter(|&parent| !is_done[parent]).min() {
            stack.push(parent);
        } else {
            order.extend((!is_done[at]).then_some(at));
            is_done[at] = true;
            stack.pop();
        }
    }
    order
}

/// The same order, but an operation that takes no further word goes as soon as it can.
fn frugal(graph: &Graph, kept: &[bool]) -> Graph {
    let (readers, lasting, count) = (graph.readers(), graph.lasting(kept), graph.operations.len());
    let mut unread: Vec<_> = readers.iter().map(Vec::len).collect();
    let (mut order, mut is_done, mut next) = (Vec::new(), vec![false; count], 0);
    let mut candidates: BTreeSet<_> = (0..count).collect();
    while order.len() < count {
        let is_free = |at: usize| {
            !is_done[at]
                && graph.operations[at].parents().all(|parent| is_done[parent])
                && graph.values_read(at).any(|value| unread[value] == 1 && !lasting[value])
        };
        next += is_done[next..].iter().take_while(|&&is_done| is_done).count();
        let at = std::iter::from_fn(|| candidates.pop_first()).find(|&at| is_free(at)).unwrap_or(next);
        order.push(at);
        is_done[at] = true;
        candidates.extend(&readers[graph.inputs + at]);
        for value in graph.values_read(at) {
            unread[value] -= 1;
            if unread[value] == 1 {
                candidates.extend(readers[value].iter().find(|&&reader| !is_done[reader]));
            }
        }
    }
    graph.reordered(&order)
}
