//! Whole pairings. `command.rs` covers every built-in curve.

use neon_pairing::prelude::*;
use neon_pairing::{AltBn128, Bn254Nogami, G1Projective, G2Affine, G2Projective, Gt, pairing};
use pairing_scheduler::{Formulas, Machine, Options, Program, Scheduler};
use rand::SeedableRng;

use crate::paper;

mod small {
    neon_pairing::define_curve! {
        Small {
            u: "-0x4010000001",
            b: 17,
            xi: 4,
            g1: ["-0x1", "0x4"],
            g2: [
                ["0xf0a5f3818d004ee6e0a12e5de6fcbba1032accf", "0x160aab74b4428342a71ec36da3021f68d37c48a9"],
                ["0x22fcba3ad4aae30494037116fddfdcee36ab4973", "0x3da558bfa23060ef708d7a218681c606442be15"],
            ],
        }
    }
}

fn checked<C: BnCurve>(machine: &Machine, options: &Options) -> Program {
    let program = Formulas::pairing::<C>().compile(machine, options).unwrap();
    let rng = &mut rand::rngs::Xoshiro256PlusPlus::seed_from_u64(1);
    let (p, q) = (G1Projective::<C>::random(rng).to_affine(), G2Projective::<C>::random(rng).to_affine());
    assert_eq!(program.pairing(&p, &q), Ok(pairing(&p, &q)));
    assert_eq!(program.pairing(&p, &G2Affine::identity()), Ok(Gt::identity()));
    assert_eq!(program.pairing::<C>(&CurveAffine::identity(), &q), Ok(Gt::identity()));
    program
}

#[test]
fn beats_the_paper_on_its_machine() {
    for (multipliers, published, percent_over) in
        [(1, 972_549, 10), (2, 546_363, 10), (4, 427_753, 20), (11, 399_837, 20)]
    {
        let program = checked::<Bn254Nogami>(&paper(multipliers), &Options::default());
        let (cycles, least) = (program.cycles(), program.lower_bound().cycles());
        assert!(
            (least..published).contains(&cycles) && 100 * cycles <= (100 + percent_over) * least,
            "{cycles}, {least}"
        );
        assert!(program.memory_words() <= 128 && program.rom_words() < 8192);
    }
}

#[test]
fn trades_cycles_for_words() {
    let mut options = Options::default();
    options.memory_words = Some(99);
    assert!(checked::<Bn254Nogami>(&paper(2), &options).memory_words() <= 99);
}

#[test]
fn takes_a_curve_of_ones_own_on_any_machine_and_scheduler() {
    for machine in [paper(3), Machine::preset("pipelined").unwrap()] {
        let [searched, baseline] = [Scheduler::Search, Scheduler::Paper].map(|scheduler| {
            let mut options = Options::default();
            options.scheduler = scheduler;
            checked::<small::Small>(&machine, &options)
        });
        assert!(searched.cycles() < baseline.cycles());
        let error = searched.pairing::<AltBn128>(&CurveAffine::generator(), &CurveAffine::generator()).unwrap_err();
        assert_eq!(error.to_string(), "the program is not this curve's pairing");
    }
}
