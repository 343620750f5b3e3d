//! A proof's two files, and saving both or neither.

use std::fmt::Display;
use std::fs::{self, File, OpenOptions};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use serde_json::Value;
use tempfile::{Builder, NamedTempFile};

use crate::source::recognize_circoms;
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
    /// Writes both files. If it fails, each is left as it was. It never replaces a key, a witness or a circuit.
    ///
    /// # Errors
    ///
    /// [`ErrorKind::Io`].
    pub fn save(&self, proof: impl AsRef<Path>, public: impl AsRef<Path>) -> Result<(), Error> {
        let targets = &targets(proof.as_ref(), public.as_ref())?;
        let outputs = targets.iter().zip([&self.proof, &self.public].map(|value| format!("{value:#}\n")));
        let (streams, files): (Vec<_>, Vec<_>) = outputs.partition(|(target, _)| target.is_stream);
        let staged = files.iter().map(|(target, text)| Ok((*target, target.stage(text)?)));
        let staged = staged.collect::<Result<_, Error>>()?;
        // A stream may block or fail at any time, and a rename hardly ever.
        for (target, text) in streams {
            let stream = OpenOptions::new().append(true).open(target.name);
            stream.and_then(|mut stream| stream.write_all(text.as_bytes())).map_err(|error| target.fault(error))?;
        }
        put_in_place(staged)
    }

    /// Whether [`save`](Self::save) could write these paths. Ask before a long proof.
    ///
    /// # Errors
    ///
    /// [`ErrorKind::Io`].
    pub fn check_paths(proof: impl AsRef<Path>, public: impl AsRef<Path>) -> Result<(), Error> {
        let targets = targets(proof.as_ref(), public.as_ref())?;
        targets.iter().filter(|target| !target.is_stream).try_for_each(|target| target.stage("").map(drop))
    }
}

fn targets<'a>(proof: &'a Path, public: &'a Path) -> Result<[Target<'a>; 2], Error> {
    let [proof, public] = [Target::new(proof)?, Target::new(public)?];
    if proof.place == public.place && !(proof.is_stream && public.is_stream) {
        return Err(public.fault("the proof and the public signals need two different files"));
    }
    Ok([proof, public])
}

/// Of one or two files. If the second fails, the first is taken back.
fn put_in_place(mut staged: Vec<(&Target, NamedTempFile)>) -> Result<(), Error> {
    let rename = |(target, file): (&Target, NamedTempFile)| {
        file.persist(&target.place).map(drop).map_err(|fault| target.fault(fault.error))
    };
    let Some(last) = staged.pop() else { return Ok(()) };
    let Some(first @ (target, _)) = staged.pop() else { return rename(last) };
    let backup = target.back_up().map_err(|error| target.fault(error))?;
    rename(first)?;
    rename(last).inspect_err(|_| match backup {
        // If even this fails, the earlier contents stay under the backup's name.
        Some(backup) => _ = backup.persist(&target.place).map_err(|fault| fault.file.keep()),
        None => _ = fs::remove_file(&target.place),
    })
}

struct Target<'a> {
    name: &'a Path,
    /// Where the links lead.
    place: PathBuf,
    /// A device, a pipe or a descriptor, such as `/dev/stdout`, which must not be replaced.
    is_stream: bool,
}

impl<'a> Target<'a> {
    fn new(name: &'a Path) -> Result<Self, Error> {
        let (place, is_stream) = resolve(name).map_err(|error| Error::at(ErrorKind::Io, name.display(), error))?;
        Ok(Self { name, place, is_stream })
    }

    fn fault(&self, cause: impl Display) -> Error {
        Error::at(ErrorKind::Io, self.name.display(), cause)
    }

    /// A new file in the same folder, with the permissions that this one has or would get.
    fn sibling(&self, contents: &mut dyn Read) -> io::Result<NamedTempFile> {
        let create = |path: &Path| OpenOptions::new().write(true).create_new(true).open(path);
        let folder = self.place.parent().unwrap_or(&self.place);
        let mut file = Builder::new().prefix(".neon-groth16-").make_in(folder, create)?;
        if let Ok(earlier) = self.place.metadata() {
            // Some file systems have none.
            _ = file.as_file().set_permissions(earlier.permissions());
        }
        io::copy(contents, file.as_file_mut())?;
        file.as_file().sync_data().map(|()| file)
    }

    fn stage(&self, text: &str) -> Result<NamedTempFile, Error> {
        self.sibling(&mut text.as_bytes()).map_err(|error| self.fault(error))
    }

    fn back_up(&self) -> io::Result<Option<NamedTempFile>> {
        self.place.exists().then(|| self.sibling(&mut File::open(&self.place)?)).transpose()
    }
}

/// The place of a [`Target`], and whether it is a stream.
fn resolve(path: &Path) -> io::Result<(PathBuf, bool)> {
    if path.is_dir() || path.as_os_str().to_string_lossy().ends_with(std::path::is_separator) {
        return Err(io::ErrorKind::IsADirectory.into());
    }
    let found = match path.metadata() {
        Err(error) if error.kind() == io::ErrorKind::NotFound => None,
        other => Some(other?),
    };
    let path = &std::path::absolute(path)?;
    let (folder, name) = path.parent().zip(path.file_name()).ok_or(io::ErrorKind::NotFound)?;
    let place = folder.canonicalize()?.join(name);
    // A descriptor may lead to a regular file that the shell is appending to.
    if place.starts_with("/proc") || place.starts_with("/dev/fd") {
        return Ok((place.canonicalize().unwrap_or(place), true));
    }
    if let Ok(link) = place.read_link() {
        return resolve(&folder.join(link));
    }
    let Some(found) = found else { return Ok((place, false)) };
    if found.is_file() {
        // Renaming would pass over the file's own permissions.
        let mut start = Vec::new();
        OpenOptions::new().read(true).append(true).open(&place)?.take(4).read_to_end(&mut start)?;
        if let Some(kind) = recognize_circoms(&start) {
            return Err(io::Error::other(format!("this is {kind}, which an output must not replace")));
        }
    }
    Ok((place, !found.is_file()))
}

#[test]
fn the_first_file_is_taken_back_if_the_second_fails() {
    for earlier in [Some("earlier"), None] {
        let folder = tempfile::tempdir().unwrap();
        let [first, second] = &["first", "second"].map(|name| folder.path().join(name));
        earlier.inspect(|text| fs::write(first, text).unwrap());
        let targets = targets(first, second).unwrap();
        let staged = targets.iter().map(|target| (target, target.stage("new").unwrap())).collect();
        fs::create_dir(second).unwrap();
        assert!(put_in_place(staged).unwrap_err().to_string().contains("second"));
        assert_eq!(fs::read_to_string(first).ok().as_deref(), earlier);
        assert_eq!(fs::read_dir(&folder).unwrap().count(), 1 + earlier.iter().len());
    }
}
