//! What the two NEON back ends share. `docs/neon.md` explains the layout, the kernels and their bounds.

mod streamed;
#[cfg(test)]
mod tests;

use core::sync::atomic::AtomicU8;

pub use streamed::Streamed;

/// Assembles one kernel from the instruction set's macros, the given symbols and the files beside the caller.
///
/// Every folder that calls it is a neighbour of this one, so the paths hold from each.
macro_rules! kernel {
    ($($file:literal)+, $($symbol:ident = $value:expr),* $(,)?) => {
        core::arch::naked_asm!(
            $(concat!(".set .Lnp_", stringify!($symbol), ", {", stringify!($symbol), "}"),)*
            ".set .Lnp_windows, {windows}",
            $crate::arch::neon::instructions!(),
            include_str!("../neon/common.s"),
            $(include_str!($file),)+
            include_str!("../neon/epilogue.s"),
            $($symbol = const $value,)*
            windows = const cfg!(windows) as u8,
        )
    };
}
pub(crate) use kernel;

/// A [`kernel!`] for the product of kind `$kind`, which the file gets as named flags.
macro_rules! product_kernel {
    ($($file:literal)+, $kind:expr, $($symbols:tt)*) => {
        $crate::arch::neon::kernel!(
            $($file)+,
            complex = ($kind == $crate::arch::product::COMPLEX) as u8,
            square = matches!($kind, $crate::arch::product::SQUARE | $crate::arch::product::LESS_SQUARED_DIFFERENCE) as u8,
            less_difference = ($kind == $crate::arch::product::LESS_SQUARED_DIFFERENCE) as u8,
            lane_squares = ($kind == $crate::arch::product::LANE_SQUARES) as u8,
            $($symbols)*
        )
    };
}
pub(crate) use product_kernel;

#[cfg(target_arch = "aarch64")]
macro_rules! instructions {
    () => {
        include_str!("../aarch64/instructions.s")
    };
}

#[cfg(target_arch = "arm")]
macro_rules! instructions {
    () => {
        concat!($crate::arch::armv7::architecture!(), include_str!("../armv7/instructions.s"))
    };
}
pub(crate) use instructions;

/// How much of a product the scalar multiplier takes beside NEON: none at zero, and on AArch64 so many columns, with
/// `MAY_ROUND` and `IS_WIDE` above them. Detection sets it for the core, and any value gives the same residues.
pub static KERNEL_CHOICE: AtomicU8 = AtomicU8::new(0);

/// The core has no DIT, so nothing is lost by the rounding shifts, which that does not cover.
#[cfg(target_arch = "aarch64")]
pub const MAY_ROUND: u8 = 4;

/// NEON has several multipliers, and takes the kernels of `aarch64::wide_core`.
#[cfg(target_arch = "aarch64")]
pub const IS_WIDE: u8 = 8;

/// Whether the build asks for NEON whatever the CPU says.
pub const IS_FORCED: bool = cfg!(neon_pairing_backend = "neon");

/// A bit of `AT_HWCAP`.
#[cfg(any(target_os = "linux", target_os = "android"))]
pub fn kernel_reports(bit: u32) -> bool {
    // SAFETY: `getauxval` only reads the auxiliary vector, and returns zero for a key that is absent.
    unsafe { libc::getauxval(libc::AT_HWCAP) >> bit & 1 == 1 }
}

#[cfg(not(any(target_os = "linux", target_os = "android")))]
pub fn kernel_reports(_: u32) -> bool {
    false
}
