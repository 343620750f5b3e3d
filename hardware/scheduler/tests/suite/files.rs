//! What the lines of a file mean.

use pairing_scheduler::{FileOptions, Formulas, Options, Source};

use crate::{P, paper, read, run, values};

#[test]
fn each_form_of_line_has_its_value() {
    let cases = [
        ("a*b", 35),
        ("a+b", 12),
        ("a-b", P - 2),
        ("-a", P - 5),
        ("a", 5),
        ("1", 1),
        ("3*a", 15),
        ("a*4097", 20485),
        ("1-a", P - 4),
        ("a^2", 25),
        ("a^4", 625),
        ("a**3", 125),
        ("a^0", 1),
        ("-a^2", P - 25),
        ("-2^2", P - 4),
        ("a*-b", P - 35),
        ("0x10*a", 80),
        ("1/a", 600_002),
        ("a^-1", 600_002),
        ("b/a", 200_002),
        ("1/2", 500_002),
        ("a-a", 0),
        ("1000004*a", 5),
    ];
    for (expression, value) in cases {
        assert_eq!(
            run(format!("c = {expression}"), &[("a", 5), ("b", 7)]).unwrap(),
            format!("c={value}"),
            "{expression}"
        );
    }
}

#[test]
fn outputs_are_unread_values_and_result_coordinates() {
    let text = "T1 = X1^2\nT3 = T1+X1\nX3 = 2*T3\nX3 = X3-X1\nY3 = X3*Y1\nX1 = X1+1\nZ3 = Y1\nW = Z3";
    assert_eq!(run(text, &[("X1", 3), ("Y1", 2)]).unwrap(), "X3=21 Y3=42 X1=4 Z3=2 W=2");
    assert_eq!(run("T3 = T1*X1\nX3 = T3+T1", &[("X1", 3), ("T1", 2)]).unwrap(), "T3=6 X3=8");
}

#[test]
fn a_file_reads_the_same_however_it_is_saved() {
    let clean = "t = a*b\nc = t+a\n";
    let utf16 = format!("\u{feff}{clean}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let forms: [Vec<u8>; 7] = [
        clean.replace('\n', "\r\n").into(),
        clean.replace('\n', "\r").into(),
        format!("\u{feff}{clean}").into(),
        utf16,
        b"# caf\xe9\n\n  t\t=  a * b  // why\n \nc = t+a # no newline".into(),
        "t : a * b\nc := t + a;\n".into(),
        "t\u{a0}= a*b\n\u{feff}c = t+a\n".into(),
    ];
    for form in forms {
        assert_eq!(run(&form, &[("a", 5), ("b", 7)]).unwrap(), "c=40", "{form:?}");
    }
}

#[test]
fn common_dead_and_moved_values_cost_nothing() {
    let program = read("OUT GFP y\ns = a*b\nt = b*a\nu = t\ndead = s*c\ny = s+u")
        .unwrap()
        .compile(&paper(1), &Options::default())
        .unwrap();
    let bound = program.lower_bound();
    assert_eq!((bound.products, bound.sums, program.cycles(), program.memory_words()), (1, 1, 69, 2));
    assert_eq!(program.run(&values(&[("a", 5), ("b", 7)])).unwrap(), [("y".into(), 70u8.into())]);
}

#[test]
fn the_bound_is_the_largest_of_three() {
    let bound = read("p = a*b\nq = a*c\nr = b*c\ns = p+q\nt = s-r")
        .unwrap()
        .compile(&paper(2), &Options::default())
        .unwrap()
        .lower_bound();
    assert_eq!((bound.multiplier_load, bound.adder_load, bound.critical_path, bound.cycles()), (64 + 62, 14, 76, 126));
}

#[test]
fn the_papers_function_file_runs() {
    let text = "* , GFP2 , GFP2\nIN GFP2 (a0 , a1) , (b0 , b1)\nOUT GFP2 (c0 , c1)\nv0 : a0 * b0\nv1 : a1 * b1\nc0 : v0 + v1\nc1 : v1";
    assert_eq!(run(text, &[("a0", 2), ("a1", 3), ("b0", 5), ("b1", 7)]).unwrap(), "c0=31 c1=21");
}

#[test]
fn functions_return_several_values_and_subfields_widen() {
    let text = "IN GFP2 z, GFP k\n(s, d) : butterfly(z, k)\n(re, im) : d\n\n\
                butterfly, GFP2, GFP\nIN GFP2 a\nIN GFP b\nOUT GFP2 s, d\ns : a + b\nt : a * b\nd : t - a";
    assert_eq!(run(text, &[("z.0", 2), ("z.1", 3), ("k", 5)]).unwrap(), "s.0=7 s.1=3 re=8 im=12");
}

#[test]
fn options_give_constants_outputs_and_functions() {
    let mut options = FileOptions::default();
    options.constants = values(&[("a", 0)]);
    options.outputs = vec!["t".into()];
    options.libraries = vec![Source::new("mine.fn", b"twice, GFP\nIN GFP x\nOUT GFP y\ny : x + x").unwrap()];
    let formulas =
        Formulas::read(&Source::new("f", b"s = a*X\nu = twice(X)\nt = s+u\nY = t^2").unwrap(), &P.into(), &options)
            .unwrap();
    let program = formulas.compile(&paper(1), &Options::default()).unwrap();
    assert_eq!((formulas.inputs(), program.cycles()), (&["X".to_string()][..], 7));
    assert_eq!(program.run(&values(&[("X", 4)])).unwrap(), [("t".into(), 8u8.into())]);
}

/// Each sample against the group law of y² = x³ + 3, on P = (1, 2) and 2P.
#[test]
#[ignore = "needs NEON_PAIRING_VECTORS"]
fn the_databases_files_add_and_double_points() {
    use neon_pairing::alt_bn128::{Fp, G1Affine, G1Projective};
    use neon_pairing::prelude::*;
    use pairing_scheduler::BigUint;

    let integer = |x: Fp| BigUint::from_bytes_be(&x.to_be_bytes());
    let multiple = |k: usize| (0..k).map(|_| G1Projective::generator()).sum::<G1Projective>().to_affine();
    let folder = std::path::Path::new(&std::env::var_os("NEON_PAIRING_VECTORS").unwrap()).join("op3");
    let samples: [(&str, G1Affine, [u64; 2]); 10] = [
        ("jacobian-0_add-1986-cc", multiple(3), [2, 3]),
        ("jacobian-0_add-2007-bl", multiple(3), [2, 3]),
        ("jacobian-0_dbl-2009-l", multiple(2), [2, 3]),
        ("jacobian-0_madd-2004-hmv", multiple(3), [2, 3]),
        ("jacobian-0_madd-2007-bl", multiple(3), [2, 3]),
        ("jacobian-0_neg", -multiple(1), [2, 3]),
        ("jacobian-0_z", multiple(1), [2, 3]),
        ("jacobian_dbl-1998-cmo", multiple(2), [2, 3]),
        ("projective_add-2016-rcb", multiple(3), [1, 1]),
        ("xyzz_mmadd-2008-s", multiple(3), [0, 0]),
    ];
    for (name, expected, weights) in samples {
        let ([p, q], z) = ([1, 2].map(multiple), Fp::from(5));
        let inputs = [
            ("X1", p.x() * z.pow([weights[0]])),
            ("Y1", p.y() * z.pow([weights[1]])),
            ("Z1", z),
            ("X2", q.x()),
            ("Y2", q.y()),
            ("Z2", Fp::ONE),
            ("a", Fp::ZERO),
            ("b", Fp::from(3)),
            ("b3", Fp::from(9)),
        ];
        let source = Source::open(&folder.join(format!("{name}.op3"))).unwrap();
        let formulas = Formulas::read(&source, &(integer(-Fp::ONE) + 1u8), &FileOptions::default()).unwrap();
        let program = formulas.compile(&paper(2), &Options::default()).unwrap();
        let outputs = program.run(&inputs.map(|(name, value)| (name.into(), integer(value))).into()).unwrap();
        let output = |name: &str| {
            outputs.iter().find(|output| output.0 == name).map(|output| Fp::reduce_be_slice(&output.1.to_bytes_be()))
        };
        let scales = output("Z3").map_or_else(
            || ["ZZ3", "ZZZ3"].map(|name| output(name).unwrap()),
            |z| weights.map(|weight| z.pow([weight])),
        );
        assert!(!scales.contains(&Fp::ZERO), "{name}");
        assert_eq!(
            [output("X3"), output("Y3")],
            [Some(expected.x() * scales[0]), Some(expected.y() * scales[1])],
            "{name}"
        );
    }
}
