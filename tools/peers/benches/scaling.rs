//! How time falls with the cores, and how time and memory grow with the input.

mod common;

use criterion::{BenchmarkId, Criterion, SamplingMode, Throughput};
use neon_pairing::alt_bn128::*;
use neon_pairing::pairing_product;
use neon_pairing::prelude::*;
use peak_alloc::PeakAlloc;
use rayon::ThreadPoolBuilder;

#[global_allocator]
static HEAP: PeakAlloc = PeakAlloc;

/// Times `work` on the first `count` terms, and prints the most heap that it takes.
fn measure(criterion: &mut Criterion, name: &str, count: usize, threads: usize, work: &(dyn Fn(usize) + Sync)) {
    let pool = ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
    let mut peak = None;
    let mut group = criterion.benchmark_group(name);
    group.sampling_mode(SamplingMode::Flat).throughput(Throughput::Elements(count as u64));
    group.bench_function(BenchmarkId::new(count.to_string(), format!("{threads} threads")), |bencher| {
        let before = HEAP.current_usage();
        HEAP.reset_peak_usage();
        bencher.iter(|| pool.install(|| work(count)));
        peak = Some(HEAP.peak_usage().saturating_sub(before));
    });
    if let Some(peak) = peak {
        println!("{:24}heap:   {} bytes for each term\n", "", peak / count);
    }
}

fn main() {
    let criterion = &mut common::criterion();
    let cores = std::thread::available_parallelism().unwrap().get();
    let (points, scalars) = common::msm_input(1 << 20);
    let twists: Vec<_> = scalars[..256].iter().map(|k| G2Projective::mul_by_generator(k).to_affine()).collect();

    let msm = |count: usize| _ = std::hint::black_box(G1Projective::msm_vartime(&points[..count], &scalars[..count]));
    for (count, threads) in [(1 << 16, 1), (1 << 16, cores), (1 << 20, 1)] {
        measure(criterion, "G1 MSM", count, threads, &msm);
    }
    let product =
        |count| _ = std::hint::black_box(pairing_product(points.iter().zip(twists.iter().cycle()).take(count)));
    for (count, threads) in [(256, 1), (256, cores), (10_000, 1)] {
        measure(criterion, "product", count, threads, &product);
    }
    criterion.final_summary();
}
