// The kernels' instructions on AArch64. A "vector" is 128 bits and a "half" is 64; both live in v0 to v31.
.altmacro
np_out .req x8
np_a .req x0
np_b .req x1
np_c .req x2
np_d .req x3
np_counter .req x9
np_pointer .req x9

.set .Lnp_vectors, 32
.set .Lnp_first_saved, 8
.set .Lnp_end_saved, 16
.set .Lnp_word_size, 8
// How many limbs a product keeps in registers, and whether their second form takes a bank of its own.
.set .Lnp_most_held_complex, 17
.set .Lnp_most_held_lanes, 17
.set .Lnp_lanes_need_second_bank, 1
.set .Lnp_shares_last_vector, 0
// DIT does not cover the rounding shifts, so a bias in the column rounds its carry.
.set .Lnp_has_rounding_shifts, 0
// Whether the last instruction may have been a load or a store, for `scalar_share.s`.
.set .Lnp_after_memory, 1

.macro np_spill _op, _v, _offset
    \_op d\_v, [sp, #\_offset]
    .if .Lnp_windows
        .seh_save_freg d\_v, \_offset
    .endif
.endm
.macro np_return
    ret
.endm
.macro np_enter_combination
.endm
.macro np_leave_combination
.endm
.macro np_repeat_from _label
    subs np_counter, np_counter, #1
    b.ne \_label
.endm

.macro np_memory _op, _v, _base, _offset
    \_op q\_v, [\_base, #\_offset]
    .set .Lnp_after_memory, 1
.endm
.macro np_load_half _h, _base, _offset
    ldr d\_h, [\_base, #\_offset]
.endm
// One vector, or it and the next, moving the pointer on.
.macro np_stream _op, _v, _next, _count, _base
    .if \_count == 1
        \_op\()r q\_v, [\_base], #16
    .else
        \_op\()p q\_v, q\_next, [\_base], #32
    .endif
.endm
.macro np_load_mask _v, _base, _offset
    add np_pointer, \_base, #\_offset
    ld1r {{v\_v\().2d}}, [np_pointer]
.endm
// The load has done it.
.macro np_spread_mask _v
.endm

// Lanes of 64 bits if .Lnp_wide, else of 32.
.macro np_arithmetic _op, _v, _a, _b
    .set .Lnp_after_memory, 0
    .if .Lnp_wide
        \_op v\_v\().2d, v\_a\().2d, v\_b\().2d
    .else
        \_op v\_v\().4s, v\_a\().4s, v\_b\().4s
    .endif
.endm
.macro np_shift _op, _v, _a, _bits
    .if .Lnp_wide
        \_op v\_v\().2d, v\_a\().2d, #\_bits
    .else
        \_op v\_v\().4s, v\_a\().4s, #\_bits
    .endif
.endm
.macro np_add _v, _a, _b
    np_arithmetic add, \_v, \_a, \_b
.endm
.macro np_sub _v, _a, _b
    np_arithmetic sub, \_v, \_a, \_b
.endm
.macro np_shl _v, _a, _bits
    np_shift shl, \_v, \_a, \_bits
.endm
.macro np_shr _v, _a, _bits
    np_shift sshr, \_v, \_a, \_bits
.endm
.macro np_add_top_bit _v, _a, _unused
    usra v\_v\().4s, v\_a\().4s, #31
.endm
.macro np_add_product _v, _a, _b
    np_arithmetic mla, \_v, \_a, \_b
.endm
// The rounded top 33 bits.
.macro np_high_product _v, _a, _b
    np_arithmetic sqrdmulh, \_v, \_a, \_b
.endm
.macro np_add_carry _v, _a, _bits
    ssra v\_v\().2d, v\_a\().2d, #\_bits
.endm
// Half the radix in each limb of _half. In each column of _bias, the same for that column and the next.
.macro np_make_bias _bias, _half, _bits
    movi v\_half\().4s, #1 << ((\_bits - 1) & 7), lsl #(\_bits - 1) & 24
    .ifnb \_bias
        ushr v\_bias\().2d, v\_half\().2d, #32
        sli v\_bias\().2d, v\_bias\().2d, #\_bits
    .endif
.endm
.macro np_keep_low_bits _v, _bits
    .if \_bits < 24
        bic v\_v\().4s, #(255 << (\_bits - 16)) & 255, lsl #16
        bic v\_v\().4s, #255, lsl #24
    .else
        bic v\_v\().4s, #(255 << (\_bits - 24)) & 255, lsl #24
    .endif
.endm
.macro np_logic _op, _v, _a, _b
    \_op v\_v\().16b, v\_a\().16b, v\_b\().16b
.endm
.macro np_fill _v, _byte
    movi v\_v\().16b, #\_byte
.endm
.macro np_clear_high_half _v
    orr v\_v\().8b, v\_v\().8b, v\_v\().8b
.endm
.macro np_negate _v, _a, _unused
    neg v\_v\().4s, v\_a\().4s
.endm
.macro np_swap _v, _a, _unused
    rev64 v\_v\().4s, v\_a\().4s
.endm
.macro np_shr_unsigned _v, _a, _bits
    ushr v\_v\().2d, v\_a\().2d, #\_bits
.endm
// Each second residue of _v becomes the first of _a.
.macro np_join _v, _a, _unused
    trn1 v\_v\().4s, v\_v\().4s, v\_a\().4s
.endm
.macro np_second_twice _v, _a, _unused
    trn2 v\_v\().4s, v\_a\().4s, v\_a\().4s
.endm
// The high half of _a, then the low half of _b.
.macro np_straddle _v, _a, _b
    ext v\_v\().16b, v\_a\().16b, v\_b\().16b, #8
.endm
// The top lane of _a, then the other three of _b.
.macro np_one_lane_up _v, _a, _b
    ext v\_v\().16b, v\_a\().16b, v\_b\().16b, #12
.endm
// The lanes of _a and _b in turn, into _low and _high.
.set .Lnp_interleaves_apart, 1
.macro np_interleave _a, _b, _low, _high
    zip1 v\_low\().4s, v\_a\().4s, v\_b\().4s
    zip2 v\_high\().4s, v\_a\().4s, v\_b\().4s
.endm
// The even lanes of both into _a, or the odd ones into _b.
.macro np_take_lane _a, _b, _odd
    .if \_odd
        uzp2 v\_b\().4s, v\_a\().4s, v\_b\().4s
    .else
        uzp1 v\_a\().4s, v\_a\().4s, v\_b\().4s
    .endif
.endm
// _v = _a ± i·_b on 64-bit lanes, with the vector _spare free. Only i² = −1 may subtract.
.macro np_add_i _v, _a, _b, _subtracts, _spare
    neg v\_spare\().2d, v\_b\().2d
    .rept .Lnp_norm_of_i - 1
        np_sub \_spare, \_spare, \_b
    .endr
    .if \_subtracts
        np_straddle \_spare, \_b, \_spare
    .else
        np_straddle \_spare, \_spare, \_b
    .endif
    np_add \_v, \_a, \_spare
.endm

// _op is mull, mlal or mlsl. Both operands are half _half of their vectors.
.macro np_mac _op, _v, _a, _b, _half
    .set .Lnp_after_memory, 0
    .if \_half
        s\_op\()2 v\_v\().2d, v\_a\().4s, v\_b\().4s
    .else
        s\_op v\_v\().2d, v\_a\().2s, v\_b\().2s
    .endif
.endm
.macro np_mac_element _op, _v, _a, _half, _b, _lane
    .set .Lnp_after_memory, 0
    .if \_half
        s\_op\()2 v\_v\().2d, v\_a\().4s, v\_b\().s[\_lane]
    .else
        s\_op v\_v\().2d, v\_a\().2s, v\_b\().s[\_lane]
    .endif
.endm
// Held limb _i times half _half of vector _b. The second bank has the held limbs in their other halves.
.macro np_mac_lanes _op, _v, _i, _b, _half
    np_mac \_op, \_v, %(.Lnp_held + \_i / 2 + ((\_i + \_half) & 1) * .Lnp_held_vectors), \_b, \_half
.endm

.macro np_digit_mac _v, _h, _b, _lane
    np_mac_element mlal, \_v, \_h, 0, \_b, \_lane
.endm
.macro np_narrow _h, _a
    xtn v\_h\().2s, v\_a\().2d
.endm
.macro np_narrow_into _v, _half, _a
    .if \_half
        xtn2 v\_v\().4s, v\_a\().2d
    .else
        np_narrow \_v, \_a
    .endif
.endm
.macro np_narrow_shr _h, _a, _bits
    shrn v\_h\().2s, v\_a\().2d, #\_bits
.endm
// Sets the low _bits of each lane, at least in the high half of _v.
.macro np_make_digit_mask _v, _bits
    .if \_bits < 24
        movi v\_v\().4s, #(1 << (\_bits - 16)) - 1, msl #16
    .else
        mvni v\_v\().4s, #256 - (1 << (\_bits - 24)), lsl #24
    .endif
.endm
// With the high half goes the low one, which holds the digit before.
.macro np_mask_digit _v, _half, _mask, _unused
    .if \_half
        np_logic and, \_v, \_v, \_mask
    .else
        and v\_v\().8b, v\_v\().8b, v\_mask\().8b
    .endif
.endm
.macro np_add_half _h, _a
    add v\_h\().2s, v\_h\().2s, v\_a\().2s
.endm
.macro np_add_widened _v, _h
    saddw v\_v\().2d, v\_v\().2d, v\_h\().2s
.endm
.macro np_shr_half _h, _bits
    sshr v\_h\().2s, v\_h\().2s, #\_bits
.endm
// The low 32 bits, and the rounded top 33, of a product with the first lane of half 0.
.macro np_multiply_low _h
    mul v\_h\().2s, v\_h\().2s, v0.s[0]
.endm
.macro np_multiply_high _h
    sqrdmulh v\_h\().2s, v\_h\().2s, v0.s[0]
.endm
