// out = [c +] a·b, as columns. The flags of `product_kernel!` give the kind, and with none the lanes multiply apart.
//
// Inputs:   a and b point to `Limbs`, and c to `Columns`. Each limb fits 32 bits, also as the kind uses it: times −i², in
//           a sum or a difference of its two lanes, or doubled.
// Output:   the 2N − 1 `Columns` at out, modulo 2⁶⁴. They may not overlap an input.
// Clobbers: what a C function may.
//
//     for each block of a's limbs:
//         for each column k that the block reaches, but those that `scalar_share.s` takes:
//             sum = c[k], or out[k] of the block before, or 0
//             for each limb i of the block:  sum += a[i]·b[k − i]      in Fp2, a[i]·b₀[k − i] + (i·a)[i]·b₁[k − i]
//             out[k] = sum
//
// Each pass holds a block of a's limbs in registers while b streams through a ring. Two accumulators alternate, so
// that one column is stored and the next loaded while the multiplier works on the present one.
//
// A square holds (a₀ − a₁, a₀) against (a₀ + a₁, 2a₁). Its first pass makes both on the way, and leaves on the stack
// what later passes need: the difference, if there is one, and then the ring's form.
//
// That takes i² = −1. Otherwise a square is a product in Fp2 that takes each cross term once, against a doubled limb.
// Its caller works out any difference.
.set .Lnp_triangle, .Lnp_square && .Lnp_norm_of_i > 1
.set .Lnp_complex, .Lnp_complex || .Lnp_triangle
.set .Lnp_square, .Lnp_square && .Lnp_triangle == 0
.set .Lnp_can_share, .Lnp_shares_last_vector && .Lnp_norm_of_i == 1
.set .Lnp_wide, 0
.set .Lnp_origin, 0
.if .Lnp_less_difference && .Lnp_accumulates == 0
    .error "a squared difference needs a sum to subtract from"
.endif

.if .Lnp_complex
    .set .Lnp_most_held, .Lnp_most_held_complex - (.Lnp_shares_last_vector - .Lnp_can_share)
    .set .Lnp_passes, (.Lnp_limbs + .Lnp_most_held - 1) / .Lnp_most_held
.else
    .set .Lnp_passes, (.Lnp_limbs + .Lnp_most_held_lanes - 1) / .Lnp_most_held_lanes
.endif
.set .Lnp_block, (.Lnp_limbs + .Lnp_passes - 1) / .Lnp_passes
.set .Lnp_held_vectors, (.Lnp_block + 1) / 2
.set .Lnp_ring, .Lnp_block / 2 + 1
.set .Lnp_shared, .Lnp_complex && .Lnp_can_share && (.Lnp_block & 1)
.set .Lnp_sums, .Lnp_vectors - 2
.set .Lnp_spare, .Lnp_sums - 1
.if .Lnp_complex
    .set .Lnp_held, .Lnp_sums - 2 * .Lnp_held_vectors + .Lnp_shared
.else
    .set .Lnp_held, .Lnp_spare - (1 + .Lnp_lanes_need_second_bank) * .Lnp_held_vectors
.endif
.set .Lnp_second, .Lnp_held + .Lnp_held_vectors
.set .Lnp_stashes, .Lnp_square && .Lnp_passes > 1
.set .Lnp_stashed_ring, 16 * ((.Lnp_limbs + 1) / 2)
.set .Lnp_shares_difference, .Lnp_square && .Lnp_less_difference && .Lnp_scalar_columns
.set .Lnp_scratch, (.Lnp_stashes || .Lnp_shares_difference) * 2 * .Lnp_stashed_ring
// Before the first column, the two accumulators are spare too.
.set .Lnp_leading_pairs, 3

.macro np_hold
    .set .Lnp_group, (.Lnp_count + 1) / 2
    .if .Lnp_square && .Lnp_less_difference
        np_each_at ldr, 0, sp, %(8 * .Lnp_start)
    .elseif .Lnp_square
        np_each_at ldr, 0, np_a, %(8 * .Lnp_start)
    .else
        np_each_at ldr, .Lnp_held, np_a, %(8 * .Lnp_start)
    .endif
    .if .Lnp_complex
        // The second bank is i·a.
        .if .Lnp_shared && .Lnp_count == .Lnp_block
            .set .Lnp_group, .Lnp_group - 1
            np_rotate_half %(2 * .Lnp_held + .Lnp_count), %(2 * .Lnp_held + .Lnp_count - 1)
        .endif
        np_times_i .Lnp_second, .Lnp_held, .Lnp_held
    .else
        .if .Lnp_square
            np_each np_second_twice, .Lnp_held, 0, 0
            np_each np_sub, .Lnp_held, 0, .Lnp_held
            np_each np_join, .Lnp_held, 0, 0
        .endif
        .if .Lnp_lanes_need_second_bank
            np_each np_straddle, .Lnp_second, .Lnp_held, .Lnp_held
        .endif
    .endif
.endm

// Stage _stage of a square's first pass, for the group of limbs from 2·_pair on.
.macro np_prepare _pair, _stage
    .set .Lnp_is_held, 2 * \_pair < .Lnp_count
    .set .Lnp_own, .Lnp_held + \_pair
    .if \_stage == 0
        np_each_at ldr, .Lnp_place, np_a, %(16 * \_pair)
        .if .Lnp_less_difference
            np_each_at ldr, .Lnp_spare, np_b, %(16 * \_pair)
        .endif
    .elseif \_stage == 1 && .Lnp_less_difference
        np_each np_sub, .Lnp_place, .Lnp_place, .Lnp_spare
    .elseif \_stage == 2
        np_each np_second_twice, .Lnp_spare, .Lnp_place, 0
        .set .Lnp_is_for_later, .Lnp_stashes && 2 * \_pair + 1 >= .Lnp_count
        .if .Lnp_less_difference && (.Lnp_is_for_later || 2 * \_pair < .Lnp_scalar_columns)
            np_each_at str, .Lnp_place, sp, %(16 * \_pair)
        .endif
    .elseif \_stage == 3 && .Lnp_is_held
        np_each np_sub, .Lnp_own, .Lnp_place, .Lnp_spare
    .elseif \_stage == 4
        .if .Lnp_is_held
            np_each np_join, .Lnp_own, .Lnp_place, 0
        .endif
        np_each np_add, .Lnp_place, .Lnp_place, .Lnp_spare
    .elseif \_stage == 5
        .if .Lnp_is_held && .Lnp_lanes_need_second_bank
            np_each np_straddle, %(.Lnp_second + \_pair), .Lnp_own, .Lnp_own
        .endif
        .if .Lnp_stashes
            np_each_at str, .Lnp_place, sp, %(.Lnp_stashed_ring + 16 * \_pair)
        .endif
    .endif
.endm

// Stage _stage of bringing _count pairs of b's limbs into the ring, from limb 2·_pair on.
.macro np_fetch _pair, _count, _stage
    .set .Lnp_group, \_count
    .set .Lnp_place, \_pair - \_pair / .Lnp_ring * .Lnp_ring
    .if .Lnp_prepares
        np_prepare \_pair, \_stage
    .elseif \_stage == 0 && .Lnp_square
        np_each_at ldr, .Lnp_place, sp, %(.Lnp_stashed_ring + 16 * \_pair)
    .elseif \_stage == 0
        np_each_at ldr, .Lnp_place, np_b, %(16 * \_pair)
    .endif
.endm

// Loads what the pass's column _column starts from, if anything.
.macro np_open _column
    .if .Lnp_start + \_column < .Lnp_first_column
    .elseif .Lnp_start > 0 && \_column < .Lnp_limbs - 1
        np_memory ldr, %(.Lnp_sums + (\_column & 1)), np_out, %(16 * (.Lnp_start + \_column))
    .elseif .Lnp_accumulates && \_column < .Lnp_columns
        np_memory ldr, %(.Lnp_sums + (\_column & 1)), np_c, %(16 * (.Lnp_start + \_column))
    .endif
.endm
.macro np_close _column
    .if \_column >= 0 && .Lnp_start + \_column >= .Lnp_first_column
        np_memory str, %(.Lnp_sums + (\_column & 1)), np_out, %(16 * (.Lnp_start + \_column))
    .endif
.endm

.macro np_rotated_term _op, _sum
    .if .Lnp_shared && .Lnp_i == .Lnp_block - 1
        np_mac_element \_op, \_sum, %(.Lnp_held + .Lnp_i / 2), 1, %(.Lnp_source), %(2 * (.Lnp_j & 1) + 1)
    .else
        np_mac_element \_op, \_sum, %(.Lnp_second + .Lnp_i / 2), %(.Lnp_i & 1), %(.Lnp_source), %(2 * (.Lnp_j & 1) + 1)
    .endif
.endm
.macro np_term _op
    .set .Lnp_j, .Lnp_column - .Lnp_i
    .set .Lnp_sum, .Lnp_sums + (.Lnp_column & 1)
    .set .Lnp_source, .Lnp_j / 2 - .Lnp_j / 2 / .Lnp_ring * .Lnp_ring
    .if .Lnp_complex
        np_mac_element \_op, %(.Lnp_sum), %(.Lnp_held + .Lnp_i / 2), %(.Lnp_i & 1), %(.Lnp_source), %(2 * (.Lnp_j & 1))
        np_within
        .if .Lnp_less_difference
            np_rotated_term mlsl, %(.Lnp_sum)
        .else
            np_rotated_term mlal, %(.Lnp_sum)
        .endif
    .else
        np_mac_lanes \_op, %(.Lnp_sum), %(.Lnp_i), %(.Lnp_source), %(.Lnp_j & 1)
    .endif
.endm
.macro np_next_term
    .if .Lnp_empty
        np_term mull
    .elseif .Lnp_less_difference
        np_term mlsl
    .else
        np_term mlal
    .endif
    .set .Lnp_empty, 0
.endm
// A vector of held limbs is doubled once both have met themselves. Until then, the first meets the second twice.
.macro np_double_cross_terms
    .set .Lnp_j, .Lnp_column - .Lnp_i
    .set .Lnp_above, .Lnp_j - .Lnp_start - .Lnp_i
    .set .Lnp_ends_vector, (.Lnp_i & 1) || .Lnp_i + 1 == .Lnp_count
    .if .Lnp_above == 1 && .Lnp_ends_vector == 0 && .Lnp_start + .Lnp_column >= .Lnp_first_column
        np_next_term
    .elseif .Lnp_above == 0 && .Lnp_ends_vector && .Lnp_j + 1 < .Lnp_limbs
        .irp bank, .Lnp_held, .Lnp_second
            np_add %(\bank + .Lnp_i / 2), %(\bank + .Lnp_i / 2), %(\bank + .Lnp_i / 2)
        .endr
    .endif
.endm
// Up to _most further terms of the column, those with the oldest limbs of b first.
.macro np_terms _most
    .rept \_most
        .if .Lnp_i >= 0 && .Lnp_column - .Lnp_i < .Lnp_limbs && .Lnp_start + .Lnp_column >= .Lnp_first_column
            np_next_term
            .if .Lnp_triangle
                np_double_cross_terms
            .endif
            np_beside
            .set .Lnp_i, .Lnp_i - 1
        .endif
    .endr
.endm
.macro np_fetch_ahead _stage
    .set .Lnp_pair, .Lnp_column / 2 + 1
    .if (.Lnp_column & 1) && 2 * .Lnp_pair < .Lnp_limbs && .Lnp_pair >= .Lnp_prepares * .Lnp_leading_pairs
        np_fetch %(.Lnp_pair), 1, \_stage
        // No term of NEON's fills the wait here.
        .if .Lnp_prepares && .Lnp_column < .Lnp_first_column
            np_within
            np_within
        .endif
    .endif
.endm

np_scalar_start
np_enter %(.Lnp_ring), %(.Lnp_held), %(.Lnp_scratch)
.set .Lnp_is_sharing, .Lnp_scalar_columns && .Lnp_shares_difference == 0
.set .Lnp_start, 0
.rept .Lnp_passes
    .set .Lnp_count, .Lnp_limbs - .Lnp_start
    .if .Lnp_count > .Lnp_block
        .set .Lnp_count, .Lnp_block
    .endif
    .set .Lnp_columns, .Lnp_count + .Lnp_limbs - 1
    .set .Lnp_first_column, .Lnp_triangle * 2 * .Lnp_start
    .if .Lnp_first_column < .Lnp_scalar_columns
        .set .Lnp_first_column, .Lnp_scalar_columns
    .endif
    .set .Lnp_prepares, .Lnp_square && .Lnp_start == 0
    .if .Lnp_prepares
        .irp stage, 0, 1, 2, 3, 4
            np_fetch 0, %(.Lnp_leading_pairs), \stage
        .endr
        np_open 0
        np_fetch 0, %(.Lnp_leading_pairs), 5
    .else
        np_open 0
        np_hold
        np_fetch 0, 1, 0
    .endif
    .set .Lnp_is_sharing, .Lnp_scalar_columns
    .set .Lnp_column, 0
    .rept .Lnp_columns
        .set .Lnp_empty, .Lnp_accumulates == 0 && (.Lnp_start == 0 || .Lnp_column >= .Lnp_limbs - 1)
        .set .Lnp_i, .Lnp_column
        .if .Lnp_triangle
            .set .Lnp_i, (.Lnp_column - .Lnp_start) / 2
        .endif
        .if .Lnp_i >= .Lnp_count
            .set .Lnp_i, .Lnp_count - 1
        .endif
        .if .Lnp_triangle && .Lnp_column >= .Lnp_start && .Lnp_start + .Lnp_column < .Lnp_first_column
            np_double_cross_terms
        .endif
        np_terms 1
        np_fetch_ahead 0
        np_terms 2
        np_close %(.Lnp_column - 1)
        np_open %(.Lnp_column + 1)
        .irp stage, 1, 2, 3, 4, 5
            np_fetch_ahead \stage
            np_terms 1
        .endr
        np_terms %(.Lnp_count)
        .set .Lnp_column, .Lnp_column + 1
    .endr
    np_close %(.Lnp_columns - 1)
    .set .Lnp_start, .Lnp_start + .Lnp_count
.endr
np_scalar_finish
np_leave %(.Lnp_ring), %(.Lnp_held), %(.Lnp_scratch), np_scalar_return

.irp name, hold, prepare, fetch, open, close, rotated_term, term, terms, fetch_ahead
    .purgem np_\name
.endr
.purgem np_scalar_return
.purgem np_next_term
.purgem np_double_cross_terms
.irp name, scalar_words, scalar_column, scalar_products, scalar_step, beside, within, scalar_start, scalar_finish
    .purgem np_\name
.endr
