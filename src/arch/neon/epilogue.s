// The assembler's state outlives a function, so each kernel undoes its definitions.
.noaltmacro
.irp name, spill, return, enter_combination, leave_combination, repeat_from, memory, load_half, stream
    .purgem np_\name
.endr
.irp name, load_mask, spread_mask, arithmetic, shift, add, sub, shl, shr, add_carry, logic
    .purgem np_\name
.endr
.irp name, fill, clear_high_half, negate, swap, shr_unsigned, join, straddle, add_i, mac, mac_element, mac_lanes, digit_mac
    .purgem np_\name
.endr
.irp name, narrow, narrow_into, narrow_shr, make_digit_mask, mask_digit, add_half, add_widened, shr_half, multiply_low
    .purgem np_\name
.endr
.irp name, multiply_high, add_product, high_product, second_twice, one_lane_up, interleave, take_lane
    .purgem np_\name
.endr
.irp name, frame, move_stack, unwind, enter, leave, each, each_at, each_memory, times_i, and, copy, zero
    .purgem np_\name
.endr
.if .Lnp_vectors == 16
    .irp name, memory_half, halves, rotate_half, mac_scalar, fill_half, shift_half, second_twice_half
        .purgem np_\name
    .endr
    .purgem np_round_shr
    .purgem np_add_round_carry
.else
    .irp name, add_top_bit, make_bias, keep_low_bits
        .purgem np_\name
    .endr
.endif
.irp name, out, a, b, c, d, counter, pointer
    .unreq np_\name
.endr
