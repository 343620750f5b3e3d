#!/usr/bin/env python3
"""Measures the papers' methods in model cycles, and rewrites the tables of docs/methods.md."""

import re
import subprocess
from concurrent.futures import ThreadPoolExecutor

from common import ROOT, TARGETS, build, rewrite, simulate, table

CORES = ["a15", "a9", "a53"]
CURVES = {"Bn254Nogami": "254", "Bn446": "446", "Bn638": "638"}
FINAL = "final exponentiations"
# The tables in cycles. The others are in thousands.
SHORT = ["multipliers in Fp", "multipliers in Fp2 and Fp6", "tower"]

# By table, curve, row and column, and then by core or "stack".
Cell = dict[str, float]
Figures = dict[tuple[str, str, str, str], Cell]


def measure() -> Figures:
    probes = [build(target, "methods", "methods") for target in reversed(TARGETS)]
    with ThreadPoolExecutor(2) as pool:
        # The A9 chooses kernels of its own, so it cannot share the A15's run.
        runs = [(probes[0], ["a15"]), (probes[0], ["a9"]), (probes[1], ["a53"])]
        jobs = [pool.submit(simulate, probe, cores, curve) for curve in reversed(CURVES) for probe, cores in runs]
        output = "".join(job.result() for job in jobs)
    figures: Figures = {}
    for name, fields in re.findall(r"^workload\t(.*)\n.*\narmsim \d+ (.*)", output, re.MULTILINE):
        curve, title, row, column, count = name.split("\t")
        cell = figures.setdefault((title, curve, row, column), {})
        for key, value in re.findall(r"\b(a\d+|stack)=(\d+)", fields):
            cell[key] = max(int(value) / (1 if key == "stack" else int(count)), cell.get(key, 0))
    return figures


def comparison(figures: Figures, title: str) -> str:
    cells = {key[1:]: cell for key, cell in figures.items() if key[0] == title}
    columns = list(dict.fromkeys(column for _, _, column in cells))

    def figure(curve: str, row: str, column: str, core: str) -> str:
        if (value := cells[curve, row, column].get(core)) is None:
            return "–"
        rivals = [cell[core] for key, cell in cells.items() if key[::2] == (curve, column) and core in cell]
        scaled = value if title in SHORT else value / 1000
        text = f"{scaled:,.{2 if scaled < 10 and title not in SHORT else 1 if scaled < 100 and title not in SHORT else 0}f}"
        return f"**{text}**" if value == min(rivals) and len(rivals) > 1 and title != "tower" else text

    def line(curve: str, row: str) -> list[str]:
        present = {column: cells[curve, row, column] for column in columns if (curve, row, column) in cells}
        texts = [" / ".join(figure(curve, row, name, core) for core in CORES) if name in present else "" for name in columns]
        if title == "tower":
            texts.append(" / ".join(f"{present['invert'][core] / present['multiply'][core]:.1f}" for core in CORES))
        if title == FINAL:
            texts += [f"{present[name]['stack'] / 1024:.1f}" if name in present else "" for name in columns]
        return [CURVES[curve], row, *texts]

    extra = {"tower": ["I/M"], FINAL: [f"{name}, KiB" for name in columns]}.get(title, [])
    rows = [line(curve, row) for curve in CURVES for row in dict.fromkeys(key[1] for key in cells if key[0] == curve)]
    return table(["bits", "", *columns, *extra], rows, 2)


def operation_counts() -> str:
    example = ["cargo", "run", "-q", "--release", "--features", "methods", "--example", "report"]
    options = ["--", "--quick", "--curve", "Bn254Nogami"]
    report = subprocess.run([*example, *options], cwd=ROOT, check=True, stdout=subprocess.PIPE, text=True).stdout
    section = report.split("### Operation counts\n\n")[1]
    return re.sub("-{4,}", "---", re.sub(" +", " ", section)).rstrip() + "\n"


def main() -> None:
    figures = measure()
    tables = {title: comparison(figures, title) for title in dict.fromkeys(key[0] for key in figures)}
    rewrite("methods.md", {**tables, "counts": operation_counts()})


if __name__ == "__main__":
    main()
