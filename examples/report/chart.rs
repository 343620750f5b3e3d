//! A table as bar charts, one for each of our columns.

use std::error::Error;

use plotters::prelude::*;
use plotters::style::text_anchor::{HPos, Pos, VPos};

use crate::tables::Table;

const PANEL_WIDTH: u32 = 430;
const ROW_HEIGHT: u32 = 20;
const BAR: RGBColor = RGBColor(0x56, 0xb4, 0xe9);
const BEST: RGBColor = RGBColor(0x00, 0x72, 0xb2);

pub fn draw(curve: &str, table: &Table) -> Result<String, Box<dyn Error>> {
    let columns: Vec<_> = table.columns.iter().filter(|column| column.source.is_none()).collect();
    let rows = columns.iter().map(|column| column.cells.len()).max().unwrap_or(1);
    let grid = (columns.len().div_ceil(2), 2);
    let size = (2 * PANEL_WIDTH, 40 + grid.0 as u32 * (50 + ROW_HEIGHT * rows as u32));
    let text = |side: HPos| TextStyle::from(("sans-serif", 15)).pos(Pos::new(side, VPos::Center));

    let mut svg = String::new();
    let page = SVGBackend::with_string(&mut svg, size).into_drawing_area();
    page.fill(&WHITE)?;
    let body = page.titled(&format!("{curve}: {} (shorter is better)", table.title), ("sans-serif", 22))?;
    for (panel, column) in body.split_evenly(grid).iter().zip(columns) {
        let values = || column.cells.iter().map(|cell| cell.1);
        let (least, most) = (values().fold(f64::INFINITY, f64::min), values().fold(0.0, f64::max));
        // The names stand left of zero, and the figures right of the bars.
        let mut chart = ChartBuilder::on(panel)
            .caption(column.name, ("sans-serif", 17))
            .margin(8)
            .build_cartesian_2d(-0.75 * most..1.35 * most, rows as f64..0.0)?;
        for (index, &(name, value)) in column.cells.iter().enumerate() {
            let y = index as f64 + 0.5;
            let colour = if value == least { BEST } else { BAR };
            chart.draw_series([Rectangle::new([(0.0, y - 0.4), (value, y + 0.4)], colour.filled())])?;
            chart.draw_series([
                Text::new(name.to_owned(), (-0.03 * most, y), text(HPos::Right)),
                Text::new(column.unit.show(value), (value + 0.03 * most, y), text(HPos::Left)),
            ])?;
        }
    }
    page.present()?;
    drop((body, page));
    Ok(svg)
}
