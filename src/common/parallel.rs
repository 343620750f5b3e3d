//! Spreading work over the cores, with the feature `rayon`. Without it, one worker does it all.

use alloc::vec::Vec;
use core::ops::Range;

/// How many threads so much work repays, if each needs `least` of it. Little work does not start the threads.
pub fn workers(work: usize, least: usize) -> usize {
    #[cfg(feature = "rayon")]
    if work >= 2 * least {
        return rayon::current_num_threads().min(work / least);
    }
    _ = (work, least);
    1
}

/// `work` on each index below `count`, in order.
#[cfg(any(feature = "bls", feature = "groth16", feature = "rayon"))]
fn side_by_side<T: Send + Sync>(count: usize, work: impl Fn(usize) -> T + Sync) -> Vec<T> {
    /// Not generic, so that rayon's machinery is compiled once and not for each curve and operation.
    #[cfg(feature = "rayon")]
    fn for_each(count: usize, work: &(dyn Fn(usize) + Sync)) {
        use rayon::prelude::*;
        (0..count).into_par_iter().for_each(work);
    }
    #[cfg(feature = "rayon")]
    if count > 1 {
        let results: Vec<_> = (0..count).map(|_| spin::Once::<T>::new()).collect();
        for_each(count, &|index| _ = results[index].call_once(|| work(index)));
        return results.into_iter().filter_map(spin::Once::try_into_inner).collect();
    }
    (0..count).map(work).collect()
}

/// `work` on consecutive shares of `0..len`, in order. A share has at least `least` items, unless the list is shorter.
#[cfg(any(feature = "bls", feature = "groth16", feature = "rayon"))]
pub fn shares<T: Send + Sync>(len: usize, least: usize, work: impl Fn(Range<usize>) -> T + Sync) -> Vec<T> {
    let count = workers(len, least);
    let start = |share: usize| share * (len / count) + share.min(len % count);
    side_by_side(count, |share| work(start(share)..start(share + 1)))
}

/// `0..len` in steps of `step`.
pub fn pieces(len: usize, step: usize) -> impl ExactSizeIterator<Item = Range<usize>> + Send {
    (0..len).step_by(step).map(move |start| start..len.min(start.saturating_add(step)))
}

/// Each worker takes the next piece when it is ready for one, so a fast core or an easy piece holds nobody up. A worker
/// that comes too late for any piece gives no result.
pub fn steal<P, T: Send + Sync>(
    workers: usize,
    mut pieces: impl Iterator<Item = P> + Send,
    work: impl Fn(&mut dyn Iterator<Item = P>) -> T + Sync,
) -> Vec<T> {
    let work = |next: &mut dyn FnMut() -> Option<P>| {
        let mut first = Some(next()?);
        Some(work(&mut core::iter::from_fn(|| first.take().or_else(&mut *next))))
    };
    #[cfg(feature = "rayon")]
    if workers > 1 {
        let pieces = std::sync::Mutex::new(pieces);
        let next = || pieces.lock().unwrap_or_else(std::sync::PoisonError::into_inner).next();
        return side_by_side(workers, |_| work(&mut || next())).into_iter().flatten().collect();
    }
    _ = workers;
    work(&mut || pieces.next()).into_iter().collect()
}

/// `work` on each piece, in any order.
pub fn each<P>(pieces: impl ExactSizeIterator<Item = P> + Send, work: impl Fn(P) + Sync) {
    steal(workers(pieces.len(), 1), pieces, |pieces| pieces.for_each(&work));
}

/// `work` on each index, for work that takes tens of microseconds.
#[cfg(any(feature = "bls", feature = "groth16"))]
pub fn map<T: Send + Sync>(len: usize, work: impl Fn(usize) -> T + Sync) -> Vec<T> {
    shares(len, 4, |share| share.map(&work).collect::<Vec<_>>()).into_iter().flatten().collect()
}
