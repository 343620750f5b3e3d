//! The schedulers' view of the machine: what is booked, cycle by cycle.

use std::collections::VecDeque;
use std::ops::Range;

use super::Schedule;
use crate::graph::Graph;
use crate::machine::{Issue, Timing};

pub struct Bookings<'a> {
    graph: &'a Graph,
    machine: &'a Timing,
    pub now: usize,
    reads: usize,
    /// The results that are written at a fixed cycle, in a ring.
    writes: Vec<Vec<usize>>,
    /// When each adder and each multiplier is next free, the soonest first.
    free_at: [VecDeque<usize>; 2],
    batch: VecDeque<usize>,
    /// When the running batch's first product can be written.
    batch_ends: Option<usize>,
    last_load: Option<usize>,
    schedule: Schedule,
}

impl<'a> Bookings<'a> {
    pub fn new(graph: &'a Graph, machine: &'a Timing) -> Self {
        Self {
            graph,
            machine,
            now: 0,
            reads: 0,
            writes: vec![Vec::new(); machine.multipliers.delay().max(machine.adders.delay()).next_power_of_two()],
            free_at: [machine.adders.count, machine.multipliers.count].map(|count| vec![0; count].into()),
            batch: VecDeque::new(),
            batch_ends: None,
            last_load: None,
            schedule: Schedule::default(),
        }
    }

    pub fn finish(self) -> Schedule {
        Schedule { cycles: self.now, ..self.schedule }
    }

    pub fn has_no_batch(&self) -> bool {
        self.batch.is_empty()
    }

    /// The cycles in which the running batch would be written and a full one loaded, if nothing got in their way.
    pub fn changeover(&self) -> Range<usize> {
        let start = self.batch_ends.map(|ends| ends.max(self.now));
        start.map_or(0..0, |start| start..start + self.batch.len() + self.machine.multipliers.count)
    }

    fn slot(&self, cycle: usize) -> usize {
        cycle & (self.writes.len() - 1)
    }

    fn write_cycle(&self, is_product: bool) -> usize {
        self.now + 1 + if is_product { self.machine.multipliers.latency } else { self.machine.adders.latency }
    }

    pub fn can_issue(&self, is_product: bool) -> bool {
        let has_unit = if is_product && self.machine.issue == Issue::Batched {
            self.batch_ends.is_none() && self.last_load != Some(self.now)
        } else {
            self.free_at[usize::from(is_product)][0] <= self.now
                && self.writes[self.slot(self.write_cycle(is_product))].len() < self.machine.write_ports
        };
        has_unit && self.reads + 2 + self.writes[self.slot(self.now)].len() <= self.machine.ports
    }

    /// `holds` says that more of a batch follows this product.
    pub fn issue(&mut self, at: usize, holds: bool) {
        let is_product = self.graph.operations[at].is_product();
        let is_batched = is_product && self.machine.issue == Issue::Batched;
        self.reads += 2;
        self.schedule.steps.push(super::Step { operation: at, cycle: self.now, holds: holds && is_batched });
        if is_batched {
            self.batch.push_back(at);
            (self.last_load, self.batch_ends) = (Some(self.now), (!holds).then(|| self.write_cycle(true)));
        } else {
            let (units, slot) = (
                if is_product { self.machine.multipliers } else { self.machine.adders },
                self.slot(self.write_cycle(is_product)),
            );
            self.free_at[usize::from(is_product)].pop_front();
            self.free_at[usize::from(is_product)].push_back(self.now + units.interval);
            self.writes[slot].push(at);
        }
    }

    /// Ends the cycle, and adds to `written` the operations whose results can now be read.
    pub fn tick(&mut self, written: &mut Vec<usize>) {
        let slot = self.slot(self.now);
        let writes = self.writes[slot].len();
        written.append(&mut self.writes[slot]);
        let has_port = writes < self.machine.write_ports && self.reads + writes < self.machine.ports;
        if has_port && self.batch_ends.is_some_and(|ends| ends <= self.now) {
            written.extend(self.batch.pop_front());
            self.batch_ends = self.batch_ends.filter(|_| !self.batch.is_empty());
        }
        (self.now, self.reads) = (self.now + 1, 0);
    }
}
