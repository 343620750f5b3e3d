// What every streamed kernel uses.

// Whether a product's scalar share is under way.
.set .Lnp_is_sharing, 0

// Stores (str) or restores (ldr) the callee-saved vectors below _low or from _high on, above _scratch bytes of stack.
.macro np_frame _op, _low, _high, _scratch
    .set .Lnp_slot, \_scratch
    .set .Lnp_saved, .Lnp_first_saved
    .rept .Lnp_end_saved - .Lnp_first_saved
        .if .Lnp_saved < \_low || .Lnp_saved >= \_high
            .ifnc \_op, count
                np_spill \_op, %(.Lnp_saved), %(.Lnp_slot)
            .endif
            .set .Lnp_slot, .Lnp_slot + 16
        .endif
        .set .Lnp_saved, .Lnp_saved + 1
    .endr
.endm
.macro np_move_stack _op, _bytes
    .if \_bytes
        \_op sp, sp, #\_bytes
        np_unwind .seh_stackalloc, \_bytes
    .endif
.endm
// Windows needs unwind data for a function that has a frame. Frames are far below a page, so none needs a probe.
.macro np_unwind _directive, _argument
    .if .Lnp_windows && .Lnp_has_frame
        \_directive \_argument
    .endif
.endm
.macro np_enter _low, _high, _scratch
    np_frame count, \_low, \_high, \_scratch
    .set .Lnp_has_frame, .Lnp_slot
    .if .Lnp_windows && .Lnp_has_frame
        .Lnp_kernel\@:
        .seh_proc .Lnp_kernel\@
    .endif
    np_move_stack sub, %(.Lnp_slot)
    np_frame str, \_low, \_high, \_scratch
    np_unwind .seh_endprologue
.endm
// Gives back the registers and the stack, and returns by the macro _return.
.macro np_leave _low, _high, _scratch, _return=np_return
    np_unwind .seh_startepilogue
    np_frame ldr, \_low, \_high, \_scratch
    np_move_stack add, %(.Lnp_slot)
    np_unwind .seh_endepilogue
    \_return
    np_unwind .seh_endproc
.endm

// Runs _op on .Lnp_group consecutive vectors, so that an in-order core has other work while each result is pending.
// Numbers count from .Lnp_origin and wrap around. The last operand moves on by _stride: 1 for vectors, 0 for a number.
.macro np_each _op, _v, _a, _b, _stride=1
    .set .Lnp_g, 0
    .rept .Lnp_group
        .if \_stride
            .set .Lnp_last_operand, (.Lnp_origin + \_b + .Lnp_g) & (.Lnp_vectors - 1)
        .else
            .set .Lnp_last_operand, \_b
        .endif
        \_op %((.Lnp_origin + \_v + .Lnp_g) & (.Lnp_vectors - 1)), %((.Lnp_origin + \_a + .Lnp_g) & (.Lnp_vectors - 1)), %(.Lnp_last_operand)
        .if .Lnp_is_sharing
            np_within
        .endif
        .set .Lnp_g, .Lnp_g + 1
    .endr
.endm
// Loads or stores the group that starts at the vector _v, at an offset.
.macro np_each_at _op, _v, _base, _offset
    .set .Lnp_g, 0
    .rept .Lnp_group
        np_memory \_op, %(\_v + .Lnp_g), \_base, %(\_offset + 16 * .Lnp_g)
        .set .Lnp_g, .Lnp_g + 1
    .endr
.endm
// Loads (ld) or stores (st) the group that starts at the even vector _v, moving the pointer on.
.macro np_each_memory _op, _v, _base
    .set .Lnp_g, 0
    .rept (.Lnp_group + 1) / 2
        .set .Lnp_first, (.Lnp_origin + \_v + .Lnp_g) & (.Lnp_vectors - 1)
        np_stream \_op, %(.Lnp_first), %(.Lnp_first + 1), %(.Lnp_group - .Lnp_g), \_base
        .set .Lnp_g, .Lnp_g + 2
    .endr
.endm
// The group of pairs _v = i × the group _a, which is (−q·a₁, a₀). _copy is _a, or _v if that holds the same.
.macro np_times_i _v, _a, _copy
    np_each np_negate, \_v, \_copy, 0
    .irp bit, 1, 0
        .if .Lnp_norm_of_i >> (\bit + 1)
            np_each np_add, \_v, \_v, \_v
            .if (.Lnp_norm_of_i >> \bit) & 1
                np_each np_sub, \_v, \_v, \_a
            .endif
        .endif
    .endr
    np_each np_shr_unsigned, \_v, \_v, 32, 0
    np_each np_join, \_v, \_a, 0
.endm
.macro np_and _v, _a, _b
    np_logic and, \_v, \_a, \_b
.endm
.macro np_copy _v, _a, _unused
    np_logic orr, \_v, \_a, \_a
.endm
.macro np_zero _v, _unused, _unused_too
    np_fill \_v, 0
.endm
