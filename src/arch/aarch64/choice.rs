//! Which back end wins, for each class of core and each kind of work.
//!
//! The evidence is the table in `docs/performance.md`, which `tools/armsim/choices.py` measures in model cycles.

use super::cores::Class;
use crate::arch::Work;

const NEON: usize = usize::MAX;
const PORTABLE: usize = 0;
/// Up to that of the 254-bit curves and `Bn462`.
const LOW_COST: usize = 51;
/// Up to that of `Bn638` and `Bls12_381` too.
const FAIR_COST: usize = 55;
/// Up to that of `Bn446` too, but not `Sm9`.
const HIGH_COST: usize = 60;

/// The highest [`limb_cost`](crate::math::limb_count::limb_cost) at which NEON wins.
///
/// The portable code multiplies whole words. So in the first three classes, where a thread may find itself on a core
/// that ends those early, it gets no work on secrets, even if it is the faster.
#[rustfmt::skip]
const fn most_cost(work: Work) -> [usize; 6] {
    match work {
        //                     A53        A76   Mixed     N2        V2         M1
        Work::Pairing      => [NEON,      NEON, NEON,     PORTABLE, FAIR_COST, HIGH_COST],
        Work::G2Multiple   => [NEON,      NEON, NEON,     PORTABLE, LOW_COST,  HIGH_COST],
        Work::G1Multiple   => [NEON,      NEON, NEON,     PORTABLE, PORTABLE,  LOW_COST],
        Work::G1MsmVartime => [HIGH_COST, NEON, PORTABLE, PORTABLE, PORTABLE,  PORTABLE],
        Work::G1Msm | Work::Brief
                           => [NEON,      NEON, NEON,     PORTABLE, PORTABLE,  PORTABLE],
    }
}

/// Threads move among a phone's unlike cores, so work of tens of microseconds asks where it is.
#[inline(always)]
pub fn neon_wins(work: Work, limb_cost: usize) -> bool {
    let class = if work == Work::Brief { Class::last_seen() } else { Class::here() };
    limb_cost <= most_cost(work)[class as usize]
}
