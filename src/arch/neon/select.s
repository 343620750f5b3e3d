// out = the one of the `count` pairs that a points to whose mask at b is set. It reads all of them.
.set .Lorigin, .Lvectors / 2
.set .Lmask_vector, (.Lorigin + 11) & (.Lvectors - 1)
.set .Ltotal_vectors, (.Llimbs + 1) / 2

.macro np_insert _v, _a, _b
    np_logic bit, \_v, \_a, \_b
.endm

.set .Ldone, 0
.rept (.Ltotal_vectors + 4) / 5
    .set .Lgroup, .Ltotal_vectors - .Ldone
    .if .Lgroup > 5
        .set .Lgroup, 5
    .endif
    .set .Lcandidate, 0
    .rept .Lcount
        ldr np_c, [np_a, #.Lword_size * .Lcandidate]
        .if .Ldone
            add np_c, np_c, #16 * .Ldone
        .endif
        .if .Lcandidate
            add np_pointer, np_b, #.Lword_size * .Lcandidate
            np_load_mask %(.Lmask_vector), np_pointer
            np_each_memory ld, 6, np_c
            np_each np_insert, 0, 6, .Lmask_vector, 0
        .else
            np_each_memory ld, 0, np_c
        .endif
        .set .Lcandidate, .Lcandidate + 1
    .endr
    np_each_memory st, 0, np_out
    .set .Ldone, .Ldone + .Lgroup
.endr
np_return

.purgem np_insert
