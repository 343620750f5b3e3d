//! `run.mjs` calls these. A failed check reaches it as text.
#![no_std]

extern crate alloc;

use alloc::vec::Vec;
use alloc::{format, vec};
use core::hint::black_box;
use core::iter::successors;

use neon_pairing::prelude::*;
use neon_pairing::*;

#[global_allocator]
static ALLOCATOR: dlmalloc::GlobalDlmalloc = dlmalloc::GlobalDlmalloc;

// SAFETY: `run.mjs` defines them so, and only reads the text.
#[link(wasm_import_module = "host")]
unsafe extern "C" {
    safe fn print(text: *const u8, len: usize);
    safe fn milliseconds() -> f64;
}

fn say(text: &str) {
    print(text.as_ptr(), text.len());
}

#[panic_handler]
fn report(panic: &core::panic::PanicInfo) -> ! {
    say(&format!("{panic}"));
    core::arch::wasm32::unreachable()
}

/// The points P, 2P, 3P and so on, and a scalar for each.
fn terms<C: PairingCurve>(len: usize, k: C::Scalar) -> (Vec<G1Affine<C>>, Vec<C::Scalar>) {
    let p = C::G1::generator();
    let multiples: Vec<_> = successors(Some(p), |multiple| Some(multiple + p)).take(len).collect();
    let mut points = vec![G1Affine::identity(); len];
    C::G1::batch_normalize(&multiples, &mut points);
    (points, successors(Some(k), |scalar| Some(scalar.square() + k)).take(len).collect())
}

fn check<C: PairingCurve>() {
    let frozen = |name: &str| {
        let label = format!("{} {name} ", C::NAME);
        let text = include_str!("../../suite/frozen.txt").lines().find_map(|line| line.strip_prefix(&label));
        base16ct::lower::decode_vec(text.expect(&label)).expect(&label)
    };
    let k = C::Scalar::from(3).pow_vartime([1000]);
    assert_eq!(k.to_be_bytes().as_ref(), frozen("Fr-big-endian"));
    let (p, q) = ((C::G1::generator() * k).to_affine(), (C::G2::generator() * k).to_affine());
    assert_eq!(G1Affine::from_slice(&frozen("G1-point")), Ok(p));
    assert_eq!(G2Affine::from_slice(&frozen("G2-point")), Ok(q));
    let value = pairing(&p, &q);
    assert_eq!(Gt::from_slice(&frozen("Gt")), Ok(value));
    assert_eq!(pairing(&G1Affine::generator(), &q) * k, value);

    let (points, scalars) = terms::<C>(100, k);
    let total: C::Scalar = (1..).map(C::Scalar::from).zip(&scalars).map(|(index, scalar)| index * scalar).sum();
    assert_eq!(C::G1::msm_vartime(&points, &scalars), Ok(C::G1::generator() * total));
    say(&format!("{}: the known answers hold", C::NAME));
}

fn time<C: PairingCurve>() {
    fn least_time<T>(runs: usize, work: impl Fn() -> T) -> f64 {
        let once = |_| {
            let start = milliseconds();
            black_box(work());
            milliseconds() - start
        };
        (0..runs).map(once).fold(f64::MAX, f64::min)
    }
    let (points, scalars) = terms::<C>(1 << 12, C::Scalar::TWO_INV);
    let one_pairing = least_time(200, || pairing(black_box(&points[1]), &G2Affine::generator()));
    let msm = least_time(10, || C::G1::msm_vartime(black_box(&points), &scalars));
    say(&format!("{}: a pairing takes {one_pairing:.2} ms, and an MSM of 4,096 points {msm:.0} ms", C::NAME));
}

// SAFETY: no other symbol has this name.
#[unsafe(no_mangle)]
pub extern "C" fn known_answers() {
    __on_built_in_curves!(check).iter().for_each(|check| check());
}

// SAFETY: no other symbol has this name.
#[unsafe(no_mangle)]
pub extern "C" fn times() {
    time::<AltBn128>();
    time::<Bls12_381>();
}
