//! The NEON back ends. `docs/neon.md` explains the layout, the kernels and their bounds.

/// Assembles one kernel from the instruction set's macros, the given symbols and the files' bodies.
macro_rules! kernel {
    ($($file:literal)+, $($symbol:ident = $value:expr),* $(,)?) => {
        core::arch::naked_asm!(
            $(concat!(".set .Lnp_", stringify!($symbol), ", {", stringify!($symbol), "}"),)*
            instruction_set!(),
            include_str!("common.s"),
            $(include_str!($file),)+
            include_str!("epilogue.s"),
            $($symbol = const $value,)*
        )
    };
}

#[cfg(target_arch = "aarch64")]
macro_rules! instruction_set {
    () => {
        include_str!("aarch64.s")
    };
}

#[cfg(target_arch = "arm")]
macro_rules! instruction_set {
    () => {
        include_str!("armv7.s")
    };
}

mod convert;
#[cfg(target_arch = "aarch64")]
mod resident;
#[cfg(feature = "methods")]
pub mod rows;
mod streamed;
#[cfg(test)]
mod tests;
#[cfg(target_arch = "aarch64")]
mod vectors;

#[cfg(target_arch = "aarch64")]
pub use resident::Resident;
pub use streamed::Streamed;

use super::Arithmetic;
use crate::params::Modulus;

/// Two residues, limb by limb, and one unused limb that fills the last vector.
#[derive(Clone, Copy, Debug)]
#[repr(C, align(8))]
pub struct Limbs<const N: usize> {
    pub limbs: [[i32; 2]; N],
    pub padding: [i32; 2],
}

/// Maps a limb count to its back end.
pub struct Count<const N: usize>;

pub trait Choose {
    type Neon<M: Modulus, const L: usize>: Arithmetic<Curve = M::Curve>;
}

macro_rules! streamed {
    ($($limbs:literal)*) => {$(
        impl Choose for Count<$limbs> {
            type Neon<M: Modulus, const L: usize> = Streamed<M, L, $limbs>;
        }
    )*};
}
streamed!(11 13 15 17 19 21 23);
#[cfg(target_arch = "arm")]
streamed!(9);

#[cfg(target_arch = "aarch64")]
impl Choose for Count<9> {
    type Neon<M: Modulus, const L: usize> = Resident<M, L>;
}
