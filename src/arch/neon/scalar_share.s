// ARMv7's scalar multiplier takes a product's lowest .Lnp_scalar_columns columns, from memory to memory.
// `np_scalar_step` gives half of its next term, to go between NEON's.
//
// r4 and r5 hold a limb of a, r6 and r7 one of b, r8 and r9 the column's real part, and r10 and r11 its imaginary part.
.set .Lnp_scalar_column, 0
.set .Lnp_scalar_i, 0
.set .Lnp_scalar_half, 0

.macro np_scalar_words _op, _low, _high, _base, _offset
    \_op\()d r\_low, r\_high, [\_base, #\_offset]
.endm
.macro np_scalar_step
    .if .Lnp_scalar_column == .Lnp_scalar_columns
    .elseif .Lnp_scalar_half == 0
        np_scalar_words ldr, 4, 5, np_a, %(8 * .Lnp_scalar_i)
        np_scalar_words ldr, 6, 7, np_b, %(8 * (.Lnp_scalar_column - .Lnp_scalar_i))
        .if .Lnp_scalar_i == 0 && .Lnp_accumulates
            np_scalar_words ldr, 8, 9, np_c, %(16 * .Lnp_scalar_column)
            np_scalar_words ldr, 10, 11, np_c, %(16 * .Lnp_scalar_column + 8)
        .endif
        .if .Lnp_scalar_i || .Lnp_accumulates
            smlal r8, r9, r4, r6
            smlal r10, r11, r4, r7
        .else
            smull r8, r9, r4, r6
            smull r10, r11, r4, r7
        .endif
    .else
        rsb r7, r7, #0
        smlal r8, r9, r5, r7
        smlal r10, r11, r5, r6
        .set .Lnp_scalar_i, .Lnp_scalar_i + 1
        .if .Lnp_scalar_i > .Lnp_scalar_column
            np_scalar_words str, 8, 9, np_out, %(16 * .Lnp_scalar_column)
            np_scalar_words str, 10, 11, np_out, %(16 * .Lnp_scalar_column + 8)
            .set .Lnp_scalar_column, .Lnp_scalar_column + 1
            .set .Lnp_scalar_i, 0
        .endif
    .endif
    .set .Lnp_scalar_half, 1 - .Lnp_scalar_half
.endm
.macro np_scalar_return
    pop {{r4-r11}}
    np_return
.endm
