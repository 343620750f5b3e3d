//! The instructions, and their layout in the ROM.

use std::collections::BTreeMap;

/// A block RAM gives the instruction at a new place one cycle late.
const JUMP_CYCLES: usize = 2;

/// The discriminant is the opcode.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Action {
    Halt = 0,
    Add = 1,
    Subtract = 2,
    Move = 3,
    /// Loads a multiplier, which starts with the next `Multiply`.
    Load = 4,
    Multiply = 5,
    /// The first field is the number of rounds, and the last the routine's place in the ROM.
    Call = 6,
    Return = 7,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Instruction {
    pub action: Action,
    /// The addresses of the result and of the two operands.
    pub fields: [usize; 3],
    /// The cycles until the next instruction.
    pub wait: usize,
}

/// Straight-line code. When its last wait is over, every result can be read.
pub struct Block {
    pub name: String,
    pub code: Vec<Instruction>,
}

pub struct Assembly {
    pub instructions: Vec<Instruction>,
    /// The name of the block that starts at each of these places.
    pub labels: BTreeMap<usize, String>,
    pub entries: Vec<Entry>,
}

/// Where a program starts, and how long it runs.
#[derive(Clone, Copy)]
pub struct Entry {
    pub place: usize,
    pub cycles: usize,
}

/// Each word is an opcode of three bits, a wait and three addresses, from the top down.
#[derive(Clone)]
pub struct Rom {
    pub words: Vec<u128>,
    pub wait_bits: usize,
    pub address_bits: usize,
}

impl Rom {
    pub fn width(&self) -> usize {
        3 + self.wait_bits + 3 * self.address_bits
    }
}

/// The bits that hold every number up to this one.
fn bits(most: usize) -> usize {
    most.max(1).ilog2() as usize + 1
}

impl Assembly {
    /// Each sequence of blocks becomes a program. A block that runs once stands in line, and the others at the end.
    pub fn new(blocks: &[Block], sequences: &[&[usize]]) -> Self {
        let control = |action, fields| Instruction { action, fields, wait: JUMP_CYCLES };
        let mut runs = vec![0; blocks.len()];
        sequences.concat().into_iter().for_each(|block| runs[block] += 1);
        let mut assembly = Self { instructions: Vec::new(), labels: BTreeMap::new(), entries: Vec::new() };
        let mut calls = Vec::new();
        for sequence in sequences {
            let mut entry = Entry { place: assembly.instructions.len(), cycles: 0 };
            for run in sequence.chunk_by(|a, b| a == b).filter(|run| !blocks[run[0]].code.is_empty()) {
                entry.cycles +=
                    run.len() * blocks[run[0]].code.iter().map(|instruction| instruction.wait).sum::<usize>();
                if runs[run[0]] == 1 {
                    assembly.append(&blocks[run[0]]);
                } else {
                    entry.cycles += JUMP_CYCLES;
                    calls.push((assembly.instructions.len(), run[0]));
                    assembly.instructions.push(control(Action::Call, [run.len(), 0, 0]));
                }
            }
            assembly.instructions.push(Instruction { action: Action::Halt, fields: [0; 3], wait: 1 });
            assembly.entries.push(entry);
        }

        let mut places = vec![None; blocks.len()];
        for (call, block) in calls {
            assembly.instructions[call].fields[2] = *places[block].get_or_insert_with(|| {
                let place = assembly.instructions.len();
                assembly.append(&blocks[block]);
                // The return hides in the wait for the last result.
                assembly.instructions[place + blocks[block].code.len() - 1].wait -= JUMP_CYCLES;
                assembly.instructions.push(control(Action::Return, [0; 3]));
                place
            });
        }
        assembly
    }

    fn append(&mut self, block: &Block) {
        self.labels.insert(self.instructions.len(), block.name.clone());
        self.instructions.extend(&block.code);
    }

    /// The fields are as narrow as the program allows. A call's target takes the last two.
    pub fn encode(&self, memory_words: usize) -> Rom {
        let calls = self.instructions.iter().filter(|instruction| instruction.action == Action::Call);
        let call_bits = calls.map(|call| bits(call.fields[0]).max(bits(call.fields[2]).div_ceil(2)));
        let address_bits = call_bits.fold(bits(memory_words.saturating_sub(1)), usize::max);
        let wait_bits = bits(self.instructions.iter().map(|instruction| instruction.wait).fold(0, usize::max));
        let word = |&Instruction { action, fields, wait }: &Instruction| {
            fields
                .iter()
                .fold((action as u128) << wait_bits | wait as u128, |word, &field| word << address_bits | field as u128)
        };
        Rom { words: self.instructions.iter().map(word).collect(), wait_bits, address_bits }
    }
}
