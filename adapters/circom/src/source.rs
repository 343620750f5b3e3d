//! A file or its bytes, read in pieces. A mapping would count toward an app's memory, and crash it if the file shrank.

use std::borrow::Cow;
use std::fmt::Display;
use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom};
use std::path::Path;
use std::sync::{Mutex, PoisonError};

use crate::{Error, ErrorKind};

enum Place<'a> {
    File(Mutex<File>),
    Memory(Cow<'a, [u8]>),
}

pub struct Source<'a> {
    pub name: String,
    pub len: u64,
    place: Place<'a>,
}

impl<'a> Source<'a> {
    pub fn open(path: &Path) -> Result<Self, Error> {
        let name = path.display().to_string();
        let open = || {
            if !path.metadata()?.is_file() {
                return Err(io::Error::other("not a regular file"));
            }
            let file = File::open(path)?;
            Ok((file.metadata()?.len(), file))
        };
        let (len, file) = open().map_err(|error| Error::at(ErrorKind::Io, &name, error))?;
        Ok(Self { name, len, place: Place::File(file.into()) })
    }

    pub fn of_bytes(name: &str, bytes: Cow<'a, [u8]>) -> Self {
        Self { name: name.into(), len: bytes.len() as u64, place: Place::Memory(bytes) }
    }

    pub fn fault(&self, cause: impl Display) -> Error {
        Error::at(ErrorKind::BadFile, &self.name, cause)
    }

    /// `room` is for a file's bytes.
    pub fn read<'b>(&'b self, start: u64, len: usize, room: &'b mut Vec<u8>) -> Result<&'b [u8], Error> {
        let end = start.saturating_add(len as u64);
        self.ensure_len(end)?;
        let file = match &self.place {
            Place::Memory(bytes) => return Ok(&bytes[start as usize..end as usize]),
            Place::File(file) => file,
        };
        room.resize(len, 0);
        let mut file = file.lock().unwrap_or_else(PoisonError::into_inner);
        match file.seek(SeekFrom::Start(start)).and_then(|_| file.read_exact(room)) {
            Ok(()) => Ok(room),
            Err(error) if error.kind() == io::ErrorKind::UnexpectedEof => {
                Err(self.fault("the file was cut while in use"))
            }
            Err(error) => Err(Error::at(ErrorKind::Io, &self.name, error)),
        }
    }

    pub fn ensure_len(&self, least: u64) -> Result<(), Error> {
        if least > self.len {
            let len = self.len;
            return Err(
                self.fault(format_args!("the file is cut short: it has {len} bytes, but needs {least} or more"))
            );
        }
        Ok(())
    }
}

type Kinds = [(&'static [u8], &'static str)];

fn find(kinds: &Kinds, start: &[u8]) -> Option<&'static str> {
    kinds.iter().find(|(magic, _)| start.starts_with(magic)).map(|(_, kind)| *kind)
}

/// One of circom's and snarkjs's binary files, by its first four bytes.
pub fn recognize_circoms(start: &[u8]) -> Option<&'static str> {
    const KINDS: &Kinds = &[
        (b"zkey", "a proving key (.zkey)"),
        (b"wtns", "a witness (.wtns)"),
        (b"r1cs", "a circuit (.r1cs)"),
        (b"ptau", "a powers of tau file (.ptau)"),
        (b"\0asm", "a witness generator (.wasm)"),
    ];
    find(KINDS, start)
}

/// One of those, or whatever else people get in place of a file that they wanted.
pub fn recognize(start: &[u8]) -> Option<&'static str> {
    const KINDS: &Kinds = &[
        (b"version https://git-lfs", "a Git LFS pointer (`git lfs pull` fetches the file)"),
        (b"\x1f\x8b", "compressed with gzip"),
        (b"PK\x03\x04", "a zip archive"),
        (b"<", "a web page"),
        (b"{", "JSON"),
        (b"[", "JSON"),
    ];
    let text = start.trim_ascii_start();
    if text.is_empty() { Some("empty") } else { recognize_circoms(start).or(find(KINDS, text)) }
}
