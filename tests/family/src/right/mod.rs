//! Each curve against its known values, on every back end.
#![cfg_attr(clippy, allow(dead_code, unused_macros, reason = "the curves are left out"))]

use std::sync::{Mutex, PoisonError};

use neon_pairing::prelude::*;
use neon_pairing::{Backend, FinalExponent, MillerLoopOutput};
use sha2::{Digest, Sha256};

/// The first half of SHA-256, in hex.
fn digest(bytes: impl AsRef<[u8]>) -> String {
    Sha256::digest(bytes)[..16].iter().map(|byte| format!("{byte:02x}")).collect()
}

fn check<C: BnCurve>([moduli, exact, fuentes]: [&str; 3]) {
    assert_eq!(digest(format!("{} {}", C::Fp::MODULUS, C::Scalar::MODULUS)), moduli);
    assert!(bool::from(C::Scalar::MULTIPLICATIVE_GENERATOR.sqrt().is_none()));
    let (p, q) = (C::G1Affine::generator(), C::G2Affine::generator());
    let (a, b) = (C::Scalar::from(3).pow_vartime([u64::MAX]), C::Scalar::from(5).pow_vartime([u64::MAX]));

    // The choice of back end is global.
    static CHOICE: Mutex<()> = Mutex::new(());
    let _turn = CHOICE.lock().unwrap_or_else(PoisonError::into_inner);
    let is_arm = cfg!(any(target_arch = "aarch64", target_arch = "arm"));
    assert_eq!(Backend::available().any(|backend| backend.to_string().ends_with("neon")), is_arm);
    for backend in Backend::available() {
        backend.activate().unwrap();
        let value = C::pairing(&p, &q);
        assert_eq!(digest(value.to_bytes()), fuentes);
        let other = MillerLoopOutput::of([(&p, &q)]).final_exponentiation_to(FinalExponent::Exact);
        assert_eq!(digest(other.to_bytes()), exact);
        let (a_p, b_q) = ((p * a).to_affine(), (q * b).to_affine());
        assert_eq!(C::pairing(&a_p, &b_q), value * (a * b));
        assert_eq!(C::G1Affine::from_slice(&a_p.to_bytes()), Ok(a_p));
        assert_eq!(C::G2Affine::from_slice(&b_q.to_bytes()), Ok(b_q));
    }
}

macro_rules! family_curve {
    ($name:ident { $($data:tt)* }, $digests:expr) => {
        mod $name {
            neon_pairing::define_curve! { Curve { $($data)* } }

            #[test]
            fn matches_the_known_values() {
                crate::right::check::<Curve>($digests);
            }
        }
    };
}

// They are data, which takes a minute to evaluate.
#[cfg(not(clippy))]
mod curves;
