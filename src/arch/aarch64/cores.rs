//! Telling the cores apart: each part's class is the modelled core whose multipliers are most like its own.

use core::sync::atomic::{AtomicU8, Ordering::Relaxed};

use crate::arch::Runnable;
use crate::arch::neon::{IS_WIDE, KERNEL_CHOICE, MAY_ROUND, kernel_reports};

/// With the products of 32 × 32 bits that each does in a cycle, counting one of 64 × 64 bits as four.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Class {
    /// Scalar 0.6, NEON 2, in order. It may end a 64-bit multiply early on a short operand.
    A53,
    /// Scalar 0.6, NEON 2.
    A76,
    /// A later or an unknown core, whose chip may have an A53 or an A55 too. A thread can move there at any time.
    Mixed,
    /// Scalar 4, NEON 2.
    N2,
    /// Scalar 4, NEON 4.
    V2,
    /// Scalar 4, NEON 8.
    M1,
}

impl Class {
    const ALL: [Self; 6] = [Self::A53, Self::A76, Self::Mixed, Self::N2, Self::V2, Self::M1];

    /// For a part that the table lacks, or a system that hides it. Its multipliers are timed once.
    fn of_unknown_core() -> Self {
        static TIMED: AtomicU8 = AtomicU8::new(u8::MAX);
        if cfg!(target_vendor = "apple") {
            return Self::M1;
        }
        Self::ALL.get(usize::from(TIMED.load(Relaxed))).copied().unwrap_or_else(|| {
            let class = Self::of_times(super::race::run(), super::dit::is_present());
            TIMED.store(class as u8, Relaxed);
            class
        })
    }

    /// By the times of the scalar and of NEON's multiplier for the same work. Only DIT, which every core of a chip must
    /// have, rules out an A53 beside this core. So without it, no timing can give secrets to the scalar one.
    fn of_times(times: Option<[u64; 2]>, has_dit: bool) -> Self {
        // The classes stand at 50, 100, 200, and 300 or more.
        let percent = times.and_then(|[scalar, neon]| scalar.saturating_mul(100).checked_div(neon));
        match (percent, has_dit) {
            (Some(250..), _) => Self::A76,
            (_, false) => Self::Mixed,
            (Some(..70), true) => Self::N2,
            (Some(70..140), true) => Self::V2,
            // With no clock, this choice loses the least at worst.
            (Some(140..250) | None, true) => Self::M1,
        }
    }

    /// By the register `MIDR_EL1`. The numbers are those of Linux's `cputype.h`, util-linux and cpuinfo. Of their 64-bit
    /// parts, only NVIDIA's Olympus and Fujitsu's MONAKA are left to be timed.
    const fn of(identity: u64) -> Option<Self> {
        const ARM: u64 = 0x41;
        const BROADCOM: u64 = 0x42;
        const CAVIUM: u64 = 0x43;
        const FUJITSU: u64 = 0x46;
        const HISILICON: u64 = 0x48;
        const NVIDIA: u64 = 0x4e;
        const APPLIED_MICRO: u64 = 0x50;
        const QUALCOMM: u64 = 0x51;
        const SAMSUNG: u64 = 0x53;
        const APPLE: u64 = 0x61;
        const MICROSOFT: u64 = 0x6d;
        const PHYTIUM: u64 = 0x70;
        const AMPERE: u64 = 0xc0;
        Some(match (identity >> 24 & 0xff, identity >> 4 & 0xfff) {
            // A53, A35, A55; A510, A520, A520AE, A320, C1-Nano.
            (ARM, 0xd03..=0xd05 | 0xd46 | 0xd80 | 0xd88 | 0xd8f | 0xd8a) => Self::A53,
            // A34, A65, A65AE, Neoverse E1; R82AE, R82.
            (ARM, 0xd02 | 0xd06 | 0xd43 | 0xd4a | 0xd14 | 0xd15) => Self::A53,
            // A57, A72, A73, A75, A76, Neoverse N1, A77, A76AE.
            (ARM, 0xd07..=0xd0e) => Self::A76,
            // The A78 and the X1 come with A55s. Their successors come with cores that have DIT.
            (ARM, 0xd41 | 0xd44) => Self::Mixed,
            // A78AE, A78C; A710, A715, A720, A720AE, A725, C1-Pro; Neoverse N2, N3.
            (ARM, 0xd42 | 0xd4b | 0xd47 | 0xd4d | 0xd81 | 0xd89 | 0xd87 | 0xd8b | 0xd49 | 0xd8e) => Self::N2,
            // X1C, X2, X3, X4, X925, C1-Ultra, C1-Premium; Neoverse V1, V2, V3AE, V3.
            (ARM, 0xd4c | 0xd48 | 0xd4e | 0xd82 | 0xd85 | 0xd8c | 0xd90 | 0xd40 | 0xd4f | 0xd83 | 0xd84) => Self::V2,
            // Kryo Silver, after the A53 and A55; Brahma-B53; the first ThunderX; FTC310.
            (QUALCOMM, 0x801 | 0x803 | 0x805) | (BROADCOM, 0x100) | (CAVIUM, 0x0a0..=0x0a3) | (PHYTIUM, 0x303) => {
                Self::A53
            }
            // The first Kryo; Kryo Gold, after the A73, A75 and A76; Falkor and Saphira.
            (QUALCOMM, 0x200..=0x2ff | 0x800 | 0x802 | 0x804 | 0xc00 | 0xc01) => Self::A76,
            // Vulcan, ThunderX2, OCTEON TX2 and ThunderX3; Denver and Carmel; X-Gene.
            (BROADCOM, 0x516) | (CAVIUM, 0x0af..=0x0b8) | (NVIDIA, 0 | 3 | 4) | (APPLIED_MICRO, 0) => Self::A76,
            // Kunpeng's TaiShan V110, and Kirin's A76 and A77; the A64FX; Exynos M1 and M2; FTC660 to FTC664.
            (HISILICON, 0xd01 | 0xd40 | 0xd41) | (FUJITSU, 1) | (SAMSUNG, 1) | (PHYTIUM, 0x660..=0x664) => Self::A76,
            // Exynos M3 to M5, TaiShan V120 and FTC862 are wider, and may come with older little cores.
            (SAMSUNG, 2..=4) | (HISILICON, 0xd02) | (PHYTIUM, 0x862) => Self::Mixed,
            // Cobalt 100 is a Neoverse N2.
            (MICROSOFT, 0xd49) => Self::N2,
            // Oryon and AmpereOne multiply in every NEON pipe, as Apple's cores do.
            (APPLE, _) | (QUALCOMM, 1 | 2) | (AMPERE, 0xac3..=0xac5) => Self::M1,
            _ => return None,
        })
    }

    /// How many of a product's 17 columns the scalar multiplier can do while NEON does the rest. The N2 would take
    /// three, but prefers scalar code, and shares a phone with the V2.
    const fn scalar_columns(self) -> u8 {
        match self {
            Self::A53 | Self::A76 => 3,
            Self::Mixed | Self::N2 | Self::V2 => 2,
            Self::M1 => 0,
        }
    }

    /// That of the core that runs this thread. Reading it traps to the kernel, so it is for long work.
    #[inline(never)]
    pub fn here() -> Self {
        let class = identity().and_then(Self::of).unwrap_or_else(Self::of_unknown_core);
        // Where all cores are alike, this leaves the cache line shared.
        if LAST_SEEN.load(Relaxed) != class as u8 {
            LAST_SEEN.store(class as u8, Relaxed);
            // The later classes are meant to have DIT, even where the system does not say so.
            let may_round = matches!(class, Self::A53 | Self::A76 | Self::Mixed) && !super::dit::is_present();
            let is_wide = matches!(class, Self::V2 | Self::M1);
            let flags = (u8::from(may_round) * MAY_ROUND) | (u8::from(is_wide) * IS_WIDE);
            KERNEL_CHOICE.store(class.scalar_columns() | flags, Relaxed);
            Runnable::choose_direct_anew();
        }
        class
    }

    /// That of the core on which long work last started.
    #[inline(always)]
    pub fn last_seen() -> Self {
        Self::ALL.get(usize::from(LAST_SEEN.load(Relaxed))).copied().unwrap_or_else(Self::here)
    }
}

static LAST_SEEN: AtomicU8 = AtomicU8::new(u8::MAX);

/// `MIDR_EL1`, if the system lets a program read it. Only Linux and Android do.
fn identity() -> Option<u64> {
    const HWCAP_CPUID: u32 = 11;
    kernel_reports(HWCAP_CPUID).then(|| {
        let identity;
        // SAFETY: the read traps, and a kernel that reports this capability answers it.
        unsafe { core::arch::asm!("mrs {}, MIDR_EL1", out(reg) identity, options(nomem, nostack, preserves_flags)) };
        identity
    })
}

#[cfg(test)]
mod tests {
    use super::Class::{self, *};

    #[test]
    fn parts_find_their_class() {
        let cores = [
            ("Cortex-A53", 0x410f_d034, A53),
            ("Cortex-A55", 0x412f_d050, A53),
            ("Cortex-A510", 0x410f_d462, A53),
            ("Cortex-A520", 0x410f_d801, A53),
            ("Kryo 4xx Silver", 0x51df_805e, A53),
            ("Neoverse E1", 0x411f_d4a0, A53),
            ("Phytium FTC310", 0x700f_3034, A53),
            ("Kirin 980's A76", 0x481f_d400, A76),
            ("Kunpeng 920", 0x481f_d010, A76),
            ("Phytium FTC663", 0x701f_6633, A76),
            ("Exynos M2", 0x534f_0010, A76),
            ("Exynos M5", 0x531f_0040, Mixed),
            ("Cortex-A72", 0x410f_d083, A76),
            ("Cortex-A76", 0x414f_d0b1, A76),
            ("Neoverse N1", 0x413f_d0c1, A76),
            ("Kryo 4xx Gold", 0x51df_804e, A76),
            ("Cortex-A78", 0x411f_d410, Mixed),
            ("Cortex-A715", 0x411f_d4d0, N2),
            ("C1-Pro", 0x410f_d8b0, N2),
            ("Neoverse N2", 0x410f_d490, N2),
            ("Cobalt 100", 0x6d0f_d490, N2),
            ("Cortex-X1", 0x411f_d440, Mixed),
            ("Cortex-X1C", 0x410f_d4c0, V2),
            ("Cortex-X2", 0x412f_d480, V2),
            ("Cortex-X3", 0x411f_d4e0, V2),
            ("Cortex-X4", 0x410f_d821, V2),
            ("Cortex-X925", 0x410f_d851, V2),
            ("Neoverse V1", 0x411f_d401, V2),
            ("Neoverse V2", 0x410f_d4f1, V2),
            ("Neoverse V3", 0x410f_d841, V2),
            ("Apple M1", 0x611f_0231, M1),
            ("Apple, in a virtual machine", 0x610f_0000, M1),
            ("Oryon", 0x512f_0011, M1),
        ];
        for (name, identity, expected) in cores {
            assert_eq!(Class::of(identity), Some(expected), "{name}");
        }
        // Another maker's part with the X1's number, and no identity.
        assert_eq!([0x480f_d440, 0].map(Class::of), [None; 2]);
    }

    #[test]
    fn unknown_cores_go_by_their_times() {
        // Model cycles for 100 products of words on the A53, A76, N2, V2 and M1. Then a clock that stands still, and none.
        let times = [[600, 200], [700, 200], [100, 200], [100, 100], [100, 50], [0, 0]].map(Some);
        let classes = |has_dit| times.into_iter().chain([None]).map(move |times| Class::of_times(times, has_dit));
        assert!(classes(true).eq([A76, A76, N2, V2, M1, M1, M1]));
        assert!(classes(false).eq([A76, A76, Mixed, Mixed, Mixed, Mixed, Mixed]));
    }

    #[test]
    fn each_class_is_stored_as_itself() {
        assert!(Class::ALL.iter().enumerate().all(|(index, class)| *class as usize == index));
    }
}
