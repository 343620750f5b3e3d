//! Long lists of points, such as a proving key's. Needs the feature `alloc`. With `rayon` the checks use every core.
//!
//! Each reader has an `_unchecked` twin for a key that you trust, because you made it or have checked its hash. That
//! still refuses wrong flags and integers out of range, but **asks neither for the curve nor for the subgroup**.
//! Results from a point outside them mean nothing. The lists are public: a reader's time shows which points are identities.
//!
//! ```
//! use neon_pairing::formats::{arkworks, bulk};
//! use neon_pairing::{alt_bn128::*, prelude::*};
//!
//! let mut file = arkworks::write_uncompressed(&G2Affine::generator()).repeat(3);
//! let points: Vec<G2Affine> = bulk::read(bulk::Format::ArkworksUncompressed, &file)?;
//! assert_eq!(points, [G2Affine::generator(); 3]);
//!
//! file[128] ^= 1;
//! let fault = bulk::read::<neon_pairing::G2<AltBn128>>(bulk::Format::ArkworksUncompressed, &file).unwrap_err();
//! assert_eq!(fault.to_string(), "point 1: the point is not on the curve");
//! # Ok::<(), bulk::ReadError>(())
//! ```

use alloc::vec::Vec;
use core::fmt;
use core::sync::atomic::AtomicUsize;
use core::sync::atomic::Ordering::Relaxed;

use ff::Field;
use group::CurveAffine;

use super::Dialect;
use crate::PairingCurve;
use crate::SourceGroup;
use crate::common::error::Trust;
use crate::common::parallel;
use crate::field::{Coordinate, Element};
use crate::{Affine, Error};

/// Points that a thread takes at a time.
const PIECE: usize = 64;
/// Points that all threads together take at a time.
const ROUND: usize = 1 << 14;

/// How each point of a list is written. The points follow each other, with no count before them.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Format {
    /// As [`Affine::from_slice`] reads it.
    Compressed,
    /// As [`Affine::from_uncompressed_slice`] reads it.
    Uncompressed,
    /// See [`arkworks`](super::arkworks). It writes a `Vec` with eight bytes of length first, which you must take off.
    ArkworksCompressed,
    /// The same with both coordinates.
    ArkworksUncompressed,
    /// See [`halo2curves`](super::halo2curves).
    Halo2curvesCompressed,
    /// The same with both coordinates.
    Halo2curvesUncompressed,
    /// See [`mcl`](super::mcl).
    MclCompressed,
    /// The words of [`from_montgomery_words`] in little-endian bytes, as in snarkjs's `.zkey` and `.ptau` files.
    Montgomery,
}

/// The first point of a list that was refused, and why. The list's length is checked before any point.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct ReadError {
    /// How many points come before it.
    pub index: usize,
    /// [`Error::NotAMultiple`] if the list ends within this point, or what a reader of one point would give.
    pub cause: Error,
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "point {}: {}", self.index, self.cause)
    }
}

impl core::error::Error for ReadError {}

type Point<G> = Result<Affine<G>, Error>;
type Outcome<G> = Result<Vec<Affine<G>>, ReadError>;

/// Reads the points in `bytes`, with every check.
///
/// # Errors
///
/// The first fault.
pub fn read<G: SourceGroup>(format: Format, bytes: &[u8]) -> Result<Vec<Affine<G>>, ReadError> {
    read_bytes(format, bytes, Trust::Nothing)
}

/// [`read`], **for a key that you trust**. A compressed point still takes a square root.
///
/// # Errors
///
/// The first fault in the length, the flags or a range, or a compressed x with no point.
pub fn read_unchecked<G: SourceGroup>(format: Format, bytes: &[u8]) -> Result<Vec<Affine<G>>, ReadError> {
    read_bytes(format, bytes, Trust::Curve)
}

/// [`read_unchecked`] into a slice, on this thread alone, for a file that you read in pieces.
///
/// # Errors
///
/// The same, or [`Error::Length`] unless there are bytes for exactly so many points.
pub fn read_into_unchecked<G: SourceGroup>(
    format: Format,
    bytes: &[u8],
    points: &mut [Affine<G>],
) -> Result<(), ReadError> {
    let (unit, found) = (format.point_len::<G>(), bytes.len());
    if count(found, unit)? != points.len() {
        let cause = Error::Length { expected: unit * points.len(), found };
        return Err(ReadError { index: points.len().min(found / unit), cause });
    }
    #[inline(always)]
    fn run<G: SourceGroup>(format: Format, bytes: &[u8], points: &mut [Affine<G>]) -> Result<(), ReadError> {
        for (index, (point, bytes)) in points.iter_mut().zip(bytes.chunks_exact(format.point_len::<G>())).enumerate() {
            *point = format.read(bytes, Trust::Curve).map_err(|cause| ReadError { index, cause })?;
        }
        Ok(())
    }
    // This format takes so little that a call for each point would double it.
    if format == Format::Montgomery { run(Format::Montgomery, bytes, points) } else { run(format, bytes, points) }
}

/// [`Affine::from_coordinates`] for each x and y.
///
/// # Errors
///
/// The first point that is not on the curve or not in the subgroup.
pub fn from_coordinates<G: SourceGroup>(coordinates: &[(G::Base, G::Base)]) -> Result<Vec<Affine<G>>, ReadError> {
    collect(coordinates.len(), &|index| checked(coordinates[index].0, coordinates[index].1))
}

/// [`from_coordinates`], **for a key that you trust**.
pub fn from_coordinates_unchecked<G: SourceGroup>(coordinates: &[(G::Base, G::Base)]) -> Vec<Affine<G>> {
    coordinates.iter().map(|(x, y)| Affine::from_coordinates_unchecked(*x, *y)).collect()
}

/// Reads each point's x and then y, in the words of [`Fp::to_montgomery_words`](crate::Fp::to_montgomery_words), with
/// every check. In G2 the real part comes first. All zeros are the identity.
///
/// # Errors
///
/// The first fault. [`Error::NotAMultiple`] counts eight bytes for a word.
pub fn from_montgomery_words<G: SourceGroup>(words: &[u64]) -> Result<Vec<Affine<G>>, ReadError> {
    read_words(words, Trust::Nothing)
}

/// [`from_montgomery_words`], **for a key that you trust**.
///
/// # Errors
///
/// The first fault in the length or a range.
pub fn from_montgomery_words_unchecked<G: SourceGroup>(words: &[u64]) -> Result<Vec<Affine<G>>, ReadError> {
    read_words(words, Trust::Curve)
}

impl Format {
    fn dialect(self) -> Option<Dialect> {
        match self {
            Self::Compressed | Self::Uncompressed => Some(Dialect::Own),
            Self::ArkworksCompressed | Self::ArkworksUncompressed => Some(Dialect::Arkworks),
            Self::Halo2curvesCompressed | Self::Halo2curvesUncompressed => Some(Dialect::Halo2curves),
            Self::MclCompressed => Some(Dialect::Mcl),
            Self::Montgomery => None,
        }
    }

    fn is_compressed(self) -> bool {
        matches!(self, Self::Compressed | Self::ArkworksCompressed | Self::Halo2curvesCompressed | Self::MclCompressed)
    }

    fn point_len<G: SourceGroup>(self) -> usize {
        match self {
            Self::Montgomery => 16 * coordinate_words::<G>(),
            _ if self.is_compressed() => G::Compressed::default().len(),
            _ => G::Uncompressed::default().len(),
        }
    }

    #[inline(always)]
    fn read<G: SourceGroup>(self, bytes: &[u8], trust: Trust) -> Point<G> {
        let short_of_subgroup = if trust == Trust::Nothing { Trust::Subgroup } else { trust };
        let point = match self.dialect() {
            Some(dialect) if self.is_compressed() => dialect.read_compressed(bytes, short_of_subgroup),
            Some(dialect) => dialect.read_uncompressed(bytes, short_of_subgroup),
            None => return from_words(|index| u64::from_le_bytes(bytes.as_chunks().0[index]), trust),
        };
        check_subgroup(point?, trust)
    }
}

fn read_bytes<G: SourceGroup>(format: Format, bytes: &[u8], trust: Trust) -> Outcome<G> {
    let unit = format.point_len::<G>();
    collect(count(bytes.len(), unit)?, &|index| format.read(&bytes[index * unit..][..unit], trust))
}

fn read_words<G: SourceGroup>(words: &[u64], trust: Trust) -> Outcome<G> {
    let unit = 2 * coordinate_words::<G>();
    collect(count(size_of_val(words), 8 * unit)?, &|index| from_words(|offset| words[index * unit + offset], trust))
}

fn coordinate_words<G: SourceGroup>() -> usize {
    G::Base::DEGREE * <G::Curve as PairingCurve>::Fp::ZERO.words().len()
}

#[inline(always)]
fn from_words<G: SourceGroup>(word: impl Fn(usize) -> u64, trust: Trust) -> Point<G> {
    let coordinate = |start: usize| G::Base::from_stored(|offset| word(start + offset)).ok_or(Error::OutOfRange);
    let (x, y) = (coordinate(0)?, coordinate(coordinate_words::<G>())?);
    if trust == Trust::Curve { Ok(Affine { x, y }) } else { checked(x, y) }
}

fn checked<G: SourceGroup>(x: G::Base, y: G::Base) -> Point<G> {
    check_subgroup(Affine { x, y }.check(Trust::Subgroup)?, Trust::Nothing)
}

/// For a point of the curve. Most of a key's may be identities, which take no work.
fn check_subgroup<G: SourceGroup>(point: Affine<G>, trust: Trust) -> Point<G> {
    let passes = trust != Trust::Nothing || point.is_identity().into() || point.has_order_r().into();
    if passes { Ok(point) } else { Err(Error::NotInSubgroup) }
}

fn count(bytes: usize, unit: usize) -> Result<usize, ReadError> {
    let (index, cause) = (bytes / unit, Error::NotAMultiple { unit, found: bytes });
    if bytes.is_multiple_of(unit) { Ok(index) } else { Err(ReadError { index, cause }) }
}

fn collect<G: SourceGroup>(len: usize, read: &(dyn Fn(usize) -> Point<G> + Sync)) -> Outcome<G> {
    let mut points = Vec::new();
    for round in parallel::pieces(len, ROUND) {
        // A file of another kind is refused before memory is taken for all of it.
        points.reserve_exact(if round.start == 0 { round.end } else { len - round.start });
        points.resize(round.end, Affine::default());
        fill(&mut points[round.start..], round.start, read)?;
    }
    Ok(points)
}

fn fill<G: SourceGroup>(
    points: &mut [Affine<G>],
    first: usize,
    read: &(dyn Fn(usize) -> Point<G> + Sync),
) -> Result<(), ReadError> {
    // The pieces go out in order, so those before a known fault are all under way, and the rest need not start.
    let (workers, known_fault) = (parallel::workers(points.len(), PIECE), AtomicUsize::new(usize::MAX));
    let pieces = (first..).step_by(PIECE).zip(points.chunks_mut(PIECE));
    let pieces = pieces.take_while(|(start, _)| *start < known_fault.load(Relaxed));
    let faults = parallel::steal(workers, pieces, |pieces| {
        for (index, point) in pieces.flat_map(|(start, piece)| (start..).zip(piece)) {
            match read(index) {
                Ok(value) => *point = value,
                Err(cause) => {
                    known_fault.store(index, Relaxed);
                    return Some(ReadError { index, cause });
                }
            }
        }
        None
    });
    faults.into_iter().flatten().min_by_key(|fault| fault.index).map_or(Ok(()), Err)
}

#[test]
fn lists_longer_than_a_round() {
    use crate::alt_bn128::G1Affine;
    let point = |index: usize| if index.is_multiple_of(3) { G1Affine::generator() } else { G1Affine::identity() };
    let (len, cause) = (2 * ROUND + 5, Error::NotOnCurve);
    assert!(collect(len, &|index| Ok(point(index))).unwrap().into_iter().eq((0..len).map(point)));
    // No memory would hold the first list.
    for (len, index) in [(usize::MAX / 128, 0), (len, ROUND + 70)] {
        let read = |at| if at < index { Ok(point(at)) } else { Err(cause) };
        assert_eq!(collect(len, &read), Err(ReadError { index, cause }));
    }
}
