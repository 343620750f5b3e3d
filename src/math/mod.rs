//! Integers at compile time, bits of words, and what defines a field: its modulus and its tower.

mod constant;
mod digits;
mod int;
pub mod limb_count;
mod modulus;
mod residues;
mod tower;
pub mod words;

pub use constant::{Constant, Imaginary, InBothLanes, Multiple, Small};
pub use digits::{Digits, recode};
pub use int::Int;
pub use modulus::{Modulus, Sizes};
pub use tower::{Complex, ComplexResidue, Frobenius, Tower, Twist, TwistFrobenius};
