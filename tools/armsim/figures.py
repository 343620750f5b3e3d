#!/usr/bin/env python3
"""Measures the crate in model cycles, and rewrites the tables of docs/performance.md and the chart beside it."""

import csv
import os
import re
from concurrent.futures import ThreadPoolExecutor

from chart import speedup_chart
from common import HERE, ROOT, TARGETS, build, cycles, rewrite, simulate, table

# The cores of one run make the same choice of back end and of kernels for every operation here.
AARCH64_RUNS = [["a53", "a55", "a72", "a76"], ["n2"], ["v2"], ["m1"]]
ARMV7_RUNS = [["a7", "a15"], ["a9"]]
CORES = [*(core for run in AARCH64_RUNS for core in run), "a7", "a9", "a15"]
CURVES = ["Bn254Nogami", "AltBn128", "Bn446", "Bn462", "Bn638", "BnP256", "Sm9", "Bls12_381"]
OPERATIONS = ["pairing", "product4", "g1_mul", "g2_mul", "gt_pow"]
# Each fast path, and the general one that it replaces.
FAST_PATHS = [
    ("Miller loop of four, `G2Prepared::from`", "loop4_prepared", "loop4"),
    ("Miller loop of four, `prepare_reusable_g2`", "loop4_reusable", "loop4"),
    ("`pairing_low_stack`", "pairing_low_stack", "pairing"),
    ("`final_exponentiation_vartime`", "final_vartime", "final"),
    ("G1 `FixedBase`", "g1_mul_fixed", "g1_mul"),
    ("G2 `FixedBase`", "g2_mul_fixed", "g2_mul"),
    ("Gt `FixedBase`", "gt_pow_fixed", "gt_pow"),
    ("G1 `mul_vartime`", "g1_mul_vartime", "g1_mul"),
    ("G2 `mul_vartime`", "g2_mul_vartime", "g2_mul"),
    ("Gt `mul_vartime`", "gt_pow_vartime", "gt_pow"),
]

# By curve, operation, and core or AArch64's "instructions".
Figures = dict[tuple[str, str, str], int]
Peers = dict[tuple[str, str, str], tuple[int, str]]


def measure() -> Figures:
    figures: Figures = {}
    aarch64, armv7 = (build(target, "probe") for target in TARGETS)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        probes = [armv7] * len(ARMV7_RUNS) + [aarch64] * len(AARCH64_RUNS)
        output = "".join(pool.map(simulate, probes, ARMV7_RUNS + AARCH64_RUNS))
    for curve, operation, fields in re.findall(r"^armsim (\w+)/(\w+) (.*)", output, re.MULTILINE):
        figures.update({(curve, operation, core): value for core, value in cycles(fields).items()})
        if count := re.search(r"a53=.* instructions=(\d+)", fields):
            figures[curve, operation, "instructions"] = int(count[1])
    return figures


def read_peers() -> Peers:
    lines = (line for line in (HERE / "peers.tsv").read_text().splitlines() if not line.startswith("#"))
    rows = csv.reader(lines, delimiter="\t")
    return {(curve, operation, core): (int(cycles), name) for curve, operation, core, cycles, name in rows}


def peer_table(figures: Figures, peers: Peers) -> str:
    def cell(key: tuple[str, str, str]) -> str:
        ratio = f" ({peers[key][0] / figures[key]:.2f}×)" if key in peers else ""
        return f"{figures[key] // 1000:,}{ratio}"

    rows = []
    for curve in CURVES:
        for operation in OPERATIONS:
            keys = [(curve, operation, core) for core in CORES]
            names = dict.fromkeys(peers[key][1] for key in keys if key in peers)
            rows.append([f"`{curve}`", operation, ", ".join(names), *map(cell, keys)])
    return table(["curve", "operation", "fastest peers", *map(str.upper, CORES)], rows, 3)


def single_table(figures: Figures, peers: Peers) -> str:
    cores = [core for run in AARCH64_RUNS for core in run]

    def row(operation: str, count: int) -> list[str]:
        keys = [("AltBn128", operation, core) for core in cores]
        return [operation, *(f"{figures[key] / count:,.0f} ({peers[key][0] / figures[key]:.2f}×)" for key in keys)]

    return table(["operation", *map(str.upper, cores)], [row("fr_mul", 1000), row("g1_add", 100)], 1)


def fast_path_table(figures: Figures) -> str:
    def cell(curve: str, fast: str, general: str) -> str:
        gains = [figures[curve, general, core] / figures[curve, fast, core] for core in CORES]
        return f"{min(gains):.2f}–{max(gains):.2f}×"

    rows = [[name, *(cell(curve, fast, general) for curve in CURVES)] for name, fast, general in FAST_PATHS]
    return table(["fast path", *(f"`{curve}`" for curve in CURVES)], rows, 1)


def scalar_table(figures: Figures) -> str:
    def row(curve: str) -> list[str]:
        names = ["instructions", *CORES]
        return [f"`{curve}`", *(f"{figures[curve, 'pairing_scalar', name] // 1000:,}" for name in names)]

    return table(["thousands", "AArch64 instructions", *map(str.upper, CORES)], [row(name) for name in CURVES[:2]], 1)


def main() -> None:
    figures, peers = measure(), read_peers()
    tables = {"peers": peer_table(figures, peers), "fast": fast_path_table(figures)}
    rewrite("performance.md", {**tables, "single": single_table(figures, peers), "scalar": scalar_table(figures)})

    pairings = {key: peer[0] / figures[key] for key, peer in peers.items() if key[1] == "pairing" and key in figures}
    compared = [curve for curve in CURVES if any(key[0] == curve for key in pairings)]
    speedups = {core: {curve: pairings.get((curve, "pairing", core)) for curve in compared} for core in CORES}
    (ROOT / "docs" / "speedup.svg").write_text(speedup_chart(speedups))


if __name__ == "__main__":
    main()
