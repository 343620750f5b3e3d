//! The execution units of `hardware/rtl`, as the compiler sees them. `pairing_core.sv` refuses other figures.

use crate::machine::{Timing, Units};
use crate::{Error, Machine};

const PIECE_BITS: u64 = 17;
const FAST_BITS: u64 = 255;

/// The coprocessor's adder and multipliers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Unit {
    /// One pipelined multiplier on 30 DSP blocks, for a prime of up to 254 bits.
    Fast,
    /// Winograd's batch of word-serial multipliers, for any curve.
    Paper {
        /// From 1 to 12.
        multipliers: usize,
    },
}

/// A unit for one prime.
pub struct Shape {
    pub timing: Timing,
    pub word_bits: u64,
    /// A word holds its element times two to this power.
    pub montgomery_bits: u64,
}

impl Unit {
    pub(super) fn shape(self, prime_bits: u64) -> Result<Shape, Error> {
        let preset = |name| Machine::preset(name).ok_or_else(|| Error::new("a preset is broken"));
        let Self::Paper { multipliers: count } = self else {
            require!(
                prime_bits < FAST_BITS,
                "the fast unit takes primes of up to 254 bits, and this one has {prime_bits}: use the paper unit"
            );
            return Ok(Shape { timing: preset("fast")?.0, word_bits: FAST_BITS, montgomery_bits: FAST_BITS + 1 });
        };
        require!((1..=12).contains(&count), "the paper unit has 1 to 12 multipliers, not {count}");
        // Orup's modulus is two pieces longer than the prime, and a word may be twice that.
        let word_bits = prime_bits + 2 * PIECE_BITS + 1;
        let pieces = word_bits.div_ceil(PIECE_BITS);
        let latency = 3 * pieces as usize + 9;
        let timing = Timing { multipliers: Units { count, latency, interval: latency + 2 }, ..preset("paper")?.0 };
        Ok(Shape { timing, word_bits, montgomery_bits: PIECE_BITS * (pieces + 1) })
    }
}
