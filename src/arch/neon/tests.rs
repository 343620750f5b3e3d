//! The tests of `limbs`, on each limb count and each version of NEON's kernels.

use core::sync::atomic::Ordering::Relaxed;
use std::sync::{Mutex, PoisonError};

use super::KERNEL_CHOICE;
use crate::arch::ForSizes;
#[cfg(target_arch = "aarch64")]
use crate::arch::aarch64::Aarch64Neon as Neon;
#[cfg(target_arch = "arm")]
use crate::arch::armv7::Armv7Neon as Neon;
use crate::arch::limbs::tests::check;
use crate::math::limb_count::limb_count;
use crate::math::{Modulus, Tower};
use crate::testing::{Odd, require_neon, with_built_in_moduli};

#[cfg(target_arch = "arm")]
const CHOICES: [u8; 2] = [0, 1];
#[cfg(target_arch = "aarch64")]
const CHOICES: [u8; 3] = [super::IS_WIDE, 2, 3 | super::MAY_ROUND];

#[cfg(target_arch = "aarch64")]
mod resident {
    use std::vec::Vec;

    use crate::arch::aarch64::resident::Resident;
    use crate::arch::aarch64::vectors::Vectors;
    use crate::arch::limbs::Limbs;
    use crate::arch::limbs::tests::Raw;
    use crate::math::Tower;

    impl<M: Tower, const L: usize> Raw<9> for Resident<M, L> {
        fn pair(limbs: Limbs<9>) -> Self::Pair {
            Vectors::new(limbs)
        }

        fn limbs(pair: &Self::Pair) -> Limbs<9> {
            pair.limbs()
        }

        fn columns(wide: &Self::Wide) -> Vec<[i64; 2]> {
            // SAFETY: both are 34 integers.
            unsafe { core::mem::transmute::<[core::arch::aarch64::int64x2_t; 17], [[i64; 2]; 17]>(wide.0) }.to_vec()
        }
    }
}

fn with_each_choice(test: &dyn Fn()) {
    static TURN: Mutex<()> = Mutex::new(());
    let _turn = TURN.lock().unwrap_or_else(PoisonError::into_inner);
    let before = KERNEL_CHOICE.load(Relaxed);
    for choice in CHOICES {
        KERNEL_CHOICE.store(choice, Relaxed);
        test();
    }
    KERNEL_CHOICE.store(before, Relaxed);
}

macro_rules! check_moduli {
    ($($test:ident: $modulus:ty),* $(,)?) => {$(
        #[test]
        fn $test() {
            const BITS: usize = <$modulus>::VALUE.bits();
            const N: usize = limb_count(BITS, <$modulus>::NORM_OF_I).unwrap();
            require_neon();
            check::<<Neon as ForSizes<{ BITS.div_ceil(64) }, N>>::Arithmetic<$modulus>, $modulus, N>(with_each_choice);
        }
    )*};
}
with_built_in_moduli!(check_moduli);
check_moduli!(
    narrow_limbs: Odd<190>,
    short_top_limb: Odd<508>,
    limbs_11: Odd<286>,
    limbs_13: Odd<350>,
    limbs_14: Odd<360>,
    limbs_15: Odd<414>,
    limbs_19: Odd<510>,
    limbs_21: Odd<574>,
    one_spare_bit: Odd<383, 1>,
    root_of_minus_3: Odd<320, 1, 3>,
    root_of_minus_5: Odd<200, 0, 5>,
    root_of_minus_7: Odd<510, 64, 7>,
);
