// If `joins`, out = the first lanes of a and b. Otherwise out = a, followed by a with its lanes exchanged.
.set .Lorigin, .Lvectors / 2
.set .Ltotal_vectors, (.Llimbs + 1) / 2

.if .Ljoins == 0
    add np_b, np_out, #16 * .Ltotal_vectors
.endif
.set .Ldone, 0
.rept (.Ltotal_vectors + 4) / 5
    .set .Lgroup, .Ltotal_vectors - .Ldone
    .if .Lgroup > 5
        .set .Lgroup, 5
    .endif
    np_each_memory ld, 0, np_a
    .if .Ljoins
        np_each_memory ld, 6, np_b
        np_each np_join, 0, 6, 0
        np_each_memory st, 0, np_out
    .else
        np_each np_swap, 6, 0, 0
        np_each_memory st, 0, np_out
        np_each_memory st, 6, np_b
    .endif
    .set .Ldone, .Ldone + .Lgroup
.endr
np_return
