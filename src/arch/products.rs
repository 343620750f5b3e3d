//! Products of words and half-words, in the instructions whose time does not depend on their operands.
//!
//! The Cortex-A53 and its like end a 64-bit multiply early on a short operand, and the Cortex-M3 a 32 × 32 → 64-bit one.

/// On AArch64 it is assembly, or the compiler could widen it, or fuse it into the sequence of Cortex-A53 erratum 835769.
#[inline(always)]
pub fn unsigned(a: u32, b: u32) -> u64 {
    #[cfg(has_a64)]
    {
        let product;
        // SAFETY: it touches only its operands.
        unsafe {
            core::arch::asm!(
                "umull {}, {:w}, {:w}", lateout(reg) product, in(reg) a, in(reg) b,
                options(pure, nomem, nostack, preserves_flags),
            );
        }
        product
    }
    #[cfg(multiplies_quarters)]
    {
        let hidden = |value: u32| super::mask::opaque(value as isize) as u32;
        // Parts that the compiler knows to be equal would become one long multiply again.
        let (b, part) = (hidden(b), |a: u32, b: u32| u64::from(hidden((a & 0xffff) * (b & 0xffff))));
        (part(a, b) | part(a >> 16, b >> 16) << 32) + (part(a >> 16, b) << 16) + (part(a, b >> 16) << 16)
    }
    #[cfg(not(any(has_a64, multiplies_quarters)))]
    u64::from(a).wrapping_mul(b.into())
}

#[inline(always)]
pub fn signed(a: i32, b: i32) -> i64 {
    #[cfg(has_a64)]
    {
        let product;
        // SAFETY: it touches only its operands.
        unsafe {
            core::arch::asm!(
                "smull {}, {:w}, {:w}", lateout(reg) product, in(reg) a, in(reg) b,
                options(pure, nomem, nostack, preserves_flags),
            );
        }
        product
    }
    #[cfg(multiplies_quarters)]
    {
        // As an unsigned number, a negative one is 2³² too large.
        let excess = |a: i32, b: i32| super::Mask::sign(a as isize).signed() as i32 & b;
        unsigned(a as u32, b as u32).wrapping_sub((excess(a, b).wrapping_add(excess(b, a)) as u64) << 32) as i64
    }
    #[cfg(not(any(has_a64, multiplies_quarters)))]
    i64::from(a).wrapping_mul(b.into())
}

/// [`signed`] for each of `row`. The compiler would wait for each lone product, so on AArch64 they go in threes.
#[cfg(any(has_limbs, test))]
#[inline(always)]
pub fn signed_row<const N: usize>(factor: i32, row: &[i32; N]) -> [i64; N] {
    let mut products = [0; N];
    #[cfg(has_a64)]
    for i in 0..N / 3 {
        let (x, y, z);
        // SAFETY: it touches only its operands.
        unsafe {
            core::arch::asm!(
                "smull {0}, {3:w}, {6:w}", "smull {1}, {4:w}, {6:w}", "smull {2}, {5:w}, {6:w}",
                out(reg) x, out(reg) y, out(reg) z, in(reg) row[3 * i], in(reg) row[3 * i + 1], in(reg) row[3 * i + 2],
                in(reg) factor, options(pure, nomem, nostack, preserves_flags),
            );
        }
        (products[3 * i], products[3 * i + 1], products[3 * i + 2]) = (x, y, z);
    }
    for i in if cfg!(has_a64) { N - N % 3 } else { 0 }..N {
        products[i] = signed(factor, row[i]);
    }
    products
}

/// `a·b + c + d`, which always fits, as its low and high word.
#[inline(always)]
pub fn multiply_add(a: u64, b: u64, c: u64, d: u64) -> (u64, u64) {
    if cfg!(target_pointer_width = "64") {
        let sum = u128::from(a) * u128::from(b) + u128::from(c) + u128::from(d);
        (sum as u64, (sum >> 64) as u64)
    } else {
        multiply_add_by_halves(a, b, c, d)
    }
}

/// The same in four parts, each of which is one `umaal` on 32-bit ARM.
#[inline(always)]
pub fn multiply_add_by_halves(a: u64, b: u64, c: u64, d: u64) -> (u64, u64) {
    let low = |word: u64| u64::from(word as u32);
    // Nothing wraps. Saying so keeps overflow checks out of a debug build's inner loop.
    let part = |a: u64, b: u64, c: u64, d: u64| unsigned(a as u32, b as u32).wrapping_add(low(c)).wrapping_add(low(d));
    let first = part(a, b, c, d);
    let second = part(a >> 32, b, c >> 32, first >> 32);
    let third = part(a, b >> 32, second, d >> 32);
    (first & 0xffff_ffff | third << 32, part(a >> 32, b >> 32, second >> 32, third >> 32))
}
