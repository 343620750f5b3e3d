//! Markdown tables that also line up in a terminal.

/// The first `text_columns` are aligned to the left, and the rest to the right.
pub fn table(header: &[String], rows: &[Vec<String>], text_columns: usize) -> String {
    let width = |column: usize| {
        rows.iter()
            .map(|row| &row[column])
            .chain([&header[column]])
            .map(|cell| cell.chars().count())
            .fold(3, usize::max)
    };
    let line = |cells: &[String]| {
        let padded = cells.iter().enumerate().map(|(column, cell)| {
            let width = width(column);
            if column < text_columns { format!("| {cell:<width$} ") } else { format!("| {cell:>width$} ") }
        });
        padded.collect::<String>() + "|\n"
    };
    let rule = |column: usize| "-".repeat(width(column) - 1) + if column < text_columns { "-" } else { ":" };
    let rule: Vec<_> = (0..header.len()).map(rule).collect();
    line(header) + &line(&rule) + &rows.iter().map(|row| line(row)).collect::<String>()
}
