//! Transforms and slice operations, against big integers.

use neon_pairing::alt_bn128::Fr;
use neon_pairing::poly::{self, Domain, PolyField};
use neon_pairing::prelude::*;
use neon_pairing::{Error, bn446, bn462, bn638};
use num_bigint::BigInt;
use num_integer::Integer;

use crate::harness::{for_all, on_tested_backend, rng};

fn integer<F: BnField>(value: &F) -> BigInt {
    BigInt::from_bytes_be(num_bigint::Sign::Plus, &value.to_be_bytes())
}

fn horner<F: Field>(coefficients: &[F], point: &F) -> F {
    coefficients.iter().rev().fold(F::ZERO, |high, coefficient| high * point + coefficient)
}

fn check_slices<F: PolyField>(a: &[F], b: &[F], z: &F) {
    let modulus = &(integer(&-F::ONE) + 1);
    let integers = |values: &[F]| values.iter().map(integer).collect::<Vec<_>>();
    let (x, y, point) = (&integers(a), &integers(b), &integer(z));
    let expected = |f: &dyn Fn(usize) -> BigInt| (0..a.len()).map(|i| f(i).mod_floor(modulus)).collect::<Vec<_>>();
    let after = |change: &dyn Fn(&mut [F])| {
        let mut values = a.to_vec();
        change(&mut values);
        integers(&values)
    };
    assert_eq!(after(&|values| poly::add_assign(values, b).unwrap()), expected(&|i| &x[i] + &y[i]));
    assert_eq!(after(&|values| poly::sub_assign(values, b).unwrap()), expected(&|i| &x[i] - &y[i]));
    assert_eq!(after(&|values| poly::mul_assign(values, b).unwrap()), expected(&|i| &x[i] * &y[i]));
    assert_eq!(after(&|values| poly::scale(values, z)), expected(&|i| &x[i] * point));
    assert_eq!(integers(&poly::powers(z, a.len())), expected(&|i| point.pow(i as u32)));
    let inner_product: BigInt = x.iter().zip(y).map(|(x, y)| x * y).sum();
    assert_eq!(integer(&poly::inner_product(a, b).unwrap()), inner_product % modulus);

    let tail = |start: usize| x[start..].iter().rev().fold(BigInt::ZERO, |high, x| (high * point + x) % modulus);
    let (quotient, remainder) = poly::divide_by_linear(a, z);
    assert_eq!([integer(&poly::evaluate(a, z)), integer(&remainder)], [tail(0), tail(0)]);
    assert_eq!(integers(&quotient), (1..a.len()).map(tail).collect::<Vec<_>>());
}

/// The elements whose stored words are the least and the greatest, and the ends of the integers.
fn extremes<F: PolyField>() -> [F; 5] {
    let least = F::TWO_INV.pow_vartime([u64::from(F::NUM_BITS.next_multiple_of(64))]);
    [least, -least, F::ZERO, F::ONE, -F::ONE]
}

fn check_field<F: PolyField>() {
    for_all(8, 19, &(integer(&-F::ONE) + 1), &|values| {
        let values: Vec<_> = values.iter().map(|value| F::reduce_be_slice(&value.to_bytes_be().1)).collect();
        (0..=9).for_each(|len| check_slices(&values[..len], &values[9..][..len], &values[18]));
    });
    for (a, b) in extremes::<F>().iter().flat_map(|a| extremes::<F>().map(|b| (*a, b))) {
        check_slices(&[a; 9], &[b; 9], &b);
    }
    (0..=F::S.min(6)).for_each(|levels| check_domain::<F>(1 << levels, 1));
}

/// Checks every `step`th value.
fn check_domain<F: PolyField>(size: usize, step: usize) {
    let (domain, rng) = (Domain::<F>::new(size).unwrap().clone(), &mut rng());
    assert_eq!((domain.size(), domain.root()), (size, F::ROOT_OF_UNITY.pow_vartime([(1 << F::S) / size as u64])));
    let (offset, z) = (&F::MULTIPLICATIVE_GENERATOR, &F::random(rng));
    for coefficients in [(0..size).map(|_| F::random(rng)).collect(), vec![extremes::<F>()[1]; size]] {
        let (mut values, mut on_coset) = (coefficients.clone(), coefficients.clone());
        domain.fft(&mut values).unwrap();
        domain.coset_fft(&mut on_coset, offset).unwrap();
        for index in (0..size).step_by(step) {
            let point = domain.root().pow_vartime([index as u64]);
            assert_eq!(values[index], horner(&coefficients, &point), "{index} of {size}");
            assert_eq!(on_coset[index], horner(&coefficients, &(point * offset)));
        }
        assert_eq!(domain.evaluate(&values, z), Ok(horner(&coefficients, z)));
        assert_eq!(domain.evaluate(&values, &domain.root()), Ok(values[1 % size]));
        domain.ifft(&mut values).unwrap();
        domain.coset_ifft(&mut on_coset, offset).unwrap();
        assert!(values == coefficients && on_coset == coefficients);
    }
}

#[test]
fn short_slices() {
    on_tested_backend(|| {
        check_field::<Fr>();
        check_field::<bn446::Fr>();
        // Its limbs have fewer bits than its words.
        check_field::<bn462::Fr>();
        check_field::<bn638::Fr>();
    });
}

/// One tile, and two.
#[test]
fn long_transforms() {
    on_tested_backend(|| [4096, 8192].into_iter().for_each(|size| check_domain::<Fr>(size, size / 3)));
}

#[test]
fn another_root_permutes_the_values() {
    on_tested_backend(|| {
        let own = Domain::<Fr>::new(8).unwrap();
        let (mut values, mut permuted) =
            ([1, 2, 3, 4, 5, 6, 7, 9].map(Fr::from), [1, 2, 3, 4, 5, 6, 7, 9].map(Fr::from));
        own.fft(&mut values).unwrap();
        Domain::with_root(8, own.root().cube()).unwrap().fft(&mut permuted).unwrap();
        assert_eq!(permuted, std::array::from_fn(|index| values[3 * index % 8]));
    });
}

#[test]
fn errors_name_the_cause() {
    let refusal = |size: usize| Domain::<Fr>::new(size).unwrap_err();
    assert_eq!([0, 3, usize::MAX].map(refusal), [0, 3, usize::MAX].map(|found| Error::NotAPowerOfTwo { found }));
    assert_eq!(refusal(1 << 29).to_string(), "the field's largest domain has 268435456 points, not 536870912");
    assert_eq!(Domain::<Fr>::new(1 << 28).unwrap().root(), Fr::ROOT_OF_UNITY);
    let domain = Domain::<Fr>::new(4).unwrap();
    for (order, root) in [(1, -Fr::ONE), (2, Fr::ONE), (2, domain.root()), (8, domain.root()), (4, Fr::ZERO)] {
        assert_eq!(Domain::with_root(order, root).unwrap_err(), Error::WrongRoot { order });
    }

    let (mut short, mut full, two) = ([Fr::DELTA; 3], [Fr::DELTA; 4], &Fr::from(2));
    let outcomes = [
        domain.fft(&mut short),
        domain.ifft(&mut short),
        domain.coset_fft(&mut short, two),
        domain.coset_ifft(&mut short, two),
        domain.evaluate(&short, two).map(drop),
        poly::add_assign(&mut full, &short),
        poly::sub_assign(&mut full, &short),
        poly::mul_assign(&mut full, &short),
        poly::inner_product(&full, &short).map(drop),
    ];
    assert_eq!(outcomes, [Err(Error::ElementCount { expected: 4, found: 3 }); 9]);
    let outcomes = [domain.coset_fft(&mut full, &Fr::ZERO), domain.coset_ifft(&mut full, &Fr::ZERO)];
    assert_eq!(outcomes, [Err(Error::ZeroOffset); 2]);
    assert!(short.iter().chain(&full).all(|value| *value == Fr::DELTA));
}
