//! The papers' own figures.

/// Each source, its board, and that board's clock in MHz.
pub const SOURCES: [(&str, &str, f64); 4] = [
    ("Verma A15", "an Arndale's Cortex-A15", 1700.0),
    ("Verma A53", "a HiKey's Cortex-A53", 1200.0),
    ("Acar", "a Tegra 2's Cortex-A9", 1000.0),
    ("Márquez", "a Zynq's Cortex-A9", 667.0),
];

fn records(file: &'static str) -> impl Iterator<Item = Vec<&'static str>> {
    file.lines().filter(|line| !line.starts_with('#')).map(|line| line.split('\t').collect())
}

/// One source's cycles in each row of a column.
pub fn timings(curve: &str, table: &str, column: &str, source: &str) -> Vec<(&'static str, f64)> {
    let record = records(include_str!("timings.tsv")).find(|record| record[..4] == [curve, table, column, source]);
    let cells = record.into_iter().flatten().filter_map(|field| field.split_once('='));
    cells.filter_map(|(row, cycles)| Some((row, cycles.parse().ok()?))).collect()
}

pub fn count(curve: &str, topic: &str, formula: &str) -> Option<&'static str> {
    let size = ["Bn254Nogami", "Bn446", "Bn638"].iter().position(|name| *name == curve)?;
    let record = records(include_str!("counts.tsv")).find(|record| record[..2] == [topic, formula])?;
    record.get(2 + size).or(record.last()).copied()
}

#[test]
fn every_figure_has_its_place() {
    use neon_pairing::Bn254Nogami;
    use neon_pairing::methods::{Multiplier, operation_counts, workloads};

    let workloads = workloads::<Bn254Nogami>();
    for record in records(include_str!("timings.tsv")) {
        let cells = timings(record[0], record[1], record[2], record[3]);
        assert!(cells.len() == record.len() - 4 && SOURCES.iter().any(|source| source.0 == record[3]), "{record:?}");
        let ours = || workloads.iter().filter(|ours| [ours.table, ours.column] == record[1..3]);
        let is_multiplier = |row: &str| Multiplier::ALL.iter().any(|multiplier| multiplier.to_string() == row);
        assert!(cells.iter().all(|(row, _)| ours().any(|ours| ours.row == *row || is_multiplier(row))), "{record:?}");
    }
    let counts = operation_counts::<Bn254Nogami>();
    for record in records(include_str!("counts.tsv")) {
        assert!(counts.iter().any(|(topic, formula, _)| [*topic, *formula] == record[..2]), "{record:?}");
    }
}
