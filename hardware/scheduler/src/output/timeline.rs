//! A picture of what each unit does in each cycle.

use std::error::Error;
use std::ops::Range;

use plotters::prelude::*;

use super::listing::unit_name;
use crate::Program;
use crate::assembly::Action;
use crate::simulator::Event;

const WIDTH: u32 = 1000;
const ROW_HEIGHT: u32 = 26;
const KINDS: [(&str, RGBColor); 3] = [
    ("product", RGBColor(0x1f, 0x6f, 0xb5)),
    ("sum", RGBColor(0xe0, 0x82, 0x14)),
    ("move", RGBColor(0x70, 0x70, 0x70)),
];

pub fn draw(program: &Program, events: &[Event], window: Range<usize>) -> Result<String, Box<dyn Error>> {
    let (adders, multipliers) = (program.machine.adders.count, program.machine.multipliers.count);
    let mut svg = String::new();
    let area =
        SVGBackend::with_string(&mut svg, (WIDTH, ROW_HEIGHT * (adders + multipliers) as u32 + 90)).into_drawing_area();
    area.fill(&WHITE)?;
    // A unit's row is three steps high, around its label.
    let rows =
        (0..4 * (adders + multipliers)).with_key_points((0..adders + multipliers).map(|row| 4 * row + 2).collect());
    let mut chart = ChartBuilder::on(&area)
        .margin(20)
        .margin_top(30)
        .x_label_area_size(40)
        .y_label_area_size(80)
        .build_cartesian_2d(window.clone(), rows)?;
    let row_name = |y: &usize| unit_name(y / 4 >= adders, (y / 4).checked_sub(adders).unwrap_or(y / 4));
    chart
        .configure_mesh()
        .disable_mesh()
        .x_desc("cycle")
        .label_style(("sans-serif", 15))
        .y_label_formatter(&row_name)
        .draw()?;

    let shown = events.iter().filter(|event| event.write_cycle >= window.start && event.read_cycle < window.end);
    for event in shown {
        let is_move = program.assembly.instructions[event.place_in_rom].action == Action::Move;
        let (row, kind) =
            if event.on_multiplier { (adders + event.unit, 0) } else { (event.unit, 1 + usize::from(is_move)) };
        let (left, top) = chart.backend_coord(&(event.read_cycle.max(window.start), 4 * row + 3));
        let (right, bottom) = chart.backend_coord(&((event.write_cycle + 1).min(window.end), 4 * row + 1));
        // A gap sets it off from the next.
        area.draw(&Rectangle::new([(left, top), ((right - 1).max(left + 1), bottom)], KINDS[kind].1.filled()))?;
    }
    for (left, (name, colour)) in (100..).step_by(90).zip(KINDS) {
        area.draw(&Rectangle::new([(left, 10), (left + 12, 22)], colour.filled()))?;
        area.draw(&Text::new(name, (left + 17, 11), ("sans-serif", 15)))?;
    }
    area.present()?;
    drop((chart, area));
    Ok(svg)
}
