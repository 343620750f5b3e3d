//! One word times many: the only part of the back end that depends on the instruction set.

use crate::arch::words::{self, multiply_add};

/// Both functions give the top word apart. They are constant-time.
pub trait Rows: Copy {
    /// a·b.
    fn start<const L: usize>(self, a: &[u64; L], b: u64) -> ([u64; L], u64);

    /// `sum += a·b`.
    fn add<const L: usize>(self, sum: &mut [u64; L], a: &[u64; L], b: u64) -> u64;
}

/// Plain Rust. The low and the high halves of the products are added in separate chains, so that each keeps its carry
/// in the flag.
#[derive(Clone, Copy)]
pub struct Plain;

impl Plain {
    /// The low halves, the high halves a word up, and the last of those.
    #[inline(always)]
    fn halves<const L: usize>(a: &[u64; L], b: u64) -> ([u64; L], [u64; L], u64) {
        let (mut low, mut high, mut top, b) = ([0; L], [0; L], 0, in_turn(b));
        for i in 0..L {
            high[i] = top;
            (low[i], top) = multiply_add(a[i], b, 0, 0);
        }
        (low, high, top)
    }
}

impl Rows for Plain {
    #[inline(always)]
    fn start<const L: usize>(self, a: &[u64; L], b: u64) -> ([u64; L], u64) {
        let (mut low, high, top) = Self::halves(a, b);
        let carry = words::add(&mut low, &high, false);
        (low, top.wrapping_add(carry.into()))
    }

    #[inline(always)]
    fn add<const L: usize>(self, sum: &mut [u64; L], a: &[u64; L], b: u64) -> u64 {
        let (row, top) = self.start(a, b);
        top.wrapping_add(words::add(sum, &row, false).into())
    }
}

/// Keeps the rows in order. The compiler would start the products of them all at once, and run out of registers.
#[inline(always)]
#[cfg_attr(not(target_arch = "aarch64"), allow(unused_mut))]
fn in_turn(mut word: u64) -> u64 {
    #[cfg(target_arch = "aarch64")]
    // SAFETY: the template is a comment, so nothing runs.
    unsafe {
        core::arch::asm!("/* {0} */", inout(reg) word, options(nomem, nostack, preserves_flags));
    }
    word
}
