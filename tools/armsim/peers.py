#!/usr/bin/env python3
"""Measures the Rust peers in model cycles, and shows the fastest beside each row of peers.tsv that they compete for."""

import argparse
import os
import re
from concurrent.futures import ThreadPoolExecutor

from common import HERE, TARGETS, build_peers, cycles, simulate, table

CORES = [["a53", "a55", "a72", "a76", "n2", "v2", "m1"], ["a7", "a9", "a15"]]
CURVE = "AltBn128"

# By operation and core, and then by library.
Figures = dict[tuple[str, str], dict[str, int]]


def measure() -> Figures:
    probes = [build_peers(target, "regions") for target in TARGETS]
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        output = "".join(pool.map(simulate, probes, CORES))
    figures: Figures = {}
    for library, operation, fields in re.findall(r"^armsim ([\w-]+)/(\w+) (.*)", output, re.MULTILINE):
        for core, value in cycles(fields).items():
            figures.setdefault((operation, core), {})[library] = value
    return figures


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--write", action="store_true", help="record those that a Rust peer held or now wins")
    writes = parser.parse_args().write

    figures, path, rows = measure(), HERE / "peers.tsv", []
    lines = path.read_text().splitlines()
    for index, line in enumerate(lines):
        if not line.startswith(f"{CURVE}\t"):
            continue
        _, operation, core, recorded, holder = line.split("\t")
        libraries = figures[operation, core]
        value, fastest = min((value, library) for library, value in libraries.items())
        rows.append([operation, core, holder, fastest, f"{int(recorded):,}", f"{value:,}"])
        if holder in libraries or value < int(recorded):
            lines[index] = "\t".join([CURVE, operation, core, str(value), fastest])
    print(table(["operation", "core", "recorded peer", "fastest in Rust", "recorded", "measured"], rows, 4))
    if writes:
        path.write_text("\n".join(lines) + "\n")


if __name__ == "__main__":
    main()
