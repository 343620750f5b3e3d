//! The files that describe a program.

mod graphs;
pub mod listing;
pub mod rom;
mod timeline;

use std::ops::Range;
use std::path::Path;

use num_bigint::BigUint;

use crate::{Error, Program};

/// The cycles that fit a picture.
const USUAL_WINDOW: usize = 4000;

impl Program {
    /// Writes the assembly, the ROM, the schedule, the timeline and each routine's graph into a folder. The timeline
    /// shows the cycles of the window, or else the first 4000.
    ///
    /// # Errors
    ///
    /// If a file cannot be written, or the window holds no cycle of the program.
    pub fn write(&self, folder: &Path, window: Option<Range<usize>>) -> Result<(), Error> {
        let (Range { start, end }, cycles) = (window.unwrap_or(0..USUAL_WINDOW), self.cycles());
        let window = start..end.min(cycles.max(1));
        require!(!window.is_empty(), "the window {start}..{end} holds none of the program's {cycles} cycles");
        // The timing does not depend on the values.
        let events = self.trace(&vec![BigUint::ZERO; self.interface.inputs.len()])?.events;
        let files = [
            ("program.s", listing::assembly(self)),
            ("rom.vhd", rom::vhdl(&self.rom)),
            ("rom.hex", rom::instructions(&self.rom)),
            ("constants.hex", rom::words(&self.linked.constants, self.interface.modulus.bits())),
            ("schedule.csv", listing::schedule(self, &events).map_err(Error::new)?),
            ("timeline.svg", timeline::draw(self, &events, window).map_err(Error::new)?),
        ];
        files.iter().try_for_each(|(name, text)| save(folder, name, text))?;
        graphs::files(self).try_for_each(|(name, text)| save(&folder.join("graphs"), &name, &text))
    }
}

pub fn save(folder: &Path, name: &str, text: &str) -> Result<(), Error> {
    let path = folder.join(name);
    let saved = std::fs::create_dir_all(folder).and_then(|()| std::fs::write(&path, text));
    saved.map_err(|cause| Error::new(format_args!("cannot write {}: {cause}", path.display())))
}

fn lines(lines: impl Iterator<Item = String>) -> String {
    lines.map(|line| line + "\n").collect()
}
