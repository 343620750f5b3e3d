//! The choice of back end. It has a process to itself, because the other tests change it.

use neon_pairing::{Backend, Error};

/// Asks the system, by another route than the crate's.
fn expected() -> Backend {
    if cfg!(any(neon_pairing_backend = "portable", target_vendor = "apple")) {
        Backend::Portable
    } else if cfg!(target_arch = "aarch64") {
        Backend::Aarch64Neon
    } else if cfg!(target_arch = "arm") && cfg!(has_neon) {
        const AT_HWCAP: [u8; 4] = 16u32.to_le_bytes();
        let vector = std::fs::read("/proc/self/auxv").unwrap();
        let entry = vector.chunks(8).find(|entry| entry[..4] == AT_HWCAP).unwrap();
        if entry[5] & 0x10 != 0 { Backend::Armv7Neon } else { Backend::Portable }
    } else {
        Backend::Portable
    }
}

#[test]
fn neon_is_chosen_where_it_exists_and_refused_elsewhere() {
    assert_eq!(Backend::active(), expected());
    for backend in [Backend::Portable, Backend::Aarch64Neon, Backend::Armv7Neon] {
        let (before, runs) = (Backend::active(), [Backend::Portable, expected()].contains(&backend));
        assert_eq!(Backend::available().any(|available| available == backend), runs);
        assert_eq!(backend.activate(), if runs { Ok(()) } else { Err(Error::BackendUnavailable(backend)) });
        assert_eq!(Backend::active(), if runs { backend } else { before });
    }
}
