//! Choosing a back end, and calling a generic function with it. All of this follows from the list in `mod.rs`.

use core::sync::atomic::{AtomicU8, Ordering::Relaxed};

use super::{Arithmetic, Direct};
use crate::math::limb_count::limb_cost;
use crate::math::{Sizes, Tower};

/// The kinds of operation that may differ in their fastest back end. NEON gains most where values stay long in its
/// layout, and where both lanes have work.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Work {
    /// Also powers in Fp6, Fp12 and Gt.
    Pairing,
    /// Also G2's subgroup check and MSM.
    G2Multiple,
    G1Multiple,
    G1Msm,
    /// The same on public data, which may take a multiplier whose time varies.
    G1MsmVartime,
    /// Few products for each value that changes layout, or few in each lane: FFTs and slices, powers in a prime field,
    /// sums of points, and products and inverses in the tower.
    Brief,
}

/// What a back end finds out about the CPU.
pub trait Detect {
    /// Whether its [`ForSizes::Direct`] differs from the portable back end's.
    const HAS_OWN_DIRECT: bool = false;

    fn runs_here() -> bool;

    /// Whether it beats the back ends before it in the list at this work. The number is the modulus's [`limb_cost`].
    fn wins_here(_: Work, _limb_cost: usize) -> bool {
        true
    }
}

/// A back end's types for residues of `WORDS` words, or of `LIMBS` limbs on NEON.
pub trait ForSizes<const WORDS: usize, const LIMBS: usize> {
    type Arithmetic<T: Tower>: Arithmetic<Tower = T>;
    type Direct<T: Tower>: Direct<Tower = T>;
}

/// A tower with sizes that every back end of this build serves.
pub trait Dispatchable: Tower<Sizes: Backends> {}

impl<T: Tower<Sizes: Backends>> Dispatchable for T {}

macro_rules! declare_back_ends {
    ([] $($(#[$doc:meta])* $variant:ident = $name:literal in $folder:ident if $built:meta;)*) => {
        /// An implementation of the field arithmetic. All of them give the same results.
        ///
        /// ```
        /// println!("pairings run on the {} back end", neon_pairing::Backend::active());
        /// ```
        #[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
        #[non_exhaustive]
        pub enum Backend {
            $($(#[$doc])* $variant,)*
        }

        impl core::fmt::Display for Backend {
            fn fmt(&self, f: &mut core::fmt::Formatter<'_>) -> core::fmt::Result {
                f.pad(match self {
                    $(Self::$variant => $name,)*
                })
            }
        }

        /// A back end of this build. Only detection hands out values, so the CPU can run each one that code holds.
        #[derive(Clone, Copy, PartialEq, Eq)]
        pub enum Runnable {
            $(#[cfg($built)] $variant,)*
        }

        impl Runnable {
            const BUILT: &[Self] = &[$(#[cfg($built)] Self::$variant,)*];
            const HAVE_OWN_DIRECT: &[bool] = &[$(#[cfg($built)] super::$folder::$variant::HAS_OWN_DIRECT,)*];

            pub fn name(self) -> Backend {
                match self {
                    $(#[cfg($built)] Self::$variant => Backend::$variant,)*
                }
            }

            fn runs_here(self) -> bool {
                match self {
                    $(#[cfg($built)] Self::$variant => super::$folder::$variant::runs_here(),)*
                }
            }

            #[inline(always)]
            fn wins_here(self, work: Work, limb_cost: usize) -> bool {
                match self {
                    $(#[cfg($built)] Self::$variant => super::$folder::$variant::wins_here(work, limb_cost),)*
                }
            }
        }

        /// Each back end's [`ForSizes::Arithmetic`] for one [`Sizes`].
        pub trait Backends: DirectBackends {
            $(#[cfg($built)] type $variant<T: Tower>: Arithmetic<Tower = T>;)*
            #[cfg(feature = "methods")]
            type OnMultiplier<T: Tower, K: super::papers::Multiplier>: super::papers::WordArithmetic<Tower = T>;
        }

        /// Each back end's [`ForSizes::Direct`] for one [`Sizes`].
        pub trait DirectBackends {
            $(#[cfg($built)] type $variant<T: Tower>: Direct<Tower = T>;)*
        }

        macro_rules! map_sizes {
            ($limbs:literal) => {
                impl<const WORDS: usize, const BYTES: usize, const REPR: usize> Backends for Sizes<WORDS, BYTES, REPR, $limbs> {
                    $(
                        #[cfg($built)]
                        type $variant<T: Tower> = <super::$folder::$variant as ForSizes<WORDS, $limbs>>::Arithmetic<T>;
                    )*
                    #[cfg(feature = "methods")]
                    type OnMultiplier<T: Tower, K: super::papers::Multiplier> = super::portable::Canonical<T, WORDS, K>;
                }

                impl<const WORDS: usize, const BYTES: usize, const REPR: usize> DirectBackends
                    for Sizes<WORDS, BYTES, REPR, $limbs>
                {
                    $(
                        #[cfg($built)]
                        type $variant<T: Tower> = <super::$folder::$variant as ForSizes<WORDS, $limbs>>::Direct<T>;
                    )*
                }
            };
        }
    };
}
pub(crate) use declare_back_ends;

back_ends!(declare_back_ends []);

// A back end may have another type for each limb count, which generic code cannot express.
macro_rules! limb_counts {
    ($($limbs:literal)*) => { $(map_sizes!($limbs);)* };
}
limb_counts!(9 11 13 14 15 17 19 21 23);

/// A bit for each back end that may be chosen: all that run here, or the one that was activated. Zero before detection.
static CANDIDATES: AtomicU8 = AtomicU8::new(0);

/// The bit of the back end for lone products, which cannot afford to choose each time. Zero until one is chosen.
static DIRECT: AtomicU8 = AtomicU8::new(0);

/// Whether constant-time code on this core must keep to multiplies of 32 × 32 bits.
#[inline(always)]
pub fn multiplies_halves() -> bool {
    #[cfg(all(has_a64, has_neon))]
    return Runnable::for_direct() == Runnable::Aarch64Neon;
    #[cfg(not(all(has_a64, has_neon)))]
    !cfg!(multiplies_words)
}

impl Runnable {
    /// How many back ends this build holds. `as usize` numbers them.
    #[cfg(target_has_atomic = "8")]
    pub const COUNT: usize = Self::BUILT.len();

    pub fn all() -> impl Iterator<Item = Self> {
        Self::BUILT.iter().copied().filter(|backend| backend.runs_here())
    }

    /// The last candidate that wins at this work, or the first if none does.
    #[inline(always)]
    pub fn active(work: Work, limb_cost: usize) -> Self {
        if const { Self::BUILT.len() == 1 } {
            return Self::Portable;
        }
        let candidates = match CANDIDATES.load(Relaxed) {
            0 => Self::detect(),
            known => known,
        };
        // An iterator's search would stay out of line, and cost a lone sum of points 2%.
        let mut rest = &Self::BUILT[1..];
        while let [earlier @ .., backend] = rest {
            let bit = backend.bit();
            if candidates & bit != 0 && (candidates & (bit - 1) == 0 || backend.wins_here(work, limb_cost)) {
                return *backend;
            }
            rest = earlier;
        }
        Self::Portable
    }

    #[inline(always)]
    fn bit(self) -> u8 {
        const { assert!(Self::BUILT.len() <= 8) };
        1 << self as u8
    }

    #[cold]
    fn detect() -> u8 {
        let found = Self::all().map(Self::bit).sum();
        // A back end that another thread has activated meanwhile stands.
        #[cfg(target_has_atomic = "8")]
        if let Err(earlier) = CANDIDATES.compare_exchange(0, found, Relaxed, Relaxed) {
            return earlier;
        }
        found
    }

    pub fn activate(self) {
        CANDIDATES.store(self.bit(), Relaxed);
        Self::choose_direct_anew();
    }

    pub fn restore_default() {
        CANDIDATES.store(0, Relaxed);
        Self::choose_direct_anew();
    }

    /// For whoever changes what [`active`](Self::active) would answer.
    pub fn choose_direct_anew() {
        DIRECT.store(0, Relaxed);
    }

    /// [`active`](Self::active) for the modulus `M`.
    #[inline(always)]
    pub fn best<M: Tower>(work: Work) -> Self {
        Self::active(work, const { limb_cost(M::VALUE.bits(), M::NORM_OF_I) })
    }

    /// The back end for a lone product. Where all share one, asking for the active one would only cost time.
    #[inline(always)]
    pub fn for_direct() -> Self {
        const fn any(flags: &[bool]) -> bool {
            matches!(flags, [first, rest @ ..] if *first || any(rest))
        }
        let [.., last] = *Self::BUILT else { return Self::Portable };
        match DIRECT.load(Relaxed) {
            _ if const { !any(Self::HAVE_OWN_DIRECT) } => Self::Portable,
            known if known == Self::Portable.bit() => Self::Portable,
            known if known == last.bit() => last,
            _ => Self::choose_direct(),
        }
    }

    #[cold]
    fn choose_direct() -> Self {
        let backend = Self::active(Work::Brief, const { limb_cost(254, 1) });
        DIRECT.store(backend.bit(), Relaxed);
        backend
    }
}

/// Calls a function with a back end's type for `$tower` in the place of `_`.
///
/// - `dispatch!(work, T, f::<_>(x))` takes the [`Arithmetic`] of the back end that suits this [`Work`].
/// - `dispatch!(on backend, T, f::<_>(x))` takes that of a [`Runnable`].
/// - `dispatch!(direct T, f::<_>(x))` takes the active back end's [`Direct`].
macro_rules! dispatch {
    (on $backend:expr, $tower:ty, $($call:tt)*) => {
        $crate::arch::back_ends!(match_back_ends [Backends, $backend, $tower, [$($call)*]])
    };
    (direct $tower:ty, $($call:tt)*) => {
        $crate::arch::back_ends!(
            match_back_ends [DirectBackends, $crate::arch::Runnable::for_direct(), $tower, [$($call)*]]
        )
    };
    (@call $type:ty, [$function:ident::<_ $(, $generic:tt)*>($($argument:expr),* $(,)?)]) => {
        $function::<$type $(, $generic)*>($($argument),*)
    };
    ($work:expr, $tower:ty, $($call:tt)*) => {
        $crate::arch::dispatch!(on $crate::arch::Runnable::best::<$tower>($work), $tower, $($call)*)
    };
}
pub(crate) use dispatch;

macro_rules! match_back_ends {
    (
        [$types:ident, $backend:expr, $tower:ty, $call:tt]
        $($(#[$doc:meta])* $variant:ident = $name:literal in $folder:ident if $built:meta;)*
    ) => {
        match $backend {$(
            #[cfg($built)]
            $crate::arch::Runnable::$variant => $crate::arch::dispatch!(
                @call <<$tower as $crate::math::Modulus>::Sizes as $crate::arch::$types>::$variant<$tower>, $call
            ),
        )*}
    };
}
pub(crate) use match_back_ends;
