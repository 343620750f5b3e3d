//! The register-resident arithmetic's values, and their linear steps in intrinsics.

use core::arch::aarch64::*;
use core::arch::asm;
use core::marker::PhantomData;
use core::mem::transmute;

use crate::arch::Mask;
use crate::arch::limbs::{Limbs, Radix};
use crate::arch::steps::{Operation, Step, Steps, Stepwise, Terms};
use crate::math::Tower;

/// A pair in five vectors, laid out as [`Limbs`], or a single residue in three. The top limb is alone in the last.
#[derive(Clone, Copy)]
pub struct Vectors<M, const COUNT: usize>(pub [int32x4_t; COUNT], pub PhantomData<M>);

#[derive(Clone, Copy)]
pub struct Columns<M>(pub [int64x2_t; 17], pub PhantomData<M>);

impl<M> Vectors<M, 5> {
    #[inline(always)]
    pub const fn new(limbs: Limbs<9>) -> Self {
        // SAFETY: both are twenty integers, since an odd count has its padding written.
        Self(unsafe { transmute::<Limbs<9>, [int32x4_t; 5]>(limbs) }, PhantomData)
    }

    #[inline(always)]
    pub const fn limbs(self) -> Limbs<9> {
        // SAFETY: both are twenty integers.
        unsafe { transmute::<[int32x4_t; 5], Limbs<9>>(self.0) }
    }

    #[inline(always)]
    pub fn join(Vectors(a, _): &Vectors<M, 3>, Vectors(b, _): &Vectors<M, 3>) -> Self {
        // SAFETY: `has_neon` means that the target has NEON, and these intrinsics only touch registers.
        let (low, high) = unsafe { (|i: usize| vzip1q_s32(a[i], b[i]), |i: usize| vzip2q_s32(a[i], b[i])) };
        Self([low(0), high(0), low(1), high(1), low(2)], PhantomData)
    }

    #[inline(always)]
    pub fn split(self) -> [Vectors<M, 3>; 2] {
        let [a, b, c, d, top] = self.0;
        // SAFETY: `has_neon` means that the target has NEON, and these intrinsics only touch registers.
        unsafe {
            [
                Vectors([vuzp1q_s32(a, b), vuzp1q_s32(c, d), top], PhantomData),
                Vectors([vuzp2q_s32(a, b), vuzp2q_s32(c, d), vrev64q_s32(top)], PhantomData),
            ]
        }
    }
}

impl<M: Tower> Vectors<M, 5> {
    /// Two integers times 2^`shift`, as unsigned limbs. Limbs from general registers would come by `fmov`, which DIT does
    /// not cover.
    #[inline(always)]
    pub fn unpack<const L: usize>([first, second]: [&[u64]; 2], shift: usize) -> Self {
        let (first, second, width) = (&first[..L], &second[..L], Radix::<M, 9>::WIDTH);
        // SAFETY: the target has NEON, and each load reads one word through a reference.
        unsafe {
            let (zero, mask) = (vdupq_n_u64(0), vdupq_n_u32((1 << width) - 1));
            let mut words = [zero; 5];
            for i in 0..L {
                words[i] = vcombine_u64(vld1_u64(&first[i]), vld1_u64(&second[i]));
            }
            let left = |word: usize, bits: i64| vshlq_u64(words[word], vdupq_n_s64(bits));
            let limb = |i: usize| {
                let Some(start) = (i * width).checked_sub(shift) else { return left(0, shift as i64) };
                let (word, offset) = (start / 64, start % 64);
                let low = left(word, -(offset as i64));
                if offset + width > 64 { vorrq_u64(low, left(word + 1, 64 - offset as i64)) } else { low }
            };
            let two = |low, high| {
                let halves = vuzp1q_u32(vreinterpretq_u32_u64(low), vreinterpretq_u32_u64(high));
                vreinterpretq_s32_u32(vandq_u32(halves, mask))
            };
            let from = |i: usize| two(limb(i), limb(i + 1));
            Self([from(0), from(2), from(4), from(6), two(limb(8), zero)], PhantomData)
        }
    }
}

impl<M: Tower, const COUNT: usize> Vectors<M, COUNT> {
    #[inline(always)]
    pub fn select<const CANDIDATES: usize>(candidates: [&Self; CANDIDATES], masks: &[Mask; CANDIDATES]) -> Self {
        let mut chosen = *candidates[0];
        // The compiler unrolls a range, but not a chain of iterators.
        for i in 1..CANDIDATES {
            let mask = masks[i];
            for (vector, offered) in chosen.0.iter_mut().zip(candidates[i].0) {
                // SAFETY: `has_neon` means that the target has NEON, and these intrinsics only touch registers.
                *vector = unsafe { vbslq_s32(vreinterpretq_u32_u64(vdupq_n_u64(mask.word())), offered, *vector) };
            }
        }
        chosen
    }
}

impl<M: Tower, const COUNT: usize> Stepwise for Vectors<M, COUNT> {
    #[inline(always)]
    fn apply<O: Operation>(&mut self, term: &Self) {
        let width = Radix::<M, 9>::WIDTH as i32;
        // SAFETY: `has_neon` means that the target has NEON, and these intrinsics only touch registers.
        unsafe {
            let one_limb_up =
                |low, high| if COUNT == 5 { vextq_s32::<2>(low, high) } else { vextq_s32::<3>(low, high) };
            let mut previous = vdupq_n_s32(0);
            for i in 0..COUNT {
                let (x, y) = (self.0[i], term.0[i]);
                self.0[i] = match O::STEP {
                    Step::Add => vaddq_s32(x, y),
                    Step::Subtract => vsubq_s32(x, y),
                    Step::Negate => vnegq_s32(x),
                    Step::Times(factor) => vmulq_n_s32(x, factor as i32),
                    Step::Conjugate => vtrn1q_s32(x, vrev64q_s32(vnegq_s32(x))),
                    Step::XiConjugate => vmlaq_n_s32(vtrn1q_s32(vrev64q_s32(x), vnegq_s32(x)), x, M::XI as i32),
                    Step::Xi => {
                        let wrapped = vmlaq_n_s32(vtrn1q_s32(vrev64q_s32(vnegq_s32(x)), x), x, M::XI as i32);
                        if M::XI == 1 {
                            wrapped
                        } else if i + 1 == COUNT {
                            vaddq_s32(wrapped, one_limb_up(previous, previous))
                        } else {
                            let carry = vqrdmulhq_n_s32(x, (M::XI as i32) << (31 - width));
                            let incoming = one_limb_up(core::mem::replace(&mut previous, carry), carry);
                            vaddq_s32(vsubq_s32(wrapped, vshlq_s32(carry, vdupq_n_s32(width))), incoming)
                        }
                    }
                    Step::Carry if i + 1 == COUNT => vaddq_s32(x, one_limb_up(previous, previous)),
                    Step::Carry => {
                        // A rounding shift, which DIT does not cover as an instruction of its own.
                        let carry = vqrdmulhq_n_s32(x, 1 << (31 - width));
                        let incoming = one_limb_up(core::mem::replace(&mut previous, carry), carry);
                        vaddq_s32(vsubq_s32(x, vshlq_s32(carry, vdupq_n_s32(width))), incoming)
                    }
                    _ => unreachable!("a step for wide values"),
                };
            }
        }
    }
}

/// `factor·x`, by shifts and additions: NEON has no 64-bit multiplication.
#[inline(always)]
fn scale(x: int64x2_t, factor: u32) -> int64x2_t {
    // SAFETY: `has_neon` means that the target has NEON, and these intrinsics only touch registers.
    unsafe {
        let shifted = |mut value: int64x2_t, bits: u32| {
            if bits > 0 {
                value = vshlq_s64(value, vdupq_n_s64(bits.into()));
                // Or the compiler rebuilds the multiplication and moves it to the scalar unit.
                asm!("/* {0:v} */", inout(vreg) value, options(pure, nomem, nostack, preserves_flags));
            }
            value
        };
        match factor {
            0 => vdupq_n_s64(0),
            _ if factor.is_power_of_two() => shifted(x, factor.ilog2()),
            _ if (factor + 1).is_power_of_two() => vsubq_s64(shifted(x, (factor + 1).ilog2()), x),
            _ => (0..8)
                .filter(|bit| factor >> bit & 1 == 1)
                .fold(vdupq_n_s64(0), |sum, bit| vaddq_s64(sum, shifted(x, bit))),
        }
    }
}

impl<M: Tower> Columns<M> {
    /// Runs all the steps on a few columns at a time, so that a sum needs few registers beside those of its terms.
    #[inline(always)]
    pub fn combine<S: Steps>(terms: Terms<Self>) -> Self {
        const { assert!(S::XI_STEPS <= 1, "a group hands on one carry") };
        let mut total = *terms[0];
        // SAFETY: `has_neon` means that the target has NEON, and this intrinsic only touches a register.
        let carry = unsafe { vdupq_n_s64(0) };
        let carry = total.set_group::<S, 0, 4>(terms, carry);
        let carry = total.set_group::<S, 4, 4>(terms, carry);
        let carry = total.set_group::<S, 8, 4>(terms, carry);
        total.set_group::<S, 12, 5>(terms, carry);
        total
    }

    /// Gives the carry into the next group.
    #[inline(always)]
    fn set_group<S: Steps, const START: usize, const LEN: usize>(
        &mut self,
        [a, b, c, d]: Terms<Self>,
        carry: int64x2_t,
    ) -> int64x2_t {
        let group = |term: &Self| Group::<M, START, LEN> {
            columns: core::array::from_fn(|i| term.0[START + i]),
            carry,
            modulus: PhantomData,
        };
        let total = S::evaluate([&group(a), &group(b), &group(c), &group(d)]);
        for (place, mut column) in self.0[START..].iter_mut().zip(total.columns) {
            // Keeps the sum in its place among the kernels. The compiler would put it off, and spill its terms.
            // SAFETY: the template is a comment, so nothing runs.
            unsafe { asm!("/* {0:v} */", inout(vreg) column, options(nomem, nostack, preserves_flags)) };
            *place = column;
        }
        total.carry
    }
}

/// `LEN` columns from `START` on, and the carry that a product with ξ takes in and gives out.
#[derive(Clone, Copy)]
struct Group<M, const START: usize, const LEN: usize> {
    columns: [int64x2_t; LEN],
    carry: int64x2_t,
    modulus: PhantomData<M>,
}

impl<M: Tower, const START: usize, const LEN: usize> Stepwise for Group<M, START, LEN> {
    #[inline(always)]
    fn apply<O: Operation>(&mut self, term: &Self) {
        let width = Radix::<M, 9>::WIDTH as i64;
        // SAFETY: `has_neon` means that the target has NEON, and these intrinsics only touch registers.
        unsafe {
            for i in 0..LEN {
                let (mut x, y) = (self.columns[i], term.columns[i]);
                self.columns[i] = match O::STEP {
                    Step::Add => vaddq_s64(x, y),
                    Step::Subtract => vsubq_s64(x, y),
                    Step::Negate => vnegq_s64(x),
                    Step::Times(factor) => scale(x, factor),
                    Step::Xi | Step::XiLessOne | Step::XiConjugate => {
                        if Radix::<M, 9>::CARRIES_BEFORE_XI {
                            let kept = vandq_s64(x, vdupq_n_s64(if START + i < 16 { (1 << width) - 1 } else { -1 }));
                            (x, self.carry) = (vaddq_s64(kept, self.carry), vshlq_s64(x, vdupq_n_s64(-width)));
                        }
                        let (real, subtracts_i) = O::STEP.complex_factor(M::XI);
                        let (low, high) = if subtracts_i { (x, vnegq_s64(x)) } else { (vnegq_s64(x), x) };
                        vaddq_s64(scale(x, real as u32), vextq_s64::<1>(low, high))
                    }
                    _ => unreachable!("a step for pairs"),
                };
            }
        }
    }
}
