// If `joins`, out = the first lanes of a and b. Otherwise out = a, with its lanes exchanged if `swaps`.
.set .Lnp_origin, .Lnp_vectors / 2
.set .Lnp_total_vectors, (.Lnp_limbs + 1) / 2

.set .Lnp_done, 0
.rept (.Lnp_total_vectors + 4) / 5
    .set .Lnp_group, .Lnp_total_vectors - .Lnp_done
    .if .Lnp_group > 5
        .set .Lnp_group, 5
    .endif
    np_each_memory ld, 0, np_a
    .if .Lnp_joins
        np_each_memory ld, 6, np_b
        np_each np_join, 0, 6, 0
    .elseif .Lnp_swaps
        np_each np_swap, 0, 0, 0
    .endif
    np_each_memory st, 0, np_out
    .set .Lnp_done, .Lnp_done + .Lnp_group
.endr
np_return
