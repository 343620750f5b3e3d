//! The operation counts and the workloads.

use std::collections::HashSet;

use neon_pairing::methods::{operation_counts, workloads};
use neon_pairing::{AltBn128, Bn254Nogami};

use crate::harness::on_tested_backend;

#[test]
fn counts_match_the_formulas() {
    let rows = operation_counts::<Bn254Nogami>();
    // Products and squares in Fp2, products in Fp, and inversions.
    for (topic, name, expected) in [
        ("twist", "doubling, 2M + 7S", [2, 7, 4, 0]),
        ("twist", "doubling, 3M + 6S", [3, 6, 4, 0]),
        ("twist", "doubling, affine", [3, 2, 8, 1]),
        ("twist", "addition, projective", [11, 2, 4, 0]),
        ("twist", "addition, affine", [3, 1, 8, 1]),
        ("Fp2", "inverse", [0, 0, 4, 1]),
        ("Fp12", "product", [18, 0, 0, 0]),
        ("Fp12", "sparse product", [13, 0, 0, 0]),
        ("Fp12", "affine sparse product", [10, 0, 0, 0]),
        ("Fp12", "cyclotomic square", [0, 9, 0, 0]),
        ("Fp12", "compressed square", [0, 6, 0, 0]),
        ("point addition", "standard", [9, 2, 0, 0]),
        ("point doubling", "standard", [6, 4, 0, 0]),
        ("point addition", "Jacobian", [8, 3, 0, 0]),
        ("point doubling", "Jacobian", [3, 4, 0, 0]),
    ] {
        let (_, _, found) = rows.iter().find(|row| (row.0, row.1) == (topic, name)).unwrap();
        assert_eq!([found.fp2_products, found.fp2_squares, found.fp_products, found.fp_inversions], expected, "{name}");
    }
    let (_, _, square) = rows.iter().find(|row| (row.0, row.1) == ("Fp12", "compressed square")).unwrap();
    assert_eq!(square.fp2_reductions, 4);
}

#[test]
fn threads_count_apart() {
    let expected = operation_counts::<AltBn128>();
    std::thread::scope(|scope| {
        (0..3).for_each(|_| _ = scope.spawn(|| assert_eq!(operation_counts::<AltBn128>(), expected)));
    });
}

#[test]
fn workloads_run_under_names_of_their_own() {
    on_tested_backend(|| {
        let mut names = HashSet::new();
        for mut workload in workloads::<Bn254Nogami>() {
            assert!(names.insert((workload.table, workload.row, workload.column)), "{workload:?} is there twice");
            if workload.items == 1 {
                workload.run();
            }
        }
        assert!(names.contains(&("multipliers in a pairing", "Comba", "projective pairing")));
    });
}
