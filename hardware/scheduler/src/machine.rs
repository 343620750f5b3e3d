//! The processor that a program is for.

use serde::Deserialize;

use crate::{Error, Source};

const PRESETS: [(&str, &str); 3] = [
    ("paper", include_str!("../machines/paper.toml")),
    ("fast", include_str!("../machines/fast.toml")),
    ("pipelined", include_str!("../machines/pipelined.toml")),
];
const MOST_UNITS: usize = 64;
const LONGEST_LATENCY: usize = 1000;

/// A processor's units and memory. `docs/hardware.md` explains its file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Machine(pub(crate) Timing);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Timing {
    pub issue: Issue,
    /// Reads and writes in one cycle, together.
    pub ports: usize,
    pub write_ports: usize,
    pub move_latency: usize,
    pub multipliers: Units,
    pub adders: Units,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Issue {
    /// The multipliers are loaded one by one, start together, and are written one by one.
    Batched,
    /// Each works on its own.
    Pipelined,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Units {
    pub count: usize,
    /// The cycles between the one that reads and the one that writes.
    pub latency: usize,
    /// From one operation on a unit to its next.
    pub interval: usize,
}

impl Units {
    /// From an operation to the first that can read its result.
    pub fn delay(&self) -> usize {
        self.latency + 2
    }
}

impl Machine {
    /// `paper`, `fast` or `pipelined`.
    pub fn preset(name: &str) -> Option<Self> {
        let (_, text) = PRESETS.iter().find(|(preset, _)| *preset == name)?;
        Self::read(&Source::new(name, text.as_bytes()).ok()?).ok()
    }

    /// Reads a machine's TOML file.
    ///
    /// # Errors
    ///
    /// If the file is wrong, or describes a machine that cannot work.
    pub fn read(source: &Source) -> Result<Self, Error> {
        let timing = toml::from_str(source.text())
            .map_err(|error| source.error(error.span().unwrap_or_default(), error.message()))?;
        Self::checked(timing)
    }

    /// The same machine with this many multipliers.
    ///
    /// # Errors
    ///
    /// Unless there are 1 to 64.
    pub fn with_multipliers(&self, count: usize) -> Result<Self, Error> {
        Self::checked(Timing { multipliers: Units { count, ..self.0.multipliers }, ..self.0 })
    }

    fn checked(timing: Timing) -> Result<Self, Error> {
        let within = |name: &str, value: usize, least: usize, most: usize| {
            require!((least..=most).contains(&value), "the machine's `{name}` must be {least} to {most}, not {value}");
            Ok(())
        };
        within("ports", timing.ports, 2, 6 * MOST_UNITS)?;
        within("write_ports", timing.write_ports, 1, timing.ports)?;
        within("move_latency", timing.move_latency, 0, LONGEST_LATENCY)?;
        for (name, units) in [("multipliers", timing.multipliers), ("adders", timing.adders)] {
            within(&format!("{name}.count"), units.count, 1, MOST_UNITS)?;
            within(&format!("{name}.latency"), units.latency, 0, LONGEST_LATENCY)?;
            within(&format!("{name}.interval"), units.interval, 1, units.delay())?;
        }
        require!(
            timing.issue == Issue::Pipelined || timing.multipliers.interval == timing.multipliers.delay(),
            "batches do not overlap, so the machine's `multipliers.interval` must be {}: the latency, a read and a write",
            timing.multipliers.delay()
        );
        Ok(Self(timing))
    }
}
