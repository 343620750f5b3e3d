//! Showing one operation to the watcher.

use std::hint::black_box;

use neon_pairing::generic::PairingCurve;

use crate::operations::{Operation, Public, Secret};

/// Marks a region, whose trace armsim prints.
#[cfg(not(target_arch = "x86_64"))]
#[inline(never)]
pub fn watch<C: PairingCurve>(name: &str, secret: &mut Secret<C>, public: &Public<C>, operation: Operation<C>) {
    println!("region {name}");
    black_box(std::os::unix::process::parent_id());
    black_box(operation)(secret, public);
    black_box(std::os::unix::process::parent_id());
}

/// Marks the secrets as undefined, and prints how often valgrind saw a branch or an address depend on them.
#[cfg(target_arch = "x86_64")]
pub fn watch<C: PairingCurve>(name: &str, secret: &mut Secret<C>, public: &Public<C>, operation: Operation<C>) {
    use crabgrind::memcheck::{MemState, mark_mem};

    // The leaky operations show that this works.
    _ = mark_mem((&raw mut *secret).cast(), size_of_val(secret), MemState::Undefined);
    let before = crabgrind::count_errors();
    black_box(operation)(secret, public);
    println!("valgrind {name} errors={}", crabgrind::count_errors() - before);
}
