//! The program as assembly, and its run as CSV.

use std::error::Error;

use super::lines;
use crate::Program;
use crate::assembly::{Action, Assembly, Instruction};
use crate::simulator::Event;

fn mnemonic(action: Action) -> &'static str {
    ["halt", "add", "sub", "mov", "load", "mul", "call", "ret"][action as usize]
}

/// The result first.
fn addresses(instruction: &Instruction) -> impl Iterator<Item = String> {
    let count = match instruction.action {
        Action::Halt | Action::Call | Action::Return => 0,
        Action::Move => 2,
        _ => 3,
    };
    instruction.fields[..count].iter().map(|address| format!("m{address}"))
}

pub fn assembly(program: &Program) -> String {
    let Program { interface, linked, assembly, .. } = program;
    let head = [
        format!(
            "; {} cycles, {} memory words. +N is the cycles until the next instruction.",
            program.cycles(),
            linked.words
        ),
        format!(".modulus  {:#x}", interface.modulus),
    ];
    let constants =
        linked.constants.iter().enumerate().map(|(address, value)| format!(".constant m{address}, {value:#x}"));
    let inputs =
        linked.inputs.iter().map(|(&input, address)| format!(".input    m{address}, {}", interface.inputs[input]));
    let outputs =
        linked.outputs.iter().zip(&interface.outputs).map(|(address, name)| format!(".output   m{address}, {name}"));
    lines(head.into_iter().chain(constants).chain(inputs).chain(outputs)) + &code(assembly)
}

pub fn code(assembly: &Assembly) -> String {
    lines(assembly.instructions.iter().enumerate().map(|(place, instruction)| {
        let label = assembly.labels.get(&place).map_or_else(String::new, |name| format!("\n{name}:\n"));
        let operands = match (instruction.action, instruction.fields) {
            (Action::Call, [rounds, _, target]) => format!("{}, {rounds}", assembly.labels[&target]),
            _ => addresses(instruction).collect::<Vec<_>>().join(", "),
        };
        format!("{label}    {:<4} {operands:<28} +{}", mnemonic(instruction.action), instruction.wait)
    }))
}

pub fn unit_name(on_multiplier: bool, unit: usize) -> String {
    format!("{} {unit}", if on_multiplier { "multiplier" } else { "adder" })
}

pub fn schedule(program: &Program, events: &[Event]) -> Result<String, Box<dyn Error>> {
    let mut table = csv::Writer::from_writer(Vec::new());
    table.write_record(["read_cycle", "write_cycle", "unit", "routine", "operation", "result", "left", "right"])?;
    for event in events {
        let instruction = &program.assembly.instructions[event.place_in_rom];
        let routine = program.assembly.labels.range(..=event.place_in_rom).next_back().map_or("", |(_, name)| name);
        let cycles = [event.read_cycle, event.write_cycle].map(|cycle| cycle.to_string());
        let names = [unit_name(event.on_multiplier, event.unit), routine.into(), mnemonic(instruction.action).into()];
        table.write_record(
            cycles.into_iter().chain(names).chain(addresses(instruction).chain([String::new()]).take(3)),
        )?;
    }
    Ok(String::from_utf8(table.into_inner()?)?)
}
