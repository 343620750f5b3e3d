//! Montgomery arithmetic: its traits, the back ends, and the choice among them. All `unsafe` is here.
#![allow(unsafe_code)]

/// The list of back ends, which it hands to `$callback`. The last one that suits the core and the work is chosen.
///
/// Each has its name, its folder and the builds that hold it. The folder has a type of the variant's name, which
/// implements [`Detect`] and [`ForSizes`].
macro_rules! back_ends {
    ($callback:ident $arguments:tt) => {
        $crate::arch::$callback! { $arguments
            /// Scalar code for every CPU, with a multiplier in assembly on ARMv7.
            Portable = "portable" in portable if all();
            /// NEON on 64-bit ARM.
            Aarch64Neon = "aarch64-neon" in aarch64 if all(has_neon, target_arch = "aarch64");
            /// NEON on 32-bit ARM.
            Armv7Neon = "armv7-neon" in armv7 if all(has_neon, target_arch = "arm");
            /// MULX and ADX on x86-64.
            X86_64Adx = "x86-64-adx" in x86_64 if has_adx;
        }
    };
}
pub(crate) use back_ends;

#[cfg(has_a64)]
mod aarch64;
#[cfg(has_umaal)]
mod armv7;
#[cfg(any(has_limbs, test))]
mod limbs;
#[cfg(has_neon)]
mod neon;
pub mod portable;
#[cfg(all(target_arch = "wasm32", target_feature = "simd128"))]
mod wasm32;
#[cfg(has_adx)]
mod x86_64;

mod arithmetic;
mod dispatch;
mod exported;
pub mod invert;
mod mask;
pub mod model;
pub mod montgomery;
#[cfg(feature = "methods")]
pub mod papers;
pub mod products;
pub mod secrecy;
pub mod steps;
mod stored;

pub use arithmetic::{Arithmetic, Direct, Grouping, Timing, product};
pub use dispatch::{
    Backend, Backends, Detect, DirectBackends, Dispatchable, ForSizes, Runnable, Work, multiplies_halves,
};
pub(crate) use dispatch::{declare_back_ends, dispatch, match_back_ends};
pub use mask::{Mask, are_equal, from_memory, opaque};
#[cfg(feature = "alloc")]
pub use secrecy::Scratch;
pub(crate) use secrecy::secretly;
pub use secrecy::{Depth, with_data_independent_timing};
pub use stored::{Contents, Stored};
pub(crate) use stored::{declare_room, stored_type};
