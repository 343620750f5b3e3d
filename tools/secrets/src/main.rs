//! Runs every operation that takes a secret, under a watcher. `check.py` reads the outcome.
//!
//! Usage: `secrets BACKEND SECRET [CURVE…]`. The secrets 0 to 3 are a random one, 0, 1 and −1. Addresses are part of a
//! trace, so each has a process, and with it a heap, of its own. The default is every curve.

mod operations;
mod watch;

use neon_pairing::generic::PairingCurve;
use neon_pairing::prelude::*;
use neon_pairing::*;
use operations::{Public, Secret, operations};

/// Each curve takes up to a minute to optimise, so `SECRETS_CURVES` may list those that the build needs.
const fn is_built(name: &str) -> bool {
    let Some(list) = option_env!("SECRETS_CURVES") else { return true };
    let mut rest = list.as_bytes();
    while let (Some((start, _)), [_, tail @ ..]) = (rest.split_at_checked(name.len()), rest) {
        if start.eq_ignore_ascii_case(name.as_bytes()) {
            return true;
        }
        rest = tail;
    }
    false
}

fn run<C: PairingCurve>(secret: usize, chosen: &[String]) {
    if const { !is_built(C::NAME) } {
        return;
    }
    if !chosen.is_empty() && !chosen.iter().any(|name| name == C::NAME) {
        return;
    }
    let (scalar, element) = [
        (C::Scalar::from(3).pow_vartime([u64::MAX]), C::Fp::from(5).pow_vartime([u64::MAX])),
        (C::Scalar::ZERO, C::Fp::ZERO),
        (C::Scalar::ONE, C::Fp::ONE),
        (-C::Scalar::ONE, -C::Fp::ONE),
    ][secret];
    let public = &Public::<C>::new();
    let secret = &mut Secret::new(scalar, element, public);
    for (name, operation) in operations::<C>() {
        watch::watch(&format!("{}/{name}", C::NAME), secret, public, operation);
    }
}

fn main() {
    let mut arguments = std::env::args().skip(1);
    let name = arguments.next().expect("name a back end");
    let backend = Backend::available().find(|backend| backend.to_string() == name);
    backend.expect("this CPU has no such back end").activate().unwrap();
    let secret = arguments.next().and_then(|number| number.parse().ok()).expect("number a secret");
    let chosen: Vec<String> = arguments.collect();
    __on_built_in_curves!(run).iter().for_each(|run| run(secret, &chosen));
}
