//! A user's file, and errors that point into it.

use std::fmt::Display;
use std::fs::File;
use std::io::Read;
use std::ops::Range;
use std::path::Path;
use std::sync::Arc;

use codespan_reporting::diagnostic::{Diagnostic, Label};
use codespan_reporting::files::SimpleFile;
use codespan_reporting::term;

use crate::Error;

const MOST_BYTES: usize = 32 << 20;
/// A longer line is not worth quoting.
const LONGEST_QUOTE: usize = 400;

/// The text of a file, with the name that errors give it.
#[derive(Clone, Debug)]
pub struct Source(Arc<SimpleFile<String, String>>);

/// Some bytes of a file.
#[derive(Clone, Debug)]
pub struct Place(pub Source, pub Range<usize>);

impl Place {
    pub fn error(&self, cause: impl Display) -> Error {
        self.0.error(self.1.clone(), cause)
    }
}

impl Source {
    /// Takes UTF-8, or UTF-16 with its byte-order mark, and any line endings.
    ///
    /// # Errors
    ///
    /// Beyond 32 MiB.
    pub fn new(name: &str, bytes: &[u8]) -> Result<Self, Error> {
        require!(bytes.len() <= MOST_BYTES, "{name} is larger than the limit of {} MiB", MOST_BYTES >> 20);
        let (text, ..) = encoding_rs::UTF_8.decode(bytes);
        Ok(Self(SimpleFile::new(name.into(), text.replace("\r\n", "\n").replace('\r', "\n")).into()))
    }

    /// The same from a file.
    ///
    /// # Errors
    ///
    /// Also if it cannot be read.
    pub fn open(path: &Path) -> Result<Self, Error> {
        let (name, mut bytes) = (path.display().to_string(), Vec::new());
        File::open(path)
            .and_then(|file| file.take(MOST_BYTES as u64 + 1).read_to_end(&mut bytes))
            .map_err(|cause| Error::new(format_args!("cannot read {name}: {cause}")))?;
        Self::new(&name, &bytes)
    }

    pub(crate) fn text(&self) -> &str {
        self.0.source()
    }

    pub(crate) fn error(&self, span: Range<usize>, cause: impl Display) -> Error {
        let (before, after) = self.text().split_at(span.start);
        let line = before.len() - before.rfind('\n').unwrap_or(0) + after.find('\n').unwrap_or(after.len());
        let display_style = if line > LONGEST_QUOTE { term::DisplayStyle::Short } else { term::DisplayStyle::Rich };
        let config = term::Config { display_style, ..Default::default() };
        let diagnostic = Diagnostic::error().with_message(&cause).with_label(Label::primary((), span));
        match term::emit_into_string(&config, &*self.0, &diagnostic) {
            Ok(text) => Error::new(text.strip_prefix("error: ").unwrap_or(&text).trim_end()),
            Err(_) => Error::new(cause),
        }
    }
}
