//! Reduced radix in Rust, for any limb count and any two [`Lanes`](lanes::Lanes). `docs/neon.md` has the layout and its
//! bounds, which NEON's assembly shares.

#[cfg(any(target_arch = "wasm32", test))]
mod arithmetic;
mod convert;
#[cfg(any(not(target_arch = "arm"), test))]
pub mod lanes;
#[cfg(any(target_arch = "wasm32", test))]
mod linear;
#[cfg(any(not(target_arch = "arm"), test))]
pub mod product;
mod radix;
#[cfg(any(not(target_arch = "arm"), test))]
pub mod reduce;
#[cfg(test)]
pub mod tests;

use core::mem::MaybeUninit;

#[cfg(any(target_arch = "wasm32", test))]
pub use arithmetic::OnLimbs;
pub use convert::Convert;
pub use radix::Radix;

/// Two residues, limb by limb, and one unused limb, which fills the last vector of an odd count.
#[derive(Clone, Copy, Debug)]
#[repr(C)]
#[cfg_attr(target_arch = "aarch64", repr(align(16)))]
#[cfg_attr(not(target_arch = "aarch64"), repr(align(8)))]
pub struct Limbs<const N: usize> {
    pub limbs: [[i32; 2]; N],
    /// With an even count, assembly does not write it.
    pub padding: MaybeUninit<[i32; 2]>,
}

impl<const N: usize> Limbs<N> {
    #[inline(always)]
    pub const fn new(limbs: [[i32; 2]; N]) -> Self {
        Self { limbs, padding: MaybeUninit::new([0; 2]) }
    }
}

/// The 2N − 1 column sums of two products. Assembly does not write the last place.
#[derive(Clone, Copy)]
#[repr(C)]
pub struct Columns<const N: usize>(MaybeUninit<[[[i64; 2]; N]; 2]>);

#[cfg(any(not(target_arch = "arm"), test))]
impl<const N: usize> Columns<N> {
    /// # Safety
    /// `fill` must write the first 2N − 1 places.
    #[inline(always)]
    unsafe fn new(fill: impl FnOnce(&mut [MaybeUninit<[i64; 2]>])) -> Self {
        let mut columns = Self(MaybeUninit::uninit());
        // SAFETY: the places lie within the array, and may hold anything.
        fill(unsafe { core::slice::from_raw_parts_mut(columns.0.as_mut_ptr().cast(), 2 * N - 1) });
        columns
    }

    #[inline(always)]
    fn get(&self) -> &[[i64; 2]] {
        // SAFETY: whatever makes a value writes these.
        unsafe { core::slice::from_raw_parts(self.0.as_ptr().cast(), 2 * N - 1) }
    }
}
