//! The choice of back end. It has a process to itself, because the other tests change it.

use neon_pairing::bn254_nogami::*;
use neon_pairing::prelude::*;
use neon_pairing::{Backend, Error, pairing};

/// The back end besides the portable one, and whether it is the default. Asks the system by another route than the
/// crate's.
fn expected() -> Option<(Backend, bool)> {
    #[cfg(has_adx)]
    if is_x86_feature_detected!("adx") && is_x86_feature_detected!("bmi2") {
        return Some((Backend::X86_64Adx, true));
    }
    if !cfg!(has_neon) {
        None
    } else if cfg!(target_arch = "aarch64") {
        Some((Backend::Aarch64Neon, Backend::active() != Backend::Portable || !may_have_a_fast_multiplier()))
    } else {
        const AT_HWCAP: [u8; 4] = 16u32.to_le_bytes();
        let vector = std::fs::read("/proc/self/auxv").unwrap();
        let entry = vector.chunks(8).find(|entry| entry[..4] == AT_HWCAP).unwrap();
        (entry[5] & 0x10 != 0).then_some((Backend::Armv7Neon, true))
    }
}

/// Whether some core is Apple's, or a design of Arm's since the Neoverse V1. The unit tests have the exact list.
fn may_have_a_fast_multiplier() -> bool {
    let info = std::fs::read_to_string("/proc/cpuinfo").unwrap_or_default();
    let has = |key: &str, values: std::ops::RangeInclusive<u32>| {
        let number = |line: &str| u32::from_str_radix(line.split_once("0x")?.1, 16).ok();
        info.lines().filter(|line| line.starts_with(key)).filter_map(number).any(|value| values.contains(&value))
    };
    has("CPU implementer", 0x61..=0x61) || has("CPU part", 0xd40..=0xdff)
}

#[test]
fn the_fastest_back_end_is_chosen_and_absent_ones_are_refused() {
    let other = expected();
    let default = other.filter(|(_, is_default)| *is_default).map_or(Backend::Portable, |(backend, _)| backend);
    assert_eq!(Backend::active(), default);
    if let Ok(name) = std::env::var("NEON_PAIRING_TEST_DEFAULT") {
        assert_eq!(default.to_string(), name);
    }
    for backend in [Backend::Portable, Backend::Aarch64Neon, Backend::Armv7Neon, Backend::X86_64Adx] {
        let runs = backend == Backend::Portable || other.is_some_and(|(other, _)| other == backend);
        let before = Backend::active();
        assert_eq!(Backend::available().any(|available| available == backend), runs);
        assert_eq!(backend.activate(), if runs { Ok(()) } else { Err(Error::BackendUnavailable(backend)) });
        assert_eq!(Backend::active(), if runs { backend } else { before });
        assert_eq!(pairing(&G1Affine::generator(), &-G2Affine::generator()), -Gt::generator());
    }
}
