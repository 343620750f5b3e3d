//! Time, and time × area, against the number of multipliers.

use std::error::Error;

use plotters::prelude::*;

use super::Row;

type Measure = fn(&Row, usize) -> f64;
type Cycles = fn(&Row) -> usize;

const PANELS: [(&str, Measure); 2] = [
    ("time, in thousands of cycles", |_, cycles| cycles as f64 / 1e3),
    ("time × area, in millions of cycles × LUTs", Row::time_area),
];
const SERIES: [(&str, RGBColor, Cycles); 2] = [
    ("the paper", RGBColor(0x70, 0x70, 0x70), |row| row.paper_cycles),
    ("pairing-scheduler", RGBColor(0x1f, 0x6f, 0xb5), |row| row.cycles),
];

pub fn draw(rows: &[Row]) -> Result<String, Box<dyn Error>> {
    let (mut svg, font) = (String::new(), ("sans-serif", 15));
    let area = SVGBackend::with_string(&mut svg, (1000, 360)).into_drawing_area();
    area.fill(&WHITE)?;
    for (panel, (title, measure)) in area.split_evenly((1, 2)).iter().zip(PANELS) {
        let top = rows.iter().map(|row| measure(row, row.cycles.max(row.paper_cycles))).fold(0.0, f64::max);
        let mut chart = ChartBuilder::on(panel)
            .caption(title, ("sans-serif", 18))
            .margin(15)
            .x_label_area_size(40)
            .y_label_area_size(50)
            .build_cartesian_2d(1..rows.len(), 0.0..1.05 * top)?;
        (chart.configure_mesh().disable_x_mesh().light_line_style(TRANSPARENT).label_style(font))
            .x_labels(rows.len())
            .x_desc("multipliers")
            .y_label_formatter(&|value| format!("{value:.0}"))
            .draw()?;
        for (name, colour, cycles) in SERIES {
            let points = rows.iter().map(|row| (row.multipliers, measure(row, cycles(row))));
            let series = chart.draw_series(LineSeries::new(points, colour.stroke_width(2)))?;
            series.label(name).legend(move |(x, y)| PathElement::new([(x, y), (x + 20, y)], colour.stroke_width(2)));
        }
        chart.configure_series_labels().label_font(font).position(SeriesLabelPosition::LowerRight).draw()?;
    }
    area.present()?;
    drop(area);
    Ok(svg)
}
