// out = the steps in `code` run over the terms a, b, c and d. See `steps.rs`.
//
// Inputs:   the first `terms` of a, b, c and d point to values of `total_vectors` vectors: pairs, singles or wide ones.
// Output:   one such value at out. Limbs wrap around at 32 bits and columns at 64, so the true result must fit.
// Clobbers: what a C function may.
//
//     for each group of up to five vectors, the lowest first:
//         total = a;  for each step:  total = step(total, the next term if it takes one);  out = total
//
// With an even count of `limbs`, the top one shares its vector with the one below.
// A step that carries hands its last carry on to the next group. The low four bits of a step's byte say which it is.
.set .Lnp_origin, .Lnp_vectors / 2
.set .Lnp_leading_groups, (.Lnp_total_vectors - 2) / 4
.set .Lnp_loops, .Lnp_leading_groups > 1
// Two banks start at 0 and 6. The carry between groups comes right before the second.
.set .Lnp_carry, 5
.set .Lnp_carry_vector, .Lnp_origin + .Lnp_carry
.set .Lnp_mask_vector, (.Lnp_origin + 11) & (.Lnp_vectors - 1)

.macro np_load_term
    .if .Lnp_term == 1
        np_each_memory ld, .Lnp_other, np_b
    .elseif .Lnp_term == 2
        np_each_memory ld, .Lnp_other, np_c
    .else
        np_each_memory ld, .Lnp_other, np_d
    .endif
    .set .Lnp_term, .Lnp_term + 1
.endm

.macro np_exchange_banks
    .set .Lnp_total, 6 - .Lnp_total
    .set .Lnp_other, 6 - .Lnp_other
.endm

// Bank _bank = _factor × the total, for a factor of two or more. One below a power of two takes a subtraction.
.macro np_scale _bank, _factor
    .if \_factor > 3 && (\_factor & (\_factor + 1)) == 0
        np_scale_by_bits .Lnp_other, %(\_factor + 1)
        np_each np_sub, \_bank, .Lnp_other, .Lnp_total
    .else
        np_scale_by_bits \_bank, \_factor
    .endif
.endm
.macro np_scale_by_bits _bank, _factor
    .set .Lnp_source, .Lnp_total
    .set .Lnp_gap, 0
    .set .Lnp_bit, 15
    .rept 16
        .if (\_factor >> .Lnp_bit) > 1
            .set .Lnp_gap, .Lnp_gap + 1
            .if (\_factor >> .Lnp_bit) & 1
                np_each np_shl, .Lnp_other, .Lnp_source, .Lnp_gap, 0
                .if .Lnp_bit == 0
                    np_each np_add, \_bank, .Lnp_other, .Lnp_total
                .else
                    np_each np_add, .Lnp_other, .Lnp_other, .Lnp_total
                .endif
                .set .Lnp_source, .Lnp_other
                .set .Lnp_gap, 0
            .endif
        .endif
        .set .Lnp_bit, .Lnp_bit - 1
    .endr
    .if .Lnp_gap
        np_each np_shl, \_bank, .Lnp_source, .Lnp_gap, 0
    .endif
.endm

// Each limb but the top keeps its signed low bits and gives the rest to the next.
.macro np_carry_limbs
    .set .Lnp_top_total, (.Lnp_origin + .Lnp_total + .Lnp_group - 1) & (.Lnp_vectors - 1)
    .if .Lnp_has_rounding_shifts
        np_each np_round_shr, .Lnp_other, .Lnp_total, .Lnp_width, 0
    .else
        np_each np_shr, .Lnp_other, .Lnp_total, .Lnp_width, 0
    .endif
    .if .Lnp_shares_top && .Lnp_single
        np_shr_unsigned %(.Lnp_mask_vector), %(.Lnp_top_total), 32
    .elseif .Lnp_shares_top
        np_straddle %(.Lnp_mask_vector), %(.Lnp_top_total), %(.Lnp_top_total)
    .endif
    .set .Lnp_group, .Lnp_group - .Lnp_is_top + .Lnp_shares_top
    np_each np_shl, .Lnp_total, .Lnp_total, (32 - .Lnp_width), 0
    .if .Lnp_has_rounding_shifts == 0
        np_each np_add_top_bit, .Lnp_other, .Lnp_total, 0
    .endif
    np_each np_shr, .Lnp_total, .Lnp_total, (32 - .Lnp_width), 0
    .set .Lnp_group, .Lnp_group + .Lnp_is_top - .Lnp_shares_top
    // The top limb comes back whole from the mask vector.
    .if .Lnp_shares_top && .Lnp_single
        np_join %(.Lnp_top_total), %(.Lnp_mask_vector), 0
    .elseif .Lnp_shares_top
        np_straddle %(.Lnp_top_total), %(.Lnp_top_total), %(.Lnp_top_total)
        np_straddle %(.Lnp_top_total), %(.Lnp_top_total), %(.Lnp_mask_vector)
    .endif
    np_hand_on_carries
.endm
// The other bank holds them.
.macro np_hand_on_carries
    .if .Lnp_single
        np_each np_one_lane_up, .Lnp_carry, .Lnp_carry, .Lnp_other
    .else
        np_each np_straddle, .Lnp_carry, .Lnp_carry, .Lnp_other
    .endif
    np_each np_add, .Lnp_total, .Lnp_total, .Lnp_carry
    .if .Lnp_is_top == 0
        np_copy %(.Lnp_carry_vector), %((.Lnp_origin + .Lnp_other + .Lnp_group - 1) & (.Lnp_vectors - 1)), 0
    .endif
.endm

// Every lane of the mask vector = the signed _byte × 2^_bits.
.macro np_factor _byte, _bits
    np_fill %(.Lnp_mask_vector), \_byte
    np_shr %(.Lnp_mask_vector), %(.Lnp_mask_vector), 24
    .if \_bits
        np_shl %(.Lnp_mask_vector), %(.Lnp_mask_vector), \_bits
    .endif
.endm
// ξ's real part times a limb may pass 32 bits. A product's high half gives its carry, and the rest may wrap around.
.macro np_xi_with_carries
    .if .Lnp_carries > 1
        .error "one pass hands on one carry"
    .endif
    np_factor %(.Lnp_xi), 0
    np_each np_copy, .Lnp_other, .Lnp_total, 0
    np_times_i .Lnp_total, .Lnp_other, .Lnp_total
    np_each np_add_product, .Lnp_total, .Lnp_other, .Lnp_mask_vector, 0
    np_shl %(.Lnp_mask_vector), %(.Lnp_mask_vector), %(31 - .Lnp_width)
    np_each np_high_product, .Lnp_other, .Lnp_other, .Lnp_mask_vector, 0
    np_factor 255, %(.Lnp_width)
    .if .Lnp_shares_top
        np_clear_high_half %((.Lnp_origin + .Lnp_other + .Lnp_group - 1) & (.Lnp_vectors - 1))
    .endif
    .set .Lnp_group, .Lnp_group - .Lnp_is_top + .Lnp_shares_top
    np_each np_add_product, .Lnp_total, .Lnp_other, .Lnp_mask_vector, 0
    .set .Lnp_group, .Lnp_group + .Lnp_is_top - .Lnp_shares_top
    np_hand_on_carries
.endm

// Each column but the top keeps its unsigned low bits and gives the rest to the next.
.macro np_carry_columns
    .set .Lnp_last_total, (.Lnp_origin + .Lnp_total + .Lnp_group - 1) & (.Lnp_vectors - 1)
    .set .Lnp_group, .Lnp_group - .Lnp_is_top
    np_each np_and, .Lnp_other, .Lnp_total, .Lnp_mask_vector, 0
    .if .Lnp_is_top
        np_copy %((.Lnp_origin + .Lnp_other + .Lnp_group) & (.Lnp_vectors - 1)), %(.Lnp_last_total), 0
    .endif
    np_add_carry %(.Lnp_origin + .Lnp_other), %(.Lnp_carry_vector), %(.Lnp_width)
    .set .Lnp_group, .Lnp_group + .Lnp_is_top - 1
    np_each np_add_carry, (.Lnp_other + 1), .Lnp_total, .Lnp_width, 0
    .set .Lnp_group, .Lnp_group + 1
    .if .Lnp_is_top == 0
        np_copy %(.Lnp_carry_vector), %(.Lnp_last_total), 0
    .endif
    np_exchange_banks
.endm

.macro np_add_rotated _v, _a, _b
    np_add_i \_v, \_a, \_b, %(.Lnp_subtracts), %(4 + (.Lnp_g & 3))
.endm
.macro np_complex_scale _real, _subtracts
    .if .Lnp_carries
        np_carry_columns
    .endif
    .set .Lnp_subtracts, \_subtracts
    .if \_real == 1
        np_each np_add_rotated, .Lnp_other, .Lnp_total, .Lnp_total
    .else
        .if \_real < 1
            np_each np_zero, .Lnp_other, 0, 0
            .if \_real
                np_each np_sub, .Lnp_other, .Lnp_other, .Lnp_total
            .endif
        .else
            np_scale .Lnp_other, \_real
        .endif
        np_each np_add_rotated, .Lnp_other, .Lnp_other, .Lnp_total
    .endif
    np_exchange_banks
.endm

.macro np_group _vectors, _is_top
    .set .Lnp_group, \_vectors
    .set .Lnp_is_top, \_is_top
    .set .Lnp_shares_top, \_is_top * (1 - (.Lnp_limbs & 1))
    .set .Lnp_total, 0
    .set .Lnp_other, 6
    .set .Lnp_term, 1
    np_each_memory ld, .Lnp_total, np_a
    .set .Lnp_rest, .Lnp_code
    .rept 7
        .set .Lnp_step, .Lnp_rest & 15
        .if .Lnp_step == .Lnp_step_add
            np_load_term
            np_each np_add, .Lnp_total, .Lnp_total, .Lnp_other
        .elseif .Lnp_step == .Lnp_step_subtract
            np_load_term
            np_each np_sub, .Lnp_total, .Lnp_total, .Lnp_other
        .elseif .Lnp_step == .Lnp_step_negate && .Lnp_wide
            np_each np_zero, .Lnp_other, 0, 0
            np_each np_sub, .Lnp_total, .Lnp_other, .Lnp_total
        .elseif .Lnp_step == .Lnp_step_negate
            np_each np_negate, .Lnp_total, .Lnp_total, 0
        .elseif .Lnp_step == .Lnp_step_times
            np_scale .Lnp_total, %((.Lnp_rest >> 4) & 15)
        .elseif .Lnp_step == .Lnp_step_conjugate
            np_each np_negate, .Lnp_other, .Lnp_total, 0
            np_each np_swap, .Lnp_other, .Lnp_other, 0
            np_each np_join, .Lnp_total, .Lnp_other, 0
        .elseif .Lnp_step == .Lnp_step_carry
            np_carry_limbs
        .elseif .Lnp_step == .Lnp_step_xi && .Lnp_wide == 0 && .Lnp_xi < 2
            np_times_i .Lnp_other, .Lnp_total, .Lnp_total
            .if .Lnp_xi
                np_each np_add, .Lnp_total, .Lnp_total, .Lnp_other
            .else
                np_exchange_banks
            .endif
        .elseif .Lnp_step == .Lnp_step_xi && .Lnp_wide == 0
            np_xi_with_carries
        .elseif .Lnp_step == .Lnp_step_xi
            np_complex_scale %(.Lnp_xi), 0
        .elseif .Lnp_step == .Lnp_step_xi_less_one
            np_complex_scale %(.Lnp_xi - 1), 0
        .elseif .Lnp_step == .Lnp_step_xi_conjugate && .Lnp_wide == 0
            np_times_i .Lnp_other, .Lnp_total, .Lnp_total
            np_scale .Lnp_total, %(.Lnp_xi)
            np_each np_sub, .Lnp_total, .Lnp_total, .Lnp_other
        .elseif .Lnp_step == .Lnp_step_xi_conjugate
            np_complex_scale %(.Lnp_xi), 1
        .endif
        .set .Lnp_rest, .Lnp_rest >> 8
    .endr
    np_each_memory st, .Lnp_total, np_out
.endm

np_enter_combination
.if .Lnp_carries
    np_fill %(.Lnp_carry_vector), 0
    .if .Lnp_wide
        np_fill %(.Lnp_mask_vector), 255
        np_shr_unsigned %(.Lnp_mask_vector), %(.Lnp_mask_vector), %(64 - .Lnp_width)
    .endif
.endif
.if .Lnp_loops
    mov np_counter, #.Lnp_leading_groups
2:
    np_group 4, 0
    np_repeat_from 2b
.elseif .Lnp_leading_groups
    np_group 4, 0
.endif
np_group %(.Lnp_total_vectors - 4 * .Lnp_leading_groups), 1
np_leave_combination
np_return

.irp name, load_term, exchange_banks, scale, scale_by_bits, hand_on_carries, factor, xi_with_carries
    .purgem np_\name
.endr
.irp name, carry_limbs, carry_columns, add_rotated, complex_scale, group
    .purgem np_\name
.endr
