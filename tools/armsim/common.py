"""Running a probe under armsim, and rewriting the tables of a page."""

import os
import re
import subprocess
from pathlib import Path

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
TARGETS = ["aarch64-unknown-linux-gnu", "armv7-unknown-linux-gnueabihf"]


def build(target: str, binary: str, features: str = "") -> Path:
    command = ["cargo", "build", "-q", "--release", "-p", "probe", "--bin", binary, "--features", features]
    where = ["--target", target, "--target-dir", "target", "--config", ".cargo/qemu.toml"]
    subprocess.run([*command, *where], cwd=ROOT, check=True)
    return ROOT / "target" / target / "release" / binary


def build_peers(target: str, binary: str) -> Path:
    command = ["cargo", "build", "-q", "--release", "--manifest-path", "tools/peers/Cargo.toml", "--bin", binary]
    where = ["--target", target, "--target-dir", "target/peers", "--config", ".cargo/qemu.toml"]
    subprocess.run([*command, "--no-default-features", *where], cwd=ROOT, check=True)
    return ROOT / "target/peers" / target / "release" / binary


def simulate(probe: Path, cores: list[str], prefix: str = "") -> str:
    """The probe chooses its back ends as on the first of the cores."""
    environment = {**os.environ, "ARMSIM_CORE": ",".join(cores)}
    return subprocess.check_output([HERE / "armsim", probe, prefix], text=True, env=environment)


def cycles(fields: str) -> dict[str, int]:
    """By core, from a line of armsim's."""
    return {core: int(value) for core, value in re.findall(r"\b([a-z]\d+)=(\d+)", fields)}


def table(header: list[str], rows: list[list[str]], text_columns: int) -> str:
    rule = ["---" if column < text_columns else "--:" for column in range(len(header))]
    return "".join(f"| {' | '.join(row)} |\n" for row in [header, rule, *rows])


def rewrite(name: str, tables: dict[str, str]) -> None:
    """Replaces what stands between each table's markers in a page of docs/."""
    page = ROOT / "docs" / name
    text = page.read_text()
    for marker, content in tables.items():
        print(content)
        text, found = re.subn(f"(?<=<!-- {marker} -->\n).*?(?=<!-- end -->)", content, text, count=1, flags=re.DOTALL)
        if found != 1:
            raise SystemExit(f"{page} has no place for the table '{marker}'")
    page.write_text(text)
