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
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with:
          go-version: "1.26"
      - run: scripts/test

  package:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: test
    strategy:
      matrix:
        include:
          # The oldest runner, so that the program starts on older systems too.
          - { system: linux, runner: ubuntu-22.04 }
          - { system: windows, runner: ubuntu-latest }
          - { system: darwin, runner: macos-latest }
    runs-on: ${{ matrix.runner }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-go@v6
        with:
          go-version: "1.26"
      - name: The tag is the version
        run: test "$GITHUB_REF_NAME" = "v$(cat assets/VERSION)"
      - run: scripts/package ${{ matrix.system }}
      - uses: actions/upload-artifact@v4
        with:
          name: hanoi-${{ matrix.system }}
          path: dist/hanoi[-_]*
          if-no-files-found: error
