//! The command, and the files that it writes.

use std::path::Path;
use std::process::Command;

use neon_pairing::DynCurve;

/// Standard output, or else standard error.
fn command(folder: &Path, line: &str) -> Result<String, String> {
    let output = Command::new(env!("CARGO_BIN_EXE_pairing-scheduler"))
        .current_dir(folder)
        .args(line.split(' '))
        .output()
        .unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

fn with_file(text: &str) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("f.op3"), text).unwrap();
    folder
}

#[test]
fn every_built_in_curve_equals_the_crate() {
    for curve in DynCurve::built_in() {
        let printed =
            command(Path::new("."), &format!("pairing --curve {} --machine paper --multipliers 3", curve.name()))
                .unwrap();
        assert!(printed.starts_with("cycles: ") && printed.ends_with("equals neon_pairing::pairing\n"), "{printed}");
    }
}

#[test]
fn run_prints_the_figures_and_the_outputs() {
    let folder = with_file("t = X1*Y1\nX3 = t-X1\nY3 = X3+t");
    let printed = command(folder.path(), "run f.op3 --modulus 0x65 --multipliers 2 --set X1=5 --set Y1=-7").unwrap();
    assert!(printed.starts_with("cycles: 76\nlower bound: 76\nmemory words: 2\n"), "{printed}");
    assert!(printed.ends_with("\nX3 = 61\nY3 = 26\n"), "{printed}");
}

#[test]
fn wrong_arguments_name_their_cause() {
    let folder = with_file("Y = X^2");
    let cases = [
        ("pairing --curve bn254", "the curves are Bn254Nogami, AltBn128"),
        ("pairing --machine papr", "`papr` is not a preset"),
        ("core --curve bn446", "up to 254 bits, and this one has 446"),
        ("core --multipliers 2", "the fast unit has one multiplier"),
        ("core --unit paper --multipliers 13", "1 to 12 multipliers, not 13"),
        ("core --unit paper --multipliers 0", "1 to 12 multipliers, not 0"),
        ("run g.op3 --modulus 7", "cannot read g.op3"),
        ("run f.op3 --modulus 0", "at least 2"),
        ("run f.op3 --modulus 7 --set X=a", "`a` is not an integer"),
        ("run f.op3 --modulus 7 --set X=1 --set X=2", "`X` is given two values"),
        ("compile f.op3 --modulus 7 --constant x=1", "no formula reads the constant `x`"),
        ("compile f.op3 --modulus 7 --output Z", "no line assigns the output `Z`"),
        ("compile f.op3 --modulus 7 --write f.op3", "cannot write"),
        ("compile f.op3 --modulus 7 --write out --window 70..80", "none of the program's 62 cycles"),
    ];
    for (line, cause) in cases {
        let error = command(folder.path(), line).unwrap_err();
        assert!(error.contains(cause), "{line}: {error}");
    }
}

#[test]
fn writes_each_form_of_the_program() {
    let folder = with_file("t = a*b\nu = t+9\nc = u-t");
    command(folder.path(), "compile f.op3 --modulus 1009 --write out").unwrap();
    let file = |name: &str| std::fs::read_to_string(folder.path().join("out").join(name)).unwrap();
    let words = |name| file(name).split_whitespace().collect::<Vec<_>>().join(" ");

    let code = ".constant m0, 0x9 .input m1, a .input m2, b .output m1, c block_0: \
                mul m1, m1, m2 +62 add m2, m0, m1 +7 sub m1, m2, m1 +7 halt +1";
    assert!(words("program.s").ends_with(code), "{}", file("program.s"));
    // 101 111110 01 01 10, and so on.
    assert!(words("rom.hex").ends_with("(2 each). 5f96 11e1 21d9 0040"), "{}", file("rom.hex"));
    assert!(words("rom.vhd").contains("0 => \"101111110010110\", 1 => \"001000111100001\","));
    assert_eq!(file("constants.hex"), "009\n");
    assert_eq!(file("schedule.csv").lines().nth(2), Some("62,68,adder 0,block_0,add,m2,m0,m1"));
    assert_eq!(words("graphs/block_0.tree"), "[outputs [c [- [+ [9] [#0=* [a] [b]]] [#0]]]]");
    assert_eq!(file("graphs/block_0.dot").matches("->").count(), 7);
    // The legend shows each colour once.
    assert_eq!(["#1F6FB5", "#E08214"].map(|colour| file("timeline.svg").matches(colour).count()), [2, 3]);
}

#[test]
fn the_sweep_stands_beside_the_papers_figures() {
    let folder = tempfile::tempdir().unwrap();
    let printed = command(folder.path(), "sweep --scheduler paper --write .").unwrap();
    let file = |name: &str| std::fs::read_to_string(folder.path().join(name)).unwrap();
    let single = command(folder.path(), "pairing --scheduler paper --multipliers 2").unwrap();
    let cycles = single.lines().next().unwrap().strip_prefix("cycles: ").unwrap();

    let row = printed.lines().find(|line| line.contains("546363")).unwrap();
    assert_eq!(row.split('|').map(str::trim).collect::<Vec<_>>()[1..3], ["2", cycles]);
    assert!(row.ends_with("1481.7 |") && printed.contains("107 doublings where 64 are right"));
    assert_eq!(file("sweep.csv").lines().count(), 1 + 4 * 12);
    assert!(file("sweep.svg").contains("time × area"));
}
