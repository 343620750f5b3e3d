//! Spreading a list over the cores, with the feature `rayon`. Without it, the list is one share.

use alloc::vec::Vec;
use core::ops::Range;

/// `work` on consecutive shares of `0..len`, in order. A share has at least `least` items, unless the list is shorter.
pub fn shares<T: Send + Sync>(len: usize, least: usize, work: impl Fn(Range<usize>) -> T + Sync) -> Vec<T> {
    // A short list does not start the threads.
    #[cfg(feature = "rayon")]
    if len >= 2 * least {
        let count = rayon::current_num_threads().min(len / least);
        let start = |share: usize| share * (len / count) + share.min(len % count);
        let results: Vec<_> = (0..count).map(|_| spin::Once::<T>::new()).collect();
        for_each(count, &|share| _ = results[share].call_once(|| work(start(share)..start(share + 1))));
        return results.into_iter().filter_map(spin::Once::try_into_inner).collect();
    }
    _ = least;
    alloc::vec![work(0..len)]
}

/// Not generic, so that rayon's machinery is compiled once and not for each curve and operation.
#[cfg(feature = "rayon")]
fn for_each(count: usize, work: &(dyn Fn(usize) + Sync)) {
    use rayon::prelude::*;
    (0..count).into_par_iter().for_each(work);
}

/// `work` on each index, for work that takes tens of microseconds.
#[cfg(feature = "bls")]
pub fn map<T: Send + Sync>(len: usize, work: impl Fn(usize) -> T + Sync) -> Vec<T> {
    shares(len, 4, |share| share.map(&work).collect::<Vec<_>>()).into_iter().flatten().collect()
}
