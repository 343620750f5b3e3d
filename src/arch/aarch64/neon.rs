//! When NEON runs on AArch64, and which of its two arithmetics. It never multiplies whole words.

use super::choice::neon_wins;
use super::cores::Class;
use super::half_words::HalfWords;
use super::resident::Resident;
use crate::arch::neon::{IS_FORCED, Streamed};
use crate::arch::portable::Canonical;
use crate::arch::{Detect, ForSizes, Work};
use crate::math::Tower;

pub struct Aarch64Neon;

impl Detect for Aarch64Neon {
    const HAS_OWN_DIRECT: bool = true;

    /// `has_neon` means that the target has it. The kernels suit themselves to the core, even if no choice is left.
    fn runs_here() -> bool {
        Class::last_seen();
        true
    }

    #[inline(always)]
    fn wins_here(work: Work, limb_cost: usize) -> bool {
        IS_FORCED || neon_wins(work, limb_cost)
    }
}

impl<const WORDS: usize> ForSizes<WORDS, 9> for Aarch64Neon {
    type Arithmetic<T: Tower> = Resident<T, WORDS>;
    type Direct<T: Tower> = Canonical<T, WORDS, HalfWords>;
}

macro_rules! streamed {
    ($($limbs:literal)*) => {$(
        impl<const WORDS: usize> ForSizes<WORDS, $limbs> for Aarch64Neon {
            type Arithmetic<T: Tower> = Streamed<T, WORDS, $limbs>;
            type Direct<T: Tower> = Canonical<T, WORDS, HalfWords>;
        }
    )*};
}
streamed!(11 13 14 15 17 19 21 23);
