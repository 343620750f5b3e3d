//! Devices that are no working core, as plain memory behind `MemoryMapped`.
#![allow(unsafe_code)]

use neon_pairing::{AltBn128, Bn254Nogami};
use neon_pairing_driver::{Coprocessor, MemoryMapped, curve_id};

const MAGIC: u32 = 0x424e_5031;
const FORMAT: u32 = 256 << 16 | 255;

/// Gives the error, and what the memory then holds.
fn open([magic, curve, format, status]: [u32; 4]) -> (String, [u32; 1024]) {
    let mut memory = [0; 1024];
    memory[..6].copy_from_slice(&[magic, curve, 0, format, 0, status]);
    // SAFETY: the array is 4 KiB, and only the driver uses it until `open` returns.
    let bus = unsafe { MemoryMapped::new(memory.as_mut_ptr()) };
    let error = Coprocessor::<Bn254Nogami, _>::open_with_poll_limit(bus, 1000).err().unwrap();
    (error.to_string(), memory)
}

#[test]
fn names_the_cause() {
    let curve = curve_id::<Bn254Nogami>();
    let cases = [
        ([!0, curve, FORMAT, 0], "no pairing core is at this address: it reads 0xffffffff"),
        ([MAGIC, curve_id::<AltBn128>(), FORMAT, 0], "which is not Bn254Nogami"),
        ([MAGIC, curve, FORMAT, 1], "still busy after 1000 polls"),
        ([MAGIC, curve, FORMAT, 0], "it may have been reset"),
        ([MAGIC, curve, FORMAT, 2], "computes wrongly"),
        ([MAGIC, curve, 0, 2], "computes wrongly"),
        ([MAGIC, curve, !0, 2], "computes wrongly"),
    ];
    for (registers, cause) in cases {
        let (error, _) = open(registers);
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn writes_nothing_to_a_stranger_or_a_busy_core() {
    for registers in [[7, 0, 0, 0], [MAGIC, 7, FORMAT, 0], [MAGIC, curve_id::<Bn254Nogami>(), FORMAT, 1]] {
        let (_, memory) = open(registers);
        assert!(memory[4] == 0 && memory[6..] == [0; 1018]);
    }
}

/// Cores in the field keep the number that they were generated with.
#[test]
fn curve_ids_stay() {
    assert_eq!(
        neon_pairing::__on_built_in_curves!(curve_id).map(|id| id()),
        [0xc803_fb2c, 0xd992_f6ee, 0xba1f_755e, 0x4ae1_e4df, 0xcf4c_a1ad, 0x89c0_9efb, 0xaf82_d65b, 0xc121_bdb9]
    );
}
