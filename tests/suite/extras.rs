//! Batch inversion, wide reduction, Gt at half its size, text, and the optional traits.

use neon_pairing::ff::FromUniformBytes;
use neon_pairing::prelude::*;
use neon_pairing::{Error, Gt, alt_bn128};
use num_bigint::{BigInt, Sign};

use crate::harness::{TestCurve, rng};
use crate::reference::{element, size};

on_every_curve!(batch_inversion, little_endian_reduction, torus);

fn batch_inversion<C: TestCurve>() {
    let rng = &mut rng();
    let values: Vec<_> = (0..131).map(|i| if i % 64 == 2 { C::Scalar::ZERO } else { C::Scalar::random(rng) }).collect();
    for len in [0, 1, 2, 3, 128, 131] {
        let mut inverses = values[..len].to_vec();
        C::Scalar::batch_invert(&mut inverses);
        for (value, inverse) in values.iter().zip(inverses) {
            assert!(if value.is_zero().into() { inverse == *value } else { inverse * value == C::Scalar::ONE });
        }
    }
}

fn little_endian_reduction<C: TestCurve>() {
    let bytes: Vec<u8> = (0..200).map(|i| 255 - i / 3).collect();
    for len in [0, 1, 32, 33, 64, 81, 200] {
        let expected: C::Scalar = element(&BigInt::from_bytes_le(Sign::Plus, &bytes[..len]));
        assert_eq!(C::Scalar::reduce_le_slice(&bytes[..len]), expected);
    }
    let wide = alt_bn128::Fr::from_uniform_bytes(bytes.first_chunk::<64>().unwrap());
    assert_eq!(wide, element(&BigInt::from_bytes_le(Sign::Plus, &bytes[..64])));
}

fn torus<C: TestCurve>() {
    let (value, len) = (Gt::<C>::random(&mut rng()), 6 * size::<C::Fp>());
    for value in [value, -value, Gt::identity()] {
        let bytes = value.to_compressed();
        assert_eq!((bytes.len(), Gt::from_compressed_slice(&bytes)), (len, Ok(value)));
    }
    assert_eq!(Gt::<C>::identity().to_compressed()[..], vec![0; len]);
    let mut bytes = value.to_compressed();
    assert_eq!(Gt::from_compressed(&bytes).into_option(), Some(value));
    bytes[len - 1] ^= 1;
    assert_eq!(Gt::<C>::from_compressed_slice(&bytes), Err(Error::NotInSubgroup));
    assert_eq!(Gt::<C>::from_compressed(&bytes).into_option(), None);
    assert_eq!(Gt::<C>::from_compressed_slice(&vec![0xff; len]), Err(Error::OutOfRange));
    assert_eq!(Gt::<C>::from_compressed_slice(&[]), Err(Error::Length { expected: len, found: 0 }));
}

#[test]
fn values_read_well() {
    use alt_bn128::*;
    let short = |value: &dyn std::fmt::Display| value.to_string().replace(&"0".repeat(63), "");
    assert_eq!([short(&G1Projective::generator()), short(&G2Affine::identity())], ["(0x1, 0x2)", "identity"]);
    assert_eq!(short(&Fp2::xi()), "0x9 + 0x1·i");
    assert!(short(&Gt::identity()).starts_with("((0x1 + 0x0·i) + (0x0 + 0x0·i)·v + (0x0 + 0x0·i)·v²) + (("));
    let error: Box<dyn core::error::Error> = Error::NotOnCurve.into();
    assert_eq!(error.to_string(), "the point is not on the curve");
}

#[cfg(feature = "bits")]
mod bits {
    use neon_pairing::ff::{FieldBits, PrimeFieldBits};

    use super::*;
    use crate::reference::{integer, modulus};

    on_every_curve!(match_the_integer);

    fn match_the_integer<C: TestCurve>() {
        let value = |bits: FieldBits<<C::Scalar as PrimeFieldBits>::ReprBits>| {
            bits.iter().rev().fold(BigInt::ZERO, |high, bit| 2 * high + u8::from(*bit))
        };
        let scalar = C::Scalar::random(&mut rng());
        assert_eq!(
            [scalar.to_le_bits(), C::Scalar::char_le_bits()].map(value),
            [integer(&scalar), modulus::<C::Scalar>()]
        );
    }
}

#[cfg(feature = "zeroize")]
#[test]
fn zeroize_leaves_the_identity() {
    use alt_bn128::*;
    use zeroize::Zeroize;

    let (p, q) = (G1Affine::generator(), G2Affine::generator());
    let mut secrets = (Fr::ONE, p, q.to_curve(), Gt::generator(), Fr::ONE.to_repr(), G2Prepared::from(q));
    secrets.zeroize();
    let (scalar, point, other, value, bytes, prepared) = secrets;
    assert_eq!((scalar, point, other, value, bytes), Default::default());
    assert_eq!(AltBn128::multi_miller_loop(&[(&p, &prepared)]).final_exponentiation(), Gt::identity());
}

#[cfg(feature = "serde")]
mod with_serde {
    use std::fmt::Debug;

    use neon_pairing::Fp12;
    use serde::Serialize;
    use serde::de::DeserializeOwned;

    use super::*;

    on_every_curve!(round_trips);

    fn check<T: Serialize + DeserializeOwned + PartialEq + Debug>(value: T, encoding: &[u8]) {
        let digits: String = encoding.iter().map(|byte| format!("{byte:02x}")).collect();
        assert_eq!(serde_json::to_value(&value).unwrap(), digits);
        let read = |text: String| serde_json::from_value::<T>(text.into()).map_err(|error| error.to_string());
        assert_eq!(read(format!("0x{}", digits.to_uppercase())).as_ref(), Ok(&value));
        let faults = [Error::OutOfRange, Error::InvalidFlags].map(|fault| Err(fault.to_string()));
        assert!(faults.contains(&read("ff".repeat(encoding.len()))));
        assert_eq!(read("g".repeat(digits.len())), Err("a character is no hex digit".into()));
        assert_eq!(read("01".into()), Err(format!("expected {} hex digits, found 2", digits.len())));

        let binary = postcard::to_allocvec(&value).unwrap();
        assert!(binary.ends_with(encoding) && binary.len() <= encoding.len() + 2);
        assert_eq!(postcard::from_bytes::<T>(&binary), Ok(value));
        assert!(postcard::from_bytes::<T>(&[1, 0]).is_err());
    }

    fn round_trips<C: TestCurve>() {
        let rng = &mut rng();
        let (scalar, p, q, value) =
            (C::Scalar::random(rng), C::G1::random(rng), C::G2::random(rng), Gt::<C>::generator());
        check(scalar, &scalar.to_be_bytes());
        check(p, p.to_bytes().as_ref());
        check(q.to_affine(), q.to_bytes().as_ref());
        check(q.to_affine().x(), q.to_affine().to_uncompressed().rchunks(2 * size::<C::Fp>()).nth(1).unwrap());
        check(value, value.to_bytes().as_ref());
        let Fp12 { c0, c1 } = Fp12::from(value);
        let parts = [c1, c0].map(|half| [half.c2, half.c1, half.c0].map(|z| [z.c1, z.c0]));
        let bytes: Vec<_> =
            parts.as_flattened().as_flattened().iter().flat_map(|part| part.to_be_bytes().to_vec()).collect();
        check(Fp12::from(value), &bytes);
        let outside = serde_json::to_value(Fp12::from(value).double()).unwrap();
        assert_eq!(serde_json::from_value::<Gt<C>>(outside).unwrap_err().to_string(), Error::NotInSubgroup.to_string());
    }

    #[cfg(feature = "bls")]
    #[test]
    fn keys_and_signatures() {
        use neon_pairing::bls::{PublicKey, SecretKey};

        let secret = SecretKey::<alt_bn128::AltBn128>::random(&mut rng());
        check(secret.public_key(), &secret.public_key().to_bytes());
        check(secret.sign(b""), &secret.sign(b"").to_bytes());
        check(secret.prove_possession(), &secret.prove_possession().to_bytes());
        let identity = serde_json::to_value(alt_bn128::G2Affine::identity()).unwrap();
        let refusal = serde_json::from_value::<PublicKey<alt_bn128::AltBn128>>(identity).unwrap_err();
        assert_eq!(refusal.to_string(), Error::IdentityKey.to_string());
    }
}
