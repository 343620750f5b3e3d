#!/usr/bin/env python3
"""Measures each kind of work on both AArch64 back ends, and rewrites the evidence for the choice between them."""

import os
import re
from concurrent.futures import ThreadPoolExecutor
from itertools import product

from common import TARGETS, build, cycles, rewrite, simulate, table

# The cores of one run take the same NEON kernels.
RUNS = [["a53", "a76"], ["n2"], ["v2"], ["m1"]]
CORES = [core for run in RUNS for core in run]
# In order of `limb_cost`.
CURVES = ["AltBn128", "Bn638", "Bls12_381", "Bn446"]
# The probe's regions, by the variant of `Work` that they fall under.
WORK = {
    "Pairing": ["pairing", "gt_pow"],
    "G2Multiple": ["g2_mul"],
    "G1Multiple": ["g1_mul"],
    "G1MsmVartime": ["g1_msm"],
    "Brief": ["fr_inner_product", "fp_sqrt", "g2_add", "fr_batch_invert", "g1_add", "fp6_mul", "gt_add", "fr_divide"],
}


def main() -> None:
    probe = build(TARGETS[0], "choices")
    figures: dict[str, dict[str, int]] = {}
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        output = "".join(pool.map(lambda job: simulate(probe, *job), product(RUNS, CURVES)))
    for name, fields in re.findall(r"^armsim (\S+) (.*)", output, re.MULTILINE):
        figures.setdefault(name, {}).update(cycles(fields))

    def gain(curve: str, region: str, core: str) -> str:
        return f"{figures[f'{curve}/{region}/portable'][core] / figures[f'{curve}/{region}/aarch64-neon'][core]:.2f}"

    rows = [
        [f"`{work}`", region, *(" / ".join(gain(curve, region, core) for curve in CURVES) for core in CORES)]
        for work, regions in WORK.items()
        for region in regions
    ]
    rewrite("performance.md", {"choices": table(["work", "measured on", *map(str.upper, CORES)], rows, 2)})


if __name__ == "__main__":
    main()
