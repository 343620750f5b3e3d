// out = a/R + adds·c modulo m, with R = 2^(N·width).
//
// Inputs:   a points to `Columns`, within the weight of `docs/neon.md`; b to the `ReductionTable`; c to `Limbs`.
// Output:   `Limbs` at out, each but the top within ±2^(width − 1), with a value within ±2m. It may be c's place.
// Clobbers: what a C function may.
//
//     if large:  excess = −(the top column over m, estimated)
//     for k in 0 .. N − 2:   digit = the low bits of a[k];  a[k + 1] += the rest;  a[k + 2 ..] += digit·fold
//     for k in N − 2 .. N:   q = a[k]·(−1/m) in signed low bits;  a[k ..] += q·m;  a[k + 1] += a[k] >> width
//     a[N ..] += excess·m + adds·c
//     for k in N .. 2N:      out[k − N] = the signed low bits of a[k];  a[k + 1] += the rest
//
// A window of columns is in registers, and each step closes the lowest. The step's terms are the newest digit's first,
// and then every digit's into the window's highest column. They fill the waits of the step's carry.
// Where the digits outnumber the registers, a first pass leaves its columns on the stack.
.set .Lnp_wide, 0
.set .Lnp_window, 3
// Halves. Half 0 takes the table's constants in turn.
.set .Lnp_addend, 1
.set .Lnp_quotient, 2
.set .Lnp_excess, 3
// Vectors: the fold, and at the top the window, the digits and the result. A first pass's digits wrap around.
.set .Lnp_fold, .Lnp_vectors / 8
.set .Lnp_fold_vectors, (.Lnp_limbs + 3) / 4
.set .Lnp_result, .Lnp_vectors - 1
.set .Lnp_digits, .Lnp_result - (.Lnp_limbs - 1) / 2
.if .Lnp_digits < .Lnp_fold + .Lnp_fold_vectors + .Lnp_window
    .set .Lnp_digits, .Lnp_fold + .Lnp_fold_vectors + .Lnp_window
.endif
.set .Lnp_sums, .Lnp_digits - .Lnp_window
.set .Lnp_is_even, 1 - (.Lnp_limbs & 1)
.set .Lnp_early_digits, .Lnp_limbs - 1 - .Lnp_is_even - 2 * (.Lnp_result - .Lnp_digits)
.set .Lnp_scratch, (.Lnp_early_digits && 1) * 16 * (.Lnp_limbs + 1)
// The half for the first quotient. Only ARMv7 can compute in a high half, such as the one after the last digit, or
// with an even count after the fold.
.if (.Lnp_limbs & 3) == 0
    .error "an even count must leave half a vector of the fold free"
.elseif .Lnp_vectors == 16 && .Lnp_is_even
    .set .Lnp_first_quotient, 2 * (.Lnp_fold + .Lnp_fold_vectors) - 1
.elseif .Lnp_vectors == 16
    .set .Lnp_first_quotient, 2 * .Lnp_result - 1
.else
    .set .Lnp_first_quotient, .Lnp_sums - 1
.endif
// Without rounding shifts, each limb of the result gains half the radix as a column, and loses it after its carry.
.set .Lnp_bias, .Lnp_sums - 2
.set .Lnp_half_radix, .Lnp_sums - 3
.set .Lnp_lowest_held, .Lnp_sums - 3 * (1 - .Lnp_has_rounding_shifts)
.if .Lnp_early_digits > 2 * (.Lnp_vectors - .Lnp_digits + .Lnp_fold)
    .error "the digits do not fit in two passes"
.endif

// Sets .Lnp_sum to the vector of a column.
.macro np_find_sum _column
    .set .Lnp_sum, .Lnp_sums + \_column - \_column / .Lnp_window * .Lnp_window
.endm
// Sets .Lnp_digit and .Lnp_half to the vector and the half of a digit.
.macro np_find_digit _index
    .set .Lnp_digit, (.Lnp_digits + (\_index - .Lnp_start) / 2) & (.Lnp_vectors - 1)
    .set .Lnp_half, (\_index - .Lnp_start) & 1
.endm

.macro np_open_window_column _column
    np_find_sum \_column
    .if .Lnp_start > 0 && \_column <= .Lnp_start + .Lnp_limbs
        np_memory ldr, %(.Lnp_sum), sp, %(16 * (\_column - .Lnp_start))
    .elseif \_column <= .Lnp_last && \_column < 2 * .Lnp_limbs - 1
        np_memory ldr, %(.Lnp_sum), np_a, %(16 * \_column)
    .elseif \_column <= .Lnp_last
        np_fill %(.Lnp_sum), 0
    .endif
.endm

.macro np_fold_term _index, _column
    np_find_sum \_column
    np_find_digit \_index
    .set .Lnp_j, \_column - 2 - \_index
    np_mac_element mlal, %(.Lnp_sum), %(.Lnp_digit), %(.Lnp_half), %(.Lnp_fold + .Lnp_j / 4), %(.Lnp_j & 3)
.endm
// Up to _most further terms of the step.
.macro np_fold_terms _most
    .rept \_most
        .if .Lnp_has_new_digit
            np_fold_term %(.Lnp_step - 1), %(.Lnp_step + 1)
            .set .Lnp_has_new_digit, 0
        .elseif .Lnp_i < .Lnp_step && .Lnp_i < .Lnp_end
            np_fold_term %(.Lnp_i), %(.Lnp_highest)
            .set .Lnp_i, .Lnp_i + 1
        .endif
    .endr
.endm

.macro np_load_modulus _limb
    .if \_limb < .Lnp_limbs - 1 + .Lnp_large
        np_load_half 0, np_b, %(.Lnp_modulus_at + 8 * \_limb)
    .endif
.endm
// The second quotient's and the excess's terms in a limb of the result, and the first quotient's in the limb below.
.macro np_modulus_terms _limb
    .if \_limb > 0 && \_limb < .Lnp_limbs - 1
        np_find_sum %(.Lnp_limbs + \_limb - 1)
        np_digit_mac %(.Lnp_sum), %(.Lnp_first_quotient), 0, 0
    .endif
    np_find_sum %(.Lnp_limbs + \_limb)
    .if \_limb < .Lnp_limbs - 1
        np_digit_mac %(.Lnp_sum), %(.Lnp_quotient), 0, 0
    .endif
    .if \_limb < .Lnp_limbs && .Lnp_large
        np_digit_mac %(.Lnp_sum), %(.Lnp_excess), 0, 1
    .endif
    np_load_modulus %(\_limb + 1)
.endm

// The addend joins a column before any product does, since only products follow each other without a wait.
.macro np_add_addend
    .if .Lnp_adds && .Lnp_final && .Lnp_highest >= .Lnp_limbs && .Lnp_highest <= .Lnp_last
        np_find_sum %(.Lnp_highest)
        .rept .Lnp_adds
            np_add_widened %(.Lnp_sum), %(.Lnp_addend)
        .endr
    .endif
.endm
// It fills the wait for a carry.
.macro np_bias_highest
    .if .Lnp_has_rounding_shifts == 0 && .Lnp_highest < .Lnp_last && ((.Lnp_highest - .Lnp_limbs) & 1) == 0
        np_find_sum %(.Lnp_highest)
        .set .Lnp_wide, 1
        np_add %(.Lnp_sum), %(.Lnp_sum), %(.Lnp_bias)
        .set .Lnp_wide, 0
    .endif
.endm
.macro np_move_window
    .if .Lnp_adds && .Lnp_final && .Lnp_highest + 1 >= .Lnp_limbs && .Lnp_highest < .Lnp_last
        np_load_half %(.Lnp_addend), np_c, %(8 * (.Lnp_highest + 1 - .Lnp_limbs))
    .endif
    np_open_window_column %(.Lnp_highest + 1)
.endm

.macro np_digit_step
    np_fold_terms 4
    np_find_digit %(.Lnp_step)
    np_narrow_into %(.Lnp_digit), %(.Lnp_half), %(.Lnp_lowest)
    np_fold_terms 1
    np_add_carry %(.Lnp_next), %(.Lnp_lowest), %(.Lnp_width)
    np_move_window
    np_find_digit %(.Lnp_step)
    np_mask_digit %(.Lnp_digit), %(.Lnp_half), %(.Lnp_mask), %(.Lnp_width)
.endm

// Half 0 starts with the negated inverse.
.macro np_take_quotient _h
    np_fold_terms 2
    np_narrow \_h, %(.Lnp_lowest)
    np_fold_terms 1
    np_multiply_low \_h
.endm

.macro np_first_quotient_step
    np_take_quotient %(.Lnp_first_quotient)
    np_fold_terms 3
    np_shr_half %(.Lnp_first_quotient), %(32 - .Lnp_width)
    np_fold_terms 1
    np_digit_mac %(.Lnp_lowest), %(.Lnp_first_quotient), 0, 1
    np_load_half 0, np_b, %(.Lnp_quotient_steps_at + 8)
    np_fold_terms 2
    np_add_carry %(.Lnp_next), %(.Lnp_lowest), %(.Lnp_width)
    np_bias_highest
    np_digit_mac %(.Lnp_next), %(.Lnp_first_quotient), 0, 1
    np_move_window
.endm

.macro np_second_quotient_step
    np_take_quotient %(.Lnp_quotient)
    np_load_modulus 0
    np_fold_terms 2
    np_shr_half %(.Lnp_quotient), %(32 - .Lnp_width)
    np_fold_terms 1
    np_digit_mac %(.Lnp_lowest), %(.Lnp_quotient), 0, 1
    np_fold_terms 2
    np_add_carry %(.Lnp_next), %(.Lnp_lowest), %(.Lnp_width)
    np_modulus_terms 0
    np_move_window
    np_fold_terms 2
    np_modulus_terms 1
.endm

.macro np_result_step _limb
    .set .Lnp_stores, \_limb > 0 && (\_limb & 1) == 0
    .if .Lnp_stores && .Lnp_has_rounding_shifts
        np_shr %(.Lnp_result), %(.Lnp_result), %(32 - .Lnp_width)
    .elseif .Lnp_stores
        np_sub %(.Lnp_result), %(.Lnp_result), %(.Lnp_half_radix)
    .endif
    np_fold_terms 2
    np_modulus_terms %(\_limb + 2)
    .if .Lnp_stores
        np_memory str, %(.Lnp_result), np_out, %(8 * (\_limb - 2))
    .endif
    np_narrow_into %(.Lnp_result), %(\_limb & 1), %(.Lnp_lowest)
    .if .Lnp_step == .Lnp_last
        .if .Lnp_is_even && .Lnp_has_rounding_shifts == 0
            np_sub %(.Lnp_result), %(.Lnp_result), %(.Lnp_half_radix)
        .endif
        np_memory str, %(.Lnp_result), np_out, %(16 * (\_limb / 2))
    .elseif .Lnp_has_rounding_shifts
        np_add_round_carry %(.Lnp_next), %(.Lnp_lowest), %(.Lnp_width)
    .else
        np_add_carry %(.Lnp_next), %(.Lnp_lowest), %(.Lnp_width)
    .endif
    np_bias_highest
    // The top limb keeps all its bits, so one that shares its vector is cut to size before it comes.
    .set .Lnp_is_below_top, .Lnp_is_even && .Lnp_step + 1 == .Lnp_last
    .set .Lnp_cuts, (\_limb & 1) && .Lnp_step < .Lnp_last || .Lnp_is_below_top
    .if .Lnp_cuts && .Lnp_has_rounding_shifts
        np_shl %(.Lnp_result), %(.Lnp_result), %(32 - .Lnp_width)
        .if .Lnp_is_below_top
            np_shr %(.Lnp_result), %(.Lnp_result), %(32 - .Lnp_width)
        .endif
    .elseif .Lnp_cuts
        np_keep_low_bits %(.Lnp_result), %(.Lnp_width)
    .endif
    np_move_window
.endm

.macro np_estimate_excess
    np_memory ldr, %(.Lnp_result), np_a, %(32 * (.Lnp_limbs - 1))
    np_load_half 0, np_b, %(.Lnp_reciprocal_at)
    .if .Lnp_adds
        np_load_half %(.Lnp_addend), np_c, %(8 * (.Lnp_limbs - 1))
    .endif
    np_narrow_shr %(.Lnp_excess), %(.Lnp_result), %(.Lnp_width)
    .rept .Lnp_adds
        np_add_half %(.Lnp_excess), %(.Lnp_addend)
    .endr
    np_multiply_high %(.Lnp_excess)
.endm

// Takes the digits from _start to before _end, and closes the columns from _start to _last.
.macro np_pass _start, _end, _last
    .set .Lnp_start, \_start
    .set .Lnp_end, \_end
    .set .Lnp_last, \_last
    .set .Lnp_final, .Lnp_end == .Lnp_limbs - 2
    .set .Lnp_step, .Lnp_start
    .rept .Lnp_window
        np_open_window_column %(.Lnp_step)
        .set .Lnp_step, .Lnp_step + 1
    .endr
    .if .Lnp_final
        .if .Lnp_large
            np_estimate_excess
        .endif
        np_load_half 0, np_b, %(.Lnp_quotient_steps_at)
        .set .Lnp_mask, .Lnp_result
    .else
        .set .Lnp_mask, .Lnp_fold - 1
    .endif
    np_make_digit_mask %(.Lnp_mask), %(.Lnp_width)
    .if .Lnp_final && .Lnp_has_rounding_shifts == 0
        np_make_bias %(.Lnp_bias), %(.Lnp_half_radix), %(.Lnp_width)
    .endif
    .set .Lnp_step, .Lnp_start
    .rept .Lnp_last + 1 - .Lnp_start
        np_find_sum %(.Lnp_step)
        .set .Lnp_lowest, .Lnp_sum
        np_find_sum %(.Lnp_step + 1)
        .set .Lnp_next, .Lnp_sum
        .set .Lnp_highest, .Lnp_step + .Lnp_window - 1
        .set .Lnp_has_new_digit, .Lnp_step > .Lnp_start && .Lnp_step <= .Lnp_end
        .set .Lnp_i, .Lnp_start
        .if .Lnp_highest - 1 - .Lnp_limbs > .Lnp_start
            .set .Lnp_i, .Lnp_highest - 1 - .Lnp_limbs
        .endif
        np_add_addend
        .if .Lnp_step < .Lnp_end
            np_digit_step
        .elseif .Lnp_final == 0
            np_fold_terms 4
            np_memory str, %(.Lnp_lowest), sp, %(16 * (.Lnp_step - .Lnp_end))
            np_move_window
        .elseif .Lnp_step == .Lnp_end
            np_first_quotient_step
        .elseif .Lnp_step == .Lnp_end + 1
            np_second_quotient_step
        .else
            np_result_step %(.Lnp_step - .Lnp_limbs)
        .endif
        np_fold_terms %(.Lnp_limbs + .Lnp_window)
        .set .Lnp_step, .Lnp_step + 1
    .endr
.endm

np_enter %(.Lnp_fold + .Lnp_fold_vectors), %(.Lnp_lowest_held), %(.Lnp_scratch)
.set .Lnp_group, .Lnp_fold_vectors
np_each_at ldr, .Lnp_fold, np_b, %(.Lnp_fold_at)
.if .Lnp_early_digits
    np_pass 0, %(.Lnp_early_digits), %(.Lnp_early_digits + .Lnp_limbs)
.endif
np_pass %(.Lnp_early_digits), %(.Lnp_limbs - 2), %(2 * .Lnp_limbs - 1)
np_leave %(.Lnp_fold + .Lnp_fold_vectors), %(.Lnp_lowest_held), %(.Lnp_scratch)

.irp name, find_sum, find_digit, open_window_column, fold_term, fold_terms, load_modulus, modulus_terms, add_addend, move_window
    .purgem np_\name
.endr
.purgem np_bias_highest
.irp name, digit_step, take_quotient, first_quotient_step, second_quotient_step, result_step, estimate_excess, pass
    .purgem np_\name
.endr
