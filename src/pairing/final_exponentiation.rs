//! The power (p¹² − 1)/r = (p⁶ − 1)(p² + 1)·d, or Fuentes-Castañeda's multiple of it.

use crate::arch::Arithmetic;
use crate::field::Timing;
use crate::field::lazy::{Compressed, LazyFp12, decompress};
use crate::params::{Derived, Digits, Parameters};

/// Up to this many digits of u above the lowest, squaring in compressed form repays the decompressions.
const SPARSE_DIGITS: usize = 4;

#[inline(never)]
pub fn raise<B: Arithmetic>(f: &mut LazyFp12<B>, timing: Timing) {
    easy_part(f, timing);
    if B::Curve::EXACT_FINAL_EXPONENT { exact(f, timing) } else { fuentes_castaneda(f, timing) }
}

/// Into the cyclotomic subgroup, where conjugation inverts.
#[inline(never)]
fn easy_part<B: Arithmetic>(f: &mut LazyFp12<B>, timing: Timing) {
    let unitary = f.invert(timing).mul(&f.conjugate());
    *f = unitary.frobenius::<2>().mul(&unitary);
}

/// 2u(6u² + 3u + 1)·d = λ₀ + λ₁p + λ₂p² + λ₃p³, with λ₂ = 12u³ + 6u² + 6u, λ₁ = λ₂ − 2u, λ₀ = λ₂ + 6u² + 1 and
/// λ₃ = λ₁ − 1. Each variable is named for the exponent of f that it holds.
#[inline(never)]
fn fuentes_castaneda<B: Arithmetic>(f: &mut LazyFp12<B>, timing: Timing) {
    let two_u = power_u(f, timing).square();
    let mut lambda2 = two_u.square().mul(&two_u);
    let six_u2 = power_u(&lambda2, timing);
    lambda2.mul_assign(&six_u2);
    lambda2.mul_assign(&power_u(&six_u2.square(), timing));
    combine(f, [&six_u2, &two_u, &lambda2]);

    #[inline(never)]
    fn combine<B: Arithmetic>(f: &mut LazyFp12<B>, [six_u2, two_u, lambda2]: [&LazyFp12<B>; 3]) {
        let lambda1 = lambda2.mul(&two_u.conjugate());
        let lambda3 = lambda1.mul(&f.conjugate());
        f.mul_assign(&lambda2.mul(six_u2));
        add_images(f, [&lambda1, lambda2, &lambda3]);
    }
}

/// d = λ₀ + λ₁p + λ₂p² + p³, with λ₂ = 6u² + 1, λ₁ = 1 − (36u³ + 18u² + 12u) and λ₀ = λ₁ − (12u² + 6u + 3).
#[inline(never)]
fn exact<B: Arithmetic>(f: &mut LazyFp12<B>, timing: Timing) {
    let cube = |a: &LazyFp12<B>| a.square().mul(a);
    let six_u = cube(&power_u(f, timing).square());
    let mut lambda2 = power_u(&six_u, timing);
    let mut lambda0 = lambda2.square();
    let mut lambda1 = lambda0.mul(&lambda2);
    lambda1.mul_assign(&power_u(&lambda1.square(), timing));
    lambda1.mul_assign(&six_u.square());
    lambda1 = lambda1.conjugate().mul(f);
    lambda0.mul_assign(&six_u);
    lambda0.mul_assign(&cube(f));
    lambda0 = lambda0.conjugate().mul(&lambda1);
    lambda2.mul_assign(f);
    add_images(&mut lambda0, [&lambda1, &lambda2, f]);
    *f = lambda0;
}

/// Multiplies `f` by the powers p, p² and p³ of the three.
#[inline(never)]
fn add_images<B: Arithmetic>(f: &mut LazyFp12<B>, [first, second, third]: [&LazyFp12<B>; 3]) {
    f.mul_assign(&first.frobenius::<1>());
    f.mul_assign(&second.frobenius::<2>());
    f.mul_assign(&third.frobenius::<3>());
}

/// f^u, for f in the cyclotomic subgroup.
#[inline(always)]
pub fn power_u<B: Arithmetic>(f: &LazyFp12<B>, timing: Timing) -> LazyFp12<B> {
    if const { Derived::<B::Curve>::U_DIGITS.weight() <= 1 + SPARSE_DIGITS } {
        sparse_power_u(f, timing)
    } else {
        dense_power_u(f)
    }
}

/// Whether a digit of |u| stands for a negative term of u.
fn is_negative<B: Arithmetic>(digit: i8) -> bool {
    (digit < 0) != Derived::<B::Curve>::U_IS_NEGATIVE
}

#[inline(never)]
fn sparse_power_u<B: Arithmetic>(f: &LazyFp12<B>, timing: Timing) -> LazyFp12<B> {
    let digits = Derived::<B::Curve>::U_DIGITS.as_slice();
    let (mut terms, mut signs, mut count) = ([None; SPARSE_DIGITS], [0; SPARSE_DIGITS], 0);
    let mut power = Compressed::new(f);
    for &digit in &digits[1..] {
        power = power.square();
        if digit != 0 {
            (terms[count], signs[count]) = (Some(power), digit);
            count += 1;
        }
    }
    // u is odd.
    let mut result = if is_negative::<B>(digits[0]) { f.conjugate() } else { *f };
    decompress(&mut terms, timing, |index, term| {
        if is_negative::<B>(signs[index]) { result.mul_assign(&term.conjugate()) } else { result.mul_assign(term) }
    });
    result
}

#[inline(never)]
fn dense_power_u<B: Arithmetic>(f: &LazyFp12<B>) -> LazyFp12<B> {
    let digits = const { &Digits::non_adjacent(&Derived::<B::Curve>::U, 4) }.as_slice();
    let mut odd_powers = [*f; 4];
    let mut total = f.square();
    for i in 1..odd_powers.len() {
        odd_powers[i] = odd_powers[i - 1].mul(&total);
    }
    let odd_power = |digit: i8| {
        let power = &odd_powers[usize::from(digit.unsigned_abs() / 2)];
        if is_negative::<B>(digit) { power.conjugate() } else { *power }
    };
    total = odd_power(digits[digits.len() - 1]).tripled();
    for &digit in digits.iter().rev().skip(1) {
        total = total.tripled_square();
        if digit != 0 {
            total.mul_assign(&odd_power(digit));
        }
    }
    total.third()
}
