//! AArch64: the NEON back end, and the assembly that the portable one uses there.

pub mod carries;
#[cfg(has_neon)]
mod choice;
#[cfg(has_neon)]
mod cores;
pub mod dit;
pub mod divsteps;
#[cfg(not(multiplies_halves))]
pub mod four_words;
#[cfg(any(has_neon, multiplies_halves))]
pub mod half_words;
#[cfg(has_neon)]
mod lanes;
#[cfg(has_neon)]
mod neon;
#[cfg(has_neon)]
mod race;
#[cfg(has_neon)]
pub mod resident;
#[cfg(not(multiplies_halves))]
pub mod row;
#[cfg(has_neon)]
pub mod vectors;
#[cfg(has_neon)]
pub mod wide_core;

#[cfg(has_neon)]
pub use neon::Aarch64Neon;

/// Marks a kernel that has a calling convention of its own. In an ELF library, lazy binding would otherwise run
/// its resolver over the operands. Apple's and Windows's linkers bind a call inside one image directly.
#[cfg(not(any(multiplies_halves, target_vendor = "apple", windows)))]
macro_rules! variant_convention {
    () => {
        ".variant_pcs {kernel}"
    };
}

#[cfg(all(not(multiplies_halves), any(target_vendor = "apple", windows)))]
macro_rules! variant_convention {
    () => {
        ""
    };
}
#[cfg(not(multiplies_halves))]
use variant_convention;
