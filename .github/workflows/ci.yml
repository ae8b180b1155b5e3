name: Test and package

on: [push, pull_request]

permissions:
  contents: read

jobs:
  test-and-package:
    strategy:
      fail-fast: false
      matrix:
        include:
          # A program needs a C library as new as the one that it was built with, so Linux builds in Debian 12.
          - { os: ubuntu-latest, container: "rust:1.95-bookworm" }
          - { os: windows-latest }
          - { os: macos-latest, target: universal-apple-darwin }
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - name: Install Rust
        run: |
          rustup toolchain install 1.95.0 --profile minimal --component clippy,rustfmt
          rustup default 1.95.0
      - name: Add both kinds of Mac
        if: runner.os == 'macOS'
        run: rustup target add aarch64-apple-darwin x86_64-apple-darwin
      - name: Run every check
        if: runner.os == 'Linux'
        run: .ci/run
      - name: Run the tests
        if: runner.os != 'Linux'
        run: cargo test --locked
      - name: Try confinement on the real system
        if: runner.os != 'Linux'
        run: cargo test --locked --test classes -- --ignored confinement
      - name: Package
        run: .ci/package ${{ matrix.target }}
      - uses: actions/upload-artifact@v4
        with:
          name: roborace-${{ runner.os }}
          path: |
            target/dist/*.zip
            target/dist/*.tar.gz
          if-no-files-found: error
