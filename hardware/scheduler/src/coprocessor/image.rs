//! Joins programs in one ROM and one memory. They share the constants and the scratch words, and hand on their results
//! through the words before those.

use std::collections::BTreeSet;

use num_bigint::BigUint;

use crate::Program;
use crate::assembly::{Action, Block, Instruction};
use crate::link::timed;

/// Where P and Q, f, g and the constants start. The host sees the words before g.
pub const POINTS: usize = 0;
pub const F: usize = 6;
pub const G: usize = 18;
pub const CONSTANTS: usize = 30;

pub struct Image {
    pub constants: Vec<BigUint>,
    pub blocks: Vec<Block>,
    pub words: usize,
}

/// A program in the image.
pub struct Piece<'a> {
    name: &'a str,
    program: &'a Program,
    sequence: Vec<usize>,
}

impl Image {
    pub fn new(programs: &[&Program]) -> Self {
        let constants: BTreeSet<_> = programs.iter().flat_map(|program| &program.linked.constants).cloned().collect();
        let scratch = programs.iter().map(|Program { linked, .. }| linked.words - linked.constants.len());
        let words = CONSTANTS + constants.len() + scratch.fold(0, usize::max);
        Self { constants: constants.into_iter().collect(), blocks: Vec::new(), words }
    }

    /// Adds one of the programs that `new` was given, with its inputs in the words from `first_input` on.
    pub fn add<'a>(&mut self, name: &'a str, program: &'a Program, first_input: usize) -> Piece<'a> {
        let linked = &program.linked;
        let inputs = linked.inputs.iter().map(|(input, &word)| [self.address(program, word), first_input + input]);
        let mut sequence =
            vec![self.push(format!("{name}_inputs"), timed(&inputs.collect::<Vec<_>>(), &program.machine))];
        sequence.extend(linked.sequence.iter().map(|block| self.blocks.len() + block));
        for block in &linked.blocks {
            let code = block.code.iter().map(|&instruction| {
                let [result, left, right] = instruction.fields.map(|word| self.address(program, word));
                Instruction {
                    fields: [result, left, if instruction.action == Action::Move { 0 } else { right }],
                    ..instruction
                }
            });
            self.push(format!("{name}_{}", block.name), code.collect());
        }
        Piece { name, program, sequence }
    }

    /// The blocks that run a piece, and leave its outputs in the words from `first_output` on.
    pub fn run(&mut self, Piece { name, program, sequence }: &Piece, first_output: usize) -> Vec<usize> {
        let outputs =
            program.linked.outputs.iter().zip(first_output..).map(|(&word, to)| [to, self.address(program, word)]);
        let code = timed(&outputs.collect::<Vec<_>>(), &program.machine);
        [&sequence[..], &[self.push(format!("{name}_to_m{first_output}"), code)]].concat()
    }

    fn push(&mut self, name: String, code: Vec<Instruction>) -> usize {
        self.blocks.push(Block { name, code });
        self.blocks.len() - 1
    }

    fn address(&self, Program { linked, .. }: &Program, word: usize) -> usize {
        CONSTANTS
            + match linked.constants.get(word) {
                Some(constant) => self.constants.partition_point(|other| other < constant),
                None => self.constants.len() + word - linked.constants.len(),
            }
    }
}
