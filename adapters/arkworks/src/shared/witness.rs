//! From a circuit to the scalars of a proof. The reduction is the caller's own, run over this crate's [`Domain`].

use std::borrow::Cow;

use super::ark::ff::One;
use super::ark::groth16::r1cs_to_qap::R1CSToQAP;
use super::ark::poly::EvaluationDomain;
use super::ark::r1cs::{ConstraintSynthesizer, ConstraintSystem, OptimizationGoal, SynthesisError};
use super::ark::{self, Matrices};
use super::curve::Fr;
use super::key::Key;
use super::{Domain, ProofError};

/// Scalars that fit one key.
pub struct Witness<'a> {
    /// The instance variables first.
    pub assignment: Cow<'a, [Fr]>,
    pub inputs: usize,
    /// The quotient, in the reduction's form.
    pub h: Vec<Fr>,
}

/// By how many points a key's `h_query` is shorter than the domain: one for libsnark's reduction, none for circom's.
fn h_shortfall<QAP: R1CSToQAP>() -> Result<usize, SynthesisError> {
    Ok(2usize.saturating_sub(QAP::h_query_scalars::<Fr, Domain>(1, Fr::one(), Fr::one(), Fr::one())?.len()))
}

fn check_sizes(key: &Key, [inputs, variables, constraints]: [usize; 3], h_shortfall: usize) -> Result<(), ProofError> {
    if !(1..=variables).contains(&inputs) {
        return Err(ProofError::InputCount { inputs, variables });
    }
    let size = constraints.checked_add(inputs).and_then(Domain::compute_size_of_domain);
    key.check_lengths(
        inputs,
        variables,
        size.ok_or(SynthesisError::PolynomialDegreeTooLarge)?.saturating_sub(h_shortfall),
    )
}

impl<'a> Witness<'a> {
    pub fn of_circuit<QAP: R1CSToQAP>(key: &Key, circuit: impl ConstraintSynthesizer<Fr>) -> Result<Self, ProofError> {
        let system = ConstraintSystem::new_ref();
        system.set_optimization_goal(OptimizationGoal::Constraints);
        system.set_mode(ark::PROVING);
        circuit.generate_constraints(system.clone())?;
        system.finalize();
        let (assignment, inputs) = (ark::assignment(&system)?, system.num_instance_variables());
        check_sizes(key, [inputs, assignment.len(), system.num_constraints()], h_shortfall::<QAP>()?)?;
        Ok(Self { assignment: assignment.into(), inputs, h: QAP::witness_map::<Fr, Domain>(system)? })
    }

    pub fn of_matrices<QAP: R1CSToQAP>(
        key: &Key,
        matrices: &Matrices<Fr>,
        [inputs, constraints]: [usize; 2],
        assignment: &'a [Fr],
    ) -> Result<Self, ProofError> {
        let (variables, h_shortfall) = (assignment.len(), h_shortfall::<QAP>()?);
        check_sizes(key, [inputs, variables, constraints], h_shortfall)?;
        // circom's reduction has no use for C, and a `.zkey` leaves it out.
        for (matrix, rows) in ['A', 'B', 'C'].into_iter().zip(ark::rows(matrices)).take(2 + h_shortfall) {
            let found = rows.map_or(0, Vec::len);
            let rows = rows.and_then(|rows| rows.get(..constraints));
            let mut terms =
                rows.ok_or(ProofError::ShortMatrix { matrix, expected: constraints, found })?.iter().flatten();
            if let Some(&(_, index)) = terms.find(|(_, index)| *index >= variables) {
                return Err(ProofError::UnknownVariable { index, variables });
            }
        }
        let h = QAP::witness_map_from_matrices::<Fr, Domain>(matrices, inputs, constraints, assignment)?;
        Ok(Self { assignment: assignment.into(), inputs, h })
    }
}
