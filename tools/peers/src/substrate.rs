use substrate_bn::{AffineG1, AffineG2, Fq, Fq2, G1, G2, Gt, pairing, pairing_batch};

use crate::{Cases, Input, terms};

fn decode(bytes: &[u8]) -> Vec<(G1, G2)> {
    let term = |words: &[[u8; 32]; 6]| {
        let [x, y, x1, x0, y1, y0] = words.map(|word| Fq::from_slice(&word).unwrap());
        (AffineG1::new(x, y).unwrap().into(), AffineG2::new(Fq2::new(x0, x1), Fq2::new(y0, y1)).unwrap().into())
    };
    terms(bytes).map(term).collect()
}

pub fn add(cases: &mut Cases, input: &Input) {
    cases.library = "substrate-bn";
    let terms = decode(&input.terms);
    // Its compressed form is a sign byte and then the integer c1·p + c0.
    let (x, modulus) = (terms[0].1.x(), Fq::modulus());
    let integer = substrate_bn::arith::U512::new(&x.imaginary().into_u256(), &x.real().into_u256(), &modulus);
    let compressed: Vec<_> =
        [10].into_iter().chain(integer.0.iter().rev().flat_map(|word| word.to_be_bytes())).collect();
    cases.add("pairing", terms[0], |&(p, q)| pairing(p, q));
    cases.add_check("G2 decoding", compressed, |bytes| G2::from_compressed(bytes).is_ok());
    cases.add_check("product of 4", terms, |terms| pairing_batch(terms) == Gt::one());
    cases.add_check("EVM check of 4", input.terms.clone(), |bytes| pairing_batch(&decode(bytes)) == Gt::one());
}
