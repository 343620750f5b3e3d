// v0 to v4 = (columns v15 to v31) / R [+ v0 to v4], for nine limbs. The method is that of `reduce.s`, row by row.
// x0 points to the `ReductionTable`. All else is clobbered.
//
// The order suits an in-order core, which pairs two instructions on halves, and loads a half beside a product.
.set .Lnp_wide, 0
.set .Lnp_excess, 12
.set .Lnp_mask, 13
// The digit or quotient of column k takes the place of column k − 1.
.set .Lnp_digits, 14
// The table's words.
.set .Lnp_modulus, 9
.set .Lnp_inverse, 18
.set .Lnp_reciprocal, 19
.set .Lnp_one, 20

// Sets .Lnp_place to the half that holds a word of the table. The later ones take the places of spent digits.
.macro np_find_word _word
    .set .Lnp_place, 5 + \_word / 2 + 2 * (\_word / 14)
.endm
.macro np_load_words _word
    np_find_word \_word
    np_load_half %(.Lnp_place), x0, %(4 * \_word)
.endm
.macro np_times_lane _op, _h, _place, _lane
    \_op v\_h\().2s, v\_h\().2s, v\_place\().s[\_lane]
.endm
.macro np_times_word _op, _h, _word
    np_find_word \_word
    np_times_lane \_op, \_h, %(.Lnp_place), %(\_word & 1)
.endm
// Column _column += half _half of vector _v × a word. Column 17 starts in the excess's place.
.macro np_term _column, _v, _half, _word
    np_find_word \_word
    .if \_column < 17
        np_mac_element mlal, %(15 + \_column), \_v, \_half, %(.Lnp_place), %(\_word & 1)
    .elseif \_v == .Lnp_excess
        np_mac_element mull, %(.Lnp_excess), \_v, \_half, %(.Lnp_place), %(\_word & 1)
    .else
        np_mac_element mlal, %(.Lnp_excess), \_v, \_half, %(.Lnp_place), %(\_word & 1)
    .endif
.endm
// Terms from _first on of a row. Rows 0 to 6 are the digits', 7 and 8 the quotients', 9 the excess's, 10 the addend's.
.macro np_row _row, _first, _count
    .set .Lnp_j, \_first
    .rept \_count
        .if \_row < 7
            np_term %(\_row + 2 + .Lnp_j), %(.Lnp_digits + \_row), 0, %(.Lnp_j)
        .elseif \_row < 9
            np_term %(\_row + .Lnp_j), %(.Lnp_digits + \_row), 0, %(.Lnp_modulus + .Lnp_j)
        .elseif \_row == 9 && .Lnp_large
            np_term %(9 + .Lnp_j), %(.Lnp_excess), 0, %(.Lnp_modulus + .Lnp_j)
        .elseif \_row == 10 && .Lnp_adds
            np_term %(9 + .Lnp_j), %(.Lnp_j / 2), %(.Lnp_j & 1), %(.Lnp_one)
        .endif
        .set .Lnp_j, .Lnp_j + 1
    .endr
.endm
.macro np_take_digit _column
    np_narrow %(.Lnp_digits + \_column), %(15 + \_column)
.endm
.macro np_unsigned_digit _column
    np_mask_digit %(.Lnp_digits + \_column), 0, %(.Lnp_mask), 0
.endm
.macro np_carry_from _column
    np_add_carry %(16 + \_column), %(15 + \_column), %(.Lnp_width)
.endm
.macro np_pack _v, _a, _b
    uzp1 v\_v\().4s, v\_a\().4s, v\_b\().4s
.endm

np_load_half %(.Lnp_mask), x0, 88
np_carry_from 0
np_load_words 0
np_take_digit 0
.if .Lnp_large
    np_narrow_shr %(.Lnp_excess), 31, %(.Lnp_width)
.endif
np_load_words 2
np_unsigned_digit 0
np_take_digit 1
np_load_words 4

.set .Lnp_digit, 0
.rept 6
    np_row %(.Lnp_digit), 0, 1
    .if .Lnp_digit == 0
        np_load_words 6
    .endif
    np_row %(.Lnp_digit), 1, 1
    .if .Lnp_digit == 0
        np_load_words 8
    .endif
    np_row %(.Lnp_digit), 2, 2
    np_carry_from %(.Lnp_digit + 1)
    np_row %(.Lnp_digit), 4, 1
    .if .Lnp_digit < 5 || .Lnp_adds
        np_load_words %(10 + 2 * .Lnp_digit)
    .endif
    np_row %(.Lnp_digit), 5, 1
    np_take_digit %(.Lnp_digit + 2)
    np_unsigned_digit %(.Lnp_digit + 1)
    .if .Lnp_digit == 0 && .Lnp_adds
        np_add_half %(.Lnp_excess), 4
    .endif
    .if .Lnp_digit < 5
        np_row %(.Lnp_digit), 6, 3
    .endif
    .set .Lnp_digit, .Lnp_digit + 1
.endr

// The rest of the rows fill the waits of the two quotients.
np_row 5, 6, 1
np_times_word mul, %(.Lnp_digits + 7), %(.Lnp_inverse)
.if .Lnp_large
    np_times_word sqrdmulh, %(.Lnp_excess), %(.Lnp_reciprocal)
.endif
np_row 6, 0, 3
np_shr_half %(.Lnp_digits + 7), %(32 - .Lnp_width)
np_row 6, 3, 1
np_row 7, 0, 5
np_carry_from 7
np_row 5, 7, 2
np_take_digit 8
np_row 6, 4, 1
np_times_word mul, %(.Lnp_digits + 8), %(.Lnp_inverse)
np_row 6, 5, 4
np_shr_half %(.Lnp_digits + 8), %(32 - .Lnp_width)
np_row 7, 5, 2
np_row 9, 0, 9
np_row 10, 0, 9

// The last quotient's row runs three columns ahead of the carries.
np_row 8, 0, 4
np_row 7, 7, 1
np_carry_from 8
np_row 7, 8, 1
.set .Lnp_limb, 0
.rept 8
    .if .Lnp_limb < 5
        np_row 8, %(.Lnp_limb + 4), 1
    .endif
    .if .Lnp_limb < 7
        np_add_round_carry %(25 + .Lnp_limb), %(24 + .Lnp_limb), %(.Lnp_width)
    .elseif .Lnp_large
        np_add_round_carry %(.Lnp_excess), 31, %(.Lnp_width)
    .else
        rshrn v4.2s, v31.2d, #.Lnp_width
    .endif
    .if .Lnp_limb & 1
        np_pack %(.Lnp_limb / 2), %(23 + .Lnp_limb), %(24 + .Lnp_limb)
        .if .Lnp_limb > 1
            np_shr %(.Lnp_limb / 2 - 1), %(.Lnp_limb / 2 - 1), %(32 - .Lnp_width)
        .endif
    .elseif .Lnp_limb
        np_shl %(.Lnp_limb / 2 - 1), %(.Lnp_limb / 2 - 1), %(32 - .Lnp_width)
    .endif
    .set .Lnp_limb, .Lnp_limb + 1
.endr
np_shl 3, 3, %(32 - .Lnp_width)
.if .Lnp_large
    np_narrow 4, %(.Lnp_excess)
.endif
np_shr 3, 3, %(32 - .Lnp_width)
ret

.irp name, find_word, load_words, times_lane, times_word, term, row, take_digit, unsigned_digit, carry_from, pack
    .purgem np_\name
.endr
