//! Powers by a known exponent.

use num_bigint::BigUint;

use super::builder::{Builder, Term};

const WIDEST_WINDOW: u64 = 4;

/// From the lowest bit up: the most products, but only the squares wait for each other.
pub fn shortest(builder: &mut Builder, base: &Term, exponent: &BigUint) -> Term {
    let (mut total, mut square) = (Term::Constant(1u8.into()), base.clone());
    for bit in 0..exponent.bits() {
        if exponent.bit(bit) {
            total = builder.multiply(&total, &square);
        }
        square = builder.multiply(&square, &square);
    }
    total
}

/// By sliding windows, of the width that takes the fewest products.
pub fn cheapest(builder: &mut Builder, base: &Term, exponent: &BigUint) -> Term {
    let products = |digits: &Vec<usize>| {
        let table = digits.iter().max().map_or(0, |&most| if most > 1 { most.div_ceil(2) } else { 0 });
        table + digits.len() + digits.iter().filter(|&&digit| digit != 0).count()
    };
    let digits = (1..=WIDEST_WINDOW).map(|width| odd_digits(exponent, width)).min_by_key(products).unwrap_or_default();
    let (square, mut odd_powers) = (builder.multiply(base, base), vec![base.clone()]);
    for index in 0..digits.iter().max().map_or(0, |most| most / 2) {
        odd_powers.push(builder.multiply(&odd_powers[index], &square));
    }
    digits.iter().rev().fold(Term::Constant(1u8.into()), |total, digit| {
        let total = builder.multiply(&total, &total);
        if *digit == 0 { total } else { builder.multiply(&total, &odd_powers[digit / 2]) }
    })
}

/// One digit for each bit, the lowest first.
fn odd_digits(exponent: &BigUint, width: u64) -> Vec<usize> {
    let (mut digits, mut bit) = (Vec::new(), 0);
    while bit < exponent.bits() {
        if exponent.bit(bit) {
            digits.resize(bit as usize, 0);
            digits.push((0..width).map(|offset| usize::from(exponent.bit(bit + offset)) << offset).sum());
            bit += width;
        } else {
            bit += 1;
        }
    }
    digits
}
