//! One pass of list scheduling, cycle by cycle, within a budget of words.

use std::collections::VecDeque;

use super::Schedule;
use super::pressure::Pressure;
use super::units::Bookings;
use crate::graph::Graph;
use crate::machine::{Issue, Timing};

/// How far an operation may jump ahead in the graph's order. It keeps the time linear.
const WINDOW: usize = 512;

/// Who gets the memory's ports.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Precedence {
    Sums,
    Products,
    /// A sum does not even start if its write would delay a batch.
    Batches,
}

#[derive(Clone)]
pub struct Tactic {
    /// For each operation. The lowest goes first.
    pub priorities: Vec<i64>,
    pub precedence: Precedence,
    /// How many cycles a batch that is not full waits for the adders.
    pub patience: usize,
    /// With fewer products ready, the adders turn to those sums that a product needs soonest.
    pub reserve: usize,
    pub words: usize,
}

pub struct List<'a> {
    graph: &'a Graph,
    readers: &'a [Vec<usize>],
    machine: &'a Timing,
    tactic: &'a Tactic,
    /// For each operation, the best priority among the products that wait for it through sums alone.
    urgencies: Vec<i64>,
    bookings: Bookings<'a>,
    pressure: Pressure<'a>,
    missing_operands: Vec<usize>,
    /// The operations before this one are in the window.
    admitted: usize,
    /// The sums and the products that have their operands.
    ready: [Vec<usize>; 2],
    /// Whether a search of each list has failed, and nothing has changed since.
    is_stalled: [bool; 2],
    /// The rest of a batch that is being loaded.
    loading: VecDeque<usize>,
    sums_in_flight: usize,
    waiting_since: Option<usize>,
}

impl<'a> List<'a> {
    pub fn schedule(
        graph: &'a Graph,
        readers: &'a [Vec<usize>],
        kept: &[bool],
        machine: &'a Timing,
        tactic: &'a Tactic,
    ) -> Schedule {
        let mut urgencies: Vec<_> = tactic.priorities.iter().map(|priority| priority + i64::MAX / 2).collect();
        for (at, operation) in graph.operations.iter().enumerate().rev() {
            let urgency = if operation.is_product() { tactic.priorities[at] } else { urgencies[at] };
            operation.parents().for_each(|parent| urgencies[parent] = urgencies[parent].min(urgency));
        }
        let list = Self {
            graph,
            readers,
            machine,
            tactic,
            urgencies,
            bookings: Bookings::new(graph, machine),
            pressure: Pressure::new(graph, readers, kept),
            missing_operands: graph.operations.iter().map(|operation| operation.parents().count()).collect(),
            admitted: 0,
            ready: Default::default(),
            is_stalled: [false; 2],
            loading: VecDeque::new(),
            sums_in_flight: 0,
            waiting_since: None,
        };
        list.run()
    }

    fn run(mut self) -> Schedule {
        let (mut left, mut written) = (self.graph.operations.len(), Vec::new());
        self.slide_window();
        while left > 0 {
            match self.tactic.precedence {
                Precedence::Sums => while self.issue_sum() || self.issue_product() {},
                _ => while self.issue_product() || self.issue_sum() {},
            }
            self.bookings.tick(&mut written);
            left -= written.len();
            written.drain(..).for_each(|at| self.complete(at));
        }
        self.bookings.finish()
    }

    fn complete(&mut self, at: usize) {
        self.sums_in_flight -= usize::from(!self.graph.operations[at].is_product());
        self.is_stalled = [false; 2];
        for &reader in &self.readers[self.graph.inputs + at] {
            self.missing_operands[reader] -= 1;
            if reader < self.admitted {
                self.offer(reader);
            }
        }
    }

    fn offer(&mut self, at: usize) {
        if self.missing_operands[at] == 0 {
            self.ready[usize::from(self.graph.operations[at].is_product())].push(at);
        }
    }

    fn slide_window(&mut self) {
        while self.admitted < self.graph.operations.len().min(self.pressure.head + WINDOW) {
            self.offer(self.admitted);
            self.admitted += 1;
        }
    }

    /// The places in a ready list of the operations that there are words for.
    fn affordable(&self, is_product: bool) -> impl Iterator<Item = usize> {
        let ready = &self.ready[usize::from(is_product)];
        let furthest = ready.iter().max().map_or(0, |last| last - self.pressure.head);
        let horizon = self.pressure.horizon(self.tactic.words, furthest);
        (0..ready.len()).filter(move |&place| ready[place] <= horizon || self.pressure.frees_a_word(ready[place]))
    }

    fn take_best(&mut self, is_product: bool) -> Option<usize> {
        let kind = usize::from(is_product);
        if self.is_stalled[kind] {
            return None;
        }
        let feeds = !is_product && self.ready[1].len() < self.tactic.reserve;
        let best = self.affordable(is_product).min_by_key(|&place| {
            let at = self.ready[kind][place];
            (if feeds { self.urgencies[at] } else { 0 }, self.tactic.priorities[at], at)
        });
        self.is_stalled[kind] = true;
        let at = self.ready[kind].swap_remove(best?);
        self.is_stalled = [false; 2];
        self.pressure.issue(at);
        self.slide_window();
        Some(at)
    }

    fn issue_sum(&mut self) -> bool {
        let (now, changeover) = (self.bookings.now, self.bookings.changeover());
        let gives_way = match self.tactic.precedence {
            Precedence::Sums => false,
            Precedence::Products => changeover.contains(&now),
            Precedence::Batches => {
                changeover.contains(&now) || changeover.contains(&(now + 1 + self.machine.adders.latency))
            }
        };
        let sum = (!gives_way && self.bookings.can_issue(false)).then(|| self.take_best(false)).flatten();
        sum.inspect(|&sum| {
            self.bookings.issue(sum, false);
            self.sums_in_flight += 1;
        })
        .is_some()
    }

    fn issue_product(&mut self) -> bool {
        if !self.bookings.can_issue(true) {
            return false;
        }
        let issue = self.machine.issue;
        let count = match issue {
            Issue::Pipelined => 1,
            Issue::Batched if self.bookings.has_no_batch() && self.batch_is_due() => self.machine.multipliers.count,
            Issue::Batched => 0,
        };
        while self.loading.len() < count {
            let Some(product) = self.take_best(true) else { break };
            self.loading.push_back(product);
        }
        self.loading.pop_front().inspect(|&product| self.bookings.issue(product, !self.loading.is_empty())).is_some()
    }

    fn batch_is_due(&mut self) -> bool {
        if self.ready[1].is_empty() || self.is_stalled[1] {
            return false;
        }
        let waited = self.bookings.now - *self.waiting_since.get_or_insert(self.bookings.now);
        let is_due = waited >= self.tactic.patience
            || self.affordable(true).nth(self.machine.multipliers.count - 1).is_some()
            || self.sums_in_flight == 0 && self.affordable(false).next().is_none();
        self.waiting_since = self.waiting_since.filter(|_| !is_due);
        is_due
    }
}
