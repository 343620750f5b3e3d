//! Secret conditions that the compiler cannot turn back into branches.

use subtle::Choice;

/// All ones or all zeros.
#[derive(Clone, Copy)]
#[repr(transparent)]
pub struct Mask(isize);

impl Mask {
    #[inline(always)]
    pub fn new(condition: bool) -> Self {
        Self(opaque(-isize::from(condition)))
    }

    /// Set if `value` is negative.
    #[inline(always)]
    pub fn sign(value: isize) -> Self {
        Self(opaque(value >> (isize::BITS - 1)))
    }

    /// One mask for each index below `COUNT`, set for `index` alone.
    #[inline(always)]
    pub fn one_hot<const COUNT: usize>(index: usize) -> [Self; COUNT] {
        let mut masks = [Self(0); COUNT];
        for (candidate, mask) in masks.iter_mut().enumerate() {
            *mask = Self::new(candidate == index);
        }
        masks
    }

    #[inline(always)]
    pub fn signed(self) -> isize {
        self.0
    }

    #[inline(always)]
    pub fn word(self) -> u64 {
        self.0 as u64
    }
}

impl From<Choice> for Mask {
    #[inline(always)]
    fn from(choice: Choice) -> Self {
        Self(opaque(-isize::from(choice.unwrap_u8())))
    }
}

#[cfg(has_asm)]
#[inline(always)]
pub fn opaque(mut value: isize) -> isize {
    // SAFETY: the template is a comment, so nothing runs.
    unsafe { core::arch::asm!("/* {0} */", inout(reg) value, options(pure, nomem, nostack, preserves_flags)) };
    value
}

#[cfg(not(has_asm))]
#[inline(always)]
pub fn opaque(value: isize) -> isize {
    core::hint::black_box(value)
}

/// Makes the compiler load a constant, two words at a time. On AArch64 it would spend four instructions on each word.
#[inline(always)]
pub fn from_memory<T>(constant: &'static T) -> &'static T {
    if cfg!(has_a64) {
        let address = opaque(core::ptr::from_ref(constant).expose_provenance() as isize);
        // SAFETY: the address is that of `constant`, whose provenance is exposed.
        unsafe { &*core::ptr::with_exposed_provenance(address as usize) }
    } else {
        constant
    }
}
