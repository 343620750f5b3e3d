//! `Serialize` and `Deserialize`, by each value's own encoding. Reading checks everything.

use group::GroupEncoding;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use super::encoded::{deserialize, serialize};
use crate::bytes::Encoding;
use crate::curves::{PairingCurve, SourceGroup};
use crate::error::Checked;
use crate::field::{Prime, ResidueBytes, Serial, TowerFields};
use crate::params::BytesOf;
use crate::{Affine, Error, Fp, Fp2, Fp6, Fp12, Gt, Projective};

macro_rules! by_encoding {
    ([$($generics:tt)*] $type:ty, $encoding:ty, $encode:expr, $decode:expr) => {
        impl<$($generics)*> Serialize for $type {
            fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
                let bytes: $encoding = $encode(self);
                serialize(&bytes, serializer)
            }
        }

        impl<'de, $($generics)*> Deserialize<'de> for $type {
            fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
                deserialize::<D, $encoding, Self>(deserializer, $decode)
            }
        }
    };
}

fn write_field<E: Encoding>(element: &impl Serial) -> E {
    let mut bytes = E::default();
    element.write(&mut bytes);
    bytes
}

fn read_field<F: Serial + Default + subtle::ConditionallySelectable>(bytes: &[u8]) -> Result<F, Error> {
    let (value, in_range) = F::read(bytes);
    Checked { value, passed: [(in_range, Error::OutOfRange)] }.into_result()
}

by_encoding!([M: Prime, const L: usize] Fp<M, L>, ResidueBytes<M, 1>, write_field, read_field);
by_encoding!([C: TowerFields] Fp2<C>, ResidueBytes<C::Tower, 2>, write_field, read_field);
by_encoding!([C: TowerFields] Fp6<C>, ResidueBytes<C::Tower, 6>, write_field, read_field);
by_encoding!([C: TowerFields] Fp12<C>, ResidueBytes<C::Tower, 12>, write_field, read_field);
by_encoding!([G: SourceGroup] Affine<G>, G::Compressed, Self::to_bytes, Self::from_slice);
by_encoding!([G: SourceGroup] Projective<G>, G::Compressed, Self::to_bytes, Self::from_slice);
by_encoding!([C: PairingCurve] Gt<C>, BytesOf<C, 12>, Self::to_bytes, Self::from_slice);

#[cfg(feature = "bls")]
mod bls {
    use super::*;
    use crate::bls::{PossessionProof, PublicKey, Signature, Variant};

    type Compressed<G> = <G as crate::curve::PointGroup>::OneCoordinate;

    by_encoding!([V: Variant] PublicKey<V>, Compressed<V::KeyGroup>, Self::to_bytes, Self::from_slice);
    by_encoding!([V: Variant] Signature<V>, Compressed<V::SignatureGroup>, Self::to_bytes, Self::from_slice);
    by_encoding!([V: Variant] PossessionProof<V>, Compressed<V::SignatureGroup>, Self::to_bytes, Self::from_slice);
}
