"""Each arithmetic unit alone, against Python's integers, at the latency that the schedule counts on."""

import itertools
import random

import cocotb
from cocotb.clock import Clock
from cocotb.triggers import FallingEdge
from generated import BOUND, IS_FAST, PACKAGE, RADIX_BITS, P

# A latency counts the operands' register too.
ADDER_CYCLES = PACKAGE["AdderLatency"] - 1
MULTIPLIER_CYCLES = PACKAGE["MultiplierLatency"] - 1
FAST_INTERVAL = 5


def operand_pairs():
    """Each pair of extremes, and then random words, and words whose pieces are all ones or all zeros."""
    rng = random.Random(1)
    top = BOUND.bit_length() - 1
    half = (PACKAGE["WordBits"] + 1) // 2
    extremes = [0, 1, 2, P - 1, P, P + 1, BOUND // 2, BOUND - P, BOUND - 2, BOUND - 1]
    extremes += [2**top - 1, 2**top, 2**half - 1, 2**half, pow(2, RADIX_BITS, P)]

    def striped():
        return sum(rng.choice([0, 2**17 - 1]) << at for at in range(0, top, 17)) % 2**top

    pairs = list(itertools.product(extremes, repeat=2))
    pairs += [(rng.randrange(BOUND), rng.randrange(BOUND)) for _ in range(150)]
    return pairs + [(striped(), striped()) for _ in range(150)]


async def reset(dut):
    Clock(dut.clk_i, 2).start()
    dut.rst_ni.value = dut.start_i.value = dut.load_i.value = dut.take_i.value = 0
    await FallingEdge(dut.clk_i)
    await FallingEdge(dut.clk_i)
    dut.rst_ni.value = 1


async def cycle(dut, **inputs):
    for name, value in inputs.items():
        dut[f"{name}_i"].value = value
    await FallingEdge(dut.clk_i)


def check_product(dut, a, b):
    product = int(dut.product_o.value)
    assert product < BOUND and (product << RADIX_BITS) % P == a * b % P, f"{a:#x} * {b:#x} gives {product:#x}"


@cocotb.test()
async def adder_takes_operands_in_every_cycle(dut):
    await reset(dut)
    cases = [(a, b, subtract) for a, b in operand_pairs() for subtract in (0, 1)]
    sums = []
    for a, b, subtract in cases + [(0, 0, 0)] * (ADDER_CYCLES - 1):
        await cycle(dut, a=a, b=b, subtract=subtract)
        sums.append(int(dut.sum_o.value))
    assert sums[ADDER_CYCLES - 1 :] == [(a - b if subtract else a + b) % BOUND for a, b, subtract in cases]


@cocotb.test(skip=not IS_FAST)
@cocotb.parametrize(most_idle=[0, 9])
async def fast_multiplier_overlaps_its_products(dut, most_idle):
    await reset(dut)
    rng = random.Random(2)
    pairs = operand_pairs()
    starts = dict(zip(itertools.accumulate(FAST_INTERVAL + rng.randint(0, most_idle) for _ in pairs), pairs))
    for now in range(max(starts) + MULTIPLIER_CYCLES):
        # Between starts, the memory's outputs carry the adder's operands.
        a, b = starts.get(now, (rng.randrange(BOUND), rng.randrange(BOUND)))
        await cycle(dut, a=a, b=b, start=now in starts)
        if now + 1 - MULTIPLIER_CYCLES in starts:
            check_product(dut, *starts[now + 1 - MULTIPLIER_CYCLES])


@cocotb.test(skip=IS_FAST)
async def batch_holds_its_products_until_they_are_taken(dut):
    await reset(dut)
    rng = random.Random(3)
    pairs = iter(operand_pairs())
    while batch := list(itertools.islice(pairs, rng.randint(1, PACKAGE["Multipliers"]))):
        for tag, (a, b) in enumerate(batch):
            await cycle(dut, a=a, b=b, tag=tag, load=1, start=tag == len(batch) - 1, take=0)
        for _ in range(MULTIPLIER_CYCLES - 1):
            assert not dut.valid_o.value
            await cycle(dut, a=BOUND - 1, b=BOUND - 1, load=0, start=0)
        for tag, (a, b) in enumerate(batch):
            for _ in range(rng.randint(0, 2)):
                await cycle(dut, take=0)
            assert dut.valid_o.value and dut.tag_o.value == tag
            check_product(dut, a, b)
            await cycle(dut, take=1)
