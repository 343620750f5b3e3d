//! No value of a witness, nor of a row, stays in freed memory or on a dead stack.
#![allow(unsafe_code, reason = "it looks at memory that nobody owns")]

use std::alloc::{GlobalAlloc, Layout, System};
use std::collections::HashSet;
use std::hint::black_box;
use std::mem::MaybeUninit;
use std::ops::ControlFlow;
use std::sync::OnceLock;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use circom_tools::{Circuit, container};
use neon_pairing_circom::neon_pairing::AltBn128;
use neon_pairing_circom::neon_pairing::alt_bn128::Fr;
use neon_pairing_circom::neon_pairing::prelude::*;
use neon_pairing_circom::{Prover, Witness};

/// One word of each secret, in each form that it takes.
static SECRETS: OnceLock<HashSet<u64>> = OnceLock::new();
static FREED: AtomicUsize = AtomicUsize::new(0);

/// # Safety
/// The bytes must be mapped.
unsafe fn count_secrets(start: *const u8, len: usize) -> usize {
    let Some(secrets) = SECRETS.get() else { return 0 };
    // SAFETY: the caller promises it.
    let word = |at: usize| u64::from_ne_bytes(unsafe { start.add(at).cast::<[u8; 8]>().read_volatile() });
    (0..len.saturating_sub(7)).step_by(4).filter(|at| secrets.contains(&word(*at))).count()
}

struct Watched;

#[global_allocator]
static HEAP: Watched = Watched;

// SAFETY: the system's allocator does the work.
unsafe impl GlobalAlloc for Watched {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the layout is the caller's.
        unsafe { System.alloc_zeroed(layout) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: the block is the caller's.
        unsafe {
            FREED.fetch_add(count_secrets(block, layout.size()), Relaxed);
            System.dealloc(block, layout);
        }
    }
}

/// Counts them below the caller, and then clears that stack.
#[inline(never)]
fn secrets_in_dead_stack() -> usize {
    let mut area = const { MaybeUninit::<[u8; 1 << 19]>::uninit() };
    let start = black_box(&raw mut area);
    // SAFETY: the bytes are this function's own.
    let count = unsafe { count_secrets(start.cast(), 1 << 19) };
    // SAFETY: the same.
    unsafe { start.write_bytes(0, 1) };
    black_box(start);
    count
}

#[test]
fn nothing_of_the_witness_is_left() {
    let (circuit, values) = Circuit::<AltBn128>::squarings(5000, 0);
    let (prover, file) =
        (Prover::from_bytes(container(b"zkey", &circuit.key())).unwrap(), tempfile::NamedTempFile::new().unwrap());
    let bytes = container(b"wtns", &circom_tools::witness(&values));
    std::fs::write(&file, &bytes).unwrap();
    let rows = circuit.constraints.iter().map(|[a, ..]| a.iter().map(|(at, factor)| values[*at] * factor).sum());
    let radix = Fr::from(2).pow_vartime([256]);
    let forms =
        |value: Fr| [radix.invert().unwrap(), Fr::ONE, radix].map(|factor| (value * factor).to_montgomery_words()[1]);
    SECRETS.set(values[1..values.len() - 1].iter().copied().chain(rows).flat_map(forms).collect()).unwrap();

    let pool = rayon::ThreadPoolBuilder::new().num_threads(3).build().unwrap();
    let left_by = |work: &(dyn Fn() + Sync)| {
        pool.broadcast(|_| secrets_in_dead_stack());
        FREED.store(0, Relaxed);
        pool.install(work);
        [FREED.load(Relaxed), pool.broadcast(|_| secrets_in_dead_stack()).iter().sum()]
    };
    let prove_until = |witness: Witness, end: f64| {
        let watch = |done| if done > end { ControlFlow::Break(()) } else { ControlFlow::Continue(()) };
        assert_eq!(prover.prove_with_progress_vartime(&witness, watch).is_ok(), end >= 1.0);
    };
    assert_eq!(left_by(&|| prove_until(Witness::open(&file).unwrap(), 1.0)), [0, 0]);
    assert_eq!(left_by(&|| prove_until(Witness::from_bytes(&bytes).unwrap(), 0.5)), [0, 0]);
    assert_eq!(left_by(&|| prove_until(Witness::from(values.clone()), 0.01)), [0, 0]);

    let [freed, on_stacks] = left_by(&|| _ = black_box((values.clone(), [values[7]; 1000])));
    assert!(freed > 0 && on_stacks > 0, "the search misses a plain copy");
}
