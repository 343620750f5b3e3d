//! The container of snarkjs's binary files: a kind, a version, and numbered sections in any order.

use crate::Error;
use crate::source::{Source, recognize};

/// snarkjs's keys have at most 17.
const MOST_SECTIONS: u32 = 256;
const LATEST_VERSION: u32 = 2;
/// Of the file's header, and of each section's.
const HEADER_BYTES: usize = 12;

#[derive(Clone, Copy, Debug)]
pub struct Section {
    pub start: u64,
    pub len: u64,
}

pub struct Sections<'a> {
    pub source: &'a Source<'a>,
    list: Vec<(u32, Section)>,
}

impl<'a> Sections<'a> {
    pub fn read(source: &'a Source<'a>, magic: &[u8; 4]) -> Result<Self, Error> {
        // A witness's values come later than this.
        let room = &mut Vec::new();
        check_kind(source, source.read(0, source.len.min(24) as usize, room)?, magic)?;
        let mut header = Fields::new(source, source.read(4, HEADER_BYTES - 4, room)?);
        let (version, count) = (header.number()?, header.number()?);
        if version > LATEST_VERSION {
            return Err(
                source.fault(format_args!("version {version} of the format is past the latest, {LATEST_VERSION}"))
            );
        }
        if count > MOST_SECTIONS {
            return Err(source.fault(format_args!("{count} sections are past the limit of {MOST_SECTIONS}")));
        }
        let (mut list, mut end) = (Vec::new(), HEADER_BYTES as u64);
        for _ in 0..count {
            let mut header = Fields::new(source, source.read(end, HEADER_BYTES, room)?);
            let [number, low, high] = [header.number()?, header.number()?, header.number()?];
            let section = Section { start: end + HEADER_BYTES as u64, len: u64::from(high) << 32 | u64::from(low) };
            end = section.start.saturating_add(section.len);
            source.ensure_len(end)?;
            list.push((number, section));
        }
        Ok(Self { source, list })
    }

    pub fn get(&self, number: u32) -> Result<Section, Error> {
        let mut matches = self.list.iter().filter(|(other, _)| *other == number);
        match (matches.next(), matches.next()) {
            (Some((_, section)), None) => Ok(*section),
            (None, _) => Err(self.source.fault(format_args!("section {number} is missing"))),
            _ => Err(self.source.fault(format_args!("section {number} comes twice"))),
        }
    }

    /// One that holds `count` items of `unit` bytes.
    pub fn list(&self, number: u32, items: &str, count: usize, unit: usize) -> Result<Section, Error> {
        let (section, expected) = (self.get(number)?, count as u64 * unit as u64);
        if section.len != expected {
            return Err(self.source.fault(format_args!(
                "section {number} has {} bytes, but the header's {count} {items} take {expected}",
                section.len
            )));
        }
        Ok(section)
    }

    /// The start of a section that is a header.
    pub fn fields<'b>(&'b self, number: u32, room: &'b mut Vec<u8>) -> Result<Fields<'b>, Error> {
        let Section { start, len } = self.get(number)?;
        Ok(Fields::new(self.source, self.source.read(start, len.min(2048) as usize, room)?))
    }
}

fn check_kind(source: &Source, start: &[u8], magic: &[u8; 4]) -> Result<(), Error> {
    if start.starts_with(magic) {
        return Ok(());
    }
    let expected = recognize(magic).unwrap_or_default();
    let is_the_other = start.starts_with(b"zkey") || start.starts_with(b"wtns");
    let hint = if is_the_other { ". Are the two files exchanged? The key comes first" } else { "" };
    Err(source.fault(match recognize(start) {
        Some(found) => format!("expected {expected}, but this is {found}{hint}"),
        None => format!("expected {expected}, but this starts with other bytes"),
    }))
}

/// Takes a header's fields off its front.
pub struct Fields<'a> {
    source: &'a Source<'a>,
    bytes: &'a [u8],
}

impl<'a> Fields<'a> {
    fn new(source: &'a Source<'a>, bytes: &'a [u8]) -> Self {
        Self { source, bytes }
    }

    pub fn take(&mut self, len: usize) -> Result<&'a [u8], Error> {
        self.bytes.split_off(..len).ok_or_else(|| self.source.fault("a header ends too early"))
    }

    pub fn number(&mut self) -> Result<u32, Error> {
        self.take(4).map(|bytes| u32::from_le_bytes(bytes.as_chunks().0[0]))
    }

    /// Its length comes first.
    pub fn prime(&mut self) -> Result<&'a [u8], Error> {
        let len = self.number()?;
        self.take(len as usize)
    }
}
