name: Self-review

on:
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  # Comments on a pull request that changes a fixture.
  review:
    if: github.event_name == 'pull_request'
    runs-on: ubuntu-latest
    permissions:
      contents: read
      pull-requests: write
    steps:
      - uses: actions/checkout@v5
      - uses: ./
        with:
          paths: fixtures/demo
          fail-on: never

  # The committed bundle finds the demo's errors on every kind of runner.
  audit:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - id: preplan
        uses: ./
        with:
          mode: audit
          paths: fixtures/demo
      - name: Expect errors, and nothing refused
        shell: bash
        env:
          ERRORS: ${{ steps.preplan.outputs.errors }}
          REFUSED: ${{ steps.preplan.outputs.refused }}
        run: test "$ERRORS" -gt 0 && test "$REFUSED" -eq 0
