// out = [c +] a·b, column by column. `kind` is one of `arch::product`.
//
// Each pass holds a block of a's limbs in registers while b streams through a ring. Two accumulators alternate, so
// that one column is stored and the next loaded while the multiplier works on the present one.
.set .Lwide, 0
.set .Lorigin, 0
.set .Lcomplex, .Lkind == 1
.set .Lsquare, .Lkind == 2 || .Lkind == 3
.if .Lkind == 3 && .Laccumulates == 0
    .error "a negated square needs a sum to subtract from"
.endif

.if .Lcomplex
    .set .Lpasses, (.Llimbs + .Lmost_held_complex - 1) / .Lmost_held_complex
.else
    .set .Lpasses, (.Llimbs + .Lmost_held_lanes - 1) / .Lmost_held_lanes
.endif
.set .Lblock, (.Llimbs + .Lpasses - 1) / .Lpasses
.set .Lheld_vectors, (.Lblock + 1) / 2
.set .Lring, .Lblock / 2 + 1
.set .Lshared, .Lcomplex && .Lshares_last_vector && (.Lblock & 1)
.set .Lsums, .Lvectors - 2
.set .Lspare, .Lsums - 1
.if .Lcomplex
    .set .Lheld, .Lsums - 2 * .Lheld_vectors + .Lshared
.else
    .set .Lheld, .Lspare - (1 + .Llanes_need_second_bank) * .Lheld_vectors
.endif
.set .Lsecond, .Lheld + .Lheld_vectors

.macro np_hold
    .set .Lgroup, (.Lcount + 1) / 2
    .set .Lg, 0
    .rept .Lgroup
        np_load_limbs %(.Lheld + .Lg), np_a, %(.Lstart + 2 * .Lg)
        .set .Lg, .Lg + 1
    .endr
    .if .Lcomplex
        // The second bank is i·a = (−a₁, a₀).
        .if .Lshared && .Lcount == .Lblock
            .set .Lgroup, .Lgroup - 1
            np_rotate_half %(2 * .Lheld + .Lcount), %(2 * .Lheld + .Lcount - 1)
        .endif
        np_each np_negate, .Lsecond, .Lheld, 0
        np_each np_shr_unsigned, .Lsecond, .Lsecond, 32, 0
        np_each np_join, .Lsecond, .Lheld, 0
    .else
        .if .Lsquare
            // (a₀ − a₁, a₁), to meet (a₀ + a₁, 2a₀). The ring is still free.
            np_each np_shr_unsigned, 0, .Lheld, 32, 0
            np_each np_sub, .Lheld, .Lheld, 0
        .endif
        .if .Llanes_need_second_bank
            np_each np_straddle, .Lsecond, .Lheld, .Lheld
        .endif
    .endif
.endm

.macro np_load_limbs _v, _base, _limb
    np_memory ldr, \_v, \_base, %(8 * \_limb)
.endm

// Stage _stage of bringing b's limbs 2·_pair and 2·_pair + 1 into the ring.
.macro np_fetch _pair, _stage
    .if 2 * \_pair < .Llimbs
        .set .Lplace, \_pair - \_pair / .Lring * .Lring
        .if \_stage == 0
            np_load_limbs %(.Lplace), np_b, %(2 * \_pair)
        .elseif .Lsquare && \_stage == 1
            np_swap %(.Lspare), %(.Lplace), 0
            np_join %(.Lplace), %(.Lplace), 0
        .elseif .Lsquare
            np_add %(.Lplace), %(.Lplace), %(.Lspare)
        .endif
    .endif
.endm

// Loads what the pass's column _column starts from, if anything.
.macro np_open _column
    .if .Lstart > 0 && \_column < .Llimbs - 1
        np_memory ldr, %(.Lsums + (\_column & 1)), np_out, %(16 * (.Lstart + \_column))
    .elseif .Laccumulates && \_column < .Lcolumns
        np_memory ldr, %(.Lsums + (\_column & 1)), np_c, %(16 * (.Lstart + \_column))
    .endif
.endm
.macro np_close _column
    .if \_column >= 0
        np_memory str, %(.Lsums + (\_column & 1)), np_out, %(16 * (.Lstart + \_column))
    .endif
.endm

.macro np_term _op
    .set .Lj, .Lcolumn - .Li
    .set .Lsum, .Lsums + (.Lcolumn & 1)
    .set .Lsource, .Lj / 2 - .Lj / 2 / .Lring * .Lring
    .if .Lcomplex
        np_mac_element \_op, %(.Lsum), %(.Lheld + .Li / 2), %(.Li & 1), %(.Lsource), %(2 * (.Lj & 1))
        .if .Lshared && .Li == .Lblock - 1
            np_mac_element mlal, %(.Lsum), %(.Lheld + .Li / 2), 1, %(.Lsource), %(2 * (.Lj & 1) + 1)
        .else
            np_mac_element mlal, %(.Lsum), %(.Lsecond + .Li / 2), %(.Li & 1), %(.Lsource), %(2 * (.Lj & 1) + 1)
        .endif
    .else
        np_mac_lanes \_op, %(.Lsum), %(.Li), %(.Lsource), %(.Lj & 1)
    .endif
.endm
// Up to _most further terms of the column, those with the oldest limbs of b first.
.macro np_terms _most
    .rept \_most
        .if .Li >= 0 && .Lcolumn - .Li < .Llimbs
            .if .Lempty
                np_term mull
            .elseif .Lkind == 3
                np_term mlsl
            .else
                np_term mlal
            .endif
            .set .Lempty, 0
            .set .Li, .Li - 1
        .endif
    .endr
.endm
.macro np_fetch_ahead _stage
    .if .Lcolumn & 1
        np_fetch %(.Lcolumn / 2 + 1), \_stage
    .endif
.endm

np_enter %(.Lring), %(.Lheld), 0
.set .Lstart, 0
.rept .Lpasses
    .set .Lcount, .Llimbs - .Lstart
    .if .Lcount > .Lblock
        .set .Lcount, .Lblock
    .endif
    .set .Lcolumns, .Lcount + .Llimbs - 1
    np_open 0
    np_hold
    np_fetch 0, 0
    np_fetch 0, 1
    np_fetch 0, 2
    .set .Lcolumn, 0
    .rept .Lcolumns
        .set .Lempty, .Laccumulates == 0 && (.Lstart == 0 || .Lcolumn >= .Llimbs - 1)
        .set .Li, .Lcolumn
        .if .Li >= .Lcount
            .set .Li, .Lcount - 1
        .endif
        np_terms 1
        np_fetch_ahead 0
        np_terms 2
        np_close %(.Lcolumn - 1)
        np_open %(.Lcolumn + 1)
        np_terms 1
        np_fetch_ahead 1
        np_terms 2
        np_fetch_ahead 2
        np_terms %(.Lcount)
        .set .Lcolumn, .Lcolumn + 1
    .endr
    np_close %(.Lcolumns - 1)
    .set .Lstart, .Lstart + .Lcount
.endr
np_leave %(.Lring), %(.Lheld), 0

.irp name, hold, load_limbs, fetch, open, close, term, terms, fetch_ahead
    .purgem np_\name
.endr
