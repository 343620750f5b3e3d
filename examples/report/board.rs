//! What the system says about this machine.

use std::fs;
use std::process::Command;

use neon_pairing::Backend;

use crate::markdown;

/// Arm's own cores, by their part number.
const CORTEX: &[(&str, &str)] = &[
    ("0xc05", "Cortex-A5"),
    ("0xc07", "Cortex-A7"),
    ("0xc08", "Cortex-A8"),
    ("0xc09", "Cortex-A9"),
    ("0xc0e", "Cortex-A17"),
    ("0xc0f", "Cortex-A15"),
    ("0xd03", "Cortex-A53"),
    ("0xd04", "Cortex-A35"),
    ("0xd05", "Cortex-A55"),
    ("0xd07", "Cortex-A57"),
    ("0xd08", "Cortex-A72"),
    ("0xd09", "Cortex-A73"),
    ("0xd0a", "Cortex-A75"),
    ("0xd0b", "Cortex-A76"),
    ("0xd0c", "Neoverse N1"),
    ("0xd0d", "Cortex-A77"),
    ("0xd40", "Neoverse V1"),
    ("0xd41", "Cortex-A78"),
    ("0xd44", "Cortex-X1"),
    ("0xd46", "Cortex-A510"),
    ("0xd47", "Cortex-A710"),
    ("0xd48", "Cortex-X2"),
    ("0xd49", "Neoverse N2"),
    ("0xd4d", "Cortex-A715"),
    ("0xd4e", "Cortex-X3"),
    ("0xd4f", "Neoverse V2"),
];

fn tidy(bytes: Vec<u8>) -> Option<String> {
    let text = String::from_utf8_lossy(&bytes).trim_matches(|c: char| c == '\0' || c.is_whitespace()).to_owned();
    (!text.is_empty()).then_some(text)
}

fn read(path: &str) -> Option<String> {
    tidy(fs::read(path).ok()?)
}

fn ask(program: &str, arguments: &[&str]) -> Option<String> {
    tidy(Command::new(program).args(arguments).output().ok().filter(|output| output.status.success())?.stdout)
}

/// Each kind of core in Linux's `cpuinfo`, with its count.
fn cores(cpuinfo: &str) -> Vec<(String, usize)> {
    let values = |key: &str| -> Vec<&str> {
        let fields = cpuinfo.lines().filter_map(|line| line.split_once(':'));
        fields.filter(|(name, _)| name.trim() == key).map(|(_, value)| value.trim()).collect()
    };
    let name = |(maker, part): (&str, &str)| match CORTEX.iter().find(|known| maker == "0x41" && known.0 == part) {
        Some((_, name)) => name.to_string(),
        None => format!("part {part} of implementer {maker}"),
    };
    let mut names: Vec<_> = values("CPU implementer").into_iter().zip(values("CPU part")).map(name).collect();
    if names.is_empty() {
        names = values("model name").into_iter().map(String::from).collect();
    }
    names.sort();
    names.chunk_by(PartialEq::eq).map(|same| (same[0].clone(), same.len())).collect()
}

pub fn describe() -> String {
    let board = read("/proc/device-tree/model")
        .or_else(|| read("/sys/class/dmi/id/product_name"))
        .or_else(|| ask("getprop", &["ro.product.model"]))
        .or_else(|| ask("sysctl", &["-n", "hw.model"]));
    let kinds = cores(&read("/proc/cpuinfo").unwrap_or_default());
    let listed: Vec<_> = kinds.iter().map(|(name, count)| format!("{count} × {name}")).collect();
    let core = tidy(listed.join(", ").into_bytes()).or_else(|| ask("sysctl", &["-n", "machdep.cpu.brand_string"]));

    let rows = [
        ("board", board),
        ("core", core),
        ("target", Some(format!("{} {}", std::env::consts::ARCH, std::env::consts::OS))),
        ("back end", Some(Backend::active().to_string())),
    ];
    let rows = rows.map(|(name, value)| vec![name.into(), value.unwrap_or_else(|| "unknown".into())]);
    let mut text = markdown::table(&["".into(), "this machine".into()], &rows, 2);
    if kinds.len() > 1 {
        text += "\n**The cores differ.** Run the report under `taskset -c N` to measure one kind.\n";
    }
    if cfg!(debug_assertions) {
        text += "\n**This is a debug build, so its times mean nothing.** Run it with `--release`.\n";
    }
    text
}

#[test]
fn names_the_cores() {
    let core = |maker, part| format!("model name\t: ARMv8\nCPU implementer\t: {maker}\nCPU part\t: {part}\n\n");
    let mixed = [core("0x41", "0xd03"), core("0x41", "0xd08"), core("0x41", "0xd03"), core("0x51", "0xd03")].concat();
    let expected = [("Cortex-A53", 2), ("Cortex-A72", 1), ("part 0xd03 of implementer 0x51", 1)];
    assert_eq!(cores(&mixed), expected.map(|(name, count)| (name.to_owned(), count)));
    assert_eq!(cores("model name : Some CPU: 2 GHz\n"), [("Some CPU: 2 GHz".to_owned(), 1)]);
    assert_eq!(cores(""), []);
}
