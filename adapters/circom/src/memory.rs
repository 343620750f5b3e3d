//! Lists as long as the circuit. Rust's own answer to a lack of memory is to end the process.

use zeroize::{Zeroize, Zeroizing};

use crate::{Error, ErrorKind};

pub fn zeros<T: Clone + Default>(len: usize) -> Result<Vec<T>, Error> {
    let (mut list, mebibytes) = (Vec::new(), (len as u64 * size_of::<T>() as u64) >> 20);
    let refusal = |_| Error::new(ErrorKind::OutOfMemory, format_args!("there is no memory for {mebibytes} MiB more"));
    list.try_reserve_exact(len).map_err(refusal)?;
    list.resize(len, T::default());
    Ok(list)
}

pub fn secret_zeros<T: Clone + Default + Zeroize>(len: usize) -> Result<Zeroizing<Vec<T>>, Error> {
    zeros(len).map(Zeroizing::new)
}
