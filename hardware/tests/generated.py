"""The core under test, as `pairing-scheduler core` left it in the working folder."""

import re
from pathlib import Path

_NUMBERS = re.findall(r"(\w+) = (\d+'[bh])?(\w+);", Path("program_pkg.sv").read_text())
PACKAGE = {name: int(digits, 16 if base else 10) for name, base, digits in _NUMBERS}
FIGURES = dict(line.split(": ") for line in Path("figures.txt").read_text().splitlines())

P = PACKAGE["Modulus"]
IS_FAST = bool(PACKAGE["Fast"])
# Every word is below this.
BOUND = P << (1 if IS_FAST else 35)
RADIX_BITS = 256 if IS_FAST else 17 * ((PACKAGE["WordBits"] + 16) // 17 + 1)
