//! A compiled program, its figures, and its runs on the simulator.

use std::sync::Arc;

use num_bigint::BigUint;

use crate::assembly::{Assembly, Entry, Rom};
use crate::formulas::{Interface, Way};
use crate::graph::Graph;
use crate::link::{Linked, link};
use crate::machine::Timing;
use crate::schedule::Scheduled;
use crate::simulator::{Trace, simulate};
use crate::{Bound, Error, Values};

/// A ROM for one machine, with the layout of its memory.
pub struct Program {
    pub(crate) interface: Arc<Interface>,
    pub(crate) way: Arc<Way>,
    pub(crate) machine: Timing,
    /// For each routine.
    pub(crate) graphs: Vec<Graph>,
    pub(crate) linked: Linked,
    pub(crate) assembly: Assembly,
    pub(crate) rom: Rom,
}

impl Program {
    pub(crate) fn new(interface: Arc<Interface>, way: Arc<Way>, machine: Timing, routines: Vec<Scheduled>) -> Self {
        let linked = link(&way.formula, &way.plan, &routines, &machine);
        let assembly = Assembly::new(&linked.blocks, &[&linked.sequence]);
        let graphs = routines.into_iter().map(|routine| routine.graph).collect();
        Self { interface, way, machine, graphs, rom: assembly.encode(linked.words), linked, assembly }
    }

    /// From the first instruction until every output can be read, whatever the inputs.
    pub fn cycles(&self) -> usize {
        self.assembly.entries[0].cycles
    }

    /// What the same operations would take if nothing got in each other's way.
    pub fn lower_bound(&self) -> Bound {
        Bound::of_plan(&self.way.plan, &self.graphs, &self.machine)
    }

    /// The field elements that the memory must hold: constants, inputs, outputs and all between.
    pub fn memory_words(&self) -> usize {
        self.linked.words
    }

    /// The instructions in the ROM.
    pub fn rom_words(&self) -> usize {
        self.rom.words.len()
    }

    /// The width of each.
    pub fn rom_word_bits(&self) -> usize {
        self.rom.width()
    }

    /// Runs the ROM on the simulator, and gives the outputs with their names.
    ///
    /// # Errors
    ///
    /// If an input has no value, or a formula divides by zero. Also if the program breaks one of the machine's rules
    /// or differs from plain arithmetic, which would be a fault in the compiler.
    pub fn run(&self, values: &Values) -> Result<Vec<(String, BigUint)>, Error> {
        let Interface { modulus, inputs, outputs, places, .. } = &*self.interface;
        let missing: Vec<_> =
            self.linked.inputs.keys().filter(|&&input| !values.contains_key(&inputs[input])).collect();
        if let Some(&&first) = missing.first() {
            let names: Vec<_> = missing.iter().map(|&&input| format!("`{}`", inputs[input])).collect();
            let cause = format!("no value is given for {}", names.join(", "));
            return Err(places.get(first).map_or_else(|| Error::new(&cause), |place| place.error(&cause)));
        }
        let values: Vec<_> =
            inputs.iter().map(|name| values.get(name).map_or(BigUint::ZERO, |value| value % modulus)).collect();
        let expected = self.way.formula.evaluate(&values, modulus).map_err(|node| {
            let cause = "these values make a formula divide by zero";
            self.way.inversions.get(&node).map_or_else(|| Error::new(cause), |place| place.error(cause))
        })?;
        let memory = self.trace(&values)?.memory;
        for ((name, value), &address) in outputs.iter().zip(&expected).zip(&self.linked.outputs) {
            require!(memory[address].as_ref() == Some(value), "the program gives a wrong value for `{name}`");
        }
        Ok(outputs.iter().cloned().zip(expected).collect())
    }

    pub(crate) fn trace(&self, inputs: &[BigUint]) -> Result<Trace, Error> {
        let mut memory: Vec<_> = self.linked.constants.iter().cloned().map(Some).collect();
        memory.resize(self.linked.words, None);
        self.linked.inputs.iter().for_each(|(&input, &address)| memory[address] = Some(inputs[input].clone()));
        self.assembly.entries[0].run(&self.rom, &self.machine, &self.interface.modulus, memory)
    }
}

impl Entry {
    /// Simulates the program, which must take the cycles that the compiler counted.
    pub fn run(
        self,
        rom: &Rom,
        machine: &Timing,
        modulus: &BigUint,
        memory: Vec<Option<BigUint>>,
    ) -> Result<Trace, Error> {
        let trace = simulate(rom, self.place, machine, modulus, memory)?;
        require!(trace.cycles == self.cycles, "the program takes {} cycles, not {}", trace.cycles, self.cycles);
        Ok(trace)
    }
}
