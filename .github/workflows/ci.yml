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
          - native old_x86 interop
          - on_aarch64 family
          - on_armv7
          - constant_time
          - slow
    steps:
      - uses: actions/checkout@v4
      - name: Install the tools
        run: |
          apt-get update
          apt-get install -y --no-install-recommends cmake python3 valgrind qemu-user g++-aarch64-linux-gnu g++-arm-linux-gnueabihf
          rustup component add clippy rustfmt
          rustup target add aarch64-unknown-linux-gnu armv7-unknown-linux-gnueabihf thumbv7em-none-eabi wasm32-unknown-unknown
          git config --global --add safe.directory '*'
      - run: .ci/check ${{ matrix.stages }}

  arm:
    strategy:
      fail-fast: false
      matrix:
        runner: [ubuntu-24.04-arm, macos-15]
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v4
      - run: .ci/check native

  oldest-rust:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install 1.88 --profile minimal
      - run: cargo +1.88 test --all-features
