//! From the values of a circuit's rows to the scalars of the quotient (AB − C)/(xⁿ − 1).

use ff::{Field, PrimeField};

use crate::field::Coordinate;
use crate::math::Int;
use crate::math::words::MAX_WORDS;
use crate::params::Derived;
use crate::poly::{self, Domain};
use crate::{Error, PairingCurve};

/// The domain of a circuit's rows, and the form in which a key wants the quotient. A key does not say which it is for.
#[derive(Clone, Debug)]
pub struct Reduction<C: PairingCurve> {
    domain: Domain<C::Scalar>,
    /// Of the coset on which the polynomials are multiplied.
    offset: C::Scalar,
    wants_coefficients: bool,
}

impl<C: PairingCurve> Reduction<C> {
    /// That of circom and snarkjs: the values of AB − C at the odd points of a domain twice as large.
    ///
    /// Their roots of unity come from the least non-square. On `Bls12_381` those are not [`Domain::new`]'s.
    ///
    /// # Errors
    ///
    /// [`Error::NotAPowerOfTwo`], or [`Error::DomainTooLarge`] past 2^(S − 1).
    pub fn snarkjs(size: usize) -> Result<Self, Error> {
        let (levels, most) = (size.trailing_zeros(), C::Scalar::S - 1);
        if size.is_power_of_two() && levels > most {
            return Err(Error::DomainTooLarge { limit: 1 << most, found: size });
        }
        let mut non_square = C::Scalar::ONE;
        while non_square.is_square().into() {
            non_square += C::Scalar::ONE;
        }
        let odd_part: [u64; MAX_WORDS] =
            const { Derived::<C>::R.div_rem(&Int::power_of_two(C::Scalar::S as usize)).0.to_words() };
        let offset = (levels..most).fold(non_square.pow_vartime(odd_part), |root, _| root.square());
        Ok(Self { domain: Domain::with_root(size, offset.square())?, offset, wants_coefficients: false })
    }

    /// That of libsnark, bellman and arkworks: the quotient's `size` − 1 coefficients, over [`Domain::new`].
    ///
    /// # Errors
    ///
    /// Those of [`Domain::new`].
    pub fn libsnark(size: usize) -> Result<Self, Error> {
        Ok(Self { domain: Domain::new(size)?, offset: C::Scalar::MULTIPLICATIVE_GENERATOR, wants_coefficients: true })
    }

    /// Row i belongs to its point ωⁱ.
    pub fn domain(&self) -> &Domain<C::Scalar> {
        &self.domain
    }

    /// Takes the values of A, B and C on each row, and overwrites all three. The result lies in the first. Constant-time.
    ///
    /// It calls `go_on` six times, at even steps of the work.
    ///
    /// # Errors
    ///
    /// [`Error::ElementCount`] unless each has the domain's size, or what `go_on` gave.
    pub fn quotient<'a, E: From<Error>>(
        &self,
        a: &'a mut [C::Scalar],
        b: &mut [C::Scalar],
        c: &mut [C::Scalar],
        mut go_on: impl FnMut() -> Result<(), E>,
    ) -> Result<&'a [C::Scalar], E> {
        let inverse = &self.offset.invert().unwrap_or(C::Scalar::ZERO);
        for values in [&mut *a, &mut *b, &mut *c] {
            // The same as `ifft` and `coset_fft`, with one pass of products less.
            self.domain.coset_ifft(values, inverse)?;
            go_on()?;
            self.domain.fft(values)?;
            go_on()?;
        }
        poly::mul_assign(a, b)?;
        poly::sub_assign(a, c)?;
        if !self.wants_coefficients {
            return Ok(a);
        }
        // xⁿ − 1 has one value on the whole coset.
        let divisor = self.offset.pow_vartime([a.len() as u64]) - C::Scalar::ONE;
        poly::scale(a, &divisor.invert().unwrap_or(C::Scalar::ZERO));
        self.domain.coset_ifft(a, &self.offset)?;
        Ok(&a[..a.len() - 1])
    }
}
