//! Cuts a formula into routines and the calls of them, so that what repeats is in the ROM once.

use std::collections::HashMap;
use std::ops::Range;

use crate::formula::{Formula, Node};

/// A loop's body is repeated up to about this many nodes, so that one round's last sums overlap the next's products.
const UNROLLED_NODES: usize = 500;

/// Where a formula's stretches start, and their names.
pub type Cuts = [(usize, Option<&'static str>)];

pub struct Routine {
    pub name: String,
    pub body: Formula,
    /// For each input, whether it must outlast the routine.
    pub kept: Vec<bool>,
    /// For each output, the input that it becomes in the next round of a loop.
    pub carried: Vec<Option<usize>>,
    /// The most values that wait outside the routine during a call.
    pub bystanders: usize,
}

/// Arguments and results are nodes of the whole formula.
pub struct Call {
    pub routine: usize,
    pub arguments: Vec<usize>,
    pub results: Vec<usize>,
}

pub struct Plan {
    pub routines: Vec<Routine>,
    pub calls: Vec<Call>,
    /// For each node that a call takes or the program returns, how many calls start before it is no longer needed.
    pub needed_until: HashMap<usize, usize>,
}

struct Stretch {
    name: String,
    nodes: Range<usize>,
    body: Formula,
    arguments: Vec<usize>,
    results: Vec<usize>,
}

impl Plan {
    pub fn new(formula: &Formula, cuts: &Cuts) -> Self {
        let mut plan = Self { routines: Vec::new(), calls: Vec::new(), needed_until: HashMap::new() };
        for Stretch { name, body, arguments, results, .. } in stretches(formula, cuts) {
            let routine = plan.routines.iter().position(|routine| routine.body == body).unwrap_or_else(|| {
                let name = format!("{name}_{}", plan.routines.len());
                plan.routines.push(Routine { name, body, kept: Vec::new(), carried: Vec::new(), bystanders: 0 });
                plan.routines.len() - 1
            });
            plan.needed_until.extend(arguments.iter().map(|&argument| (argument, plan.calls.len())));
            plan.calls.push(Call { routine, arguments, results });
        }
        plan.needed_until.extend(formula.outputs.iter().map(|&output| (output, plan.calls.len())));
        (0..plan.routines.len()).for_each(|routine| plan.settle_convention(routine));
        plan.count_bystanders(formula);
        plan
    }

    pub fn outlasts(&self, value: usize, call: usize) -> bool {
        self.needed_until.get(&value).is_some_and(|&until| until > call)
    }

    fn settle_convention(&mut self, routine: usize) {
        let calls: Vec<_> = self.calls.iter().enumerate().filter(|(_, call)| call.routine == routine).collect();
        let body = &self.routines[routine].body;
        let needed_later =
            |input: usize| calls.iter().filter(|(at, call)| self.outlasts(call.arguments[input], *at)).count();
        let kept: Vec<_> = (0..body.inputs).map(|input| 2 * needed_later(input) > calls.len()).collect();
        let mut carried = vec![None; body.outputs.len()];
        if let Some([(_, first), (_, second)]) = calls.windows(2).find(|two| two[0].0 + 1 == two[1].0) {
            for (input, result) in carried.iter_mut().zip(&first.results) {
                *input = second.arguments.iter().position(|argument| argument == result).filter(|&input| !kept[input]);
            }
        }
        (self.routines[routine].kept, self.routines[routine].carried) = (kept, carried);
    }

    fn count_bystanders(&mut self, formula: &Formula) {
        let mut alive: Vec<_> =
            (0..formula.nodes.len()).filter(|&node| matches!(formula.nodes[node], Node::Input(_))).collect();
        for (at, call) in self.calls.iter().enumerate() {
            alive.retain(|&value| self.outlasts(value, at));
            let kept = call.arguments.iter().zip(&self.routines[call.routine].kept);
            let inside = kept.filter(|&(&argument, &kept)| kept && self.outlasts(argument, at)).count();
            let bystanders = &mut self.routines[call.routine].bystanders;
            *bystanders = (alive.len() - inside).max(*bystanders);
            alive.extend(&call.results);
        }
    }
}

/// The stretches that compute something, with loops unrolled.
fn stretches(formula: &Formula, cuts: &Cuts) -> Vec<Stretch> {
    let last_readers = formula.last_readers();
    let cuts = [&[(0, None)], cuts, &[(formula.nodes.len(), None)]].concat();
    let mut single: Vec<_> = (cuts.windows(2))
        .map(|two| Stretch::new(formula, &last_readers, two[0].1.unwrap_or("block").into(), two[0].0..two[1].0))
        .collect();
    single.retain(|stretch| !stretch.results.is_empty());
    let runs: Vec<_> = single.chunk_by(|a, b| a.body == b.body).map(<[_]>::len).collect();

    let (mut single, mut unrolled) = (single.into_iter(), Vec::new());
    for mut left in runs {
        let rounds = UNROLLED_NODES / single.as_slice()[0].body.nodes.len();
        while rounds > 1 && left >= rounds {
            let group: Vec<_> = single.by_ref().take(rounds).collect();
            let (name, nodes) =
                (format!("{}_x{rounds}", group[0].name), group[0].nodes.start..group[rounds - 1].nodes.end);
            unrolled.push(Stretch::new(formula, &last_readers, name, nodes));
            left -= rounds;
        }
        unrolled.extend(single.by_ref().take(left));
    }
    unrolled
}

impl Stretch {
    fn new(formula: &Formula, last_readers: &[Option<usize>], name: String, nodes: Range<usize>) -> Self {
        let (mut body, mut arguments, mut results) = (Formula::default(), Vec::new(), Vec::new());
        let mut inside = HashMap::new();
        for index in nodes.clone().filter(|&index| !formula.nodes[index].operands().is_empty()) {
            let Some(last_reader) = last_readers[index] else { continue };
            let node = formula.nodes[index].renumbered(|operand| {
                *inside.entry(operand).or_insert_with(|| match &formula.nodes[operand] {
                    constant @ Node::Constant(_) => body.push(constant.clone()),
                    _ => {
                        arguments.push(operand);
                        body.push(Node::Input(arguments.len() - 1))
                    }
                })
            });
            let node = body.push(node);
            inside.insert(index, node);
            if last_reader >= nodes.end {
                body.outputs.push(node);
                results.push(index);
            }
        }
        body.inputs = arguments.len();
        Self { name, nodes, body, arguments, results }
    }
}
