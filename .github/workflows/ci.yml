name: Test and package

on: [push, pull_request]

permissions:
  contents: read

jobs:
  test-and-package:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - name: Install Rust
        run: |
          rustup toolchain install 1.95.0 --profile minimal --component clippy,rustfmt
          rustup default 1.95.0
      - name: Run every check
        if: runner.os == 'Linux'
        run: .ci/run
      - name: Run the tests
        if: runner.os != 'Linux'
        run: cargo test --locked
      - name: Package
        run: .ci/package
      - uses: actions/upload-artifact@v4
        with:
          name: roborace-${{ runner.os }}
          path: |
            target/dist/*.zip
            target/dist/*.tar.gz
          if-no-files-found: error
