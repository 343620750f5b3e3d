"""Runs a WebAssembly module, and prints for each marked region a hash of its conditions and addresses, as armsim does.

A `select` counts as a branch, since an engine may compile it to one.
"""

import re
import subprocess
import sys

import wasmtime

WRITE, GET_PARENT = 64, 173
ZEROS = {"i32": "0", "i64": "0", "f32": "0", "f64": "0", "v128": "i64x2 0 0"}
ADDED = """
(global $hash (export "hash") (mut i64) (i64.const 0))
(global $length (mut i32) (i32.const 0))
(func $note (param i32) (result i32)
  (global.set $hash (i64.mul (i64.xor (i64.rotl (global.get $hash) (i64.const 5)) (i64.extend_i32_u (local.get 0)))
    (i64.const 0x9e3779b97f4a7c15)))
  local.get 0)
(func $note_condition (param i32) (result i32) (call $note (i32.ne (local.get 0) (i32.const 0))))
""" + "".join(f"(global $saved_{kind} (mut {kind}) ({kind}.const {zero}))" for kind, zero in ZEROS.items())
BELOW_VALUE = r"global.set $saved_\1 call $note global.get $saved_\1"
# What goes before each kind of instruction.
PROBES = {
    r"(?:br_if|if|select)\b": "call $note_condition",
    r"(?:br_table|call_indirect|\w+\.load(?!\d+_lane))": "call $note",
    r"(v128)\.load\d+_lane": BELOW_VALUE,
    r"(\w+)\.store": BELOW_VALUE,
    r"memory\.(?:copy|fill)": "call $note global.set $length " + BELOW_VALUE.replace(r"\1", "i32") + " global.get $length",
}


def instrumented(path: str) -> str:
    text = subprocess.check_output(["wasm2wat", "--no-debug-names", path], text=True)
    for instruction, probe in PROBES.items():
        text = re.sub(rf"^ +{instruction}", probe + r"\g<0>", text, flags=re.MULTILINE)
    return text.rstrip().removesuffix(")") + ADDED + ")"


def main() -> None:
    store = wasmtime.Store()
    printed, is_in_region = "", False

    def call(caller: wasmtime.Caller, status: int, start: int, length: int, number: int) -> int:
        nonlocal printed, is_in_region
        memory, trace = caller["memory"], caller["hash"]
        assert isinstance(memory, wasmtime.Memory) and isinstance(trace, wasmtime.Global)
        if number == WRITE:
            printed = memory.read(caller, start, start + length).decode()
            print(printed, end="")
        elif number == GET_PARENT:
            if is_in_region:
                print(f"armsim {printed.split()[1]} trace={abs(trace.value(caller)):x}")
            trace.set_value(caller, 0)
            is_in_region = not is_in_region
        else:
            sys.exit(status)
        return 0

    word = wasmtime.ValType.i32()
    host = wasmtime.Func(store, wasmtime.FuncType([word] * 4, [word]), call, access_caller=True)
    start = wasmtime.Instance(store, wasmtime.Module(store.engine, instrumented(sys.argv[1])), [host]).exports(store)["_start"]
    assert isinstance(start, wasmtime.Func)
    start(store)


if __name__ == "__main__":
    main()
