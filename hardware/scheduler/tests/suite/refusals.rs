//! Wrong files, machines and requests.

use std::fmt::Debug;

use pairing_scheduler::{BigUint, Error, FileOptions, Formulas, Machine, Options, Source};

use crate::{paper, read, run};

#[track_caller]
fn says<T>(outcome: Result<T, Error>, parts: &[impl AsRef<str> + Debug]) {
    let error = outcome.err().unwrap_or_else(|| panic!("nothing said {parts:?}")).to_string();
    assert!(parts.iter().all(|part| error.contains(part.as_ref())), "wanted {parts:?} in:\n{error}");
}

#[test]
fn a_wrong_file_gets_its_line_column_and_cause() {
    let function = |body: &str| format!("y = f(x)\nf, GFP\nIN GFP a\nOUT GFP b\n{body}");
    let cases: [(String, _, _); 19] = [
        ("a = b\r\nc = d *\r\n".into(), "2:8", "expected a name or a number"),
        ("a = b*c+d".into(), "1:8", "a line holds one operation"),
        ("é = b ? c".into(), "1:7", "an operator"),
        ("a = b^c".into(), "1:7", "expected a number"),
        ("a = 1.5*b".into(), "1:6", "expected"),
        ("# nothing\n".into(), "1:1", "holds no formula"),
        (format!("a = {}", "9".repeat(1301)), "1:1306", "at most 1300 digits"),
        ("a = b/0".into(), "1:5", "divides by zero"),
        ("IN GFP3 a".into(), "1:4", "GFP, GFP2, GFP6 or GFP12"),
        ("IN GFP6 (a, b)\nc = a".into(), "1:10", "a GFP6 does not split into 2 parts"),
        ("c = (a, b, d)".into(), "1:5", "no type has 3 parts of GFP"),
        ("a = g(b, c)".into(), "1:5", "no function `g` takes GFP, GFP"),
        ("OUT GFP q\na = b".into(), "1:9", "no line assigns the output `q`"),
        (function("b = (a, a)"), "4:9", "the output `b` is a GFP2, not a GFP"),
        (function("b = f(a)"), "5:5", "`f` of GFP is recursive"),
        (function("b = g(a)\ng, GFP\nIN GFP a\nOUT GFP b\nb = f(a)"), "9:5", "`f` of GFP is recursive"),
        (function("b = a\nf, GFP\nIN GFP a\nOUT GFP a"), "6:1", "defined twice"),
        (function("IN GFP2 c"), "2:1", "takes GFP, but its IN lines declare GFP, GFP2"),
        (function("OUT GFP a\nb = a"), "1:5", "this gives 2 values, not 1"),
    ];
    for (text, place, cause) in cases {
        says(read(text), &[&format!("test.op3:{place}"), cause]);
    }
}

#[test]
fn expansions_stop_at_the_limits() {
    let chain = |count: usize, body: &dyn Fn(usize) -> String, last: &str| {
        let functions = (0..count).map(|level| format!("f{level}, GFP\nIN GFP a\nOUT GFP a\n{}\n", body(level + 1)));
        format!("y = f0(x)\n{}f{count}, GFP\nIN GFP a\nOUT GFP a\n{last}", functions.collect::<String>())
    };
    let twice = |next| format!("a = f{next}(a)\na = f{next}(a)");
    for last in ["a = a*a", "a = a", "", "a = 1/a"] {
        says(read(chain(50, &twice, last)), &["test.op3:1:5", "limit of 1000000 operations"]);
    }
    says(read(chain(100, &|next| format!("a = f{next}(a)"), "")), &["limit of 64"]);
    says(Source::new("big", &vec![b' '; (32 << 20) + 1]), &["limit of 32 MiB"]);
}

#[test]
fn a_run_names_what_it_lacks() {
    says(run("t = a*b\nu = t+c", &[("a", 1)]), &["test.op3:1:7", "no value is given for `b`, `c`"]);
    says(run("t = a-b\nu = 1/t", &[("a", 1), ("b", 1)]), &["test.op3:2:5", "divide by zero"]);
    says(run("IN GFP2 z\nu = 1/z", &[("z.0", 0), ("z.1", 0)]), &["test.op3:2:5", "divide by zero"]);
}

#[test]
fn the_modulus_must_suit() {
    let with = |text: &str, modulus: BigUint| {
        Formulas::read(&Source::new("f", text.as_bytes())?, &modulus, &FileOptions::default())
    };
    says(with("a = b", 1u8.into()), &["at least 2"]);
    says(with("a = b", BigUint::from(1u8) << 4096), &["at most 4096 bits"]);
    says(with("a = b*b\nc = 1/a", 91u8.into()), &["f:2:5", "must be prime"]);
    assert!(with("a = b*b", 91u8.into()).is_ok());
}

#[test]
fn a_wrong_machine_is_refused() {
    let changed = |from, to| {
        Machine::read(&Source::new("m.toml", include_str!("../../machines/paper.toml").replace(from, to).as_bytes())?)
    };
    assert_eq!(changed("\n", "\r\n"), Ok(paper(2)));
    says(changed("move_latency", "mov_latency"), &["m.toml:5:1", "unknown field"]);
    says(changed("batched", "bunched"), &["m.toml:2:9", "`batched` or `pipelined`"]);
    says(changed("ports = 2", "ports = 1"), &["`ports` must be 2 to"]);
    says(changed("interval = 62", "interval = 30"), &["must be 62"]);
    says(paper(1).with_multipliers(0), &["`multipliers.count` must be 1 to 64, not 0"]);
}

#[test]
fn too_few_words_are_refused() {
    let mut options = Options::default();
    options.memory_words = Some(2);
    says(read("s = a*b\nt = s*c").unwrap().compile(&paper(1), &options), &["fits 2 memory words", "takes 3"]);
}
