//! The caller's points, as the bases of a sum.

use core::ops::Range;

use group::CurveAffine;

use super::additions::Point;
use super::windows::{Bases, Room};
use crate::arch::Arithmetic;
use crate::curve::{Affine, SourceGroup};

#[derive(Clone, Copy)]
pub enum Points<'a, G: SourceGroup> {
    Each(&'a (dyn Fn(usize) -> Affine<G> + Sync)),
    /// Fills a slice from an index on, and tells whether it could.
    Pieces(&'a (dyn Fn(usize, &mut [Affine<G>]) -> bool + Sync)),
}

impl<G: SourceGroup> Points<'_, G> {
    pub fn one(&self, index: usize) -> Affine<G> {
        match self {
            Self::Each(point) => point(index),
            Self::Pieces(read) => {
                let mut piece = [Affine::identity()];
                if read(index, &mut piece) { piece[0] } else { Affine::identity() }
            }
        }
    }
}

impl<B: Arithmetic, G: SourceGroup> Bases<B, G> for Points<'_, G> {
    fn load(&self, piece: &Range<usize>, room: &mut Room<B, G>) -> bool {
        let Self::Pieces(read) = self else { return true };
        room.start = piece.start;
        room.piece.resize(piece.len(), Affine::identity());
        read(piece.start, &mut room.piece)
    }

    fn images<'a>(&'a self, index: usize, parts: usize, room: &'a mut Room<B, G>) -> &'a [Point<B, G>] {
        let point = match self {
            Self::Each(point) => &point(index),
            Self::Pieces(_) => &room.piece[index - room.start],
        };
        if point.is_identity().into() {
            return &[];
        }
        let images = &mut room.images;
        images[0] = Point::import(point);
        (1..parts).for_each(|part| images[part] = images[part - 1].endomorphism());
        &images[..parts]
    }
}
