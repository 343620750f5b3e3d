//! Choosing a back end.

use core::fmt;
use core::sync::atomic::{AtomicU8, Ordering::Relaxed};

use super::cpu;
use crate::Error;

/// An implementation of the field arithmetic. All of them give the same results.
///
/// ```
/// println!("pairings run on the {} back end", neon_pairing::Backend::active());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Backend {
    /// Scalar code for every CPU, with a multiplier in assembly on ARMv7.
    Portable,
    /// NEON on 64-bit ARM.
    Aarch64Neon,
    /// NEON on 32-bit ARM.
    Armv7Neon,
    /// MULX and ADX on x86-64.
    X86_64Adx,
}

impl Backend {
    /// The back end in use: the fastest for this CPU, unless [`activate`](Self::activate) chose another.
    #[inline]
    pub fn active() -> Self {
        match cpu::ACCELERATED {
            Some(accelerated) if is_accelerated() => accelerated,
            _ => Self::Portable,
        }
    }

    /// Every back end that this build can run on this CPU.
    pub fn available() -> impl Iterator<Item = Self> {
        [Self::Portable].into_iter().chain(cpu::ACCELERATED.filter(|_| cpu::can_accelerate()))
    }

    /// Makes the whole process use this back end, for benchmarks and tests. Existing values stay valid.
    ///
    /// # Errors
    ///
    /// [`Error::BackendUnavailable`] if it is not among [`available`](Self::available).
    pub fn activate(self) -> Result<(), Error> {
        if !Self::available().any(|backend| backend == self) {
            return Err(Error::BackendUnavailable(self));
        }
        CHOICE.store(if self == Self::Portable { PORTABLE } else { ACCELERATED }, Relaxed);
        Ok(())
    }

    #[cfg(any(has_neon, feature = "methods"))]
    pub(crate) const fn is_neon(self) -> bool {
        matches!(self, Self::Aarch64Neon | Self::Armv7Neon)
    }
}

/// A target has at most one back end besides the portable one. Only a CPU that can run it gets `ACCELERATED`.
static CHOICE: AtomicU8 = AtomicU8::new(UNDECIDED);
const UNDECIDED: u8 = 0;
const PORTABLE: u8 = 1;
const ACCELERATED: u8 = 2;

/// Unlike [`Backend::active`], it makes no call, which would cost a small kernel its registers.
#[cfg(has_adx)]
#[inline(always)]
pub fn accelerated_was_chosen() -> bool {
    CHOICE.load(Relaxed) == ACCELERATED
}

#[inline(always)]
fn is_accelerated() -> bool {
    #[cold]
    fn decide() -> bool {
        let choice = if cpu::can_accelerate() && !cpu::prefers_scalar() { ACCELERATED } else { PORTABLE };
        // A choice that another thread has made meanwhile stands.
        #[cfg(target_has_atomic = "8")]
        let choice = CHOICE.compare_exchange(UNDECIDED, choice, Relaxed, Relaxed).err().unwrap_or(choice);
        choice == ACCELERATED
    }
    let choice = CHOICE.load(Relaxed);
    choice == ACCELERATED || choice == UNDECIDED && decide()
}

impl fmt::Display for Backend {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Portable => "portable",
            Self::Aarch64Neon => "aarch64-neon",
            Self::Armv7Neon => "armv7-neon",
            Self::X86_64Adx => "x86-64-adx",
        })
    }
}

/// Calls `$function` with the active back end modulo `$modulus` in the place of `_`.
///
/// Prepared points and fixed-base tables name a NEON type without this macro. Like it, they must ask
/// [`Backend::active`] before they make a value of that type, so that none runs without NEON.
macro_rules! dispatch {
    ($modulus:ty, $function:ident::<_ $(, $generic:ty)*>($($argument:expr),* $(,)?)) => {
        match $crate::Backend::active() {
            #[cfg(has_neon)]
            $crate::Backend::Aarch64Neon | $crate::Backend::Armv7Neon => {
                $function::<$crate::params::NeonFor<$modulus> $(, $generic)*>($($argument),*)
            }
            _ => $function::<$crate::params::ScalarFor<$modulus> $(, $generic)*>($($argument),*),
        }
    };
}
pub(crate) use dispatch;
