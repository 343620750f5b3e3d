//! The comparisons: our figures, the papers' beside them, and the winners.

use crate::measure::Measurement;
use crate::{markdown, papers};

#[derive(Clone, Copy, PartialEq)]
pub enum Unit {
    Time,
    Cycles { mhz: f64 },
    Bytes,
    Ratio,
}

impl Unit {
    /// The figure for `cycles` on a board of this clock.
    fn of_cycles(self, cycles: f64, mhz: f64) -> f64 {
        if self == Self::Time { cycles / (mhz * 1e6) } else { cycles }
    }

    fn of_seconds(self, seconds: f64) -> f64 {
        if let Self::Cycles { mhz } = self { seconds * mhz * 1e6 } else { seconds }
    }

    /// To three digits.
    pub fn show(self, value: f64) -> String {
        let scales: &[(f64, &str)] = match self {
            Self::Time => &[(1e-9, " ns"), (1e-6, " µs"), (1e-3, " ms"), (1.0, " s")],
            Self::Cycles { .. } => &[(1.0, ""), (1e3, " k"), (1e6, " M")],
            Self::Bytes => &[(1024.0, " KiB")],
            Self::Ratio => &[(1.0, "")],
        };
        let (scale, suffix) = scales.iter().rfind(|(scale, _)| value >= *scale).unwrap_or(&scales[0]);
        let value = value / scale;
        format!("{value:.*}{suffix}", usize::from(value < 99.95) + usize::from(value < 9.995))
    }
}

pub struct Column {
    pub name: &'static str,
    /// `None` for this machine.
    pub source: Option<&'static str>,
    pub unit: Unit,
    pub cells: Vec<(&'static str, f64)>,
}

impl Column {
    fn get(&self, row: &str) -> Option<f64> {
        self.cells.iter().find(|cell| cell.0 == row).map(|cell| cell.1)
    }

    /// The least, and any within the noise of it.
    fn winners(&self) -> Option<String> {
        let mut cells = self.cells.clone();
        cells.sort_by(|a, b| a.1.total_cmp(&b.1));
        let noise = if self.source.is_none() && self.unit != Unit::Bytes { 1.01 } else { 1.0 };
        let best: Vec<_> = cells.iter().filter(|cell| cell.1 <= cells[0].1 * noise).map(|cell| cell.0).collect();
        (cells.len() > 1).then(|| best.join(" ≈ "))
    }
}

pub struct Table {
    pub title: &'static str,
    pub columns: Vec<Column>,
}

fn distinct(names: impl Iterator<Item = &'static str>) -> Vec<&'static str> {
    names.fold(Vec::new(), |mut seen, name| {
        seen.extend((!seen.contains(&name)).then_some(name));
        seen
    })
}

pub fn all(curve: &str, results: &[Measurement], unit: Unit) -> Vec<Table> {
    let table = |title: &'static str| {
        let results = || results.iter().filter(|result| result.table == title);
        let mut columns = Vec::new();
        for name in distinct(results().map(|result| result.column)) {
            let results = || results().filter(|result| result.column == name);
            let cells = results().map(|result| (result.row, unit.of_seconds(result.seconds))).collect();
            columns.push(Column { name, source: None, unit, cells });
            for (source, _, mhz) in papers::SOURCES {
                let mut cells = papers::timings(curve, title, name, source);
                cells.iter_mut().for_each(|cell| cell.1 = unit.of_cycles(cell.1, mhz));
                columns.push(Column { name, source: Some(source), unit, cells });
            }
            let cells = results().filter_map(|result| Some((result.row, result.stack? as f64))).collect();
            let name = if name == "plain" { "plain, stack" } else { "compressed, stack" };
            columns.push(Column { name, source: None, unit: Unit::Bytes, cells });
        }
        columns.retain(|column| !column.cells.is_empty());
        columns.extend(inversion_ratios(&columns));
        Table { title, columns }
    };
    distinct(results.iter().map(|result| result.table)).into_iter().map(table).collect()
}

fn inversion_ratios(columns: &[Column]) -> Vec<Column> {
    let ratio = |inverses: &Column| {
        let products = columns.iter().find(|column| (column.name, column.source) == ("multiply", inverses.source))?;
        let cells = inverses.cells.iter().filter_map(|(row, cost)| Some((*row, cost / products.get(row)?))).collect();
        Some(Column { name: "I/M", source: inverses.source, unit: Unit::Ratio, cells })
    };
    columns.iter().filter(|column| column.name == "invert").filter_map(ratio).collect()
}

fn note(title: &str) -> &'static str {
    match title {
        "multipliers in Fp" => {
            "\"Reduced radix\" is the crate's NEON back end. All but the integer product include their reduction."
        }
        "multipliers in Fp2 and Fp6" => "The product in twos is Verma's Algorithm 5.7, over his Algorithm 5.5.",
        "multipliers in a pairing" => "Each multiplier drives the same formulas, as in Verma's Table 6.8.",
        "paired products" => "A scalar multiplication by doubling and adding, with its products in twos.",
        "tower" => {
            "On the active back end, in its own layout. Fp is the public type, which takes the scalar multiplier."
        }
        "coordinates over Fp" | "coordinates over Fp2" => {
            "The crate's default is constant-time and uses an endomorphism. The others double and add."
        }
        "pairings" => "One pairing on the active back end. The first three are the optimal ate pairing.",
        "many pairings" => "For each pairing, final exponentiations included.",
        _ => "The easy part and the hard part, with plain or compressed squaring.",
    }
}

impl Table {
    pub fn rows(&self) -> Vec<&'static str> {
        let ours_first = [true, false]
            .into_iter()
            .flat_map(|ours| self.columns.iter().filter(move |column| column.source.is_none() == ours));
        distinct(ours_first.flat_map(|column| &column.cells).map(|cell| cell.0))
    }

    pub fn to_markdown(&self) -> String {
        let heading = |column: &Column| column.source.map_or(column.name.into(), |source| format!("*{source}*"));
        let header: Vec<String> = [String::new()].into_iter().chain(self.columns.iter().map(heading)).collect();
        let row = |row: &'static str| {
            let cell = |column: &Column| column.get(row).map_or(String::new(), |value| column.unit.show(value));
            [row.to_owned()].into_iter().chain(self.columns.iter().map(cell)).collect()
        };
        let table = markdown::table(&header, &self.rows().into_iter().map(row).collect::<Vec<_>>(), 1);
        let (initial, rest) = self.title.split_at(1);
        format!("### {}{rest}\n\n{}\n\n{table}{}", initial.to_uppercase(), note(self.title), self.winners())
    }

    fn winners(&self) -> String {
        let line = |same: &[Column]| {
            let by_papers =
                same[1..].iter().filter_map(|column| Some(format!("; {}: {}", column.source?, column.winners()?)));
            Some(format!("- {}: **{}**{}\n", same[0].name, same[0].winners()?, by_papers.collect::<String>()))
        };
        let lines: String = self.columns.chunk_by(|a, b| a.name == b.name).filter_map(line).collect();
        // The levels of the tower do not compete.
        if lines.is_empty() || self.title == "tower" { String::new() } else { format!("\nWinners:\n\n{lines}") }
    }
}

pub fn legend(unit: Unit, quick: bool) -> String {
    let sources = papers::SOURCES.map(|(source, board, mhz)| format!("*{source}* on {board} at {mhz} MHz")).join(", ");
    let (ours, theirs) = match unit {
        Unit::Cycles { mhz } => (format!("cycles at {mhz} MHz"), "cycles"),
        _ => ("times".into(), "times"),
    };
    format!(
        "Our figures are {ours}, each the best of {} samples. Methods within 1% of the winner share its place, with ≈.\n\n\
         A column in italics gives a paper's {theirs} for the column before it, from the paper's own code and board: \
         {sources}. The papers cover `Bn254Nogami`, `Bn446` and `Bn638`.\n",
        if quick { "up to seven" } else { "up to forty" },
    )
}

#[test]
fn sets_the_papers_beside_ours_and_names_the_winners() {
    let result = |row, seconds| Measurement { table: "pairings", row, column: "pairing", seconds, stack: None };
    let results = [result("projective, 2M + 7S", 1e-3), result("affine", 2e-3), result("plain ate", 1.005e-3)];
    let text = all("Bn254Nogami", &results, Unit::Time)[0].to_markdown();
    assert!(text.contains("| affine              | 2.00 ms |     3.60 ms | 51.0 ms |"), "{text}");
    assert!(
        text.contains("**projective, 2M + 7S ≈ plain ate**; Verma A15: projective, 2M + 7S; Acar: affine"),
        "{text}"
    );
    let text = all("Bn254Nogami", &results, Unit::Cycles { mhz: 500.0 })[0].to_markdown();
    assert!(text.contains("| affine              |  1.00 M |      6.12 M | 51.0 M |"), "{text}");
}
