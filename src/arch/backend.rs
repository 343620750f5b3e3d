//! Choosing a back end.

use core::fmt;
#[cfg(has_neon)]
use core::sync::atomic::{AtomicBool, Ordering::Relaxed};

use crate::Error;

/// An implementation of the field arithmetic. All of them give the same results.
///
/// ```
/// println!("pairings run on the {} back end", neon_pairing::Backend::active());
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Backend {
    /// Scalar code for every CPU: plain Rust, and on ARMv7 a multiplier in assembly.
    Portable,
    /// NEON on 64-bit ARM.
    Aarch64Neon,
    /// NEON on 32-bit ARM.
    Armv7Neon,
}

#[cfg(has_neon)]
static PORTABLE_WAS_CHOSEN: AtomicBool = AtomicBool::new(false);

impl Backend {
    #[cfg(has_neon)]
    const NEON: Self = if cfg!(target_arch = "aarch64") { Self::Aarch64Neon } else { Self::Armv7Neon };

    /// The back end in use: NEON where the CPU has it, unless [`activate`](Self::activate) chose another.
    #[inline]
    pub fn active() -> Self {
        #[cfg(has_neon)]
        if !PORTABLE_WAS_CHOSEN.load(Relaxed) && cpu_has_neon() {
            return Self::NEON;
        }
        Self::Portable
    }

    /// Every back end that this build can run on this CPU.
    pub fn available() -> impl Iterator<Item = Self> {
        #[cfg(has_neon)]
        let neon = cpu_has_neon().then_some(Self::NEON);
        #[cfg(not(has_neon))]
        let neon = None;
        [Self::Portable].into_iter().chain(neon)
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
        #[cfg(has_neon)]
        PORTABLE_WAS_CHOSEN.store(self == Self::Portable, Relaxed);
        Ok(())
    }
}

impl fmt::Display for Backend {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Self::Portable => "portable",
            Self::Aarch64Neon => "aarch64-neon",
            Self::Armv7Neon => "armv7-neon",
        })
    }
}

#[cfg(has_neon)]
#[inline]
fn cpu_has_neon() -> bool {
    cfg!(any(target_arch = "aarch64", neon_pairing_backend = "neon")) || system_reports_neon()
}

#[cfg(all(has_neon, target_arch = "arm", any(target_os = "linux", target_os = "android")))]
fn system_reports_neon() -> bool {
    use core::sync::atomic::AtomicU8;

    const HWCAP_NEON: libc::c_ulong = 1 << 12;
    const UNKNOWN: u8 = 2;
    static ANSWER: AtomicU8 = AtomicU8::new(UNKNOWN);

    if ANSWER.load(Relaxed) == UNKNOWN {
        // SAFETY: `getauxval` only reads the auxiliary vector, and returns zero for a key that is absent.
        let capabilities = unsafe { libc::getauxval(libc::AT_HWCAP) };
        ANSWER.store(u8::from(capabilities & HWCAP_NEON != 0), Relaxed);
    }
    ANSWER.load(Relaxed) == 1
}

#[cfg(all(has_neon, not(all(target_arch = "arm", any(target_os = "linux", target_os = "android")))))]
fn system_reports_neon() -> bool {
    false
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
            _ => $function::<$crate::params::PortableFor<$modulus> $(, $generic)*>($($argument),*),
        }
    };
}
pub(crate) use dispatch;
