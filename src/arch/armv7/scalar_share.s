// ARMv7's scalar multiplier takes a product's lowest .Lnp_scalar_columns columns, from memory to memory.
// `np_scalar_step` gives its next two products, to go between NEON's.
//
// r4 and r5 hold a limb of a, r6 and r7 one of b, r8 and r9 the column's first lane, and r10 and r11 its second.
.set .Lnp_scalar_column, 0
.set .Lnp_scalar_i, 0
.set .Lnp_scalar_round, 0
.set .Lnp_scalar_terms, .Lnp_scalar_columns * (.Lnp_scalar_columns + 1) / 2
.if .Lnp_less_difference && .Lnp_scalar_columns
    .error "the scalar registers cannot hold a difference's terms"
.endif

.macro np_scalar_words _op, _low, _high, _base, _offset
    \_op\()d r\_low, r\_high, [\_base, #\_offset]
.endm
.macro np_scalar_column _op, _base
    np_scalar_words \_op, 8, 9, \_base, %(16 * .Lnp_scalar_column)
    np_scalar_words \_op, 10, 11, \_base, %(16 * .Lnp_scalar_column + 8)
.endm
.macro np_scalar_products _a0, _b0, _a1, _b1
    .if .Lnp_scalar_i || .Lnp_scalar_round || .Lnp_accumulates
        smlal r8, r9, \_a0, \_b0
        smlal r10, r11, \_a1, \_b1
    .else
        smull r8, r9, \_a0, \_b0
        smull r10, r11, \_a1, \_b1
    .endif
.endm

.macro np_scalar_step
    .if .Lnp_scalar_round == 0
        np_scalar_words ldr, 4, 5, np_a, %(8 * .Lnp_scalar_i)
        np_scalar_words ldr, 6, 7, np_b, %(8 * (.Lnp_scalar_column - .Lnp_scalar_i))
        .if .Lnp_scalar_i == 0 && .Lnp_accumulates
            np_scalar_column ldr, np_c
        .endif
    .endif
    .if .Lnp_scalar_round
        rsb r7, r7, #0
        np_scalar_products r5, r7, r5, r6
    .elseif .Lnp_complex
        np_scalar_products r4, r6, r4, r7
    .elseif .Lnp_square
        sub r5, r4, r5
        add r6, r6, r7
        add r7, r7, r7
        np_scalar_products r5, r6, r4, r7
    .else
        np_scalar_products r4, r6, r5, r7
    .endif
    .set .Lnp_scalar_round, .Lnp_complex - .Lnp_scalar_round
    .set .Lnp_scalar_i, .Lnp_scalar_i + 1 - .Lnp_scalar_round
    .if .Lnp_scalar_i > .Lnp_scalar_column
        np_scalar_column str, np_out
        .set .Lnp_scalar_column, .Lnp_scalar_column + 1
        .set .Lnp_scalar_i, 0
    .endif
.endm

// Follows one of NEON's terms with the steps that are then due. They run a little ahead.
.set .Lnp_vector_terms, .Lnp_limbs * .Lnp_limbs - .Lnp_scalar_terms
.set .Lnp_due, 2 * .Lnp_vector_terms
.macro np_beside
    .set .Lnp_due, .Lnp_due + (1 + .Lnp_complex) * .Lnp_scalar_terms
    .rept 3
        .if .Lnp_due >= .Lnp_vector_terms && .Lnp_scalar_column < .Lnp_scalar_columns
            np_scalar_step
            .set .Lnp_due, .Lnp_due - .Lnp_vector_terms
        .endif
    .endr
.endm

.macro np_within
.endm
.macro np_scalar_start
    .if .Lnp_scalar_columns
        push {{r4-r11}}
    .endif
.endm
.macro np_scalar_finish
.endm
.macro np_scalar_return
    .if .Lnp_scalar_columns
        pop {{r4-r11}}
    .endif
    np_return
.endm
