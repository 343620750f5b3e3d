//! Runs the compiler's stages on each way to compute a thing, and keeps the best program.

use std::collections::{HashMap, HashSet};
use std::rc::Rc;
use std::sync::Arc;

use crate::bound::Bound;
use crate::formula::Formula;
use crate::formulas::Way;
use crate::graph::Graph;
use crate::lower::shortlist;
use crate::plan::Routine;
use crate::schedule::{Scheduled, Task};
use crate::{Error, Formulas, Machine, Program, Scheduler};

/// How often the routines' budgets are cut, if the moves between them take a program over its limit.
const MOST_CUTS: usize = 4;

/// What to ask of the compiler.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Options {
    /// How operations get their cycles.
    pub scheduler: Scheduler,
    /// The most words that the program may use, constants included. Fewer cost cycles. With none, the default
    /// scheduler aims at 128 for a pairing, and at no limit for a file.
    pub memory_words: Option<usize>,
}

impl Formulas {
    /// The fastest program found. The same arguments give the same program.
    ///
    /// # Errors
    ///
    /// If none fits [`Options::memory_words`].
    pub fn compile(&self, machine: &Machine, options: &Options) -> Result<Program, Error> {
        let usual = if options.scheduler == Scheduler::Search { self.interface.usual_words } else { usize::MAX };
        let limit = options.memory_words.unwrap_or(usual);
        let mut compiler =
            Compiler { formulas: self, machine, options, graphs: HashMap::new(), solved: HashMap::new() };
        let mut candidates: Vec<_> = self.ways.iter().map(|way| compiler.candidate(way)).collect();
        candidates.sort_by_key(Candidate::least_cycles);

        let score = |program: &Program| (program.memory_words().max(limit), program.cycles());
        let mut best = compiler.fitted(&candidates[0], limit);
        for candidate in &candidates[1..] {
            if (limit, candidate.least_cycles()) < score(&best) {
                best = std::cmp::min_by_key(best, compiler.fitted(candidate, limit), score);
            }
        }
        let words = best.memory_words();
        require!(
            words <= limit || options.memory_words.is_none(),
            "found no program that fits {limit} memory words: the smallest takes {words}"
        );
        Ok(best)
    }
}

struct Candidate<'a> {
    way: &'a Arc<Way>,
    /// For each routine.
    graphs: Vec<Rc<[Graph]>>,
    /// For each routine, the cycles that all its calls must take.
    loads: Vec<usize>,
}

impl Candidate<'_> {
    fn least_cycles(&self) -> usize {
        self.loads.iter().sum()
    }
}

/// The ways share most of their routines, so it remembers its work.
struct Compiler<'a> {
    formulas: &'a Formulas,
    machine: &'a Machine,
    options: &'a Options,
    graphs: HashMap<&'a Formula, Rc<[Graph]>>,
    /// With the budget that each was found under.
    solved: HashMap<&'a Formula, Vec<(&'a Routine, usize, Scheduled)>>,
}

impl<'a> Compiler<'a> {
    fn candidate(&mut self, way: &'a Arc<Way>) -> Candidate<'a> {
        let (modulus, timing) = (&self.formulas.interface.modulus, &self.machine.0);
        let graphs: Vec<_> = (way.plan.routines.iter())
            .map(|Routine { body, .. }| {
                self.graphs.entry(body).or_insert_with(|| shortlist(body, modulus, timing).into()).clone()
            })
            .collect();
        let least =
            |graphs: &[Graph]| graphs.iter().map(|graph| Bound::of_graph(graph, timing).cycles()).min().unwrap_or(0);
        let (each, mut loads): (Vec<_>, _) =
            (graphs.iter().map(|graphs| least(graphs)).collect(), vec![0; graphs.len()]);
        way.plan.calls.iter().for_each(|call| loads[call.routine] += each[call.routine]);
        Candidate { way, graphs, loads }
    }

    /// If it cannot fit, the program that comes closest.
    fn fitted(&mut self, candidate: &Candidate<'a>, limit: usize) -> Program {
        let constants: HashSet<_> = candidate.graphs.iter().flat_map(|graphs| &graphs[0].constants).collect();
        let mut budget = limit.saturating_sub(constants.len());
        let mut best = self.program(candidate, budget);
        for _ in 0..MOST_CUTS {
            if best.memory_words() <= limit || budget == 0 {
                break;
            }
            budget = budget.saturating_sub(best.memory_words() - limit);
            best = std::cmp::min_by_key(best, self.program(candidate, budget), Program::memory_words);
        }
        best
    }

    fn program(&mut self, candidate: &Candidate<'a>, budget: usize) -> Program {
        let routines = candidate.way.plan.routines.iter().enumerate().map(|(at, routine)| {
            let weight = candidate.loads[at] as f64 / candidate.least_cycles().max(1) as f64;
            let words = budget.saturating_sub(routine.bystanders);
            let solved = self.solved.entry(&routine.body).or_default();
            let known = solved.iter().position(|(other, budget, found)| {
                let suits = words == *budget || (found.allocation.words..=*budget).contains(&words);
                suits && (&other.kept, &other.carried) == (&routine.kept, &routine.carried)
            });
            let known = known.unwrap_or_else(|| {
                let task = Task { routine, graphs: &candidate.graphs[at], machine: &self.machine.0, words, weight };
                solved.push((routine, words, task.solve(self.options.scheduler)));
                solved.len() - 1
            });
            solved[known].2.clone()
        });
        let routines = routines.collect();
        Program::new(self.formulas.interface.clone(), candidate.way.clone(), self.machine.0, routines)
    }
}
