// The kernels' instructions on ARMv7. A "vector" is one of q0 to q15 and a "half" one of d0 to d31.
.fpu neon
.altmacro
np_out .req r0
np_a .req r1
np_b .req r2
np_c .req r3
np_d .req r12
np_counter .req lr
np_pointer .req r12

.set .Lnp_vectors, 16
.set .Lnp_first_saved, 4
.set .Lnp_end_saved, 8
.set .Lnp_word_size, 4
// How many limbs a product keeps in registers. Nine fit only because the ninth shares a vector with its second form.
.set .Lnp_most_held_complex, 9
.set .Lnp_most_held_lanes, 12
.set .Lnp_lanes_need_second_bank, 0
.set .Lnp_shares_last_vector, 1

.macro np_spill _op, _v, _offset
    np_memory \_op, \_v, sp, \_offset
.endm
.macro np_return
    bx lr
.endm
.macro np_enter_combination
    .if .Lnp_terms == 4
        ldr np_d, [sp]
    .endif
    .if .Lnp_loops
        push {{lr}}
    .endif
.endm
.macro np_leave_combination
    .if .Lnp_loops
        pop {{lr}}
    .endif
.endm
.macro np_repeat_from _label
    subs np_counter, np_counter, #1
    bne \_label
.endm

.macro np_memory_half _op, _h, _base, _offset
    v\_op d\_h, [\_base, #\_offset]
.endm
.macro np_memory _op, _v, _base, _offset
    np_memory_half \_op, %(2 * \_v), \_base, \_offset
    np_memory_half \_op, %(2 * \_v + 1), \_base, %(\_offset + 8)
.endm
.macro np_load_half _h, _base, _offset
    np_memory_half ldr, \_h, \_base, \_offset
.endm
// One vector, or it and the next, moving the pointer on.
.macro np_stream _op, _v, _next, _count, _base
    .if \_count == 1
        v\_op\()1.32 {{q\_v}}, [\_base:64]!
    .else
        v\_op\()1.32 {{q\_v, q\_next}}, [\_base:64]!
    .endif
.endm
// Two halves, so that other loads can fill the wait between them.
.macro np_load_mask _v, _base, _offset
    ldr np_pointer, [\_base, #\_offset]
.endm
.macro np_spread_mask _v
    vdup.32 q\_v, np_pointer
.endm

// Lanes of 64 bits if .Lnp_wide, else of 32.
.macro np_arithmetic _op, _v, _a, _b
    .if .Lnp_wide
        \_op\()64 q\_v, q\_a, q\_b
    .else
        \_op\()32 q\_v, q\_a, q\_b
    .endif
.endm
.macro np_shift _op, _v, _a, _bits
    .if .Lnp_wide
        \_op\()64 q\_v, q\_a, #\_bits
    .else
        \_op\()32 q\_v, q\_a, #\_bits
    .endif
.endm
.macro np_add _v, _a, _b
    np_arithmetic vadd.i, \_v, \_a, \_b
.endm
.macro np_sub _v, _a, _b
    np_arithmetic vsub.i, \_v, \_a, \_b
.endm
.macro np_shl _v, _a, _bits
    np_shift vshl.i, \_v, \_a, \_bits
.endm
.macro np_shr _v, _a, _bits
    np_shift vshr.s, \_v, \_a, \_bits
.endm
.set .Lnp_has_rounding_shifts, 1
.macro np_round_shr _v, _a, _bits
    np_shift vrshr.s, \_v, \_a, \_bits
.endm
.macro np_add_product _v, _a, _b
    np_arithmetic vmla.i, \_v, \_a, \_b
.endm
// The rounded top 33 bits.
.macro np_high_product _v, _a, _b
    np_arithmetic vqrdmulh.s, \_v, \_a, \_b
.endm
.macro np_add_carry _v, _a, _bits
    vsra.s64 q\_v, q\_a, #\_bits
.endm
.macro np_add_round_carry _v, _a, _bits
    vrsra.s64 q\_v, q\_a, #\_bits
.endm
.macro np_logic _op, _v, _a, _b
    v\_op q\_v, q\_a, q\_b
.endm
.macro np_fill _v, _byte
    vmov.i8 q\_v, #\_byte
.endm
.macro np_clear_high_half _v
    np_fill_half %(2 * \_v + 1), 0
.endm
.macro np_negate _v, _a, _unused
    vneg.s32 q\_v, q\_a
.endm
.macro np_swap _v, _a, _unused
    vrev64.32 q\_v, q\_a
.endm
.macro np_shr_unsigned _v, _a, _bits
    vshr.u64 q\_v, q\_a, #\_bits
.endm
// Each second residue of _v becomes the first of _a.
.macro np_join _v, _a, _unused
    vsli.64 q\_v, q\_a, #32
.endm
.macro np_second_twice_half _h, _a
    vdup.32 d\_h, d\_a[1]
.endm
.macro np_second_twice _v, _a, _unused
    np_second_twice_half %(2 * \_v), %(2 * \_a)
    np_second_twice_half %(2 * \_v + 1), %(2 * \_a + 1)
.endm
// The high half of _a, then the low half of _b.
.macro np_straddle _v, _a, _b
    vext.8 q\_v, q\_a, q\_b, #8
.endm
// The top lane of _a, then the other three of _b.
.macro np_one_lane_up _v, _a, _b
    vext.8 q\_v, q\_a, q\_b, #12
.endm
// The lanes of _a and _b in turn, in place.
.set .Lnp_interleaves_apart, 0
.macro np_interleave _a, _b, _unused, _unused_too
    vzip.32 q\_a, q\_b
.endm
// The even lanes of both into _a, or the odd ones into _b.
.macro np_take_lane _a, _b, _unused
    vuzp.32 q\_a, q\_b
.endm
.macro np_halves _op, _h, _a, _b
    \_op d\_h, d\_a, d\_b
.endm
// _v = _a ± i·_b on 64-bit lanes. _v is not _b. Only i² = −1 may subtract.
.macro np_add_i _v, _a, _b, _subtracts, _unused
    np_halves vsub.i64, %(2 * \_v + \_subtracts), %(2 * \_a + \_subtracts), %(2 * \_b + 1 - \_subtracts)
    np_halves vadd.i64, %(2 * \_v + 1 - \_subtracts), %(2 * \_a + 1 - \_subtracts), %(2 * \_b + \_subtracts)
    .rept .Lnp_norm_of_i - 1
        np_halves vsub.i64, %(2 * \_v), %(2 * \_v), %(2 * \_b + 1)
    .endr
.endm
// Half _h = i times half _a.
.macro np_rotate_half _h, _a
    vneg.s32 d\_h, d\_a
    vshr.u64 d\_h, d\_h, #32
    vsli.64 d\_h, d\_a, #32
.endm

// _op is mull, mlal or mlsl.
.macro np_mac _op, _v, _a, _b
    v\_op\().s32 q\_v, d\_a, d\_b
.endm
.macro np_mac_scalar _op, _v, _a, _b, _lane
    v\_op\().s32 q\_v, d\_a, d\_b[\_lane]
.endm
.macro np_mac_element _op, _v, _a, _half, _b, _lane
    np_mac_scalar \_op, \_v, %(2 * \_a + \_half), %(2 * \_b + \_lane / 2), %(\_lane & 1)
.endm
// Held limb _i times half _half of vector _b.
.macro np_mac_lanes _op, _v, _i, _b, _half
    np_mac \_op, \_v, %(2 * .Lnp_held + \_i), %(2 * \_b + \_half)
.endm

.macro np_digit_mac _v, _h, _b, _lane
    np_mac_scalar mlal, \_v, \_h, %(2 * \_b + \_lane / 2), %(\_lane & 1)
.endm
.macro np_narrow _h, _a
    vmovn.i64 d\_h, q\_a
.endm
.macro np_narrow_into _v, _half, _a
    np_narrow %(2 * \_v + \_half), \_a
.endm
.macro np_narrow_shr _h, _a, _bits
    vshrn.i64 d\_h, q\_a, #\_bits
.endm
.macro np_fill_half _h, _lane
    .if \_lane >> 24
        vmvn.i32 d\_h, #\_lane ^ 0xffffffff
    .else
        vmov.i32 d\_h, #\_lane
    .endif
.endm
.macro np_shift_half _op, _h, _bits
    \_op d\_h, d\_h, #\_bits
.endm
// Sets the low _bits of each lane, at least in the high half of _v.
.macro np_make_digit_mask _v, _bits
    np_fill_half %(2 * \_v + 1), %((1 << \_bits) - 1)
.endm
// With 23 limbs, a first pass's last digit takes the place of the mask.
.macro np_mask_digit _v, _half, _mask, _bits
    .if \_v == \_mask && \_half
        np_shift_half vshl.i32, %(2 * \_v + 1), %(32 - \_bits)
        np_shift_half vshr.u32, %(2 * \_v + 1), %(32 - \_bits)
    .else
        np_halves vand, %(2 * \_v + \_half), %(2 * \_v + \_half), %(2 * \_mask + 1)
    .endif
.endm
.macro np_add_half _h, _a
    vadd.i32 d\_h, d\_h, d\_a
.endm
.macro np_add_widened _v, _h
    vaddw.s32 q\_v, q\_v, d\_h
.endm
.macro np_shr_half _h, _bits
    np_shift_half vshr.s32, \_h, \_bits
.endm
// The low 32 bits, and the rounded top 33, of a product with the first lane of half 0.
.macro np_multiply_low _h
    vmul.i32 d\_h, d\_h, d0[0]
.endm
.macro np_multiply_high _h
    vqrdmulh.s32 d\_h, d\_h, d0[0]
.endm
