# Tests every push. A tag such as v1.2.0 also gets the packages attached to a release.
name: Test and release

on:
  push:
  pull_request:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    container: debian:12
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
      - run: .ci/run
      - run: ./run package portable
      - uses: actions/upload-artifact@v4
        with:
          name: linux
          path: |
            build/release/*.deb
            build/release/*.tar.xz

  windows:
    if: startsWith(github.ref, 'refs/tags/v')
    runs-on: ubuntu-latest
    timeout-minutes: 150
    steps:
      - uses: actions/checkout@v4
      - run: .ci/windows
      - run: ./run package windows
      - uses: actions/upload-artifact@v4
        with:
          name: windows
          path: build/windows/*

  release:
    needs: [linux, windows]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
          path: packages
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --draft --title "Linkleap $GITHUB_REF_NAME" packages/*
        env:
          GH_TOKEN: ${{ github.token }}
