//! The byte formats of other libraries, for moving data to and from them.
//!
//! They are tested on the 254-bit curves, and arkworks' on BLS12-381 too, where it writes points as this crate does. On any
//! other curve, the layout is carried over and may be nobody's. All three write a scalar as
//! [`to_repr`](ff::PrimeField::to_repr) does, and
//! [`from_le_slice`](crate::BnField::from_le_slice) reads it.
//!
//! Each reader checks as much as the crate's own, and accepts only what its writer would write. **Nothing in the bytes
//! tells the formats apart**: arkworks and halo2curves give the same bit different meanings, so the wrong reader returns
//! −P half the time.
//!
//! ```
//! use neon_pairing::{alt_bn128::*, formats, prelude::*};
//!
//! let from_arkworks = formats::arkworks::write_compressed(&G2Affine::generator());
//! let point: G2Affine = formats::arkworks::read_compressed(&from_arkworks)?;
//! let for_mcl = formats::mcl::write_compressed(&point);
//! # Ok::<(), neon_pairing::Error>(())
//! ```

#[cfg(feature = "alloc")]
pub mod bulk;
mod little_endian;

use little_endian::Flags;

macro_rules! compressed {
    ($flags:expr) => {
        /// Writes x, and a flag for y.
        pub fn write_compressed<G: SourceGroup>(point: &Affine<G>) -> G::Compressed {
            $flags.write_compressed(point)
        }

        /// Reads what [`write_compressed`] writes.
        ///
        /// # Errors
        ///
        /// Those of [`Affine::from_slice`].
        pub fn read_compressed<G: SourceGroup>(bytes: &[u8]) -> Result<Affine<G>, Error> {
            $flags.read_compressed(bytes, crate::error::Trust::Nothing)
        }
    };
}

macro_rules! uncompressed {
    ($flags:expr) => {
        /// Writes x and y.
        pub fn write_uncompressed<G: SourceGroup>(point: &Affine<G>) -> G::Uncompressed {
            $flags.write_uncompressed(point)
        }

        /// Reads what [`write_uncompressed`] writes.
        ///
        /// # Errors
        ///
        /// Those of [`Affine::from_slice`].
        pub fn read_uncompressed<G: SourceGroup>(bytes: &[u8]) -> Result<Affine<G>, Error> {
            $flags.read_uncompressed(bytes, crate::error::Trust::Nothing)
        }
    };
}

/// arkworks 0.4 and later: `CanonicalSerialize` and `CanonicalDeserialize`.
pub mod arkworks {
    use super::Flags;
    pub use super::little_endian::{read_gt, write_gt};
    use crate::curves::SourceGroup;
    use crate::{Affine, Error};

    compressed!(Flags::ARKWORKS);
    uncompressed!(Flags::ARKWORKS);
}

/// halo2curves 0.7 and later: `GroupEncoding` and `UncompressedEncoding`. It has no format for Gt.
pub mod halo2curves {
    use super::Flags;
    use crate::curves::SourceGroup;
    use crate::{Affine, Error};

    compressed!(Flags::HALO2CURVES);
    uncompressed!(Flags::NONE);
}

/// mcl's `serialize` and `deserialize`, in their default mode.
pub mod mcl {
    use super::Flags;
    pub use super::little_endian::{read_gt, write_gt};
    use crate::curves::SourceGroup;
    use crate::{Affine, Error};

    compressed!(Flags::MCL);
}
