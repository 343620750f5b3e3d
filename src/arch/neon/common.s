// What every streamed kernel uses.

// Stores (str) or restores (ldr) the callee-saved vectors below _low or from _high on, above _scratch bytes of stack.
.macro np_frame _op, _low, _high, _scratch
    .set .Lslot, \_scratch
    .set .Lsaved, .Lfirst_saved
    .rept .Lend_saved - .Lfirst_saved
        .if .Lsaved < \_low || .Lsaved >= \_high
            .ifnc \_op, count
                np_spill \_op, %(.Lsaved), %(.Lslot)
            .endif
            .set .Lslot, .Lslot + 16
        .endif
        .set .Lsaved, .Lsaved + 1
    .endr
.endm
.macro np_move_stack _op, _bytes
    .if \_bytes
        \_op sp, sp, #\_bytes
    .endif
.endm
.macro np_enter _low, _high, _scratch
    np_frame count, \_low, \_high, \_scratch
    np_move_stack sub, %(.Lslot)
    np_frame str, \_low, \_high, \_scratch
.endm
.macro np_leave _low, _high, _scratch
    np_frame ldr, \_low, \_high, \_scratch
    np_move_stack add, %(.Lslot)
    np_return
.endm

// Runs _op on .Lgroup consecutive vectors, so that an in-order core has other work while each result is pending.
// Numbers count from .Lorigin and wrap around. The last operand moves on by _stride: 1 for vectors, 0 for a number.
.macro np_each _op, _v, _a, _b, _stride=1
    .set .Lg, 0
    .rept .Lgroup
        .if \_stride
            .set .Llast_operand, (.Lorigin + \_b + .Lg) & (.Lvectors - 1)
        .else
            .set .Llast_operand, \_b
        .endif
        \_op %((.Lorigin + \_v + .Lg) & (.Lvectors - 1)), %((.Lorigin + \_a + .Lg) & (.Lvectors - 1)), %(.Llast_operand)
        .set .Lg, .Lg + 1
    .endr
.endm
// Loads (ld) or stores (st) the group that starts at the even vector _v, moving the pointer on.
.macro np_each_memory _op, _v, _base
    .set .Lg, 0
    .rept (.Lgroup + 1) / 2
        .set .Lfirst, (.Lorigin + \_v + .Lg) & (.Lvectors - 1)
        np_stream \_op, %(.Lfirst), %(.Lfirst + 1), %(.Lgroup - .Lg), \_base
        .set .Lg, .Lg + 2
    .endr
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
