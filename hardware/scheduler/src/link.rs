//! Gives the routines' slots their addresses, and moves values between calls to where they are expected.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use num_bigint::BigUint;

use crate::assembly::{Action, Block, Instruction};
use crate::formula::{Formula, Node};
use crate::graph::{Kind, Operand};
use crate::machine::Timing;
use crate::plan::{Call, Plan};
use crate::schedule::Scheduled;

pub struct Linked {
    /// The first words of the memory. No instruction writes them.
    pub constants: Vec<BigUint>,
    /// The addresses of the inputs that are read at all, by their numbers.
    pub inputs: BTreeMap<usize, usize>,
    pub outputs: Vec<usize>,
    pub blocks: Vec<Block>,
    /// The blocks in the order of their runs.
    pub sequence: Vec<usize>,
    pub words: usize,
}

struct Linker<'a> {
    machine: &'a Timing,
    constants: HashMap<&'a BigUint, usize>,
    /// The address of each node of the formula that is still needed.
    homes: BTreeMap<usize, usize>,
    linked: Linked,
}

pub fn link(formula: &Formula, plan: &Plan, routines: &[Scheduled], machine: &Timing) -> Linked {
    let leaves = || formula.nodes.iter().enumerate().filter(|(node, _)| plan.needed_until.contains_key(node));
    let returned = leaves().filter_map(|(_, leaf)| if let Node::Constant(value) = leaf { Some(value) } else { None });
    let constants: BTreeSet<_> = routines.iter().flat_map(|routine| &routine.graph.constants).chain(returned).collect();
    let mut linker = Linker {
        machine,
        constants: constants.iter().copied().zip(0..).collect(),
        homes: BTreeMap::new(),
        linked: Linked {
            words: constants.len(),
            constants: constants.into_iter().cloned().collect(),
            inputs: BTreeMap::new(),
            outputs: Vec::new(),
            blocks: Vec::new(),
            sequence: Vec::new(),
        },
    };
    for (node, leaf) in leaves() {
        let address = match leaf {
            Node::Constant(value) => linker.constants[value],
            Node::Input(number) => {
                linker.linked.inputs.insert(*number, linker.linked.words);
                linker.linked.words += 1;
                linker.linked.words - 1
            }
            _ => continue,
        };
        linker.homes.insert(node, address);
    }

    let mut frames = vec![None; routines.len()];
    for (at, call) in plan.calls.iter().enumerate() {
        let (routine, outlasts) = (&routines[call.routine], |value| plan.outlasts(value, at));
        let (frame, block) = frames[call.routine].get_or_insert_with(|| {
            let frame = linker.frame(call, routine, outlasts);
            let block = Block { name: plan.routines[call.routine].name.clone(), code: linker.code(routine, &frame) };
            linker.linked.blocks.push(block);
            (frame, linker.linked.blocks.len() - 1)
        });
        linker.prepare(call, routine, frame, outlasts);
        linker.linked.sequence.push(*block);
        for (&result, &output) in call.results.iter().zip(&routine.graph.outputs) {
            let home = linker.address(routine, output, |value| frame[routine.allocation.final_slot(value)]);
            linker.homes.insert(result, home);
        }
    }
    Linked { outputs: formula.outputs.iter().map(|output| linker.homes[output]).collect(), ..linker.linked }
}

fn written_slots(routine: &Scheduled) -> HashSet<usize> {
    let results = &routine.allocation.slots[routine.graph.inputs..];
    results.iter().chain(routine.allocation.closing_moves.values()).copied().collect()
}

impl Linker<'_> {
    fn address(&self, routine: &Scheduled, operand: Operand, of_value: impl Fn(usize) -> usize) -> usize {
        match operand {
            Operand::Constant(at) => self.constants[&routine.graph.constants[at]],
            Operand::Input(number) => of_value(number),
            Operand::Result(at) => of_value(routine.graph.inputs + at),
        }
    }

    /// The lowest addresses that are not taken.
    fn vacancies(&self, taken: HashSet<usize>) -> impl FnMut(&mut usize) -> usize + use<> {
        let mut next = self.constants.len();
        move |words| {
            next = (next..).find(|address| !taken.contains(address)).unwrap_or(next) + 1;
            *words = next.max(*words);
            next - 1
        }
    }

    /// The addresses of a routine's slots, chosen so that its first call needs few moves.
    fn frame(&mut self, call: &Call, routine: &Scheduled, outlasts: impl Fn(usize) -> bool) -> Vec<usize> {
        let (written, mut adopted) = (written_slots(routine), HashSet::new());
        let mut frame = vec![None; routine.allocation.words];
        for (slot, &argument) in call.arguments.iter().enumerate() {
            let (home, is_spoilt) = (self.homes[&argument], outlasts(argument) && written.contains(&slot));
            frame[slot] = (home >= self.constants.len() && !is_spoilt && adopted.insert(home)).then_some(home);
        }
        adopted.extend(self.homes.iter().filter(|(value, _)| outlasts(**value)).map(|(_, home)| home));
        let mut vacancy = self.vacancies(adopted);
        frame.into_iter().map(|address| address.unwrap_or_else(|| vacancy(&mut self.linked.words))).collect()
    }

    /// Brings the arguments into the frame, and takes out of it what must survive.
    fn prepare(&mut self, call: &Call, routine: &Scheduled, frame: &[usize], outlasts: impl Fn(usize) -> bool) {
        let written = written_slots(routine);
        let arguments = call.arguments.iter().zip(frame);
        let mut moves: BTreeMap<_, _> =
            arguments.map(|(value, &to)| (to, self.homes[value])).filter(|(to, from)| to != from).collect();
        let spoilt: HashSet<_> = written.iter().map(|&slot| frame[slot]).chain(moves.keys().copied()).collect();
        // An argument that the routine leaves intact needs no other home.
        let intact =
            call.arguments.iter().enumerate().filter(|(slot, value)| !written.contains(slot) && outlasts(**value));
        let intact: BTreeMap<_, _> = intact.map(|(slot, &value)| (value, frame[slot])).collect();
        self.homes.retain(|&value, _| outlasts(value) && !intact.contains_key(&value));
        let mut vacancy = self.vacancies(self.homes.values().chain(frame).copied().collect());
        for home in self.homes.values_mut().filter(|home| spoilt.contains(home)) {
            let refuge = vacancy(&mut self.linked.words);
            moves.insert(refuge, std::mem::replace(home, refuge));
        }
        self.homes.extend(intact);

        let staying = self.homes.values().chain(&frame[..call.arguments.len()]).copied().collect();
        let moves = self.one_by_one(moves, staying);
        if !moves.is_empty() {
            let (code, blocks) = (timed(&moves, self.machine), &self.linked.blocks);
            let block = blocks.iter().position(|block| block.code == code).unwrap_or(blocks.len());
            if block == blocks.len() {
                self.linked.blocks.push(Block { name: format!("moves_{block}"), code });
            }
            self.linked.sequence.push(block);
        }
    }

    /// Orders moves, given by their targets, so that none overwrites what another has yet to read.
    fn one_by_one(&mut self, mut moves: BTreeMap<usize, usize>, staying: HashSet<usize>) -> Vec<[usize; 2]> {
        let mut ordered = Vec::new();
        while let Some((&first, _)) = moves.first_key_value() {
            if let Some((&to, &from)) = moves.iter().find(|(to, _)| moves.values().all(|from| from != *to)) {
                ordered.push([to, from]);
                moves.remove(&to);
            } else {
                // Only cycles are left.
                let spare = self.vacancies(staying.clone())(&mut self.linked.words);
                ordered.push([spare, first]);
                moves.values_mut().filter(|from| **from == first).for_each(|from| *from = spare);
            }
        }
        ordered
    }

    fn code(&self, routine: &Scheduled, frame: &[usize]) -> Vec<Instruction> {
        let Scheduled { graph, schedule, allocation } = routine;
        let address = |operand| self.address(routine, operand, |value| frame[allocation.slots[value]]);
        let actions = schedule.steps.iter().map(|step| {
            let operation = graph.operations[step.operation];
            let action = match operation.kind {
                Kind::Add => Action::Add,
                Kind::Subtract => Action::Subtract,
                Kind::Multiply if step.holds => Action::Load,
                Kind::Multiply => Action::Multiply,
            };
            (action, [Operand::Result(step.operation), operation.operands[0], operation.operands[1]].map(address))
        });
        let cycles: Vec<_> = schedule.steps.iter().map(|step| step.cycle).collect();
        let closing: Vec<_> = allocation.closing_moves.iter().map(|(&from, &to)| [frame[to], frame[from]]).collect();
        [with_waits(actions, &cycles, schedule.cycles), timed(&closing, self.machine)].concat()
    }
}

/// The code for moves, each given by its target and its source.
pub fn timed(moves: &[[usize; 2]], machine: &Timing) -> Vec<Instruction> {
    let delay = machine.move_latency + 2;
    let (mut cycles, mut readable) = (Vec::<usize>::new(), HashMap::new());
    for [to, from] in moves {
        let next = cycles.last().map_or(0, |last| last + machine.adders.interval.min(delay));
        let cycle = [to, from].iter().filter_map(|address| readable.get(address)).fold(next, |a, &b| a.max(b));
        readable.insert(to, cycle + delay);
        cycles.push(cycle);
    }
    let end = cycles.last().map_or(0, |last| last + delay);
    with_waits(moves.iter().map(|&[to, from]| (Action::Move, [to, from, 0])), &cycles, end)
}

fn with_waits(actions: impl Iterator<Item = (Action, [usize; 3])>, cycles: &[usize], end: usize) -> Vec<Instruction> {
    let waits = cycles.iter().zip(cycles.iter().skip(1).chain([&end])).map(|(cycle, next)| next - cycle);
    actions.zip(waits).map(|((action, fields), wait)| Instruction { action, fields, wait }).collect()
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::*;
    use proptest::test_runner::{Config, RngSeed};

    use crate::formula::{Formula, Node};
    use crate::formulas::{Interface, Way};
    use crate::{BigUint, Formulas, Machine, Options};

    const NAMES: usize = 6;

    proptest! {
        #![proptest_config(Config { cases: 48, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

        /// Routines are called in loops, on names that are swapped and copied between the calls.
        #[test]
        fn values_survive_any_calls(
            bodies in vec(vec((0..3usize, [0..NAMES, 0..NAMES, 0..NAMES]), 1..5), 3),
            calls in vec((0..3usize, 1..4, [0..NAMES, 0..NAMES], any::<bool>()), 1..12),
            preset in prop_oneof!["paper", "pipelined"],
        ) {
            let mut formula = Formula { inputs: NAMES - 1, ..Formula::default() };
            let leaves = (0..NAMES - 1).map(Node::Input).chain([Node::Constant(77u8.into())]);
            let (mut names, mut cuts): (Vec<_>, _) = (leaves.map(|leaf| formula.push(leaf)).collect(), Vec::new());
            for (body, rounds, [from, to], copies) in calls {
                for _ in 0..rounds {
                    cuts.push((formula.nodes.len(), Some("body")));
                    for &(kind, [to, a, b]) in &bodies[body] {
                        names[to] = formula.push([Node::Add, Node::Subtract, Node::Multiply][kind]([names[a], names[b]]));
                    }
                }
                if copies { names[to] = names[from] } else { names.swap(from, to) }
            }
            formula.outputs = names;
            let (modulus, inputs) = (BigUint::from(1_000_003u32), [2u8, 3, 5, 7, 11].map(BigUint::from));
            let expected = formula.evaluate(&inputs, &modulus).unwrap();

            let interface = Interface { modulus, inputs: Vec::new(), outputs: Vec::new(), places: Vec::new(), usual_words: 9 };
            let formulas = Formulas { interface: interface.into(), ways: vec![Way::new(formula, &cuts, Default::default())] };
            let program = formulas.compile(&Machine::preset(&preset).unwrap(), &Options::default()).unwrap();
            let memory = program.trace(&inputs).unwrap().memory;
            prop_assert_eq!(program.linked.outputs.iter().map(|&address| memory[address].clone().unwrap()).collect::<Vec<_>>(), expected);
        }
    }
}
