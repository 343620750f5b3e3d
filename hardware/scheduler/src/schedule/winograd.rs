//! The paper's Algorithm 2.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use super::Schedule;
use super::units::Bookings;
use crate::graph::Graph;
use crate::machine::Timing;

/// An operation's place in the paper's list: by the products on the way to an output, and then by the sums.
type Rank = (Reverse<usize>, Reverse<usize>, usize);

pub fn schedule(graph: &Graph, machine: &Timing) -> Schedule {
    let [products, sums] =
        [true, false].map(|kind| graph.heights(|operation| usize::from(operation.is_product() == kind)));
    let rank = |at: usize| -> Rank { (Reverse(products[at]), Reverse(sums[at]), at) };
    let is_product = |at: usize| graph.operations[at].is_product();
    let (all, readers) = (0..graph.operations.len(), graph.readers());
    let mut missing: Vec<_> = graph.operations.iter().map(|operation| operation.parents().count()).collect();
    let mut products_left: BTreeSet<_> = all.clone().filter(|&at| is_product(at)).map(rank).collect();
    let mut ready = [BTreeSet::new(), BTreeSet::new()];
    all.filter(|&at| missing[at] == 0).for_each(|at| _ = ready[usize::from(is_product(at))].insert(rank(at)));
    let mut complete = |at: usize, ready: &mut [BTreeSet<Rank>; 2]| {
        for &reader in &readers[graph.inputs + at] {
            missing[reader] -= 1;
            ready[usize::from(is_product(reader))].extend((missing[reader] == 0).then(|| rank(reader)));
        }
    };

    let multipliers = machine.multipliers.count;
    let sums_in_a_batch = machine.multipliers.latency / machine.adders.interval * machine.adders.count;
    let mut clock = Clock { bookings: Bookings::new(graph, machine), graph, in_flight: Vec::new() };
    while ready.iter().any(|ready| !ready.is_empty()) {
        let mut batch: Vec<Rank> = ready[1].iter().take(multipliers).copied().collect();
        let ideal = products_left.iter().take(multipliers);
        // This also pauses a batch that is not full. The paper does so even with no sum to do, which would never end.
        let is_ideal = batch.iter().map(|rank| rank.0).eq(ideal.map(|rank| rank.0));
        if !is_ideal && !ready[0].is_empty() {
            batch.clear();
        }
        for (place, rank) in batch.iter().enumerate() {
            ready[1].remove(rank);
            products_left.remove(rank);
            clock.issue(rank.2, place + 1 < batch.len());
        }
        for _ in 0..if batch.is_empty() { 1 } else { sums_in_a_batch } {
            let Some((.., sum)) = ready[0].pop_first() else { break };
            clock.issue(sum, false);
            complete(sum, &mut ready);
        }
        clock.wait(|clock| clock.in_flight.is_empty());
        batch.iter().for_each(|rank| complete(rank.2, &mut ready));
    }
    clock.bookings.finish()
}

/// Issues operations in the order given, each as soon as it can go.
struct Clock<'a> {
    bookings: Bookings<'a>,
    graph: &'a Graph,
    in_flight: Vec<usize>,
}

impl Clock<'_> {
    fn wait(&mut self, is_over: impl Fn(&Self) -> bool) {
        while !is_over(self) {
            let mut written = Vec::new();
            self.bookings.tick(&mut written);
            self.in_flight.retain(|at| !written.contains(at));
        }
    }

    fn issue(&mut self, at: usize, holds: bool) {
        let operation = self.graph.operations[at];
        self.wait(|clock| {
            clock.bookings.can_issue(operation.is_product())
                && operation.parents().all(|parent| !clock.in_flight.contains(&parent))
        });
        self.bookings.issue(at, holds);
        self.in_flight.push(at);
    }
}
