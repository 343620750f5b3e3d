//! A proof's two files, and saving both or neither.

use std::fs::{self, OpenOptions};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde_json::Value;
use tempfile::{Builder, NamedTempFile};

use crate::{Error, ErrorKind};

/// What `snarkjs groth16 prove` writes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Output {
    /// The contents of `proof.json`.
    pub proof: Value,
    /// The contents of `public.json`.
    pub public: Value,
}

impl Output {
    /// Writes both files. If it fails, each path is left as it was.
    ///
    /// # Errors
    ///
    /// [`ErrorKind::Io`].
    pub fn save(&self, proof: impl AsRef<Path>, public: impl AsRef<Path>) -> Result<(), Error> {
        let [proof, public] = targets([proof.as_ref(), public.as_ref()], &[])?;
        let [first, second] = [(&proof, &self.proof), (&public, &self.public)]
            .map(|(target, value)| target.stage(format!("{value:#}\n")).map_err(|error| target.fault(error)));
        let (first, second) = (first?, second?);
        // A stream cannot be taken back, so it comes last.
        let [(early, first), (late, second)] = match first {
            Staged::Stream(_) => [(&public, second), (&proof, first)],
            Staged::File(_) => [(&proof, first), (&public, second)],
        };
        let backup = early.back_up().map_err(|error| early.fault(error))?;
        early.commit(first).map_err(|error| early.fault(error))?;
        late.commit(second).map_err(|error| {
            early.restore(backup);
            late.fault(error)
        })
    }

    /// Whether [`save`](Self::save) could write these paths, and would replace none of the `inputs`. Ask before a long proof.
    ///
    /// # Errors
    ///
    /// [`ErrorKind::Io`].
    pub fn check_paths(proof: &Path, public: &Path, inputs: &[&Path]) -> Result<(), Error> {
        let try_writing = |target: &Target| target.stage(String::new()).map(drop).map_err(|error| target.fault(error));
        targets([proof, public], inputs)?.iter().try_for_each(try_writing)
    }
}

fn targets<'a>([proof, public]: [&'a Path; 2], inputs: &[&Path]) -> Result<[Target<'a>; 2], Error> {
    let [proof, public] = [Target::new(proof)?, Target::new(public)?];
    if proof.file.is_some() && proof.file == public.file {
        return Err(public.fault("the proof and the public signals need two different files"));
    }
    for input in inputs.iter().filter_map(|input| input.canonicalize().ok()) {
        if let Some(target) = [&proof, &public].into_iter().find(|target| target.file.as_ref() == Some(&input)) {
            return Err(target.fault("this is one of the inputs, which an output must not replace"));
        }
    }
    Ok([proof, public])
}

struct Target<'a> {
    name: &'a Path,
    /// Where the links lead. A device or a pipe, such as `/dev/stdout`, has none, since it must not be replaced.
    file: Option<PathBuf>,
}

enum Staged {
    File(NamedTempFile),
    Stream(String),
}

impl<'a> Target<'a> {
    fn new(name: &'a Path) -> Result<Self, Error> {
        Ok(Self { name, file: resolve(name).map_err(|error| Error::at(ErrorKind::Io, name.display(), error))? })
    }

    fn fault(&self, cause: impl std::fmt::Display) -> Error {
        Error::at(ErrorKind::Io, self.name.display(), cause)
    }

    fn stage(&self, text: String) -> io::Result<Staged> {
        let Some(file) = &self.file else { return Ok(Staged::Stream(text)) };
        let mut staged = beside(file)?;
        staged.write_all(text.as_bytes())?;
        staged.as_file().sync_data()?;
        Ok(Staged::File(staged))
    }

    fn commit(&self, staged: Staged) -> io::Result<()> {
        match staged {
            Staged::File(staged) => Ok(staged.persist(self.file.as_deref().unwrap_or(self.name)).map(drop)?),
            Staged::Stream(text) => OpenOptions::new().append(true).open(self.name)?.write_all(text.as_bytes()),
        }
    }

    fn back_up(&self) -> io::Result<Option<NamedTempFile>> {
        let Some(file) = self.file.as_ref().filter(|file| file.exists()) else { return Ok(None) };
        let mut backup = beside(file)?;
        io::copy(&mut fs::File::open(file)?, backup.as_file_mut())?;
        Ok(Some(backup))
    }

    fn restore(&self, backup: Option<NamedTempFile>) {
        match (&self.file, backup) {
            // If even this fails, the earlier contents stay under the backup's name.
            (Some(file), Some(backup)) => _ = backup.persist(file).map_err(|fault| fault.file.keep()),
            (Some(file), None) => _ = fs::remove_file(file),
            (None, _) => (),
        }
    }
}

fn resolve(path: &Path) -> io::Result<Option<PathBuf>> {
    // These may lead to a regular file that the shell is appending to.
    let is_descriptor = ["/dev/stdout", "/dev/stderr", "/dev/fd", "/proc"].iter().any(|start| path.starts_with(start));
    let names_a_folder = path.as_os_str().to_string_lossy().ends_with(std::path::is_separator);
    match path.metadata() {
        _ if names_a_folder || path.is_dir() => Err(io::ErrorKind::IsADirectory.into()),
        Ok(found) if is_descriptor || !found.is_file() => Ok(None),
        // Renaming would pass over the file's own permissions.
        Ok(_) => OpenOptions::new().append(true).open(path).and_then(|_| path.canonicalize()).map(Some),
        Err(error) if error.kind() != io::ErrorKind::NotFound => Err(error),
        Err(error) => {
            let path = std::path::absolute(path)?;
            let (folder, name) = path.parent().zip(path.file_name()).ok_or(error)?;
            match path.read_link() {
                Ok(link) => resolve(&folder.join(link)),
                Err(_) => Ok(Some(folder.canonicalize()?.join(name))),
            }
        }
    }
}

/// A new file in the same folder, with the permissions that `file` has or would get.
fn beside(file: &Path) -> io::Result<NamedTempFile> {
    let create = |path: &Path| OpenOptions::new().write(true).create_new(true).open(path);
    let staged = Builder::new().prefix(".neon-groth16-").make_in(file.parent().unwrap_or(file), create)?;
    if let Ok(earlier) = file.metadata() {
        // Some file systems have none.
        _ = staged.as_file().set_permissions(earlier.permissions());
    }
    Ok(staged)
}
