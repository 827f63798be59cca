name: CI

on:
  pull_request:
  merge_group:
  push:
    branches: [main]

permissions:
  contents: read

jobs:
  checks:
    name: Checks on Node ${{ matrix.node }}
    runs-on: ubuntu-latest
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        node: [20, 24]
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: ${{ matrix.node }}
          cache: npm
      - run: .ci/run

  windows:
    name: Tests on Windows
    runs-on: windows-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 24
          cache: npm
      - run: npm ci
      - run: npm test

  plainsight:
    name: The Action on this repository
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - name: List everything but the poisoned example
        id: list
        run: |
          paths=$(git ls-tree --name-only HEAD . examples/ | grep -vx -e examples -e examples/poisoned | tr '\n' ' ')
          echo "paths=$paths" >> "$GITHUB_OUTPUT"
      - uses: ./
        with:
          paths: ${{ steps.list.outputs.paths }}
