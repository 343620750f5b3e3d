#!/usr/bin/env python3
"""Checks, on compiled release code, that no branch and no address depends on a secret.

On ARM it compares armsim's traces across secrets. On x86-64 it marks the secrets as undefined under valgrind.
"""

import argparse
import os
import re
import subprocess
import sys
from collections import defaultdict
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent.parent
PROFILES = {"3": "release", "s": "small"}
TARGETS = {
    "aarch64": ("aarch64-unknown-linux-gnu", "aarch64-neon"),
    "armv7": ("armv7-unknown-linux-gnueabihf", "armv7-neon"),
    "x86_64": ("x86_64-unknown-linux-gnu", "x86-64-adx"),
}
SECRETS = "0123"

# Whether each `curve/operation` leaks.
Verdicts = dict[str, bool]


def build(target: str, profile: str, curves: list[str]) -> Path:
    command = ["cargo", "build", "-q", "-p", "secrets"]
    # Valgrind runs ADX but does not announce it.
    flags = 'target.x86_64-unknown-linux-gnu.rustflags=["-Ctarget-feature=+bmi2,+adx"]'
    where = ["--profile", profile, "--target", target, "--config", ".cargo/qemu.toml", "--config", flags]
    only = {"SECRETS_CURVES": " ".join(curves)} if curves else {}
    subprocess.run([*command, *where], cwd=ROOT, env={**os.environ, **only}, check=True)
    return ROOT / os.environ.get("CARGO_TARGET_DIR", "target") / target / profile / "secrets"


def compare_traces(program: Path, backend: str, curves: list[str]) -> Verdicts:
    commands = ([str(ROOT / "tools/armsim/armsim"), str(program), backend, secret, *curves] for secret in SECRETS)
    environment = {**os.environ, "ARMSIM_CORE": "none"}
    output = "".join(subprocess.check_output(command, text=True, env=environment) for command in commands)
    traces: dict[str, list[str]] = defaultdict(list)
    for name, trace in re.findall(r"^armsim (\S+) .*trace=(\w+)", output, re.MULTILINE):
        traces[name].append(trace)
    if any(len(found) != len(SECRETS) for found in traces.values()):
        sys.exit(f"armsim left out a secret:\n{output}")
    return {name: len(set(found)) > 1 for name, found in traces.items()}


def follow_secrets(program: Path, backend: str, curves: list[str]) -> Verdicts:
    log = program.with_name(f"valgrind-{backend}.log")
    # Valgrind follows the secret itself, whatever its value.
    command = ["valgrind", "-q", "--error-limit=no", f"--log-file={log}", str(program), backend, SECRETS[0], *curves]
    found = re.findall(r"^valgrind (\S+) errors=(\d+)", subprocess.check_output(command, text=True), re.MULTILINE)
    return {name: errors != "0" for name, errors in found}


def faults(verdicts: Verdicts, curves: list[str]) -> list[str]:
    leaks = [f"{name} leaks" for name, does in verdicts.items() if does and "/leaky" not in name]
    curves = curves or sorted({name.split("/")[0] for name in verdicts}) or ["any curve"]
    planted = (f"{curve}/leaky_{kind}" for curve in curves for kind in ("branch", "address"))
    return leaks + [f"{name} was not caught" for name in planted if not verdicts.get(name)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--curves", nargs="+", default=[], help="names of types; the default is every curve")
    parser.add_argument("--targets", nargs="+", choices=TARGETS, default=list(TARGETS))
    parser.add_argument("--levels", nargs="+", choices=PROFILES, default=list(PROFILES), help="values of opt-level")
    options = parser.parse_args()
    failed = False
    for name in options.targets:
        target, accelerated = TARGETS[name]
        for level in options.levels:
            program = build(target, PROFILES[level], options.curves)
            for backend in (accelerated, "portable"):
                verdicts = (follow_secrets if name == "x86_64" else compare_traces)(program, backend, options.curves)
                found = faults(verdicts, options.curves)
                failed |= bool(found)
                outcome = "; ".join(found) or f"{len(verdicts)} checks pass"
                print(f"{name}, opt-level {level}, {backend}: {outcome}", flush=True)
    sys.exit(failed)


if __name__ == "__main__":
    main()
