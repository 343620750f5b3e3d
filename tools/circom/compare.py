#!/usr/bin/env python3
"""Sets `neon-groth16 prove` beside rapidsnark's `prover`, from the files to the files, and rewrites the tables in
docs/performance.md. It needs npm and GNU time. The circuits and their keys are kept in target/circom.
"""

import argparse
import json
import os
import random
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from pathlib import Path

HERE = Path(__file__).resolve().parent
sys.path.append(str(HERE.parent / "armsim"))
from common import ROOT, TARGETS, cycles, rewrite, table  # noqa: E402

WORK = ROOT / "target/circom"
TOOLS = WORK / "node_modules/.bin"
RUNS = 9
CORES = ["a53", "a76", "n2", "v2", "m1"]


@dataclass(frozen=True)
class Circuit:
    title: str
    main: str
    input_bits: int

    @property
    def name(self) -> str:
        return "".join(filter(str.isalnum, self.main))

    def arguments(self, tag: str) -> list[str]:
        return [f"{self.name}.zkey", f"{self.name}.wtns", f"{self.name}-{tag}-proof.json", f"{self.name}-{tag}-public.json"]


TIMED = [
    Circuit("SHA-256, 62,528 constraints", "Sha256(512)", 512),
    Circuit("SHA-256, 625,280", "Sha256(9728)", 9728),
    Circuit("Poseidon, 62,040", "PoseidonChain(120)", 1),
    Circuit("Poseidon, 620,400", "PoseidonChain(1200)", 1),
]
MODELLED = [
    Circuit("SHA-256's schedule, 3,260 constraints", "Sha256Schedule(20)", 512),
    Circuit("Poseidon, 3,619", "PoseidonChain(7)", 1),
]


def run(*command: str | Path, environment: dict[str, str] | None = None) -> str:
    return subprocess.check_output(command, cwd=WORK, text=True, env={**os.environ, **(environment or {})})


def build(*options: str) -> None:
    subprocess.run(["cargo", "build", "-q", "--release", "--target-dir", "target", *options], cwd=ROOT, check=True)


def prepare(circuit: Circuit) -> None:
    name = circuit.name
    if (WORK / f"{name}-key.json").exists():
        return
    source = (HERE / "circuits/benchmarks.circom").read_text()
    (WORK / f"{name}.circom").write_text(f"{source}\ncomponent main = {circuit.main};\n")
    bits = random.Random(1).choices([0, 1], k=circuit.input_bits)
    (WORK / f"{name}.json").write_text(json.dumps({"in": bits}))
    print(run(TOOLS / "circom2", f"{name}.circom", "--r1cs", "--wasm", "-l", "node_modules"))
    run(TOOLS / "snarkjs", "wtns", "calculate", f"{name}_js/{name}.wasm", f"{name}.json", f"{name}.wtns")
    run(ROOT / "target/release/insecure-setup", f"{name}.r1cs", f"{name}.zkey")
    run(TOOLS / "snarkjs", "zkey", "export", "verificationkey", f"{name}.zkey", f"{name}-key.json")


def verify(circuit: Circuit, tag: str) -> None:
    *_, proof, public = circuit.arguments(tag)
    run(TOOLS / "snarkjs", "groth16", "verify", f"{circuit.name}-key.json", public, proof)


def measure(command: list[str]) -> tuple[float, float, float]:
    """Seconds of CPU and of the clock, and the peak megabytes in memory, mapped files included."""
    start = time.perf_counter()
    # A child's peak starts from its parent's, and `time` is far smaller than Python.
    child = subprocess.Popen(["time", "--format=%M", "--output=peak", *command], cwd=WORK)
    _, status, usage = os.wait4(child.pid, 0)
    wall = time.perf_counter() - start
    if status != 0:
        raise SystemExit(f"{command[0]} failed")
    return usage.ru_utime + usage.ru_stime, wall, int((WORK / "peak").read_text()) * 1024 / 1e6


def timed_row(circuit: Circuit, rapidsnark: Path) -> list[str]:
    ours = [str(ROOT / "target/release/neon-groth16"), "prove", *circuit.arguments("ours")]
    theirs = [str(rapidsnark), *circuit.arguments("theirs")]
    turns = [(measure(ours), measure(theirs)) for _ in range(RUNS)]
    verify(circuit, "ours")
    verify(circuit, "theirs")
    own, other = ([sorted(figure)[RUNS // 2] for figure in zip(*side)] for side in zip(*turns))
    seconds = [f"{own[index]:.2f} ({other[index] / own[index]:.2f}×)" for index in (0, 1)]
    return [circuit.title, f"{(WORK / ours[2]).stat().st_size / 1e6:.0f}", *seconds, f"{own[2]:.0f}", f"{other[2]:.0f}"]


def modelled_row(circuit: Circuit, rapidsnark: Path) -> list[str]:
    def simulate(cores: list[str], *program: str | Path) -> dict[str, int]:
        settings = {"ARMSIM_CORE": ",".join(cores), "QEMU_SET_ENV": f"LD_PRELOAD={WORK / 'whole_program.so'}"}
        one_thread = {"RAYON_NUM_THREADS": "1", "OMP_NUM_THREADS": "1"}
        tag = "".join(cores)
        output = run(ROOT / "tools/armsim/armsim", *program, *circuit.arguments(tag), environment=settings | one_thread)
        verify(circuit, tag)
        return cycles(output)

    command = ROOT / "target" / TARGETS[0] / "release/neon-groth16"
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        theirs = pool.submit(simulate, CORES, rapidsnark)
        ours = list(pool.map(lambda core: simulate([core], command, "prove")[core], CORES))
    return [circuit.title, *(f"{own / 1e6:,.0f} ({theirs.result()[core] / own:.2f}×)" for core, own in zip(CORES, ours))]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("prover", type=Path, help="rapidsnark's `prover`")
    parser.add_argument("--armsim", action="store_true", help="it is built for AArch64 Linux: give model cycles")
    options = parser.parse_args()
    rapidsnark = options.prover.resolve(strict=True)

    WORK.mkdir(parents=True, exist_ok=True)
    run("npm", "install", "--silent", "--prefix", ".", "circom2@0.2.23", "snarkjs@0.7.6", "circomlib@2.0.5")
    build("-p", "neon-pairing-circom", "-p", "circom-tools")
    for circuit in MODELLED if options.armsim else TIMED:
        prepare(circuit)
    if options.armsim:
        build("-p", "neon-pairing-circom", "--target", TARGETS[0], "--config", ".cargo/qemu.toml")
        run("aarch64-linux-gnu-gcc", "-shared", "-o", "whole_program.so", ROOT / "tools/armsim/whole_program.c")
        rows = [modelled_row(circuit, rapidsnark) for circuit in MODELLED]
        rewrite("performance.md", {"circom model": table(["millions", *map(str.upper, CORES)], rows, 1)})
    else:
        header = ["circuit", "key, MB", "CPU, s", "clock, s", "peak, MB", "rapidsnark's"]
        rewrite("performance.md", {"circom": table(header, [timed_row(circuit, rapidsnark) for circuit in TIMED], 1)})


if __name__ == "__main__":
    main()
