//! What `tools/secrets` cannot see, since it has one thread: the stacks, the blocks and the mode of `rayon`'s workers.

use core::alloc::{GlobalAlloc, Layout};
use core::cell::Cell;
use core::hint::black_box;
use core::iter::repeat_n;
use core::mem::MaybeUninit;
use core::ops::Range;
use core::sync::atomic::AtomicUsize;
use core::sync::atomic::Ordering::Relaxed;
use std::alloc::System;
use std::vec;

use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::alt_bn128::*;
use crate::prelude::*;
use crate::{MillerLoopOutput, pairing_batch, poly};

std::thread_local!(static IS_WATCHED: Cell<bool> = const { Cell::new(false) });
static FREED_RESIDUES: AtomicUsize = AtomicUsize::new(0);
/// How many large blocks were taken while DIT was clear, and while it was set or absent.
static MODES: [AtomicUsize; 2] = [const { AtomicUsize::new(0) }; 2];

/// Counts runs of six words that look like those of a field element, and unlike addresses, lengths and flags.
///
/// # Safety
/// The words must be mapped.
unsafe fn residues(start: *const u32, words: usize) -> usize {
    // SAFETY: the caller promises it.
    let word = |i: usize| unsafe { start.add(i).read_volatile() };
    let looks_random = |i: usize| (7..=25).contains(&word(i).count_ones()) && (word(i) ^ word(i + 2)) >> 20 != 0;
    // Addresses of 32 bits look random too, but most are aligned.
    let is_residue =
        |run: &Range<usize>| run.clone().all(looks_random) && run.clone().filter(|i| word(*i) % 4 == 0).count() <= 3;
    (0..words.saturating_sub(8)).map(|start| start..start + 6).filter(is_residue).count()
}

fn could_set_dit() -> bool {
    #[cfg(has_a64)]
    return crate::arch::aarch64::dit::Mode::enter().is_some();
    #[cfg(not(has_a64))]
    false
}

struct Watched;

#[global_allocator]
static HEAP: Watched = Watched;

// SAFETY: the system's allocator does the work.
unsafe impl GlobalAlloc for Watched {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        if IS_WATCHED.get() && layout.size() >= 20_000 {
            MODES[usize::from(!could_set_dit())].fetch_add(1, Relaxed);
        }
        // SAFETY: the layout is the caller's.
        unsafe { System.alloc_zeroed(layout) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: the block is the caller's, and aligned if it is read.
        unsafe {
            if IS_WATCHED.get() && layout.align() >= 4 {
                FREED_RESIDUES.fetch_add(residues(block.cast(), layout.size() / 4), Relaxed);
            }
            System.dealloc(block, layout);
        }
    }
}

/// Counts them below the caller, and then clears that stack.
#[inline(never)]
fn residues_in_dead_stack() -> usize {
    let mut area = const { MaybeUninit::<[u32; 1 << 17]>::uninit() };
    let start = black_box(&raw mut area);
    // SAFETY: the words are this function's own.
    let count = unsafe { residues(start.cast(), 1 << 17) };
    // SAFETY: the same.
    unsafe { start.write_bytes(0, 1) };
    black_box(start);
    count
}

/// What `work` leaves in freed blocks, and on the stacks of the workers that help it.
fn left_by<T: Send>(pool: &ThreadPool, work: impl FnOnce() -> T + Send) -> [usize; 2] {
    pool.broadcast(|_| (residues_in_dead_stack(), IS_WATCHED.set(true)));
    let (_result, caller) = pool.install(|| (work(), pool.current_thread_index().unwrap()));
    let mut on_stacks = pool.broadcast(|_| (residues_in_dead_stack(), IS_WATCHED.set(false)).0);
    // The result has passed through that one.
    on_stacks.remove(caller);
    [FREED_RESIDUES.swap(0, Relaxed), on_stacks.iter().sum()]
}

#[test]
fn workers_keep_no_secrets() {
    let pool = &ThreadPoolBuilder::new().num_threads(3).build().unwrap();
    let secret = Fr::from(3).pow_vartime([u64::MAX]);
    let (p, q) = (&(G1Affine::generator() * secret).to_affine(), &(G2Affine::generator() * secret).to_affine());
    let (points, scalars) = (&vec![*p; 100], &poly::powers(&secret, 1 << 13));
    let (domain, values) = (poly::Domain::new(scalars.len()).unwrap(), &mut scalars.clone());

    let left = [
        left_by(pool, || G1Projective::msm(points, &scalars[..100])),
        left_by(pool, || G1Projective::msm_vartime(points, &scalars[..100])),
        left_by(pool, || G2Projective::msm_from_fn_vartime(100, |_| *q, |index| scalars[index])),
        left_by(pool, || domain.fft(values)),
        left_by(pool, || poly::mul_assign(values, scalars)),
        left_by(pool, || poly::evaluate(scalars, &secret)),
        left_by(pool, || MillerLoopOutput::of(repeat_n((p, q), 12))),
        left_by(pool, || pairing_batch(repeat_n((p, q), 3))),
    ];
    assert_eq!(left, [[0; 2]; 8]);
    let [without_dit, with_dit] = MODES.each_ref().map(|count| count.load(Relaxed));
    assert!(without_dit == 0 && with_dit > 0, "{without_dit} and {with_dit}");

    let [freed, on_stacks] = left_by(pool, || pool.broadcast(|_| p.to_curve().mul_batch_vartime(&scalars[..9]).len()));
    assert!(freed > 0 && on_stacks > 0, "the search misses what code for public values leaves");
}
