// out = [c +] a·b, column by column. `kind` is one of `arch::product`.
//
// Each pass holds a block of a's limbs in registers while b streams through a ring. Two accumulators alternate, so
// that one column is stored and the next loaded while the multiplier works on the present one.
.set .Lnp_wide, 0
.set .Lnp_origin, 0
.set .Lnp_complex, .Lnp_kind == 1
.set .Lnp_square, .Lnp_kind == 2 || .Lnp_kind == 3
.if .Lnp_kind == 3 && .Lnp_accumulates == 0
    .error "a negated square needs a sum to subtract from"
.endif

.if .Lnp_complex
    .set .Lnp_passes, (.Lnp_limbs + .Lnp_most_held_complex - 1) / .Lnp_most_held_complex
.else
    .set .Lnp_passes, (.Lnp_limbs + .Lnp_most_held_lanes - 1) / .Lnp_most_held_lanes
.endif
.set .Lnp_block, (.Lnp_limbs + .Lnp_passes - 1) / .Lnp_passes
.set .Lnp_held_vectors, (.Lnp_block + 1) / 2
.set .Lnp_ring, .Lnp_block / 2 + 1
.set .Lnp_shared, .Lnp_complex && .Lnp_shares_last_vector && (.Lnp_block & 1)
.set .Lnp_sums, .Lnp_vectors - 2
.set .Lnp_spare, .Lnp_sums - 1
.if .Lnp_complex
    .set .Lnp_held, .Lnp_sums - 2 * .Lnp_held_vectors + .Lnp_shared
.else
    .set .Lnp_held, .Lnp_spare - (1 + .Lnp_lanes_need_second_bank) * .Lnp_held_vectors
.endif
.set .Lnp_second, .Lnp_held + .Lnp_held_vectors

.macro np_hold
    .set .Lnp_group, (.Lnp_count + 1) / 2
    .set .Lnp_g, 0
    .rept .Lnp_group
        np_load_limbs %(.Lnp_held + .Lnp_g), np_a, %(.Lnp_start + 2 * .Lnp_g)
        .set .Lnp_g, .Lnp_g + 1
    .endr
    .if .Lnp_complex
        // The second bank is i·a = (−a₁, a₀).
        .if .Lnp_shared && .Lnp_count == .Lnp_block
            .set .Lnp_group, .Lnp_group - 1
            np_rotate_half %(2 * .Lnp_held + .Lnp_count), %(2 * .Lnp_held + .Lnp_count - 1)
        .endif
        np_each np_negate, .Lnp_second, .Lnp_held, 0
        np_each np_shr_unsigned, .Lnp_second, .Lnp_second, 32, 0
        np_each np_join, .Lnp_second, .Lnp_held, 0
    .else
        .if .Lnp_square
            // (a₀ − a₁, a₁), to meet (a₀ + a₁, 2a₀). The ring is still free.
            np_each np_shr_unsigned, 0, .Lnp_held, 32, 0
            np_each np_sub, .Lnp_held, .Lnp_held, 0
        .endif
        .if .Lnp_lanes_need_second_bank
            np_each np_straddle, .Lnp_second, .Lnp_held, .Lnp_held
        .endif
    .endif
.endm

.macro np_load_limbs _v, _base, _limb
    np_memory ldr, \_v, \_base, %(8 * \_limb)
.endm

// Stage _stage of bringing b's limbs 2·_pair and 2·_pair + 1 into the ring.
.macro np_fetch _pair, _stage
    .if 2 * \_pair < .Lnp_limbs
        .set .Lnp_place, \_pair - \_pair / .Lnp_ring * .Lnp_ring
        .if \_stage == 0
            np_load_limbs %(.Lnp_place), np_b, %(2 * \_pair)
        .elseif .Lnp_square && \_stage == 1
            np_swap %(.Lnp_spare), %(.Lnp_place), 0
            np_join %(.Lnp_place), %(.Lnp_place), 0
        .elseif .Lnp_square
            np_add %(.Lnp_place), %(.Lnp_place), %(.Lnp_spare)
        .endif
    .endif
.endm

// Loads what the pass's column _column starts from, if anything.
.macro np_open _column
    .if .Lnp_start > 0 && \_column < .Lnp_limbs - 1
        np_memory ldr, %(.Lnp_sums + (\_column & 1)), np_out, %(16 * (.Lnp_start + \_column))
    .elseif .Lnp_accumulates && \_column < .Lnp_columns
        np_memory ldr, %(.Lnp_sums + (\_column & 1)), np_c, %(16 * (.Lnp_start + \_column))
    .endif
.endm
.macro np_close _column
    .if \_column >= 0
        np_memory str, %(.Lnp_sums + (\_column & 1)), np_out, %(16 * (.Lnp_start + \_column))
    .endif
.endm

.macro np_term _op
    .set .Lnp_j, .Lnp_column - .Lnp_i
    .set .Lnp_sum, .Lnp_sums + (.Lnp_column & 1)
    .set .Lnp_source, .Lnp_j / 2 - .Lnp_j / 2 / .Lnp_ring * .Lnp_ring
    .if .Lnp_complex
        np_mac_element \_op, %(.Lnp_sum), %(.Lnp_held + .Lnp_i / 2), %(.Lnp_i & 1), %(.Lnp_source), %(2 * (.Lnp_j & 1))
        .if .Lnp_shared && .Lnp_i == .Lnp_block - 1
            np_mac_element mlal, %(.Lnp_sum), %(.Lnp_held + .Lnp_i / 2), 1, %(.Lnp_source), %(2 * (.Lnp_j & 1) + 1)
        .else
            np_mac_element mlal, %(.Lnp_sum), %(.Lnp_second + .Lnp_i / 2), %(.Lnp_i & 1), %(.Lnp_source), %(2 * (.Lnp_j & 1) + 1)
        .endif
    .else
        np_mac_lanes \_op, %(.Lnp_sum), %(.Lnp_i), %(.Lnp_source), %(.Lnp_j & 1)
    .endif
.endm
// Up to _most further terms of the column, those with the oldest limbs of b first.
.macro np_terms _most
    .rept \_most
        .if .Lnp_i >= 0 && .Lnp_column - .Lnp_i < .Lnp_limbs
            .if .Lnp_empty
                np_term mull
            .elseif .Lnp_kind == 3
                np_term mlsl
            .else
                np_term mlal
            .endif
            .set .Lnp_empty, 0
            .set .Lnp_i, .Lnp_i - 1
        .endif
    .endr
.endm
.macro np_fetch_ahead _stage
    .if .Lnp_column & 1
        np_fetch %(.Lnp_column / 2 + 1), \_stage
    .endif
.endm

np_enter %(.Lnp_ring), %(.Lnp_held), 0
.set .Lnp_start, 0
.rept .Lnp_passes
    .set .Lnp_count, .Lnp_limbs - .Lnp_start
    .if .Lnp_count > .Lnp_block
        .set .Lnp_count, .Lnp_block
    .endif
    .set .Lnp_columns, .Lnp_count + .Lnp_limbs - 1
    np_open 0
    np_hold
    np_fetch 0, 0
    np_fetch 0, 1
    np_fetch 0, 2
    .set .Lnp_column, 0
    .rept .Lnp_columns
        .set .Lnp_empty, .Lnp_accumulates == 0 && (.Lnp_start == 0 || .Lnp_column >= .Lnp_limbs - 1)
        .set .Lnp_i, .Lnp_column
        .if .Lnp_i >= .Lnp_count
            .set .Lnp_i, .Lnp_count - 1
        .endif
        np_terms 1
        np_fetch_ahead 0
        np_terms 2
        np_close %(.Lnp_column - 1)
        np_open %(.Lnp_column + 1)
        np_terms 1
        np_fetch_ahead 1
        np_terms 2
        np_fetch_ahead 2
        np_terms %(.Lnp_count)
        .set .Lnp_column, .Lnp_column + 1
    .endr
    np_close %(.Lnp_columns - 1)
    .set .Lnp_start, .Lnp_start + .Lnp_count
.endr
np_leave %(.Lnp_ring), %(.Lnp_held), 0

.irp name, hold, load_limbs, fetch, open, close, term, terms, fetch_ahead
    .purgem np_\name
.endr
