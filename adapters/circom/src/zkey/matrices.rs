//! The section of a `.zkey` that holds the matrices A and B. They stay in the file.

use std::sync::{Mutex, PoisonError};

use neon_pairing::__private::with_secrets;
use neon_pairing::poly;
use neon_pairing::prelude::*;
use rayon::prelude::*;
use zeroize::Zeroizing;

use super::Header;
use crate::Error;
use crate::curve::{CircomCurve, SCALAR_BYTES};
use crate::memory::secret_zeros;
use crate::sections::Sections;
use crate::source::Source;

const SECTION: u32 = 4;
/// The matrix, the row, the variable and the coefficient.
const TERM_BYTES: usize = 12 + SCALAR_BYTES;
/// Terms that a thread takes at a time.
const PIECE: usize = 2048;

struct Term<F> {
    /// The matrix and the row.
    place: [usize; 2],
    variable: usize,
    /// The file holds it times the radix twice, and reading takes one off.
    coefficient: F,
}

pub struct Matrices {
    header: Header,
    start: u64,
    pub count: usize,
}

impl Matrices {
    pub fn locate(sections: &Sections, header: Header) -> Result<Self, Error> {
        let (section, count) = (sections.get(SECTION)?, sections.fields(SECTION, &mut Vec::new())?.number()?);
        if section.len != 4 + u64::from(count) * TERM_BYTES as u64 {
            let cause = format!("section {SECTION} has {} bytes, which are not {count} coefficients", section.len);
            return Err(sections.source.fault(cause));
        }
        Ok(Self { header, start: section.start + 4, count: count as usize })
    }

    #[inline]
    fn parse<C: CircomCurve>(&self, bytes: &[u8; TERM_BYTES]) -> Result<Term<C::Scalar>, &'static str> {
        let (numbers, coefficient) = bytes.split_at(12);
        let [matrix, row, variable] = [0, 1, 2].map(|at| u32::from_le_bytes(numbers.as_chunks().0[at]) as usize);
        if matrix > 1 || row >= self.header.domain_size || variable >= self.header.variables {
            return Err("its matrix, row or variable does not exist");
        }
        let coefficient = C::over_radix(&coefficient.as_chunks().0[0]).ok_or("it is not below r")?;
        Ok(Term { place: [matrix, row], variable, coefficient })
    }

    /// Checks the terms of a piece, and hands each over.
    fn read<C: CircomCurve>(
        &self,
        source: &Source,
        first: usize,
        mut take: impl FnMut(Term<C::Scalar>),
    ) -> Result<usize, Error> {
        let (len, room) = (PIECE.min(self.count - first), &mut Vec::new());
        let bytes = source.read(self.start + first as u64 * TERM_BYTES as u64, len * TERM_BYTES, room)?;
        for (index, bytes) in (first..).zip(bytes.as_chunks().0) {
            take(self.parse::<C>(bytes).map_err(|cause| source.fault(format_args!("coefficient {index}: {cause}")))?);
        }
        Ok(len)
    }

    /// `work` on the start of each piece. It gives the first fault.
    fn in_pieces(&self, work: impl Fn(usize) -> Result<(), Error> + Sync) -> Result<(), Error> {
        (0..self.count).into_par_iter().step_by(PIECE).find_map_first(|first| work(first).err()).map_or(Ok(()), Err)
    }

    pub fn check<C: CircomCurve>(&self, source: &Source) -> Result<(), Error> {
        self.in_pieces(|first| self.read::<C>(source, first, drop).map(drop))
    }

    /// Each row of A and of B times the assignment, up to a factor that cancels in their product.
    pub fn rows_vartime<C: CircomCurve>(
        &self,
        source: &Source,
        assignment: &[C::Scalar],
        advance: impl Fn(usize) -> Result<(), Error> + Sync,
    ) -> Result<[Zeroizing<Vec<C::Scalar>>; 2], Error> {
        let size = self.header.domain_size;
        let rows = Mutex::new([secret_zeros::<C::Scalar>(size)?, secret_zeros(size)?]);
        // A row's terms mostly follow each other, so a piece adds up such runs before it takes the lock.
        let add_piece = |first: usize| {
            let (mut places, mut sums) = (Vec::with_capacity(PIECE), Zeroizing::new(Vec::with_capacity(PIECE)));
            let len = self.read::<C>(source, first, |Term { place, variable, coefficient }| {
                let product = match C::as_bit(&assignment[variable]) {
                    // It still takes its place, so that the list of places shows nothing of the witness.
                    Some(false) => C::Scalar::ZERO,
                    Some(true) => coefficient,
                    None => coefficient * assignment[variable],
                };
                match sums.last_mut() {
                    Some(sum) if places.last() == Some(&place) => *sum += product,
                    _ => {
                        places.push(place);
                        sums.push(product);
                    }
                }
            })?;
            let mut rows = rows.lock().unwrap_or_else(PoisonError::into_inner);
            places.iter().zip(&*sums).for_each(|([matrix, row], sum)| rows[*matrix][*row] += sum);
            Ok::<_, Error>(len)
        };
        self.in_pieces(|first| advance(with_secrets(|| add_piece(first))?))?;
        let mut rows = rows.into_inner().unwrap_or_else(PoisonError::into_inner);
        poly::scale(&mut rows[0], &C::radix_inverse().square());
        Ok(rows)
    }
}
