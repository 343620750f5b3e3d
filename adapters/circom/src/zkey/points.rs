//! The lists of points in a `.zkey`. They stay in the file.

use std::marker::PhantomData;
use std::sync::OnceLock;

use neon_pairing::formats::bulk::{self, Format};
use neon_pairing::groth16::Query;
use neon_pairing::prelude::*;
use neon_pairing::{Affine, Projective};
use rayon::prelude::*;

use crate::Error;
use crate::memory::zeros;
use crate::sections::Sections;
use crate::source::Source;

/// Points that a thread checks at a time.
const PIECE: usize = 512;

type Scalar<G> = <<G as SourceGroup>::Curve as PairingCurve>::Scalar;

/// On both curves, the words of a coordinate are as long as its usual bytes.
pub fn point_bytes<G: SourceGroup>() -> usize {
    size_of::<G::Uncompressed>()
}

pub struct List<G> {
    name: &'static str,
    start: u64,
    pub count: usize,
    /// Empty until the list is checked.
    is_identity: Vec<bool>,
    group: PhantomData<G>,
}

impl<G: SourceGroup> List<G> {
    pub fn locate(sections: &Sections, number: u32, name: &'static str, count: usize) -> Result<Self, Error> {
        let start = sections.list(number, "points", count, point_bytes::<G>())?.start;
        Ok(Self { name, start, count, is_identity: Vec::new(), group: PhantomData })
    }

    fn fault(&self, source: &Source, index: usize, cause: neon_pairing::Error) -> Error {
        source.fault(format_args!("point {index} of {}: {cause}", self.name))
    }

    /// Checks the range alone.
    pub fn read(&self, source: &Source, first: usize, points: &mut [Affine<G>]) -> Result<(), Error> {
        let (unit, room) = (point_bytes::<G>(), &mut Vec::new());
        let bytes = source.read(self.start + first as u64 * unit as u64, points.len() * unit, room)?;
        bulk::read_into_unchecked(Format::Montgomery, bytes, points)
            .map_err(|fault| self.fault(source, first + fault.index, fault.cause))
    }

    /// Gives the first fault, or else which points are identities.
    fn check(
        &self,
        source: &Source,
        check: impl Fn(&Affine<G>) -> Result<(), neon_pairing::Error> + Sync,
    ) -> Result<Vec<bool>, Error> {
        let check_piece = |first: usize, is_identity: &mut [bool]| {
            let points = &mut vec![Affine::identity(); is_identity.len()];
            self.read(source, first, points)?;
            for (index, (point, is_identity)) in (first..).zip(points.iter().zip(is_identity)) {
                *is_identity = point.is_identity().into() && point.x().is_zero_vartime();
                if !*is_identity {
                    check(point).map_err(|cause| self.fault(source, index, cause))?;
                }
            }
            Ok(())
        };
        let mut is_identity = zeros(self.count)?;
        let pieces = is_identity.par_chunks_mut(PIECE).enumerate();
        pieces.find_map_first(|(index, piece)| check_piece(index * PIECE, piece).err()).map_or(Ok(is_identity), Err)
    }

    pub fn check_curve(&mut self, source: &Source) -> Result<(), Error> {
        let check = |point: &Affine<G>| bool::from(point.is_on_curve()).then_some(());
        self.is_identity = self.check(source, |point| check(point).ok_or(neon_pairing::Error::NotOnCurve))?;
        Ok(())
    }

    pub fn check_subgroup(&self, source: &Source) -> Result<(), Error> {
        self.check(source, |point| Affine::<G>::from_coordinates(point.x(), point.y()).map(drop)).map(drop)
    }

    /// The points that add anything to a sum.
    pub fn live_count(&self) -> usize {
        self.is_identity.iter().filter(|is_identity| !**is_identity).count()
    }
}

/// Lists that follow each other in one sum, each with the work that it stands for.
pub struct Reading<'a, G> {
    pub source: &'a Source<'a>,
    pub lists: Vec<(&'a List<G>, f64)>,
    pub advance: &'a (dyn Fn(f64) -> Result<(), Error> + Sync),
}

impl<G: SourceGroup> Reading<'_, G> {
    fn read(&self, mut first: usize, mut points: &mut [Affine<G>]) -> Result<(), Error> {
        for (list, work) in &self.lists {
            let len = points.len().min(list.count.saturating_sub(first));
            if let Some(part) = points.split_off_mut(..len).filter(|part| !part.is_empty()) {
                list.read(self.source, first, part)?;
                (self.advance)(work * len as f64 / list.count as f64)?;
            }
            first = first.saturating_sub(list.count);
        }
        Ok(())
    }

    fn is_identity(&self, mut index: usize) -> bool {
        for (list, _) in &self.lists {
            match list.is_identity.get(index) {
                Some(is_identity) => return *is_identity,
                None => index -= list.count,
            }
        }
        true
    }
}

impl<G: SourceGroup> Query<G> for Reading<'_, G> {
    type Error = Error;

    fn count(&self) -> usize {
        self.lists.iter().map(|(list, _)| list.count).sum()
    }

    fn sum_vartime(&self, scalar: &(dyn Fn(usize) -> Scalar<G> + Sync)) -> Result<Projective<G>, Error> {
        let fault = OnceLock::new();
        let read = |first, points: &mut [_]| self.read(first, points).map_err(|error| fault.set(error)).ok();
        // The windows are then chosen for the terms that count.
        let scalar = |index| if self.is_identity(index) { Field::ZERO } else { scalar(index) };
        let sum = Projective::msm_from_pieces_vartime(self.count(), read, scalar);
        fault.into_inner().map_or(Ok(sum.unwrap_or_default()), Err)
    }
}
