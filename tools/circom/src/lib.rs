//! Writes snarkjs's binary files. **Anyone can forge proofs under these keys**, since their secrets stand below.

use neon_pairing::groth16::Reduction;
use neon_pairing::prelude::*;
use neon_pairing::{G1Projective, G2Projective, poly};

/// A file's sections, with their numbers.
pub type Sections = Vec<(u32, Vec<u8>)>;

/// The variables of a sum, with their coefficients.
pub type Sum<C> = Vec<(usize, <C as PairingCurve>::Scalar)>;

/// A·B = C for each constraint.
pub struct Circuit<C: PairingCurve> {
    /// The constant 1 included.
    pub variables: usize,
    /// They follow the constant.
    pub public_signals: usize,
    /// A, B and C of each.
    pub constraints: Vec<[Sum<C>; 3]>,
}

/// The container of both kinds of file.
pub fn container(magic: &[u8; 4], sections: &Sections) -> Vec<u8> {
    let mut file = [&magic[..], &numbers(&[1, sections.len()])].concat();
    for (number, bytes) in sections {
        file.extend([&number.to_le_bytes()[..], &(bytes.len() as u64).to_le_bytes(), bytes].concat());
    }
    file
}

fn numbers(numbers: &[usize]) -> Vec<u8> {
    numbers.iter().flat_map(|number| (*number as u32).to_le_bytes()).collect()
}

/// Each value times `factor`.
fn integers<F: PrimeField>(values: impl IntoIterator<Item = F>, factor: F) -> Vec<u8> {
    values.into_iter().flat_map(|value| (value * factor).to_repr().as_ref().to_vec()).collect()
}

fn radix<F: PrimeField>() -> F {
    F::from(2).pow_vartime([F::NUM_BITS.next_multiple_of(64).into()])
}

/// Coordinates, as a key holds them.
pub fn montgomery<F: PrimeField>(values: impl IntoIterator<Item = F>) -> Vec<u8> {
    integers(values, radix())
}

/// Its length comes first.
fn prime<F: PrimeField>() -> Vec<u8> {
    let mut bytes = integers([F::ONE], -F::ONE);
    bytes[0] += 1;
    [numbers(&[bytes.len()]), bytes].concat()
}

/// The sections of a `.wtns`.
pub fn witness<F: PrimeField>(values: &[F]) -> Sections {
    vec![(1, [prime::<F>(), numbers(&[values.len()])].concat()), (2, integers(values.iter().copied(), F::ONE))]
}

/// At `point`, the polynomial that is 1 on each point of a domain and 0 on the others.
fn lagrange_basis<C: PairingCurve>(size: usize, point: C::Scalar) -> Vec<C::Scalar> {
    let mut basis = poly::powers(&point, size);
    Reduction::<C>::snarkjs(size)
        .expect("the circuit is too large")
        .domain()
        .ifft(&mut basis)
        .expect("the sizes agree");
    basis
}

impl<C: PairingCurve> Circuit<C> {
    /// The sections of a `.zkey`.
    pub fn key(&self) -> Sections {
        let inverse = |value: C::Scalar| value.invert().unwrap();
        let [tau, alpha, beta, gamma, delta] = [11, 13, 17, 19, 23].map(C::Scalar::from).map(inverse);
        // snarkjs gives each public variable a row of its own.
        let own_rows: Vec<_> = (0..=self.public_signals).map(|i| [vec![(i, C::Scalar::ONE)], vec![], vec![]]).collect();
        let size = (self.constraints.len() + own_rows.len()).next_power_of_two();

        let (basis, radix_twice) = (lagrange_basis::<C>(size, tau), radix::<C::Scalar>().square());
        let (mut columns, mut terms) = ([(); 3].map(|()| vec![C::Scalar::ZERO; self.variables]), Vec::new());
        for (row, sums) in self.constraints.iter().chain(&own_rows).enumerate() {
            for (matrix, sum) in sums.iter().enumerate() {
                for (variable, coefficient) in sum {
                    columns[matrix][*variable] += basis[row] * coefficient;
                    if matrix < 2 {
                        terms.extend(
                            [numbers(&[matrix, row, *variable]), integers([*coefficient], radix_twice)].concat(),
                        );
                    }
                }
            }
        }
        let [a, b, c] = &columns;
        let mut combined: Vec<_> = (0..self.variables).map(|i| beta * a[i] + alpha * b[i] + c[i]).collect();
        let (public, private) = combined.split_at_mut(own_rows.len());
        let odd_basis = &mut lagrange_basis::<C>(2 * size, tau).into_iter().skip(1).step_by(2).collect::<Vec<_>>();
        poly::scale(public, &inverse(gamma));
        poly::scale(private, &inverse(delta));
        poly::scale(odd_basis, &inverse(delta));

        let g1 = |logarithms: &[C::Scalar]| {
            let points = G1Projective::<C>::generator().mul_batch_vartime(logarithms);
            montgomery(points.iter().flat_map(|point| [point.x(), point.y()]))
        };
        let g2 = |logarithms: &[C::Scalar]| {
            let points = G2Projective::<C>::generator().mul_batch_vartime(logarithms);
            montgomery(points.iter().flat_map(|point| [point.x(), point.y()]).flat_map(|value| [value.c0, value.c1]))
        };
        let counts = numbers(&[self.variables, self.public_signals, size]);
        let points = [g1(&[alpha, beta]), g2(&[beta, gamma]), g1(&[delta]), g2(&[delta])].concat();
        let header = [prime::<C::Fp>(), prime::<C::Scalar>(), counts, points].concat();
        let terms = [numbers(&[terms.len() / 44]), terms].concat();
        // The last would list the contributions to a ceremony.
        let sections =
            [numbers(&[1]), header, g1(public), terms, g1(a), g1(b), g2(b), g1(private), g1(odd_basis), vec![0; 68]];
        (1..).zip(sections).collect()
    }

    /// Adds a bit and squares, again and again. The first results are public. It gives the witness too.
    pub fn squarings(steps: usize, public_signals: usize) -> (Self, Vec<C::Scalar>) {
        let (one, bit) = (C::Scalar::ONE, steps + 2);
        let (mut values, mut constraints) = (vec![one; steps + 3], Vec::new());
        values[1] = C::Scalar::from(7).invert().unwrap();
        for from in 1..=steps {
            let sum = vec![(from, one), (bit, C::Scalar::from(from as u64))];
            values[from + 1] = sum.iter().map(|(index, factor)| values[*index] * factor).sum::<C::Scalar>().square();
            constraints.push([sum.clone(), sum, vec![(from + 1, one)]]);
        }
        (Self { variables: values.len(), public_signals, constraints }, values)
    }
}
