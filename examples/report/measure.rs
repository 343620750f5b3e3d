//! Timing the workloads.

use std::time::{Duration, Instant};

use indicatif::{ProgressBar, ProgressStyle};
use neon_pairing::methods::Workload;

pub struct Measurement {
    pub table: &'static str,
    pub row: &'static str,
    pub column: &'static str,
    /// For one item.
    pub seconds: f64,
    pub stack: Option<usize>,
}

/// Long enough to hide the clock's own cost.
const SAMPLE: Duration = Duration::from_micros(500);

fn time(workload: &mut Workload, runs: u32) -> Duration {
    let start = Instant::now();
    (0..runs).for_each(|_| workload.run());
    start.elapsed()
}

/// Each workload's best sample. Every round visits them all, so that a slow spell does not favour any.
pub fn all(curve: &str, mut workloads: Vec<Workload>, quick: bool) -> Vec<Measurement> {
    let (most_rounds, budget) = if quick { (7, Duration::from_secs(6)) } else { (40, Duration::from_secs(60)) };
    workloads.retain(|workload| !quick || workload.items <= 20);
    let mut best = vec![(1, f64::INFINITY); workloads.len()];

    let style = ProgressStyle::with_template("{prefix} {wide_bar} {msg:60!}").unwrap_or(ProgressStyle::default_bar());
    let progress = ProgressBar::new(workloads.len() as u64).with_style(style);
    let start = Instant::now();
    for round in 1..=most_rounds {
        progress.set_prefix(format!("{curve}, round {round} of at most {most_rounds}"));
        if progress.is_hidden() && (round == 1 || round % 10 == 0) {
            eprintln!("{}", progress.prefix());
        }
        for (index, (workload, (runs, seconds))) in workloads.iter_mut().zip(&mut best).enumerate() {
            progress.set_position(index as u64);
            progress.set_message(format!("{}: {}", workload.table, workload.row));
            let mut elapsed = time(workload, *runs);
            while elapsed < SAMPLE {
                *runs *= 2;
                elapsed = time(workload, *runs);
            }
            *seconds = seconds.min(elapsed.as_secs_f64() / f64::from(*runs * workload.items));
        }
        if start.elapsed() / round * (round + 1) > budget {
            break;
        }
    }
    progress.finish_and_clear();

    let measurement = |(mut workload, (_, seconds)): (Workload, (u32, f64))| {
        let stack = (workload.table == "final exponentiations").then(|| workload.stack_use()).flatten();
        Measurement { table: workload.table, row: workload.row, column: workload.column, seconds, stack }
    };
    workloads.into_iter().zip(best).map(measurement).collect()
}
