//! A `.zkey` on a known curve: opening it, and proving with it.

mod header;
mod matrices;
mod points;

pub use header::Header;
use matrices::Matrices;
use neon_pairing::formats::bulk::{self, Format};
use neon_pairing::groth16::{ProvingKey, Reduction, VerifyingKey};
use neon_pairing::prelude::*;
use neon_pairing::{Affine, G1, G1Affine, G2, poly};
use points::{List, Reading, point_bytes};
use serde_json::Value;

use crate::curve::CircomCurve;
use crate::memory::{secret_zeros, zeros};
use crate::progress::{Progress, Watcher};
use crate::sections::{Fields, Sections};
use crate::source::Source;
use crate::{Error, ErrorKind, Output, Witness, json};

// Rough costs for the progress, in terms of G1 with a full scalar.
const G2_TERM: f64 = 2.8;
const BIT_TERM: f64 = 0.03;
const TRANSFORMED_VALUE: f64 = 0.05;
const COEFFICIENT: f64 = 0.01;

/// A [`Key`] on either curve.
pub trait AnyKey: Send + Sync {
    fn prove(&self, source: &Source, witness: &Witness, watcher: Watcher) -> Result<Output, Error>;
    fn check_subgroups(&self, source: &Source) -> Result<(), Error>;
    fn verification_key(&self) -> Value;
}

pub struct Key<C: CircomCurve> {
    verifying_key: VerifyingKey<C>,
    beta: G1Affine<C>,
    delta: G1Affine<C>,
    /// IC, A, B, C and H.
    in_g1: [List<G1<C>>; 5],
    b_in_g2: List<G2<C>>,
    matrices: Matrices,
    reduction: Reduction<C>,
}

/// With every check. An identity in the header would let proofs show the witness, or be forged.
fn header_point<G: SourceGroup>(source: &Source, fields: &mut Fields, name: &str) -> Result<Affine<G>, Error> {
    match bulk::read(Format::Montgomery, fields.take(point_bytes::<G>())?) {
        Ok(points) if points == [Affine::identity()] => Err(source.fault(format_args!("{name} is the identity"))),
        Ok(points) => Ok(points[0]),
        Err(fault) => Err(source.fault(format_args!("{name}: {}", fault.cause))),
    }
}

impl<C: CircomCurve> Key<C> {
    pub fn read(sections: &Sections, header: Header, fields: &mut Fields) -> Result<Self, Error> {
        let (source, Header { variables, public_signals, domain_size, .. }) = (sections.source, header);
        // Every length is checked before any work.
        let mut in_g1 = [
            List::locate(sections, 3, "IC", public_signals + 1)?,
            List::locate(sections, 5, "A", variables)?,
            List::locate(sections, 6, "B in G1", variables)?,
            List::locate(sections, 8, "C", variables - public_signals - 1)?,
            List::locate(sections, 9, "H", domain_size)?,
        ];
        let mut b_in_g2 = List::locate(sections, 7, "B in G2", variables)?;
        let matrices = Matrices::locate(sections, header)?;
        let reduction = Reduction::snarkjs(domain_size).map_err(|cause| source.fault(cause))?;

        let (alpha, beta) = (header_point(source, fields, "alpha")?, header_point(source, fields, "beta in G1")?);
        let (beta_in_g2, gamma) = (header_point(source, fields, "beta in G2")?, header_point(source, fields, "gamma")?);
        let delta = header_point(source, fields, "delta in G1")?;
        let delta_in_g2 = header_point(source, fields, "delta in G2")?;
        in_g1.iter_mut().try_for_each(|list| list.check_curve(source))?;
        b_in_g2.check_curve(source)?;

        let mut inputs = zeros(public_signals + 1)?;
        in_g1[0].read(source, 0, &mut inputs)?;
        let constant = inputs.remove(0);
        let verifying_key = VerifyingKey { alpha, beta: beta_in_g2, gamma, delta: delta_in_g2, constant, inputs };
        Ok(Self { verifying_key, beta, delta, in_g1, b_in_g2, matrices, reduction })
    }
}

impl<C: CircomCurve> AnyKey for Key<C> {
    fn prove(&self, source: &Source, witness: &Witness, watcher: Watcher) -> Result<Output, Error> {
        let ([_, a, b, c, h], b_in_g2) = (&self.in_g1, &self.b_in_g2);
        let assignment = witness.values::<C>(a.count)?;

        let term = BIT_TERM + share_of_full_values::<C>(assignment);
        let [a_work, c_work] = [a, c].map(|list| term * list.live_count() as f64);
        let (b_work, h_work) = (G2_TERM * term * b_in_g2.live_count() as f64, h.count as f64);
        let before_sums = COEFFICIENT * self.matrices.count as f64 + 6.0 * TRANSFORMED_VALUE * h_work;
        let progress = Progress::new(before_sums + a_work + b_work + c_work + h_work, watcher);
        let advance = &|work| progress.advance(work);
        advance(0.0)?;

        let [mut a_rows, mut b_rows] =
            self.matrices.rows_vartime::<C>(source, assignment, |terms| advance(COEFFICIENT * terms as f64))?;
        // The key has no matrix C, whose rows are these products if the witness is right.
        let mut c_rows = secret_zeros(h.count)?;
        c_rows.copy_from_slice(&a_rows);
        poly::mul_assign(&mut c_rows, &b_rows)?;
        let quotient =
            self.reduction.quotient(&mut a_rows, &mut b_rows, &mut c_rows, || advance(TRANSFORMED_VALUE * h_work))?;
        drop((b_rows, c_rows));

        let key = ProvingKey {
            verifying_key: self.verifying_key.clone(),
            beta: self.beta,
            delta: self.delta,
            a: Reading { source, advance, lists: vec![(a, a_work)] },
            b_in_g1: Reading { source, advance, lists: vec![(b, 0.0)] },
            b_in_g2: Reading { source, advance, lists: vec![(b_in_g2, b_work)] },
            c: Reading { source, advance, lists: vec![(c, c_work), (h, h_work)] },
        };
        let proof = key.prove_vartime(assignment, quotient, &mut getrandom::SysRng).map_err(|error| {
            const CAUSE: &str = "it does not satisfy the circuit, or else the key is another circuit's or damaged";
            if error.kind() == ErrorKind::InvalidProof { witness.fault(ErrorKind::Unsatisfied, CAUSE) } else { error }
        })?;
        progress.finish()?;
        let public = &assignment[1..][..self.verifying_key.inputs.len()];
        Ok(Output { proof: json::write::proof(&proof), public: json::write::numbers(public) })
    }

    fn check_subgroups(&self, source: &Source) -> Result<(), Error> {
        self.matrices.check::<C>(source)?;
        self.in_g1.iter().try_for_each(|list| list.check_subgroup(source))?;
        self.b_in_g2.check_subgroup(source)
    }

    fn verification_key(&self) -> Value {
        json::write::verifying_key(&self.verifying_key)
    }
}

/// Of those that are not bits, from a sample.
fn share_of_full_values<C: CircomCurve>(values: &[C::Scalar]) -> f64 {
    let sample = values.iter().step_by(values.len() / 1024 * 2 + 1);
    let count = sample.len();
    sample.filter(|value| C::as_bit(value).is_none()).count() as f64 / count as f64
}
