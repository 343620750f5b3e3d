//! Uses every kind of NEON kernel, at the smallest and the largest size of the built-in curves.
#![no_std]

use core::hint::black_box;

use neon_pairing::generic::PairingCurve;
use neon_pairing::prelude::*;
use neon_pairing::*;

fn is_bilinear<C: PairingCurve>() -> bool {
    let (p, q, k) = black_box((G1Affine::<C>::generator(), G2Affine::generator(), C::Scalar::TWO_INV));
    pairing(&(p * k).to_affine(), &q) == pairing(&p, &q) * k
}

// SAFETY: no other symbol has this name.
#[unsafe(no_mangle)]
pub extern "C" fn neon_pairing_is_bilinear() -> bool {
    with_data_independent_timing(|| is_bilinear::<AltBn128>() && is_bilinear::<Bn638>())
}

#[panic_handler]
fn halt(_: &core::panic::PanicInfo) -> ! {
    loop {
        core::hint::spin_loop();
    }
}
