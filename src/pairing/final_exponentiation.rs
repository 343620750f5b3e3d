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
    let inverse = f.invert(timing);
    f.conjugate_assign();
    f.mul_assign(&inverse);
    f.mul_assign(&f.frobenius::<2>());
}

/// 2u(6u² + 3u + 1)·d = λ₀ + λ₁p + λ₂p² + λ₃p³, with λ₂ = 12u³ + 6u² + 6u, λ₁ = λ₂ − 2u, λ₀ = λ₂ + 6u² + 1 and
/// λ₃ = λ₁ − 1. The comments give the exponent of f that a variable then holds.
#[inline(never)]
fn fuentes_castaneda<B: Arithmetic>(f: &mut LazyFp12<B>, timing: Timing) {
    let (a, b, c) = (&mut { *f }, &mut { *f }, &mut { *f });
    raise_to_u(a, timing);
    a.square_assign(); // 2u
    a.square_into(b);
    b.mul_assign(a); // 6u
    *c = *b;
    raise_to_u(c, timing); // 6u²
    b.mul_assign(c);
    {
        let cubic = &mut { *c };
        cubic.square_assign();
        raise_to_u(cubic, timing); // 12u³
        b.mul_assign(cubic); // λ₂
    }
    a.conjugate_assign();
    a.mul_assign(b); // λ₁
    c.mul_assign(b);
    c.mul_assign(f); // λ₀
    f.conjugate_assign();
    f.mul_assign(a); // λ₃
    evaluate_at_p(f, [b, a, c]);
}

/// d = λ₀ + λ₁p + λ₂p² + p³, with λ₂ = 6u² + 1, λ₁ = 1 − (36u³ + 18u² + 12u) and λ₀ = λ₁ − (12u² + 6u + 3).
#[inline(never)]
fn exact<B: Arithmetic>(f: &mut LazyFp12<B>, timing: Timing) {
    let (a, b, c, d) = (&mut { *f }, &mut { *f }, &mut { *f }, &mut { *f });
    raise_to_u(b, timing);
    b.square_assign();
    b.square_into(a);
    a.mul_assign(b); // 6u
    *b = *a;
    raise_to_u(b, timing); // 6u²
    b.square_into(c); // 12u²
    c.mul_assign(a); // 12u² + 6u
    a.mul_assign(c);
    a.mul_assign(b); // 18u² + 12u
    b.square_into(d);
    d.mul_assign(b);
    d.square_assign();
    raise_to_u(d, timing); // 36u³
    a.mul_assign(d);
    a.conjugate_assign();
    a.mul_assign(f); // λ₁
    f.square_into(d);
    c.mul_assign(d);
    c.mul_assign(f);
    c.conjugate_assign();
    c.mul_assign(a); // λ₀
    b.mul_assign(f); // λ₂
    evaluate_at_p(f, [b, a, c]);
}

/// `f = f^(p³)·second^(p²)·first^p·constant`.
#[inline(never)]
fn evaluate_at_p<B: Arithmetic>(f: &mut LazyFp12<B>, [second, first, constant]: [&LazyFp12<B>; 3]) {
    *f = f.frobenius::<3>();
    f.mul_assign(&second.frobenius::<2>());
    f.mul_assign(&first.frobenius::<1>());
    f.mul_assign(constant);
}

/// For f in the cyclotomic subgroup.
#[inline(always)]
pub fn raise_to_u<B: Arithmetic>(f: &mut LazyFp12<B>, timing: Timing) {
    if const { Derived::<B::Curve>::U_DIGITS.weight() <= 1 + SPARSE_DIGITS } {
        raise_to_sparse_u(f, timing);
    } else {
        raise_to_dense_u(f);
    }
    if Derived::<B::Curve>::U_IS_NEGATIVE {
        f.conjugate_assign();
    }
}

#[inline(never)]
fn raise_to_sparse_u<B: Arithmetic>(f: &mut LazyFp12<B>, timing: Timing) {
    let digits = Derived::<B::Curve>::U_DIGITS.as_slice();
    let (mut terms, mut count) = ([None; SPARSE_DIGITS], 0);
    let mut power = Compressed::new(f);
    for &digit in &digits[1..] {
        power.square();
        if digit != 0 {
            let term = terms[count].insert(power);
            if digit < 0 {
                term.conjugate();
            }
            count += 1;
        }
    }
    // u is odd.
    if digits[0] < 0 {
        f.conjugate_assign();
    }
    decompress(&mut terms, timing, |term| f.mul_assign(term));
}

#[inline(never)]
fn raise_to_dense_u<B: Arithmetic>(f: &mut LazyFp12<B>) {
    let digits = const { &Digits::non_adjacent(&Derived::<B::Curve>::U, 4) }.as_slice();
    let mut odd_powers = [*f; 4];
    f.square_assign();
    for i in 1..odd_powers.len() {
        odd_powers[i] = odd_powers[i - 1];
        odd_powers[i].mul_assign(f);
    }
    let odd_power = |digit: i8| &odd_powers[usize::from(digit.unsigned_abs() / 2)];
    *f = odd_power(digits[digits.len() - 1]).tripled();
    for &digit in digits.iter().rev().skip(1) {
        f.square_tripled();
        match digit {
            0 => {}
            1.. => f.mul_assign(odd_power(digit)),
            _ => f.mul_assign(&odd_power(digit).conjugate()),
        }
    }
    *f = f.third();
}
