//! Computes pairings on the coprocessor in `hardware/rtl`. It needs no standard library and no allocator.
//! `docs/hardware.md` is the manual.
//!
//! ```no_run
//! use neon_pairing::{bn254_nogami::*, prelude::*};
//! use neon_pairing_driver::{Coprocessor, MemoryMapped};
//!
//! // SAFETY: the design has the core at this address, and nothing else uses it.
//! let bus = unsafe { MemoryMapped::new(0x43c0_0000 as *mut u32) };
//! let mut core = Coprocessor::<neon_pairing::Bn254Nogami, _>::open(bus)?;
//!
//! let (p, q) = (G1Affine::generator(), G2Affine::generator());
//! assert_eq!(core.pairing(&p, &q)?, neon_pairing::pairing(&p, &q));
//! assert_eq!(core.pairing_product([(&p, &q), (&-p, &q)])?, Gt::identity());
//! # Ok::<(), neon_pairing_driver::Error>(())
//! ```

#![no_std]

mod bus;
mod coprocessor;
mod error;
mod registers;

pub use bus::{Bus, MemoryMapped};
pub use coprocessor::{Coprocessor, curve_id};
pub use error::Error;
