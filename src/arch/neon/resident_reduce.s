// v0 to v4 = (columns v15 to v31) / R [+ v0 to v4], for nine limbs. The method is that of `reduce.s`, row by row.
// x0 points to the fold constant, the modulus, the negated inverse and the negated reciprocal. All else is clobbered.
.set .Lwide, 0
.set .Lexcess, 12
.set .Ltop, 14

// Column _column += half _h × the table's word _word.
.macro np_term _column, _h, _word
    .if \_column == 17
        smull v14.2d, v\_h\().2s, v9.s[1]
    .else
        np_digit_mac %(15 + \_column), \_h, %(5 + \_word / 4), %(\_word & 3)
    .endif
.endm
.macro np_row _first, _count, _column, _h, _word
    .set .Lj, \_first
    .rept \_count
        np_term %(\_column + .Lj), \_h, %(\_word + .Lj)
        .set .Lj, .Lj + 1
    .endr
.endm
.macro np_add_limb _v, _a, _half
    .if \_half
        saddw2 v\_v\().2d, v\_v\().2d, v\_a\().4s
    .else
        np_add_widened \_v, \_a
    .endif
.endm
.macro np_add_limbs _first, _count
    .set .Lj, \_first
    .rept \_count * .Ladds
        np_add_limb %(24 + .Lj), %(.Lj / 2), %(.Lj & 1)
        .set .Lj, .Lj + 1
    .endr
.endm
.macro np_unsigned_digit _h
    and v\_h\().8b, v\_h\().8b, v13.8b
.endm
.macro np_times_word _op, _h, _lane
    \_op v\_h\().2s, v\_h\().2s, v9.s[\_lane]
.endm
.macro np_pack _v, _a, _b
    uzp1 v\_v\().4s, v\_a\().4s, v\_b\().4s
.endm

ldp q5, q6, [x0]
ldr d13, [x0, #80]
np_narrow 10, 15
np_add_carry 16, 15, %(.Lwidth)
ldr q7, [x0, #32]
np_unsigned_digit 10
.if .Llarge
    np_narrow_shr %(.Lexcess), 31, %(.Lwidth)
.endif
np_add_limbs 0, 2

.set .Ldigit, 0
.rept 8
    .set .Lnow, 10 + (.Ldigit & 1)
    .set .Lnext, 21 - .Lnow
    np_row 0, 4, %(.Ldigit + 1), %(.Lnow), 0
    np_narrow %(.Lnext), %(16 + .Ldigit)
    .if .Ldigit == 0 && .Ladds
        np_add_half %(.Lexcess), 4
    .elseif .Ldigit == 1
        ldp q8, q9, [x0, #48]
    .elseif .Ldigit == 3 && .Llarge
        np_times_word sqrdmulh, %(.Lexcess), 3
    .endif
    .if .Ldigit < 7
        np_add_carry %(17 + .Ldigit), %(16 + .Ldigit), %(.Lwidth)
        np_row 4, 1, %(.Ldigit + 1), %(.Lnow), 0
        np_unsigned_digit %(.Lnext)
        np_row 5, 4, %(.Ldigit + 1), %(.Lnow), 0
    .else
        np_row 4, 1, 8, %(.Lnow), 0
        np_times_word mul, %(.Lnext), 2
        np_row 5, 3, 8, %(.Lnow), 0
        np_shr_half %(.Lnext), %(32 - .Lwidth)
        np_row 8, 1, 8, %(.Lnow), 0
    .endif
    .set .Ldigit, .Ldigit + 1
.endr

// The quotient is in v10. Its row and the excess's run three columns ahead of the carries.
np_add_limbs 2, 1
np_row 0, 4, 8, 10, 9
.if .Llarge
    np_row 0, 2, 9, %(.Lexcess), 9
.endif
np_add_carry 24, 23, %(.Lwidth)
.set .Llimb, 0
.rept 8
    .if .Llimb < 5
        np_row %(.Llimb + 4), 1, 8, 10, 9
        np_add_limbs %(.Llimb + 3), 1
    .endif
    .if .Llarge && .Llimb < 7
        np_row %(.Llimb + 2), 1, 9, %(.Lexcess), 9
    .endif
    .if .Llimb == 7 && .Ladds
        np_add_widened %(.Ltop), 4
    .endif
    .if .Llimb < 7
        np_add_round_carry %(25 + .Llimb), %(24 + .Llimb), %(.Lwidth)
    .elseif .Llarge
        np_add_round_carry %(.Ltop), 31, %(.Lwidth)
    .else
        rshrn v4.2s, v31.2d, #.Lwidth
    .endif
    .if .Llimb & 1
        np_pack %(.Llimb / 2), %(23 + .Llimb), %(24 + .Llimb)
        .if .Llimb > 1
            np_shr %(.Llimb / 2 - 1), %(.Llimb / 2 - 1), %(32 - .Lwidth)
        .endif
    .elseif .Llimb
        np_shl %(.Llimb / 2 - 1), %(.Llimb / 2 - 1), %(32 - .Lwidth)
    .endif
    .set .Llimb, .Llimb + 1
.endr
np_shl 3, 3, %(32 - .Lwidth)
.if .Llarge
    np_narrow 4, %(.Ltop)
.endif
np_shr 3, 3, %(32 - .Lwidth)
ret

.irp name, term, row, add_limb, add_limbs, unsigned_digit, times_word, pack
    .purgem np_\name
.endr
