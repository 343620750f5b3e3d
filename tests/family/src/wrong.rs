//! The 158-bit curve with one fault at a time. `tests/refusals.rs` expects each line's message, and no other error.

const U: &str = "-0x4010000001";
const G1: [&str; 2] = ["-0x1", "0x4"];
const G2: [[&str; 2]; 2] = [
    ["0xf0a5f3818d004ee6e0a12e5de6fcbba1032accf", "0x160aab74b4428342a71ec36da3021f68d37c48a9"],
    ["0x22fcba3ad4aae30494037116fddfdcee36ab4973", "0x3da558bfa23060ef708d7a218681c606442be15"],
];
const OUTSIDE_G2: [[&str; 2]; 2] =
    [["0x1", "0x0"], ["0x15bf5b36a4bf71ad74a4d2d7af317f9fe95cf030", "0x2c3d698eecd365c3edfb7752ab8ea4a1513322c"]];

macro_rules! curves {
    ($($name:ident { $($data:tt)* } $(=> $message:literal)?;)*) => {$(
        mod $name {
            use super::*;
            neon_pairing::define_curve! { Curve { $($data)* } }
        }
    )*};
}

curves! {
    right { u: U, b: 17, xi: 4, g1: G1, g2: G2, primitive_roots: [2, 2], final_exponent: Exact };
    decimal_u { u: "275146342401", b: 17, xi: 4, g1: G1, g2: G2 } => "u must be hex digits";
    huge_u { u: "0x10000000000000000000000000000000000000001", b: 17, xi: 4, g1: G1, g2: G2 } => "u is too large";
    tiny_u { u: "0x5", b: 17, xi: 4, g1: G1, g2: G2 } => "u is too small";
    even_u { u: "0x23fd667c92c", b: 5, xi: 4, g1: G1, g2: G2 } => "non_residue is a square";
    square_non_residue { u: U, b: 17, xi: 4, non_residue: -3, g1: G1, g2: G2 } => "non_residue is a square";
    positive_non_residue { u: U, b: 17, xi: 4, non_residue: 2, g1: G1, g2: G2 } => "from -1 to -7";
    no_layout { u: "0xa391c678be11cb3e7a4a83a73a18c723c5761", b: 17, xi: 4, g1: G1, g2: G2 } => "no layout";
    weak_test { u: "0x4010005b45", b: 17, xi: 4, g1: G1, g2: G2 } => "u is 5422 modulo 21961";
    composite_p { u: "0x4010000003", b: 17, xi: 4, g1: G1, g2: G2 } => "24u^2 + 6u + 1 is not prime";
    composite_r { u: "0x401000000d", b: 17, xi: 4, g1: G1, g2: G2 } => "18u^2 + 6u + 1 is not prime";
    other_order { u: U, b: 3, xi: 4, g1: ["0x1", "0x2"], g2: G2 } => "does not have r points";
    zero_b { u: U, b: 0, xi: 4, g1: ["0x1", "0x1"], g2: G2 } => "does not have r points";
    zero_xi { u: U, b: 17, xi: 0, g1: G1, g2: G2 } => "xi + i is a square";
    large_xi { u: U, b: 17, xi: 65, g1: G1, g2: G2 } => "xi must be from 0 to 64";
    crowded_xi { u: "0x55994845b205de61", b: 6, xi: 17, g1: G1, g2: G2 } => "xi must be from 0 to 16";
    square_xi { u: U, b: 17, xi: 2, g1: G1, g2: G2 } => "xi + i is a square";
    cube_xi { u: U, b: 17, xi: 1, g1: G1, g2: G2 } => "xi + i is a cube";
    other_twist { u: U, b: 17, xi: 3, g1: G1, g2: G2 } => "M-type twist";
    same_twist { u: U, b: 17, xi: 4, twist: M, g1: G1, g2: G2 } => "D-type twist";
    square_root { u: U, b: 17, xi: 4, g1: G1, g2: G2, primitive_roots: [2, 4] } => "primitive_roots is a square";
    bad_digit { u: U, b: 17, xi: 4, g1: ["-0x1", "0x4g"], g2: G2 } => "hex digits after 0x";
    off_curve { u: U, b: 17, xi: 4, g1: ["0x1", "0x4"], g2: G2 } => "g1 is not on the curve";
    identity { u: U, b: 17, xi: 4, g1: ["0x0", "0x0"], g2: G2 } => "g1 is not on the curve";
    off_twist { u: U, b: 17, xi: 4, g1: G1, g2: [G2[1], G2[0]] } => "g2 is not on the twist";
    outside_g2 { u: U, b: 17, xi: 4, g1: G1, g2: OUTSIDE_G2 } => "its order is not r";
}
