#!/usr/bin/env python3
"""Builds `tests/platforms` for targets that cannot run here, and holds their kernels to the builds that QEMU tests."""

import os
import re
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BUILDS = ROOT / os.environ.get("CARGO_TARGET_DIR", "target") / "platforms"
WINDOWS = "aarch64-pc-windows-msvc"
TESTED_AS = {
    "aarch64-unknown-linux-gnu": ["aarch64-apple-darwin", "aarch64-apple-ios", "aarch64-linux-android", WINDOWS],
    "armv7-unknown-linux-gnueabihf": ["armv7-linux-androideabi", "arm-linux-androideabi"],
}
NAMES = "product|product_sum|reduction|reduction_sum|combination|selection|joined|extracted|interleaved"
KERNEL = re.compile(rf"_ZN12neon_pairing4arch\S*(?:Streamed|Resident|8resident|FourWords|5umaal)\S*?\d({NAMES})17h[0-9a-f]{{16}}E")
RETURN = re.compile(r"ret$|bx lr|pop .*pc")
PAGE_BYTES = 4096
# Addresses differ, and so does Thumb's way to write an instruction.
SPELLINGS = [
    (r"0x\w+ <.*", ""),
    (r"^(\w+)\.w ", r"\1 "),
    (r"^(adds?|subs?) (\w+), \2, ", r"\1 \2, "),
    (r"^str (\w+), \[sp, #-4\]!", r"push {\1}"),
    (r"^ldr (\w+), \[sp\], #4", r"pop {\1}"),
]

# Each kernel's symbol, and its instructions.
Kernels = dict[str, list[str]]


def build(target: str) -> Path:
    manifest = ROOT / "tests/platforms/Cargo.toml"
    where = ["--manifest-path", str(manifest), "--target-dir", str(BUILDS), "--target", target]
    subprocess.run(["cargo", "build", "-q", *where], check=True)
    return BUILDS / target / "debug" / ("platforms.lib" if target == WINDOWS else "libplatforms.a")


def normalised(line: str) -> str:
    text = " ".join(re.split(r"\s[@;]|//", line)[0].split())
    for pattern, replacement in SPELLINGS:
        text = re.sub(pattern, replacement, text)
    return text


def without_what_follows(lines: list[str]) -> list[str]:
    """A kernel has one return, and one more for each branch to another version. Padding or other code may follow."""
    returns = 1
    for index, line in enumerate(lines):
        returns += line.startswith(("tbz", "tbnz")) - bool(RETURN.match(line))
        if returns == 0:
            return lines[: index + 1]
    raise SystemExit("a kernel does not return")


def kernels(target: str) -> Kernels:
    # Apple's syntax differs, and an older ARM target would hide NEON.
    option = "--triple=aarch64" if target.startswith("aarch64") else "--mcpu=cortex-a15"
    library = build(target)
    if "apple" in target:
        # A section's first kernel would otherwise go by the assembler's label.
        stripped = library.with_suffix(".stripped")
        subprocess.run(["llvm-objcopy", "--discard-all", library, stripped], check=True)
        library = stripped
    command = ["llvm-objdump", "-d", "--no-leading-addr", "--no-show-raw-insn", option, str(library)]
    found: Kernels = {}
    for label, body in re.findall(r"^<(.*)>:\n((?:[ \t].*\n)*)", subprocess.check_output(command, text=True), re.MULTILINE):
        if symbol := KERNEL.search(label):
            lines = [normalised(line) for line in body.splitlines()]
            found[symbol[0]] = without_what_follows(lines)
    return found


def abi_faults(found: Kernels) -> list[str]:
    """x18 is the platform's, x29 holds the frame record, and a frame of a page would need a probe."""
    text = "\n".join(line for lines in found.values() for line in lines)
    faults = [f"a kernel uses {register}" for register in sorted(set(re.findall(r"\b[xw](?:18|29)\b", text)))]
    frames = re.findall(r"^sub sp, #(\w+)(, lsl)?", text, re.MULTILINE)
    return faults + [f"a frame has {size} bytes" for size, shift in frames if shift or int(size, 0) >= PAGE_BYTES]


def unwind_faults(found: Kernels) -> list[str]:
    """Every kernel with a frame needs an entry that describes its prologue, instruction by instruction."""
    report = subprocess.check_output(["llvm-readobj", "--unwind", str(build(WINDOWS))], text=True)
    entries = dict(re.findall(r"Function: (\S+) .*?Prologue \[\n(.*?)\]\n\s*(?:Epilogue|\})", report, re.DOTALL))
    faults = []
    for symbol, lines in found.items():
        saves = [line for line in lines if re.match(r"sub sp|str d(8|9|1[0-5]), \[sp", line)]
        described = re.findall(r"\b(?:sub sp|str d\d+)", entries.get(symbol, ""))
        if [save.split(",")[0] for save in saves] != described[::-1]:
            faults.append(f"the unwind data of {symbol} is not its prologue")
    return faults


def main() -> None:
    failed = False
    for tested, targets in TESTED_AS.items():
        expected = sorted(kernels(tested).values())
        for target in targets:
            found = kernels(target)
            faults = abi_faults(found) if target.startswith("aarch64") else []
            faults += unwind_faults(found) if target == WINDOWS else []
            if not found or sorted(found.values()) != expected:
                faults.append(f"its {len(found)} kernels are not the {len(expected)} of {tested}")
            print(f"{target}: {'; '.join(faults) or f'{len(found)} kernels match'}", flush=True)
            failed |= bool(faults)
    sys.exit(failed)


if __name__ == "__main__":
    main()
