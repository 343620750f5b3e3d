//! Compiles `src/wrong.rs`, and reads the errors.

use std::process::Command;

#[test]
fn each_wrong_curve_gets_one_error_that_names_the_cause() {
    let output = Command::new(env!("CARGO")).args(["check", "-q", "--features", "wrong", "--color", "never"]).output();
    let report = String::from_utf8(output.unwrap().stderr).unwrap();
    let errors: Vec<_> = report.split("error[").skip(1).collect();

    let lines = include_str!("../src/wrong.rs").lines();
    let cases: Vec<_> = lines.filter_map(|line| line.trim().strip_suffix("\";")?.split_once(" => \"")).collect();
    for (definition, message) in &cases {
        let curve = format!("wrong::{}::Curve", definition.split(' ').next().unwrap());
        let found =
            errors.iter().any(|error| error.lines().next().unwrap().contains(message) && error.contains(&curve));
        assert!(found, "{curve} should fail with \"{message}\":\n{report}");
    }
    assert_eq!(errors.len(), cases.len(), "{report}");
}
