//! Between pointers and Rust's types. No panic gets past here.

use std::ffi::{CStr, c_char, c_int, c_ulonglong, c_void};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::path::Path;
use std::{ptr, slice};

use neon_pairing_circom::Error;

pub enum Failure {
    Library(Error),
    ShortBuffer(String),
    Other(String),
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::Library(error)
    }
}

pub fn non_null<T>(pointer: *const T, name: &str) -> Result<(), Failure> {
    if pointer.is_null() { Err(Failure::Other(format!("{name} is NULL"))) } else { Ok(()) }
}

/// # Safety
/// Unless it is null, `start` must point to `len` bytes that nothing changes during `'a`.
pub unsafe fn bytes<'a>(start: *const c_void, len: c_ulonglong, name: &str) -> Result<&'a [u8], Failure> {
    non_null(start, name)?;
    let len = isize::try_from(len).map_err(|_| Failure::Other(format!("{name} cannot have {len} bytes")))?;
    // SAFETY: the caller's promise, and the checks above.
    Ok(unsafe { slice::from_raw_parts(start.cast(), len as usize) })
}

/// # Safety
/// Unless it is null, `start` must point to a string that nothing changes during `'a`.
pub unsafe fn string<'a>(start: *const c_char, name: &str) -> Result<&'a [u8], Failure> {
    non_null(start, name)?;
    // SAFETY: the caller's promise, and the check above.
    Ok(unsafe { CStr::from_ptr(start) }.to_bytes())
}

/// # Safety
/// As [`string`].
pub unsafe fn path<'a>(start: *const c_char) -> Result<&'a Path, Failure> {
    // SAFETY: the caller's promise.
    let bytes = unsafe { string(start, "the key's path") }?;
    #[cfg(unix)]
    return Ok(Path::new(<std::ffi::OsStr as std::os::unix::ffi::OsStrExt>::from_bytes(bytes)));
    #[cfg(not(unix))]
    str::from_utf8(bytes).map(Path::new).map_err(|_| Failure::Other("the key's path is not UTF-8".into()))
}

/// # Safety
/// `out` must be good for writing the text and a zero.
pub unsafe fn write_string(out: *mut c_char, text: &str) {
    // SAFETY: the caller's promise. The text is the library's own, so the two do not overlap.
    unsafe {
        ptr::copy_nonoverlapping(text.as_ptr(), out.cast(), text.len());
        out.add(text.len()).write(0);
    }
}

/// Runs `work`, and gives 0 or the status of its failure, whose message it writes as far as whole characters fit.
///
/// # Safety
/// `message` must be null, or good for writing `room` bytes.
pub unsafe fn report(
    (message, room): (*mut c_char, c_ulonglong),
    status: fn(&Failure) -> c_int,
    work: impl FnOnce() -> Result<(), Failure>,
) -> c_int {
    // A prover holds nothing that a panic could leave half-changed.
    let outcome = catch_unwind(AssertUnwindSafe(work));
    let panicked = |_| Err(Failure::Other("a fault in the library, or its threads cannot start".into()));
    let Err(failure) = outcome.unwrap_or_else(panicked) else { return 0 };
    let text = match &failure {
        Failure::Library(error) => &error.to_string(),
        Failure::ShortBuffer(text) | Failure::Other(text) => text,
    };
    let fits = |len: &usize| (*len as c_ulonglong) < room && text.is_char_boundary(*len);
    if let Some(len) = (0..=text.len()).rfind(fits).filter(|_| !message.is_null()) {
        // SAFETY: the caller's promise, and `len` is below `room`.
        unsafe { write_string(message, &text[..len]) };
    }
    status(&failure)
}
