name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

env:
  THOROUGH: 1

jobs:
  x86-64:
    runs-on: ubuntu-24.04
    # armsim is a plugin for Debian 12's QEMU.
    container: rust:1.95-bookworm
    strategy:
      fail-fast: false
      matrix:
        stages:
          - lint lint_arm features package
          - floors without_assembly platforms wasm
          - native old_x86 overflow_grid
          - on_aarch64 family
          - on_armv7 on_armv6
          - from_c circom stack
          - scheduler coprocessor
          - constant_time
          - constant_time_bare
          - slow
    steps:
      - uses: actions/checkout@v4
      # For Verilator.
      - uses: mamba-org/setup-micromamba@v2
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
      - name: Install the tools
        run: |
          .ci/tools
          apt-get install -y --no-install-recommends cmake npm
          git config --global --add safe.directory '*'
      - run: .ci/check ${{ matrix.stages }}

  miri:
    runs-on: ubuntu-24.04
    env:
      MIRIFLAGS: -Zmiri-disable-isolation
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install nightly --profile minimal --component miri,rust-src
      # A pairing takes minutes here, so this is one curve's, and the code that holds `unsafe` without assembly.
      - run: cargo +nightly miri test --test backend --target aarch64-unknown-linux-gnu
      - run: cargo +nightly miri test --features alloc --test tables

  arm:
    strategy:
      fail-fast: false
      matrix:
        runner: [ubuntu-24.04-arm, macos-15]
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v4
      - run: .ci/check native
      - run: cargo run --release --example pairing
      - run: cargo bench --bench compare -- ratios
        working-directory: tools/peers

  windows:
    runs-on: windows-11-arm
    steps:
      - run: git config --global core.autocrlf false
      - uses: actions/checkout@v4
      - run: cargo test --all-features
      - run: cargo run --release --example pairing

  oldest-rust:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.88 --profile minimal
      - run: cargo +1.88 test --all-features
