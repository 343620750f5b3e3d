// out = the steps in `code` run over the terms a, b, c and d, four or five vectors at a time. See `steps.rs`.
.set .Lorigin, .Lvectors / 2
.if .Lwide
    .set .Ltotal_vectors, 2 * .Llimbs - 1
.else
    .set .Ltotal_vectors, (.Llimbs + 1) / 2
.endif
.set .Lleading_groups, (.Ltotal_vectors - 2) / 4
.set .Lloops, .Lleading_groups > 1
// Two banks start at 0 and 6. The carry between groups comes right before the second.
.set .Lcarry, 5
.set .Lcarry_vector, .Lorigin + .Lcarry
.set .Lmask_vector, (.Lorigin + 11) & (.Lvectors - 1)

.macro np_load_term
    .if .Lterm == 1
        np_each_memory ld, .Lother, np_b
    .elseif .Lterm == 2
        np_each_memory ld, .Lother, np_c
    .else
        np_each_memory ld, .Lother, np_d
    .endif
    .set .Lterm, .Lterm + 1
.endm

.macro np_exchange_banks
    .set .Ltotal, 6 - .Ltotal
    .set .Lother, 6 - .Lother
.endm

// Bank _bank = _factor × the total, by shifts and additions, for a factor of two or more.
.macro np_scale _bank, _factor
    .set .Lsource, .Ltotal
    .set .Lgap, 0
    .set .Lbit, 15
    .rept 16
        .if (\_factor >> .Lbit) > 1
            .set .Lgap, .Lgap + 1
            .if (\_factor >> .Lbit) & 1
                np_each np_shl, .Lother, .Lsource, .Lgap, 0
                .if .Lbit == 0
                    np_each np_add, \_bank, .Lother, .Ltotal
                .else
                    np_each np_add, .Lother, .Lother, .Ltotal
                .endif
                .set .Lsource, .Lother
                .set .Lgap, 0
            .endif
        .endif
        .set .Lbit, .Lbit - 1
    .endr
    .if .Lgap
        np_each np_shl, \_bank, .Lsource, .Lgap, 0
    .endif
.endm

// Each limb but the top keeps its signed low bits and gives the rest to the next.
.macro np_carry_limbs
    np_each np_round_shr, .Lother, .Ltotal, .Lwidth, 0
    .set .Lgroup, .Lgroup - .Lis_top
    np_each np_shl, .Ltotal, .Ltotal, (32 - .Lwidth), 0
    np_each np_shr, .Ltotal, .Ltotal, (32 - .Lwidth), 0
    .set .Lgroup, .Lgroup + .Lis_top
    np_each np_straddle, .Lcarry, .Lcarry, .Lother
    np_each np_add, .Ltotal, .Ltotal, .Lcarry
    .if .Lis_top == 0
        np_copy %(.Lcarry_vector), %((.Lorigin + .Lother + .Lgroup - 1) & (.Lvectors - 1)), 0
    .endif
.endm

// Each column but the top keeps its unsigned low bits and gives the rest to the next.
.macro np_carry_columns
    .set .Llast_total, (.Lorigin + .Ltotal + .Lgroup - 1) & (.Lvectors - 1)
    .set .Lgroup, .Lgroup - .Lis_top
    np_each np_and, .Lother, .Ltotal, .Lmask_vector, 0
    .if .Lis_top
        np_copy %((.Lorigin + .Lother + .Lgroup) & (.Lvectors - 1)), %(.Llast_total), 0
    .endif
    np_add_carry %(.Lorigin + .Lother), %(.Lcarry_vector), %(.Lwidth)
    .set .Lgroup, .Lgroup + .Lis_top - 1
    np_each np_add_carry, (.Lother + 1), .Ltotal, .Lwidth, 0
    .set .Lgroup, .Lgroup + 1
    .if .Lis_top == 0
        np_copy %(.Lcarry_vector), %(.Llast_total), 0
    .endif
    np_exchange_banks
.endm

.macro np_add_rotated _v, _a, _b
    np_add_i \_v, \_a, \_b, %(.Lsubtracts), %(4 + (.Lg & 3))
.endm
.macro np_complex_scale _real, _subtracts
    .if .Lcarries
        np_carry_columns
    .endif
    .set .Lsubtracts, \_subtracts
    .if \_real == 1
        np_each np_add_rotated, .Lother, .Ltotal, .Ltotal
    .else
        .if \_real == 0
            np_each np_zero, .Lother, 0, 0
        .else
            np_scale .Lother, \_real
        .endif
        np_each np_add_rotated, .Lother, .Lother, .Ltotal
    .endif
    np_exchange_banks
.endm

.macro np_group _vectors, _is_top
    .set .Lgroup, \_vectors
    .set .Lis_top, \_is_top
    .set .Ltotal, 0
    .set .Lother, 6
    .set .Lterm, 1
    np_each_memory ld, .Ltotal, np_a
    .set .Lrest, .Lcode
    .rept 7
        .set .Lstep, .Lrest & 15
        .if .Lstep == 1
            np_load_term
            np_each np_add, .Ltotal, .Ltotal, .Lother
        .elseif .Lstep == 2
            np_load_term
            np_each np_sub, .Ltotal, .Ltotal, .Lother
        .elseif .Lstep == 3 && .Lwide
            np_each np_zero, .Lother, 0, 0
            np_each np_sub, .Ltotal, .Lother, .Ltotal
        .elseif .Lstep == 3
            np_each np_negate, .Ltotal, .Ltotal, 0
        .elseif .Lstep == 4
            np_scale .Ltotal, %((.Lrest >> 4) & 15)
        .elseif .Lstep == 5
            np_each np_negate, .Lother, .Ltotal, 0
            np_each np_swap, .Lother, .Lother, 0
            np_each np_join, .Ltotal, .Lother, 0
        .elseif .Lstep == 6
            np_carry_limbs
        .elseif .Lstep == 7
            np_complex_scale %(.Lxi), 0
        .elseif .Lstep == 8
            np_complex_scale %(.Lxi - 1), 0
        .elseif .Lstep == 9
            np_complex_scale %(.Lxi), 1
        .endif
        .set .Lrest, .Lrest >> 8
    .endr
    np_each_memory st, .Ltotal, np_out
.endm

np_enter_combination
.if .Lcarries
    np_fill %(.Lcarry_vector), 0
    .if .Lwide
        np_fill %(.Lmask_vector), 255
        np_shr_unsigned %(.Lmask_vector), %(.Lmask_vector), %(64 - .Lwidth)
    .endif
.endif
.if .Lloops
    mov np_counter, #.Lleading_groups
2:
    np_group 4, 0
    np_repeat_from 2b
.elseif .Lleading_groups
    np_group 4, 0
.endif
np_group %(.Ltotal_vectors - 4 * .Lleading_groups), 1
np_leave_combination
np_return

.irp name, load_term, exchange_banks, scale, carry_limbs, carry_columns, add_rotated, complex_scale, group
    .purgem np_\name
.endr
