//! The scheduler through its public API and its command.

mod command;
mod files;
mod pairings;
mod random;
mod refusals;
mod tower;

use pairing_scheduler::{BigUint, Error, FileOptions, Formulas, Machine, Options, Source, Values};

const P: u32 = 1_000_003;

fn paper(multipliers: usize) -> Machine {
    Machine::preset("paper").unwrap().with_multipliers(multipliers).unwrap()
}

fn read(text: impl AsRef<[u8]>) -> Result<Formulas, Error> {
    Formulas::read(&Source::new("test.op3", text.as_ref())?, &P.into(), &FileOptions::default())
}

fn values(values: &[(&str, u32)]) -> Values {
    values.iter().map(|&(name, value)| (name.into(), BigUint::from(value))).collect()
}

/// The outputs, as `X=1 Y=2`.
fn run(text: impl AsRef<[u8]>, inputs: &[(&str, u32)]) -> Result<String, Error> {
    let outputs = read(text)?.compile(&paper(2), &Options::default())?.run(&values(inputs))?;
    Ok(outputs.iter().map(|(name, value)| format!("{name}={value}")).collect::<Vec<_>>().join(" "))
}
