// out = a / R [+ c] modulo m, column by column, with the table at b.
//
// Each of the low N − 1 columns gives a digit, whose product with the fold constant goes one column up. Column N − 1
// gives the Montgomery quotient. If `large`, an estimate from the top column takes the excess multiples of m away.
// Where the digits outnumber the registers, earlier passes leave their columns on the stack.
.set .Lnp_wide, 0
.set .Lnp_passes, (.Lnp_limbs + .Lnp_most_digits) / .Lnp_most_digits
.set .Lnp_block, (.Lnp_limbs + .Lnp_passes) / .Lnp_passes
.set .Lnp_scratch, (.Lnp_passes > 1 && 1) * 32 * .Lnp_limbs
.set .Lnp_result, 1
.set .Lnp_fold, 2
.set .Lnp_fold_vectors, (.Lnp_limbs + 3) / 4
.set .Lnp_sums, .Lnp_vectors - 2
.set .Lnp_lowest_vector, (.Lnp_top_digit + 1 - .Lnp_block) * .Lnp_vectors / 32

.macro np_open _column
    .if .Lnp_start > 0 && \_column < .Lnp_start + .Lnp_limbs
        np_memory ldr, %(.Lnp_sums + (\_column & 1)), sp, %(16 * \_column)
    .elseif \_column <= .Lnp_last && \_column < 2 * .Lnp_limbs - 1
        np_memory ldr, %(.Lnp_sums + (\_column & 1)), np_a, %(16 * \_column)
    .elseif \_column <= .Lnp_last
        np_fill %(.Lnp_sums + (\_column & 1)), 0
    .endif
.endm

// Up to _most further terms of the column, the oldest digits first, and none from digit _end on.
.macro np_terms _most, _end
    .rept \_most
        .if .Lnp_i < \_end && .Lnp_i < .Lnp_end
            .set .Lnp_j, .Lnp_column - 1 - .Lnp_i
            np_digit_mac %(.Lnp_sum), %(.Lnp_top_digit + .Lnp_start - .Lnp_i), %(.Lnp_fold + .Lnp_j / 4), %(.Lnp_j & 3)
            .set .Lnp_i, .Lnp_i + 1
        .endif
    .endr
.endm

.macro np_digit_column
    .set .Lnp_digit, .Lnp_top_digit + .Lnp_start - (.Lnp_column - 1)
    np_terms 3, %(.Lnp_column - 1)
    np_narrow %(.Lnp_digit), %(.Lnp_previous)
    np_add_carry %(.Lnp_sum), %(.Lnp_previous), %(.Lnp_width)
    np_open %(.Lnp_column + 1)
    np_terms 1, %(.Lnp_column - 1)
    np_mask_digit %(.Lnp_digit)
    np_terms %(.Lnp_block), %(.Lnp_column)
.endm

.macro np_quotient_column
    np_terms 2, %(.Lnp_end)
    np_narrow %(.Lnp_quotient), %(.Lnp_previous)
    np_terms 1, %(.Lnp_end)
    np_multiply_low %(.Lnp_quotient)
    np_terms 2, %(.Lnp_end)
    np_shr_half %(.Lnp_quotient), %(32 - .Lnp_width)
    np_terms 1, %(.Lnp_end)
    np_digit_mac %(.Lnp_previous), %(.Lnp_quotient), 0, 1
    np_load_half 0, np_b, 16
    np_terms %(.Lnp_block), %(.Lnp_end)
    np_modulus_terms
    np_add_carry %(.Lnp_sum), %(.Lnp_previous), %(.Lnp_width)
    np_open %(.Lnp_column + 1)
.endm

// The previous column is the result's limb .Lnp_limb − 1.
.macro np_result_column
    .if .Lnp_large || .Lnp_limb < .Lnp_limbs - 1
        np_load_half 0, np_b, %(16 + 8 * .Lnp_limb)
    .endif
    np_terms 3, %(.Lnp_end)
    .if .Lnp_column + 3 > .Lnp_last
        np_modulus_terms
    .endif
    np_narrow_into %(.Lnp_result), %((.Lnp_limb - 1) & 1), %(.Lnp_previous)
    np_add_round_carry %(.Lnp_sum), %(.Lnp_previous), %(.Lnp_width)
    np_open %(.Lnp_column + 1)
    .if (.Lnp_limb & 1) == 0
        np_shl %(.Lnp_result), %(.Lnp_result), %(32 - .Lnp_width)
        np_terms 2, %(.Lnp_end)
        np_shr %(.Lnp_result), %(.Lnp_result), %(32 - .Lnp_width)
    .endif
    np_terms %(.Lnp_block), %(.Lnp_end)
    .if .Lnp_column + 3 <= .Lnp_last
        np_modulus_terms
    .endif
    .if (.Lnp_limb & 1) == 0
        np_memory str, %(.Lnp_result), np_out, %(8 * (.Lnp_limb - 2))
    .endif
.endm

.macro np_modulus_terms
    .if .Lnp_limb < .Lnp_limbs - 1
        np_digit_mac %(.Lnp_sum), %(.Lnp_quotient), 0, 0
    .endif
    .if .Lnp_large
        np_digit_mac %(.Lnp_sum), %(.Lnp_excess), 0, 1
    .endif
    .if .Lnp_adds
        np_add_widened %(.Lnp_sum), %(.Lnp_addend)
    .endif
.endm

.macro np_estimate_excess
    np_memory ldr, %(.Lnp_result), np_a, %(32 * (.Lnp_limbs - 1))
    np_load_half 0, np_b, 0
    .if .Lnp_adds
        np_load_half %(.Lnp_addend), np_c, %(8 * (.Lnp_limbs - 1))
    .endif
    np_narrow_shr %(.Lnp_excess), %(.Lnp_result), %(.Lnp_width)
    .if .Lnp_adds
        np_add_half %(.Lnp_excess), %(.Lnp_addend)
    .endif
    np_multiply_high %(.Lnp_excess)
.endm

np_enter %(.Lnp_fold + .Lnp_fold_vectors), %(.Lnp_lowest_vector), %(.Lnp_scratch)
.set .Lnp_g, 0
.rept .Lnp_fold_vectors
    np_memory ldr, %(.Lnp_fold + .Lnp_g), np_b, %(24 + 8 * .Lnp_limbs + 16 * .Lnp_g)
    .set .Lnp_g, .Lnp_g + 1
.endr
.set .Lnp_start, 0
.set .Lnp_pass, 1
.rept .Lnp_passes
    .set .Lnp_final, .Lnp_pass == .Lnp_passes
    .if .Lnp_final
        .set .Lnp_end, .Lnp_limbs - 1
        .set .Lnp_last, 2 * .Lnp_limbs - 1
        .set .Lnp_quotient, .Lnp_top_digit + .Lnp_start - .Lnp_end
        .set .Lnp_excess, .Lnp_quotient - 1
    .else
        .set .Lnp_end, .Lnp_start + .Lnp_block
        .set .Lnp_last, .Lnp_end + .Lnp_limbs - 1
    .endif
    np_open %(.Lnp_start)
    np_open %(.Lnp_start + 1)
    .if .Lnp_final
        .if .Lnp_large
            np_estimate_excess
        .endif
        np_load_half 0, np_b, 8
    .endif
    np_make_digit_mask %(.Lnp_width)
    .set .Lnp_column, .Lnp_start + 1
    .rept .Lnp_last - .Lnp_start
        .set .Lnp_sum, .Lnp_sums + (.Lnp_column & 1)
        .set .Lnp_previous, .Lnp_sums + 1 - (.Lnp_column & 1)
        .set .Lnp_limb, .Lnp_column - .Lnp_limbs
        .set .Lnp_i, .Lnp_start
        .if .Lnp_limb > .Lnp_start
            .set .Lnp_i, .Lnp_limb
        .endif
        .if .Lnp_adds && .Lnp_final && .Lnp_limb >= 0
            np_load_half %(.Lnp_addend), np_c, %(8 * .Lnp_limb)
        .endif
        .if .Lnp_column <= .Lnp_end
            np_digit_column
        .elseif .Lnp_final == 0
            np_terms 3, %(.Lnp_end)
            np_memory str, %(.Lnp_previous), sp, %(16 * (.Lnp_column - 1))
            np_open %(.Lnp_column + 1)
            np_terms %(.Lnp_block), %(.Lnp_end)
        .elseif .Lnp_limb == 0
            np_quotient_column
        .else
            np_result_column
        .endif
        .set .Lnp_column, .Lnp_column + 1
    .endr
    .if .Lnp_final
        np_narrow_into %(.Lnp_result), 0, %(.Lnp_sum)
        np_memory str, %(.Lnp_result), np_out, %(8 * (.Lnp_limbs - 1))
    .else
        np_memory str, %(.Lnp_sum), sp, %(16 * .Lnp_last)
    .endif
    .set .Lnp_start, .Lnp_end
    .set .Lnp_pass, .Lnp_pass + 1
.endr
np_leave %(.Lnp_fold + .Lnp_fold_vectors), %(.Lnp_lowest_vector), %(.Lnp_scratch)

.irp name, open, terms, digit_column, quotient_column, result_column, modulus_terms, estimate_excess
    .purgem np_\name
.endr
