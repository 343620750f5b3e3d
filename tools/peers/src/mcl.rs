//! mcl's curve is global, so each curve's cases must have run before the next are made.

use mcl_rust::{CurveType, G1, G2, GT, init, pairing};

use crate::{Cases, Input, terms};

// `mcl_rust` lacks the loop that shares its squarings, which is mcl's fast way to a product.
unsafe extern "C" {
    fn mclBn_millerLoopVec(value: *mut GT, p: *const G1, q: *const G2, count: usize);
}

fn add_pairing(cases: &mut Cases, operation: &str, points: (G1, G2)) {
    cases.library = "mcl";
    cases.add(operation, points, |(p, q)| {
        let mut value = GT::zero();
        pairing(&mut value, p, q);
        value
    });
}

pub fn add_alt_bn128(cases: &mut Cases, input: &Input) {
    assert!(init(CurveType::SNARK));
    let term = |words: &[[u8; 32]; 6]| {
        let [x, y, x1, x0, y1, y0] = words.map(|word| word.map(|byte| format!("{byte:02x}")).concat());
        let (p, q) = (G1::from_str(&format!("1 {x} {y}"), 16), G2::from_str(&format!("1 {x0} {x1} {y0} {y1}"), 16));
        (p.unwrap(), q.unwrap())
    };
    let (p, q): (Vec<_>, Vec<_>) = terms(&input.terms).map(term).unzip();
    add_pairing(cases, "pairing", (p[0].clone(), q[0].clone()));
    cases.add_check("product of 4", (p, q), |(p, q)| {
        let (mut product, mut value) = (GT::zero(), GT::zero());
        // SAFETY: both lists hold that many points, in mcl's own layout.
        unsafe { mclBn_millerLoopVec(&mut product, p.as_ptr(), q.as_ptr(), p.len()) };
        mcl_rust::final_exp(&mut value, &product);
        value.is_one()
    });
}

pub fn add_nogami(cases: &mut Cases) {
    assert!(init(CurveType::BN254));
    let (mut p, mut q) = (G1::zero(), G2::zero());
    assert!(p.set_hash_of(b"p") && q.set_hash_of(b"q"));
    let (mut affine_p, mut affine_q) = (G1::zero(), G2::zero());
    G1::normalize(&mut affine_p, &p);
    G2::normalize(&mut affine_q, &q);
    add_pairing(cases, "Nogami pairing", (affine_p, affine_q));
}
