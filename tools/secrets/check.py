#!/usr/bin/env python3
"""Checks, on compiled code, that operations on secrets give nothing away. SECURITY.md describes each check."""

import argparse
import os
import subprocess
import sys
from collections.abc import Iterator
from pathlib import Path

import operands
import verdicts
from verdicts import Outcome

ROOT = Path(__file__).resolve().parent.parent.parent
ARMSIM = ROOT / "tools/armsim/armsim"
PROFILES = {"3": "release", "s": "small", "1": "dev", "0": "unoptimised"}
TARGETS = {
    "aarch64": "aarch64-unknown-linux-gnu",
    "armv7": "armv7-unknown-linux-gnueabihf",
    "x86_64": "x86_64-unknown-linux-gnu",
    "cortex-m0": "thumbv6m-none-eabi",
    "cortex-m3": "thumbv7m-none-eabi",
    "cortex-m4": "thumbv7em-none-eabi",
    "riscv32": "riscv32imc-unknown-none-elf",
    "wasm32": "wasm32-unknown-unknown",
    "wasm32-simd": "wasm32-unknown-unknown",
}
# Valgrind runs ADX but does not announce it.
FEATURES = {"x86_64": "+bmi2,+adx", "wasm32-simd": "+simd128"}
# Each Linux target's own back end, and what runs its programs.
HOSTED = {
    "aarch64": ("aarch64-neon", ["qemu-aarch64", "-L", "/usr/aarch64-linux-gnu"]),
    "armv7": ("armv7-neon", ["qemu-arm", "-L", "/usr/arm-linux-gnueabihf"]),
    "x86_64": ("x86-64-adx", []),
}
# A thread on an A78 may move to an A55 at any time.
EARLY_MULTIPLIERS = {"Cortex-A53": "cortex-a53", "Cortex-A78": "cortex-a76,midr=0x411fd410"}
# Between them, these take every NEON kernel.
A72, M1 = "0x410fd083", "0x611f0231"


def output_of(*command: str | Path, **environment: str) -> str:
    return subprocess.check_output(command, text=True, cwd=ROOT, env={**os.environ, **environment})


def build(name: str, profile: str, curves: list[str]) -> Path:
    target = TARGETS[name]
    flags = f"target.{target}.rustflags={[f'-Ctarget-feature={FEATURES[name]}'] if name in FEATURES else []}"
    where = ["--profile", profile, "--target", target, "--config", ".cargo/qemu.toml", "--config", flags]
    output_of("cargo", "build", "-q", "-p", "secrets", *where, **({"SECRETS_CURVES": " ".join(curves)} if curves else {}))
    folder = ROOT / os.environ.get("CARGO_TARGET_DIR", "target") / target / ("debug" if profile == "dev" else profile)
    return folder / ("secrets.wasm" if target.startswith("wasm") else "secrets")


def with_dit(folder: Path, identity: str) -> dict[str, str]:
    """The environment for a core that has DIT."""
    library = folder / "announce_dit.so"
    output_of("aarch64-linux-gnu-gcc", "-shared", "-o", library, Path(__file__).with_name("announce_dit.c"))
    return {"QEMU_CPU": f"max,sve=off,midr={identity}", "QEMU_SET_ENV": f"LD_PRELOAD={library}"}


def hosted(name: str, program: Path, is_release: bool) -> Iterator[tuple[str, Outcome]]:
    accelerated, runner = HOSTED[name]
    for backend in (accelerated, "portable"):
        yield f"{backend}, memory", verdicts.memory(output_of(*runner, program, "memory", backend))
        if not is_release:
            continue
        if name == "x86_64":
            log = f"--log-file={program.with_name(f'valgrind-{backend}.log')}"
            output = output_of("valgrind", "-q", "--error-limit=no", log, program, "trace", backend)
            yield f"{backend}, valgrind", verdicts.valgrind(output)
            continue
        cpu = with_dit(program.parent, A72) if name == "aarch64" else {}
        output = output_of(ARMSIM, program, "trace", backend, ARMSIM_CORE="none", ARMSIM_MNEMONICS="1", **cpu)
        yield f"{backend}, traces", verdicts.traces(output)
        if name == "aarch64":
            yield f"{backend}, DIT", verdicts.dit(output)
    if name == "aarch64" and is_release:
        cpu = with_dit(program.parent, M1)
        yield "Apple M1, memory", verdicts.memory(output_of(*runner, program, "memory", accelerated, **cpu))
        output = output_of(ARMSIM, program, "trace", accelerated, ARMSIM_CORE="none", ARMSIM_MNEMONICS="1", **cpu)
        yield "Apple M1, traces", verdicts.traces(output)
        yield "Apple M1, DIT", verdicts.dit(output)
        for core, model in EARLY_MULTIPLIERS.items():
            output = output_of(*runner, program, "multiplies", "default", QEMU_CPU=model)
            yield f"{core}, 64-bit multiplies", verdicts.multiplies(output)


def bare(name: str, program: Path) -> Iterator[tuple[str, Outcome]]:
    if name.startswith("wasm32"):
        output = output_of(sys.executable, Path(__file__).with_name("wasm.py"), program)
    else:
        output = output_of(ARMSIM, program, ARMSIM_CORE="none")
    yield "memory", verdicts.memory(output)
    yield "traces", verdicts.traces(output)
    if name == "cortex-m3":
        yield "long multiplies", verdicts.multiplies(operands.watch(program))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--curves", nargs="+", default=[], help="names of types; the default is every curve")
    parser.add_argument("--targets", nargs="+", choices=TARGETS, default=list(TARGETS))
    levels = "values of opt-level; 0 and 1 are debug builds, in which only memory is checked, and only on Linux"
    parser.add_argument("--levels", nargs="+", choices=PROFILES, default=list(PROFILES), help=levels)
    options = parser.parse_args()
    failed = False
    for name in options.targets:
        for level in (level for level in options.levels if name in HOSTED or level in "3s"):
            program = build(name, PROFILES[level], options.curves)
            for check, (count, faults) in hosted(name, program, level in "3s") if name in HOSTED else bare(name, program):
                failed |= bool(faults)
                print(f"{name}, opt-level {level}, {check}: {'; '.join(faults) or f'{count} checks pass'}", flush=True)
    sys.exit(failed)


if __name__ == "__main__":
    main()
