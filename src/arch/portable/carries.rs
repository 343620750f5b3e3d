//! Chains of additions or subtractions with a carry. AArch64 has its own, in its folder.

#[cfg(not(target_arch = "x86_64"))]
use crate::arch::mask::{COMPARES_BY_BRANCHES, opaque};

#[cfg(not(target_arch = "x86_64"))]
#[inline(always)]
fn step<const SUBTRACTS: bool>(a: u64, b: u64, carry: bool) -> (u64, bool) {
    if const { COMPARES_BY_BRANCHES } {
        let (b, carry) = if SUBTRACTS { (!b, !carry) } else { (b, carry) };
        let sum = a.wrapping_add(b).wrapping_add(carry.into());
        let carries = a & b | (a | b) & !sum;
        let top = opaque((if SUBTRACTS { !carries } else { carries } >> 32) as isize);
        return (sum, opaque((top as u32 >> 31) as isize) & 1 == 1);
    }
    let (result, first) = if SUBTRACTS { a.overflowing_sub(b) } else { a.overflowing_add(b) };
    let (result, second) =
        if SUBTRACTS { result.overflowing_sub(carry.into()) } else { result.overflowing_add(carry.into()) };
    (result, first | second)
}

/// Only the intrinsics make the compiler keep a carry in its flag.
#[cfg(target_arch = "x86_64")]
#[inline(always)]
#[allow(unused_unsafe, reason = "the intrinsics are safe only in newer versions of Rust")]
fn step<const SUBTRACTS: bool>(a: u64, b: u64, carry: bool) -> (u64, bool) {
    use core::arch::x86_64::{_addcarry_u64, _subborrow_u64};

    let (mut result, carry) = (0, u8::from(carry));
    // SAFETY: every x86-64 CPU has `adc` and `sbb`.
    let carry = unsafe {
        if SUBTRACTS { _subborrow_u64(carry, a, b, &mut result) } else { _addcarry_u64(carry, a, b, &mut result) }
    };
    (result, carry != 0)
}

/// `a ±= b + carry`. Returns the carry or borrow out.
#[inline(always)]
pub fn chain<const L: usize, const SUBTRACTS: bool>(a: &mut [u64; L], b: &[u64; L], carry: Option<bool>) -> bool {
    let mut carry = carry.unwrap_or(false);
    #[cfg(not(target_arch = "x86_64"))]
    if cfg!(target_arch = "wasm32") {
        return chain_by_halves::<L, SUBTRACTS>(a, b, carry);
    }
    for i in 0..L {
        (a[i], carry) = step::<SUBTRACTS>(a[i], b[i], carry);
    }
    carry
}

/// WebAssembly adds 64 bits at once, so halves leave room for a carry, and only the last need be hidden.
#[cfg(not(target_arch = "x86_64"))]
#[inline(always)]
fn chain_by_halves<const L: usize, const SUBTRACTS: bool>(a: &mut [u64; L], b: &[u64; L], carry: bool) -> bool {
    let half = |a: u64, b: u64, carry: i64| {
        let (a, b) = (i64::from(a as u32), i64::from(b as u32));
        if SUBTRACTS { a.wrapping_sub(b) } else { a.wrapping_add(b) }.wrapping_add(carry)
    };
    let mut carry = if SUBTRACTS { -i64::from(carry) } else { carry.into() };
    for (a, b) in a.iter_mut().zip(b) {
        let low = half(*a, *b, carry);
        let high = half(*a >> 32, *b >> 32, low >> 32);
        (*a, carry) = (u64::from(low as u32) | (high as u64) << 32, high >> 32);
    }
    opaque(carry as isize) & 1 == 1
}

/// The same with one more word on each side, whose result it returns.
#[cfg(multiplies_words)]
#[inline(always)]
pub fn chain_to_top<const L: usize, const SUBTRACTS: bool>(
    a: &mut [u64; L],
    b: &[u64; L],
    carry: Option<bool>,
    [a_top, b_top]: [u64; 2],
) -> u64 {
    step::<SUBTRACTS>(a_top, b_top, chain::<L, SUBTRACTS>(a, b, carry)).0
}

/// `a ±= b`, dropping the carry out.
#[inline(always)]
pub fn wrapping_chain<const L: usize, const SUBTRACTS: bool>(a: &mut [u64; L], b: &[u64; L]) {
    chain::<L, SUBTRACTS>(a, b, None);
}
