#!/usr/bin/env python3
"""Measures MSM, the FFT and Groth16 in model cycles, and rewrites their table in docs/performance.md."""

import os
import re
from concurrent.futures import ThreadPoolExecutor

from common import TARGETS, build, build_peers, cycles, rewrite, simulate, table
from figures import AARCH64_RUNS, read_peers

CORES = [core for run in AARCH64_RUNS for core in run]
# Each row's name, its region, and the region of its rival. Without one, the rival is in peers.tsv.
ROWS = [
    ("G1 MSM of 2¹⁰", "g1_msm", None),
    ("G2 MSM of 2⁸", "g2_msm", None),
    ("FFT of 2¹²", "fft", None),
    ("Groth16 proof of 2¹²", "groth16_prove", "arkworks/groth16_prove"),
    ("its verification", "groth16_verify", "arkworks/groth16_verify"),
    ("G1 `PreparedBases` of 2¹⁰", "g1_prepared", "neon-pairing/g1_msm"),
    ("G2 `PreparedBases` of 2⁸", "g2_prepared", "neon-pairing/g2_msm"),
    ("G1 constant-time MSM of 2⁷", "g1_secret", "neon-pairing/g1_products"),
    ("G2 constant-time MSM of 2⁷", "g2_secret", "neon-pairing/g2_products"),
]


def main() -> None:
    probe, groth16 = build(TARGETS[0], "provers"), build_peers(TARGETS[0], "groth16")
    jobs = [(groth16, CORES, "arkworks")]
    jobs += [(program, run, "neon-pairing") for program in (groth16, probe) for run in AARCH64_RUNS]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        output = "".join(pool.map(lambda job: simulate(*job), jobs))
    figures: dict[str, dict[str, int]] = {}
    for name, fields in re.findall(r"^armsim (\S+) (.*)", output, re.MULTILINE):
        figures.setdefault(name, {}).update(cycles(fields))
    peers = read_peers()

    def cell(region: str, rival: str | None, core: str) -> str:
        ours = figures[f"neon-pairing/{region}"][core]
        theirs = figures[rival][core] if rival else peers["AltBn128", region, core][0]
        return f"{ours / 1e6:,.1f} ({theirs / ours:.2f}×)"

    rows = [[name, *(cell(region, rival, core) for core in CORES)] for name, region, rival in ROWS]
    rewrite("performance.md", {"provers": table(["millions", *map(str.upper, CORES)], rows, 1)})


if __name__ == "__main__":
    main()
