//! Timing the two multipliers of a core that nobody has described. It takes some tens of microseconds.

use core::arch::asm;

/// Each turn of a loop does the work of eight products of words, none of which waits for another.
const TURNS: u64 = 512;

/// These systems let a program read the counter.
const HAS_CLOCK: bool = cfg!(any(target_os = "linux", target_os = "android", target_os = "freebsd", windows));

/// The ticks that a loop over the instructions takes. x0 is full, so that no product ends early.
macro_rules! ticks {
    ($($instruction:literal)*) => {{
        let (start, end): (u64, u64);
        // SAFETY: the counter can be read here, and the loop changes only the registers that it names.
        unsafe {
            asm!(
                "isb",
                "mrs {start}, CNTVCT_EL0",
                "2:",
                ".rept 4",
                $($instruction,)*
                ".endr",
                "subs {turns}, {turns}, #1",
                "b.ne 2b",
                "isb",
                "mrs {end}, CNTVCT_EL0",
                start = out(reg) start,
                end = out(reg) end,
                turns = inout(reg) TURNS => _,
                in("x0") 0xb7e1_5162_8aed_2a6b_u64,
                out("x1") _, out("x2") _, out("x3") _, out("x4") _,
                out("v0") _, out("v1") _, out("v2") _, out("v3") _, out("v4") _,
                options(nomem, nostack),
            );
        }
        end.wrapping_sub(start)
    }};
}

/// The scalar multiplier's time and NEON's for the same work. Each is the best of a few, which an interrupt does not spoil.
#[cold]
pub fn run() -> Option<[u64; 2]> {
    let round = |[scalar, neon]: [u64; 2], _| {
        [
            scalar.min(ticks!("mul x1, x0, x0" "umulh x2, x0, x0" "mul x3, x0, x0" "umulh x4, x0, x0")),
            neon.min(ticks!(
                "smull v1.2d, v0.2s, v0.2s" "smull v2.2d, v0.2s, v0.2s"
                "smull v3.2d, v0.2s, v0.2s" "smull v4.2d, v0.2s, v0.2s"
            )),
        ]
    };
    HAS_CLOCK.then(|| (0..3).fold([u64::MAX; 2], round))
}
