//! Public test vectors, which stay outside the repository: `NEON_PAIRING_VECTORS=folder cargo test -- --ignored`.

use neon_pairing::prelude::*;
use neon_pairing::{Affine, AltBn128, Bn254Nogami, Bn446, Bn462, Fp2, Fp12, G1, G2, Gt};
use num_bigint::BigInt;
use serde_json::Value;

use crate::harness::{TestCurve, on_tested_backend};
use crate::reference::{Complex, Reference, TestGroup, complex, element, fp12, modulus, parse, real};

on_every_curve!(
    #[ignore = "needs NEON_PAIRING_VECTORS"]
    parameters_and_generators,
);

pub fn read(name: &str) -> Value {
    let folder = std::env::var("NEON_PAIRING_VECTORS").expect("NEON_PAIRING_VECTORS names the vectors' folder");
    serde_json::from_str(&std::fs::read_to_string(format!("{folder}/{name}")).unwrap()).unwrap()
}

pub fn hex(value: &Value) -> Vec<u8> {
    let digits = value.as_str().unwrap();
    (0..digits.len()).step_by(2).map(|i| u8::from_str_radix(&digits[i..i + 2], 16).unwrap()).collect()
}

fn number(value: &Value) -> BigInt {
    value.as_u64().map_or_else(|| parse(value.as_str().unwrap()), BigInt::from)
}

pub fn coordinate(value: &Value) -> Complex {
    match value {
        Value::Array(parts) => [number(&parts[0]), number(&parts[1])],
        Value::Object(parts) => [number(&parts["c0"]), number(&parts["c1"])],
        _ => real(number(value)),
    }
}

pub fn point<G: TestGroup>(value: &Value) -> Affine<G> {
    let (x, y) = if value.is_array() { (&value[0], &value[1]) } else { (&value["x"], &value["y"]) };
    G::affine(&[coordinate(x), coordinate(y)])
}

/// Entry 6a + 2b + c is the coefficient of wᵃvᵇiᶜ.
fn gt<C: TestCurve>(value: &Value) -> Gt<C> {
    let element: Fp12<C> =
        fp12(&std::array::from_fn(|k| [0, 1].map(|c| number(&value[6 * (k % 2) + 2 * (k / 2) + c]))));
    element.try_into().unwrap()
}

/// The pairing under either exponent. The one that the curve does not use is a known power of the other.
fn pairing<C: TestCurve>(p: &Value, q: &Value, exact: bool) -> Gt<C> {
    let value = C::pairing(&point(p), &point(q));
    let factor: C::Scalar = element(&Reference::of::<C>().fuentes_factor());
    match (C::HAS_EXACT_EXPONENT, exact) {
        (true, false) => value * factor,
        (false, true) => value * factor.invert().unwrap(),
        _ => value,
    }
}

fn parameters_and_generators<C: TestCurve>() {
    let (curve, reference) = (&read("curves.json")["curves"][C::NAME], Reference::of::<C>());
    assert_eq!([number(&curve["p"]), number(&curve["r"])], [modulus::<C::Fp>(), modulus::<C::Scalar>()]);
    assert_eq!((number(&curve["u"]), coordinate(&curve["b"])), (reference.u, reference.b));
    assert_eq!(coordinate(&curve["xi"]), complex(&Fp2::<C>::xi()));
    assert_eq!(point::<G1<C>>(&curve["g1"]), Affine::generator());
    assert_eq!(point::<G2<C>>(&curve["g2"]), Affine::generator());
    assert_eq!(pairing::<C>(&curve["g1"], &curve["g2"], true), gt(&curve["e_exact"]));
    assert_eq!(pairing::<C>(&curve["g1"], &curve["g2"], false), gt(&curve["e_fuentes"]));
    assert_eq!(Gt::<C>::generator(), gt(&curve[if C::HAS_EXACT_EXPONENT { "e_exact" } else { "e_fuentes" }]));
}

#[test]
#[ignore = "needs NEON_PAIRING_VECTORS"]
fn published_pairings() {
    fn check<C: TestCurve>(vector: &Value) {
        let found = pairing::<C>(&vector["P"], &vector["Q"], vector["power"] == "exact");
        assert_eq!(found, gt(&vector["e"]), "{}", vector["id"]);
    }
    on_tested_backend(|| {
        let file = read("pairing_published.json");
        let vectors = file["vectors"].as_array().unwrap();
        assert!(!vectors.is_empty());
        for vector in vectors {
            match vector["curve"].as_str().unwrap() {
                "BN254 Nogami" => check::<Bn254Nogami>(vector),
                "alt_bn128" => check::<AltBn128>(vector),
                "BN446" => check::<Bn446>(vector),
                "BN462" => check::<Bn462>(vector),
                other => panic!("no curve is known as {other}"),
            }
        }
    });
}

#[test]
#[ignore = "needs NEON_PAIRING_VECTORS"]
fn scalar_multiples() {
    fn check<G: TestGroup>(curve: &str) {
        let file = read(&format!("scalar_mul/tv_BN254_{curve}_scalar_mul_G{}_254bit.json", G::WIDTH));
        let vectors = file["vectors"].as_array().unwrap();
        assert!(!vectors.is_empty());
        for vector in vectors {
            let base = point::<G>(&vector["P"]).to_curve();
            let scalar: <G::Curve as BnCurve>::Scalar = element(&number(&vector["scalar"]));
            assert_eq!([base * scalar, base.mul_vartime(&scalar)], [point(&vector["Q"]).into(); 2], "{}", vector["id"]);
        }
    }
    on_tested_backend(|| {
        check::<G1<Bn254Nogami>>("Nogami");
        check::<G2<Bn254Nogami>>("Nogami");
        check::<G1<AltBn128>>("Snarks");
        check::<G2<AltBn128>>("Snarks");
    });
}
