// out = a / R [+ c] modulo m, column by column, with the table at b.
//
// Each of the low N − 1 columns gives a digit, whose product with the fold constant goes one column up. Column N − 1
// gives the Montgomery quotient. If `large`, an estimate from the top column takes the excess multiples of m away.
// Where the digits outnumber the registers, earlier passes leave their columns on the stack.
.set .Lwide, 0
.set .Lpasses, (.Llimbs + .Lmost_digits) / .Lmost_digits
.set .Lblock, (.Llimbs + .Lpasses) / .Lpasses
.set .Lscratch, (.Lpasses > 1 && 1) * 32 * .Llimbs
.set .Lresult, 1
.set .Lfold, 2
.set .Lfold_vectors, (.Llimbs + 3) / 4
.set .Lsums, .Lvectors - 2
.set .Llowest_vector, (.Ltop_digit + 1 - .Lblock) * .Lvectors / 32

.macro np_open _column
    .if .Lstart > 0 && \_column < .Lstart + .Llimbs
        np_memory ldr, %(.Lsums + (\_column & 1)), sp, %(16 * \_column)
    .elseif \_column <= .Llast && \_column < 2 * .Llimbs - 1
        np_memory ldr, %(.Lsums + (\_column & 1)), np_a, %(16 * \_column)
    .elseif \_column <= .Llast
        np_fill %(.Lsums + (\_column & 1)), 0
    .endif
.endm

// Up to _most further terms of the column, the oldest digits first, and none from digit _end on.
.macro np_terms _most, _end
    .rept \_most
        .if .Li < \_end && .Li < .Lend
            .set .Lj, .Lcolumn - 1 - .Li
            np_digit_mac %(.Lsum), %(.Ltop_digit + .Lstart - .Li), %(.Lfold + .Lj / 4), %(.Lj & 3)
            .set .Li, .Li + 1
        .endif
    .endr
.endm

.macro np_digit_column
    .set .Ldigit, .Ltop_digit + .Lstart - (.Lcolumn - 1)
    np_terms 3, %(.Lcolumn - 1)
    np_narrow %(.Ldigit), %(.Lprevious)
    np_add_carry %(.Lsum), %(.Lprevious), %(.Lwidth)
    np_open %(.Lcolumn + 1)
    np_terms 1, %(.Lcolumn - 1)
    .if .Lwidth >= 24
        np_clear_byte %(.Ldigit), %((255 << (.Lwidth - 24)) & 255), 24
    .else
        np_clear_byte %(.Ldigit), 255, 24
        np_clear_byte %(.Ldigit), %((255 << (.Lwidth - 16)) & 255), 16
    .endif
    np_terms %(.Lblock), %(.Lcolumn)
.endm

.macro np_quotient_column
    np_terms 2, %(.Lend)
    np_narrow %(.Lquotient), %(.Lprevious)
    np_terms 1, %(.Lend)
    np_multiply_low %(.Lquotient)
    np_terms 2, %(.Lend)
    np_shr_half %(.Lquotient), %(32 - .Lwidth)
    np_terms 1, %(.Lend)
    np_digit_mac %(.Lprevious), %(.Lquotient), 0, 1
    np_load_half 0, np_b, 16
    np_terms %(.Lblock), %(.Lend)
    np_modulus_terms
    np_add_carry %(.Lsum), %(.Lprevious), %(.Lwidth)
    np_open %(.Lcolumn + 1)
.endm

// The previous column is the result's limb .Llimb − 1.
.macro np_result_column
    .if .Llarge || .Llimb < .Llimbs - 1
        np_load_half 0, np_b, %(16 + 8 * .Llimb)
    .endif
    np_terms 3, %(.Lend)
    .if .Lcolumn + 3 > .Llast
        np_modulus_terms
    .endif
    np_narrow_into %(.Lresult), %((.Llimb - 1) & 1), %(.Lprevious)
    np_add_round_carry %(.Lsum), %(.Lprevious), %(.Lwidth)
    np_open %(.Lcolumn + 1)
    .if (.Llimb & 1) == 0
        np_shl %(.Lresult), %(.Lresult), %(32 - .Lwidth)
        np_terms 2, %(.Lend)
        np_shr %(.Lresult), %(.Lresult), %(32 - .Lwidth)
    .endif
    np_terms %(.Lblock), %(.Lend)
    .if .Lcolumn + 3 <= .Llast
        np_modulus_terms
    .endif
    .if (.Llimb & 1) == 0
        np_memory str, %(.Lresult), np_out, %(8 * (.Llimb - 2))
    .endif
.endm

.macro np_modulus_terms
    .if .Llimb < .Llimbs - 1
        np_digit_mac %(.Lsum), %(.Lquotient), 0, 0
    .endif
    .if .Llarge
        np_digit_mac %(.Lsum), %(.Lexcess), 0, 1
    .endif
    .if .Ladds
        np_add_widened %(.Lsum), %(.Laddend)
    .endif
.endm

.macro np_estimate_excess
    np_memory ldr, %(.Lresult), np_a, %(32 * (.Llimbs - 1))
    np_load_half 0, np_b, 0
    .if .Ladds
        np_load_half %(.Laddend), np_c, %(8 * (.Llimbs - 1))
    .endif
    np_narrow_shr %(.Lexcess), %(.Lresult), %(.Lwidth)
    .if .Ladds
        np_add_half %(.Lexcess), %(.Laddend)
    .endif
    np_multiply_high %(.Lexcess)
.endm

np_enter %(.Lfold + .Lfold_vectors), %(.Llowest_vector), %(.Lscratch)
.set .Lg, 0
.rept .Lfold_vectors
    np_memory ldr, %(.Lfold + .Lg), np_b, %(24 + 8 * .Llimbs + 16 * .Lg)
    .set .Lg, .Lg + 1
.endr
.set .Lstart, 0
.set .Lpass, 1
.rept .Lpasses
    .set .Lfinal, .Lpass == .Lpasses
    .if .Lfinal
        .set .Lend, .Llimbs - 1
        .set .Llast, 2 * .Llimbs - 1
        .set .Lquotient, .Ltop_digit + .Lstart - .Lend
        .set .Lexcess, .Lquotient - 1
    .else
        .set .Lend, .Lstart + .Lblock
        .set .Llast, .Lend + .Llimbs - 1
    .endif
    np_open %(.Lstart)
    np_open %(.Lstart + 1)
    .if .Lfinal
        .if .Llarge
            np_estimate_excess
        .endif
        np_load_half 0, np_b, 8
    .endif
    .set .Lcolumn, .Lstart + 1
    .rept .Llast - .Lstart
        .set .Lsum, .Lsums + (.Lcolumn & 1)
        .set .Lprevious, .Lsums + 1 - (.Lcolumn & 1)
        .set .Llimb, .Lcolumn - .Llimbs
        .set .Li, .Lstart
        .if .Llimb > .Lstart
            .set .Li, .Llimb
        .endif
        .if .Ladds && .Lfinal && .Llimb >= 0
            np_load_half %(.Laddend), np_c, %(8 * .Llimb)
        .endif
        .if .Lcolumn <= .Lend
            np_digit_column
        .elseif .Lfinal == 0
            np_terms 3, %(.Lend)
            np_memory str, %(.Lprevious), sp, %(16 * (.Lcolumn - 1))
            np_open %(.Lcolumn + 1)
            np_terms %(.Lblock), %(.Lend)
        .elseif .Llimb == 0
            np_quotient_column
        .else
            np_result_column
        .endif
        .set .Lcolumn, .Lcolumn + 1
    .endr
    .if .Lfinal
        np_narrow_into %(.Lresult), 0, %(.Lsum)
        np_memory str, %(.Lresult), np_out, %(8 * (.Llimbs - 1))
    .else
        np_memory str, %(.Lsum), sp, %(16 * .Llast)
    .endif
    .set .Lstart, .Lend
    .set .Lpass, .Lpass + 1
.endr
np_leave %(.Lfold + .Lfold_vectors), %(.Llowest_vector), %(.Lscratch)

.irp name, open, terms, digit_column, quotient_column, result_column, modulus_terms, estimate_excess
    .purgem np_\name
.endr
