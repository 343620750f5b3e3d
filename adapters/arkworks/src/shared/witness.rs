//! From a circuit to the scalars of a proof. The reduction is the caller's own, run over this crate's [`Domain`].

use std::borrow::Cow;

use super::ark::ff::{One, Zero};
use super::ark::groth16::r1cs_to_qap::R1CSToQAP;
use super::ark::poly::EvaluationDomain;
use super::ark::r1cs::{ConstraintSynthesizer, ConstraintSystem, OptimizationGoal, SynthesisError};
use super::ark::{self, Matrices};
use super::curve::Fr;
use super::domain::SnarkjsDomain;
use super::{Domain, ProofError};

/// Scalars that fit one key.
pub struct Witness<'a> {
    /// The instance variables first.
    pub assignment: Cow<'a, [Fr]>,
    /// The quotient, in the reduction's form.
    pub h: Vec<Fr>,
    /// The same over arkworks' roots of unity, if `h` is over others.
    pub other_h: Option<Box<dyn FnOnce() -> Quotient + 'a>>,
}

type Quotient = Result<Vec<Fr>, SynthesisError>;

/// Refuses a key that does not have so many inputs, variables and points for the quotient.
pub type CheckKey<'a> = &'a dyn Fn([usize; 3]) -> Result<(), ProofError>;

/// By how many points a key's `h_query` is shorter than the domain: one for libsnark's reduction, none for circom's.
fn h_shortfall<QAP: R1CSToQAP>() -> Result<usize, SynthesisError> {
    Ok(2usize.saturating_sub(QAP::h_query_scalars::<Fr, Domain>(1, Fr::one(), Fr::one(), Fr::one())?.len()))
}

fn check_sizes(
    check_key: CheckKey,
    [inputs, variables, constraints]: [usize; 3],
    h_shortfall: usize,
) -> Result<(), ProofError> {
    if !(1..=variables).contains(&inputs) {
        return Err(ProofError::InputCount { inputs, variables });
    }
    let size = constraints.checked_add(inputs).and_then(Domain::compute_size_of_domain);
    check_key([inputs, variables, size.ok_or(SynthesisError::PolynomialDegreeTooLarge)?.saturating_sub(h_shortfall)])
}

impl<'a> Witness<'a> {
    /// A key of circom's reduction is most often snarkjs's, but arkworks' setup makes them too, and neither says which.
    fn new<QAP: R1CSToQAP>(
        assignment: Cow<'a, [Fr]>,
        for_snarkjs: impl FnOnce() -> Quotient,
        for_arkworks: impl FnOnce() -> Quotient + 'a,
    ) -> Result<Self, ProofError> {
        let h_shortfall = h_shortfall::<QAP>()?;
        if h_shortfall == 0 && SnarkjsDomain::differs() {
            return Ok(Self { assignment, h: for_snarkjs()?, other_h: Some(Box::new(for_arkworks)) });
        }
        drop(for_snarkjs);
        let h = for_arkworks()?;
        // Only a remainder reaches the coefficient that the key has no point for.
        if h_shortfall == 1 && h.len().is_power_of_two() && h.last().is_some_and(|top| !top.is_zero()) {
            return Err(ProofError::Unsatisfied);
        }
        Ok(Self { assignment, h, other_h: None })
    }

    pub fn of_circuit<QAP: R1CSToQAP>(
        check_key: CheckKey,
        circuit: impl ConstraintSynthesizer<Fr>,
    ) -> Result<Self, ProofError> {
        let system = ConstraintSystem::new_ref();
        system.set_optimization_goal(OptimizationGoal::Constraints);
        system.set_mode(ark::PROVING);
        circuit.generate_constraints(system.clone())?;
        system.finalize();
        let (assignment, inputs) = (ark::assignment(&system)?, system.num_instance_variables());
        check_sizes(check_key, [inputs, assignment.len(), system.num_constraints()], h_shortfall::<QAP>()?)?;
        let same_system = system.clone();
        Self::new::<QAP>(
            assignment.into(),
            || QAP::witness_map::<Fr, SnarkjsDomain>(same_system),
            || QAP::witness_map::<Fr, Domain>(system),
        )
    }

    pub fn of_matrices<QAP: R1CSToQAP>(
        check_key: CheckKey,
        matrices: &'a Matrices<Fr>,
        [inputs, constraints]: [usize; 2],
        assignment: &'a [Fr],
    ) -> Result<Self, ProofError> {
        let (variables, h_shortfall) = (assignment.len(), h_shortfall::<QAP>()?);
        check_sizes(check_key, [inputs, variables, constraints], h_shortfall)?;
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
        Self::new::<QAP>(
            assignment.into(),
            || QAP::witness_map_from_matrices::<Fr, SnarkjsDomain>(matrices, inputs, constraints, assignment),
            move || QAP::witness_map_from_matrices::<Fr, Domain>(matrices, inputs, constraints, assignment),
        )
    }
}
