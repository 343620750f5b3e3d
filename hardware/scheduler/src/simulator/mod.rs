//! Runs a ROM cycle by cycle, on field values. It checks the compiler, so it takes nothing from it but the ROM's bits
//! and the machine's numbers.

#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, VecDeque};

use num_bigint::BigUint;

use crate::Error;
use crate::assembly::Rom;
use crate::machine::{Issue, Timing};

/// One operation's stay on a unit.
#[derive(Clone, Debug)]
pub struct Event {
    pub place_in_rom: usize,
    pub on_multiplier: bool,
    pub unit: usize,
    pub read_cycle: usize,
    pub write_cycle: usize,
}

#[derive(Clone, Debug)]
pub struct Trace {
    pub cycles: usize,
    pub memory: Vec<Option<BigUint>>,
    /// In the order of issue.
    pub events: Vec<Event>,
}

/// A result on its way to the memory.
struct Pending {
    address: usize,
    value: BigUint,
    event: usize,
}

struct Frame {
    start: usize,
    rounds_left: usize,
    resume_at: usize,
}

struct Processor<'a> {
    machine: &'a Timing,
    modulus: &'a BigUint,
    trace: Trace,
    counter: usize,
    frame: Option<Frame>,
    awaits_write: Vec<bool>,
    reads_this_cycle: usize,
    /// By the cycle of their write.
    pipelines: BTreeMap<usize, Vec<Pending>>,
    adders_busy_until: Vec<usize>,
    multipliers_busy_until: Vec<usize>,
    loaded: Vec<Pending>,
    running: VecDeque<Pending>,
    running_done_at: usize,
}

/// `memory` has a place for every word, and a value in those that the host has written.
pub fn simulate(
    rom: &Rom,
    start: usize,
    machine: &Timing,
    modulus: &BigUint,
    memory: Vec<Option<BigUint>>,
) -> Result<Trace, Error> {
    let mut processor = Processor {
        machine,
        modulus,
        awaits_write: vec![false; memory.len()],
        trace: Trace { cycles: 0, memory, events: Vec::new() },
        counter: start,
        frame: None,
        reads_this_cycle: 0,
        pipelines: BTreeMap::new(),
        adders_busy_until: vec![0; machine.adders.count],
        multipliers_busy_until: vec![0; machine.multipliers.count],
        loaded: Vec::new(),
        running: VecDeque::new(),
        running_done_at: 0,
    };
    match processor.run(rom) {
        Ok(()) => Ok(processor.trace),
        Err(cause) => Err(Error::new(format_args!("in cycle {}, the program {cause}", processor.trace.cycles))),
    }
}

impl Processor<'_> {
    fn run(&mut self, rom: &Rom) -> Result<(), Error> {
        loop {
            let place = self.counter;
            let mut word = *rom.words.get(place).ok_or_else(|| Error::new("runs off the end of the ROM"))?;
            let [b, a, result, wait, opcode] = [rom.address_bits, rom.address_bits, rom.address_bits, rom.wait_bits, 3]
                .map(|bits| {
                    let field = word % (1 << bits);
                    word >>= bits;
                    field as usize
                });
            self.counter += 1;
            match opcode {
                0 => {
                    require!(!self.awaits_write.contains(&true), "halts before its last result is written");
                    return Ok(());
                }
                6 => self.call(a << rom.address_bits | b, result)?,
                7 => self.end_round()?,
                _ => self.operate(place, opcode, result, [a, b])?,
            }
            (0..wait).try_for_each(|_| self.end_cycle())?;
        }
    }

    fn call(&mut self, start: usize, rounds: usize) -> Result<(), Error> {
        require!(self.frame.is_none(), "calls from inside a routine");
        require!(rounds > 0, "calls a routine for no rounds");
        self.frame = Some(Frame { start, rounds_left: rounds, resume_at: self.counter });
        self.counter = start;
        Ok(())
    }

    fn end_round(&mut self) -> Result<(), Error> {
        let mut frame = self.frame.take().ok_or_else(|| Error::new("returns without a call"))?;
        frame.rounds_left -= 1;
        self.counter = if frame.rounds_left == 0 { frame.resume_at } else { frame.start };
        self.frame = (frame.rounds_left > 0).then_some(frame);
        Ok(())
    }

    fn check_address(&self, address: usize) -> Result<(), Error> {
        require!(address < self.awaits_write.len(), "uses word {address}, which the memory lacks");
        require!(!self.awaits_write[address], "uses word {address} too early: a write to it is on the way");
        Ok(())
    }

    fn read(&mut self, address: usize) -> Result<BigUint, Error> {
        self.check_address(address)?;
        self.reads_this_cycle += 1;
        self.trace.memory[address]
            .clone()
            .ok_or_else(|| Error::new(format_args!("reads word {address} before any write")))
    }

    fn operate(&mut self, place_in_rom: usize, opcode: usize, address: usize, [a, b]: [usize; 2]) -> Result<(), Error> {
        let (now, machine) = (self.trace.cycles, self.machine);
        let value = match opcode {
            1 => self.read(a)? + self.read(b)?,
            2 => self.read(a)? + self.modulus - self.read(b)?,
            3 => self.read(a)?,
            _ => self.read(a)? * self.read(b)?,
        };
        self.check_address(address)?;
        self.awaits_write[address] = true;
        let pending = Pending { address, value: value % self.modulus, event: self.trace.events.len() };

        let on_multiplier = opcode > 3;
        let unit = if on_multiplier && machine.issue == Issue::Batched {
            self.load(pending, opcode == 5)?
        } else {
            require!(opcode != 4, "holds a multiplier on a machine without batches");
            let (name, busy_until, latency, interval) = match opcode {
                5 => (
                    "multipliers",
                    &mut self.multipliers_busy_until,
                    machine.multipliers.latency,
                    machine.multipliers.interval,
                ),
                3 => ("adders", &mut self.adders_busy_until, machine.move_latency, machine.adders.interval),
                _ => ("adders", &mut self.adders_busy_until, machine.adders.latency, machine.adders.interval),
            };
            let unit = busy_until.iter().position(|&until| until <= now);
            let unit = unit.ok_or_else(|| Error::new(format_args!("overbooks the {name}")))?;
            busy_until[unit] = now + interval.min(1 + latency + 1);
            self.pipelines.entry(now + 1 + latency).or_default().push(pending);
            unit
        };
        self.trace.events.push(Event { place_in_rom, on_multiplier, unit, read_cycle: now, write_cycle: now });
        Ok(())
    }

    fn load(&mut self, product: Pending, starts: bool) -> Result<usize, Error> {
        let (unit, now) = (self.loaded.len(), self.trace.cycles);
        require!(self.running.is_empty() && unit < self.machine.multipliers.count, "overbooks the multipliers");
        let loaded_at = self.loaded.last().map(|last| self.trace.events[last.event].read_cycle);
        require!(loaded_at != Some(now), "loads two multipliers at once");
        self.loaded.push(product);
        if starts {
            self.running.extend(self.loaded.drain(..));
            self.running_done_at = now + self.machine.multipliers.latency;
        }
        Ok(unit)
    }

    fn end_cycle(&mut self) -> Result<(), Error> {
        let now = self.trace.cycles;
        let mut writes = self.pipelines.remove(&now).unwrap_or_default();
        let ports_left = self.machine.ports.checked_sub(std::mem::take(&mut self.reads_this_cycle));
        let room = ports_left.map(|left| left.min(self.machine.write_ports));
        require!(room >= Some(writes.len()), "overbooks the memory's ports");
        // A batch's products wait in their multipliers for a port.
        if room > Some(writes.len()) && now > self.running_done_at {
            writes.extend(self.running.pop_front());
        }
        for Pending { address, value, event } in writes {
            (self.trace.memory[address], self.awaits_write[address]) = (Some(value), false);
            self.trace.events[event].write_cycle = now;
        }
        self.trace.cycles += 1;
        Ok(())
    }
}
