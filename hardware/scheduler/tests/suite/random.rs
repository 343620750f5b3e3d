//! Random graphs on random machines, against plain integers.

use pairing_scheduler::{BigUint, Machine, Options, Scheduler, Source};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use crate::{P, read};

const NAMES: usize = 10;

prop_compose! {
    fn machines()(
        is_batched: bool, ports in 2..8usize, write_ports in 0..8usize, move_latency in 0..4,
        counts in (1..7, 1..4), latencies in (0..40usize, 0..9usize), intervals: (usize, usize),
    ) -> Machine {
        let text = format!(
            "issue = '{}'\nports = {ports}\nwrite_ports = {}\nmove_latency = {move_latency}\n\
             multipliers = {{ count = {}, latency = {}, interval = {} }}\nadders = {{ count = {}, latency = {}, interval = {} }}",
            if is_batched { "batched" } else { "pipelined" }, 1 + write_ports % ports,
            counts.0, latencies.0, if is_batched { latencies.0 + 2 } else { 1 + intervals.0 % (latencies.0 + 2) },
            counts.1, latencies.1, 1 + intervals.1 % (latencies.1 + 2),
        );
        Machine::read(&Source::new("random", text.as_bytes()).unwrap()).unwrap()
    }
}

/// A line's right-hand side and its value.
fn line(kind: u8, [a, b]: [usize; 2], k: u64, values: &[u64]) -> (String, u64) {
    let (x, y, p) = (values[a], values[b], u64::from(P));
    match kind {
        0..3 => (format!("v{a}*v{b}"), x * y),
        3..5 => (format!("v{a}+v{b}"), x + y),
        5..7 => (format!("v{a}-v{b}"), x + p - y),
        7 => (format!("{k}*v{a}"), k * x),
        8 => (format!("{k}-v{a}"), k % p + p - x),
        9 => (format!("v{a}"), x),
        10 => (format!("-v{a}"), p - x),
        _ => (format!("v{a}^{}", k % 24), (0..k % 24).fold(1, |power, _| power * x % p)),
    }
}

proptest! {
    #![proptest_config(Config { cases: 96, rng_seed: RngSeed::Fixed(15), failure_persistence: None, ..Config::default() })]

    #[test]
    fn programs_compute_their_formulas(
        machine in machines(),
        inputs in prop::collection::vec(prop_oneof![0..2u64, 0..u64::from(P), Just(u64::from(P) - 1)], NAMES),
        lines in prop::collection::vec((0..NAMES, 0..12u8, [0..NAMES, 0..NAMES], prop_oneof![0..10u64, 0..5000u64, Just(u64::from(P) - 3)]), 1..60),
    ) {
        let named = |values: &[u64]| -> Vec<(String, BigUint)> { (0..NAMES).map(|at| (format!("v{at}"), values[at].into())).collect() };
        let names = named(&inputs).into_iter().map(|(name, _)| name).collect::<Vec<_>>().join(", ");
        let (mut text, mut values) = (format!("IN GFP {names}\nOUT GFP {names}\n"), inputs.clone());
        for (target, kind, operands, k) in lines {
            let (expression, value) = line(kind, operands, k, &values);
            text += &format!("v{target} = {expression}\n");
            values[target] = value % u64::from(P);
        }
        let (formulas, mut options) = (read(&text).unwrap(), Options::default());
        let searched = formulas.compile(&machine, &options).unwrap();
        options.memory_words = Some(searched.memory_words() - 1);
        let smaller = formulas.compile(&machine, &options).ok();
        (options.scheduler, options.memory_words) = (Scheduler::Paper, None);
        let baseline = formulas.compile(&machine, &options).unwrap();

        prop_assert!(searched.cycles() <= baseline.cycles());
        prop_assert!(smaller.iter().all(|smaller| smaller.memory_words() < searched.memory_words()));
        for program in [searched, baseline].into_iter().chain(smaller) {
            prop_assert_eq!(program.run(&named(&inputs).into_iter().collect()), Ok(named(&values)), "{}", text);
            prop_assert!(program.cycles() >= program.lower_bound().cycles());
        }
    }
}
