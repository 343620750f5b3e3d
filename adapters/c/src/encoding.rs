//! Points and scalars as bytes, where a length says which form.

use neon_pairing::Affine;
use neon_pairing::formats::bulk::{self, Format};
use neon_pairing::generic::SourceGroup;
use neon_pairing::prelude::*;
use zeroize::{Zeroize, Zeroizing};

use crate::boundary::Output;
use crate::status::{Failure, NP_ERROR_INPUT_LENGTH};

pub fn point_len<G: SourceGroup>(is_compressed: bool) -> usize {
    if is_compressed { G::Compressed::default().len() } else { G::Uncompressed::default().len() }
}

pub fn scalar_len<F: PrimeField>() -> usize {
    F::NUM_BITS.div_ceil(8) as usize
}

pub fn format_of<G: SourceGroup>(bytes: &[u8], count: usize) -> Result<Format, Failure> {
    let fits = |is_compressed| count.checked_mul(point_len::<G>(is_compressed)) == Some(bytes.len());
    let format = [(true, Format::Compressed), (false, Format::Uncompressed)].into_iter().find(|(form, _)| fits(*form));
    Ok(format.ok_or(Failure(NP_ERROR_INPUT_LENGTH))?.1)
}

pub fn read_points<G: SourceGroup>(bytes: &[u8], count: usize) -> Result<Vec<Affine<G>>, Failure> {
    Ok(bulk::read(format_of::<G>(bytes, count)?, bytes)?)
}

pub fn read_point<G: SourceGroup>(bytes: &[u8]) -> Result<Affine<G>, Failure> {
    Ok(read_points(bytes, 1)?[0])
}

pub fn read_scalars<F: BnField + Zeroize>(bytes: &[u8], count: usize) -> Result<Zeroizing<Vec<F>>, Failure> {
    if count.checked_mul(scalar_len::<F>()) != Some(bytes.len()) {
        return Err(Failure(NP_ERROR_INPUT_LENGTH));
    }
    let mut scalars = Zeroizing::new(Vec::with_capacity(count));
    for bytes in bytes.chunks(scalar_len::<F>()) {
        scalars.push(F::from_be_slice(bytes)?);
    }
    Ok(scalars)
}

/// Compressed if that has `len` bytes.
pub fn write_point<G: SourceGroup>(point: impl Into<Affine<G>>, len: usize) -> Output {
    let point = point.into();
    Ok(if len == point_len::<G>(true) { point.to_bytes().to_vec() } else { point.to_uncompressed().to_vec() }.into())
}
