#!/usr/bin/env python3
"""Fetches the public test vectors into a folder, for NEON_PAIRING_VECTORS to name.

Every download is pinned by its hash. snarkjs makes a fresh key, which needs npm.
"""

import argparse
import hashlib
import json
import re
import subprocess
import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.request import urlopen

HERE = Path(__file__).resolve().parent
FILLERS = "ethereum/tests/4c87ebbf024a3e9ec842bcce90564f629a3bcd82/src/GeneralStateTestsFiller"
# Of all the fillers, one after another.
FILLERS_HASH = "fa823bc5338f1465e926082383029447aa54581e98deaedc21366a85ec3c8b97"
# Where the points of a verifying key start, and their lengths.
ARKWORKS_POINTS = [(0, 32), (32, 64), (96, 64), (160, 64), (232, 32), (264, 32)]
GNARK_POINTS = [(0, 32), (32, 32), (64, 64), (128, 64), (192, 32), (224, 64), *((292 + 32 * i, 32) for i in range(6))]


def rows(name: str) -> list[list[str]]:
    return [line.split("\t") for line in (HERE / name).read_text().splitlines() if not line.startswith("#")]


def download(addresses: list[str], expected_hash: str) -> list[bytes]:
    def read(address: str) -> bytes:
        try:
            with urlopen(address, timeout=60) as response:
                return bytes(response.read())
        except OSError as error:
            sys.exit(f"cannot fetch {address}: {error}")

    with ThreadPoolExecutor(8) as pool:
        contents = list(pool.map(read, addresses))
    if (found := hashlib.sha256(b"".join(contents)).hexdigest()) != expected_hash:
        others = " with the files after it" if len(addresses) > 1 else ""
        sys.exit(f"{addresses[0]}{others} has the SHA-256 {found}, not {expected_hash}")
    return contents


def precompile_calls(host: str) -> Iterator[dict[str, str | None]]:
    listed = rows("ethereum_tests.tsv")
    fillers = download([f"{host}/{FILLERS}/{path}Filler.json" for path, _ in listed], FILLERS_HASH)
    for (path, output), filler in zip(listed, fillers):
        name = path.split("/")[1]
        operation = name.split("_")[0].removeprefix("ec")
        # A selector, an offset and a length come before the input.
        call = re.findall(r'"data"\s*:\s*\[\s*"(?::raw )?0x(\w*)"', filler.decode())[0][8 + 64 :]
        expected = None if output == "refused" else output.zfill(64 if operation == "pairing" else 128)
        yield {"name": name, "op": operation, "input": call[64:][: 2 * int(call[:64], 16)], "expected": expected}


def hash_suites(source: str) -> Iterator[tuple[str, object]]:
    def element(text: str) -> str | list[str]:
        return text.split(",") if "," in text else text

    def case(text: str) -> dict[str, object]:
        points = re.findall(r'(\w+): +point\{"(\S+)", "(\S+)"\}', text)
        fields: dict[str, object] = {name: {"x": element(x), "y": element(y)} for name, x, y in points}
        return {"msg": text.split('"')[1], "u": [element(u) for u in re.findall(r'\bu\d?: +"([^"]+)"', text)], **fields}

    for suite in source.split("dst:")[1:]:
        domain = suite.split('"')[1]
        name = domain.split("-with-")[1].replace(":", "_")
        yield f"hash_to_curve/{name}.json", {"dst": domain, "vectors": [case(text) for text in suite.split("msg:")[1:]]}


def encodings(arkworks_source: str, gnark_key: bytes) -> object:
    def points(key: bytes, places: list[tuple[int, int]]) -> list[dict[str, str]]:
        return [{"bytes": key[start : start + length].hex()} for start, length in places]

    key, _, value, gamma, delta, *_ = re.findall(r'hex::decode\("(\w+)"', arkworks_source)
    arkworks_points = [*points(bytes.fromhex(key), ARKWORKS_POINTS), {"bytes": gamma}, {"bytes": delta}]
    return {
        "arkworks_compressed": {"points": arkworks_points, "gt": value},
        "gnark_compressed": {"points": points(gnark_key, GNARK_POINTS)},
    }


def circom_files() -> dict[str, bytes]:
    with TemporaryDirectory() as folder:
        subprocess.run([HERE.parent.parent / "tools/circom/ceremony", "bls12381", "8", "cubes"], cwd=folder, check=True)
        names = {"circom/chain.zkey": "cubes.zkey", "circom/chain.wtns": "cubes.wtns"}
        return {name: Path(folder, made).read_bytes() for name, made in names.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--host", default="https://raw.githubusercontent.com", help="or a mirror of it")
    options = parser.parse_args()

    files = {
        name: download([f"{options.host}/{repository}/{commit}/{path}"], expected_hash)[0]
        for name, repository, commit, path, expected_hash in rows("sources.tsv")
    }
    derived = {
        **dict(hash_suites(files["sources/gnark_hashes.go"].decode())),
        "encodings.json": encodings(files["sources/arkworks_key.rs"].decode(), files["sources/gnark_key.bin"]),
        "ethereum/ethtests_named.json": {"vectors": list(precompile_calls(options.host))},
    }
    files |= {name: json.dumps(value, indent=1).encode() for name, value in derived.items()} | circom_files()
    for name, content in files.items():
        (options.folder / name).parent.mkdir(parents=True, exist_ok=True)
        (options.folder / name).write_bytes(content)


if __name__ == "__main__":
    main()
