name: CI

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    runs-on: ubuntu-24.04
    # The window's tests depend on the versions of Mesa, Openbox and Weston, so they run on Debian 12.
    container: golang:1.26-bookworm
    steps:
      - uses: actions/checkout@v7
      - name: In a container, the checkout belongs to another user
        run: git config --global --add safe.directory "$PWD"
      - run: scripts/test

  package:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: test
    strategy:
      matrix:
        include:
          # Built on a newer Linux, the program would need a newer C library than Debian 12 has.
          - { system: linux, runner: ubuntu-24.04, container: "golang:1.26-bookworm" }
          - { system: headless, runner: ubuntu-24.04 }
          - { system: windows, runner: ubuntu-24.04 }
          - { system: darwin, runner: macos-latest }
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    steps:
      - uses: actions/checkout@v7
      - name: In a container, the checkout belongs to another user
        run: git config --global --add safe.directory "$PWD"
      - uses: actions/setup-go@v7
        with:
          go-version: "1.26"
      - name: The tag is the version
        run: test "$GITHUB_REF_NAME" = "v$(cat assets/VERSION)"
      - run: scripts/package ${{ matrix.system }}
      - uses: actions/upload-artifact@v7
        with:
          name: hanoi-${{ matrix.system }}
          path: dist/hanoi[-_]*
          if-no-files-found: error

  try:
    needs: package
    strategy:
      fail-fast: false
      matrix:
        include:
          - system: linux
            runner: ubuntu-24.04
            container: debian:12
            unpack: apt-get update && apt-get install -y ./dist/hanoi_*.deb
            program: /usr/bin/hanoi
          - system: headless
            runner: ubuntu-24.04
            unpack: tar -C dist --strip-components=1 -xzf dist/hanoi-*.tar.gz
            program: dist/hanoi
          - system: windows
            runner: windows-latest
            unpack: 7z x -odist dist/hanoi-*.zip
            program: dist/hanoi.exe
          - system: darwin
            runner: macos-latest
            unpack: ditto -x -k dist/hanoi-*.zip dist
            program: dist/Hanoi ATC.app/Contents/MacOS/hanoi
    runs-on: ${{ matrix.runner }}
    container: ${{ matrix.container }}
    defaults:
      run:
        shell: bash
    steps:
      - name: Keep the scripts' line ends on Windows
        if: runner.os == 'Windows'
        run: git config --global core.autocrlf false
      - uses: actions/checkout@v7
      - uses: actions/download-artifact@v8
        with:
          name: hanoi-${{ matrix.system }}
          path: dist
      - run: ${{ matrix.unpack }}
      - run: scripts/smoke "${{ matrix.program }}"
