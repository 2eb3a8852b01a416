name: pull request

on:
  pull_request:
  push:
    branches: [main]

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  checks:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: sudo apt-get update && sudo apt-get install -y openssh-server
      - run: scripts/test -e lint,types,tests,executorch,prove-light,wheel

  cases:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: scripts/test -e cases
      - if: ${{ !cancelled() && hashFiles('reports/cases.md') }}
        run: cat reports/cases.md >> "$GITHUB_STEP_SUMMARY"
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v4
        with:
          name: cases
          path: reports/cases.*

  # Not yet run on either machine, so they cannot fail a pull request.
  platforms:
    strategy:
      fail-fast: false
      matrix:
        runner: [macos-15, ubuntu-24.04-arm]
    runs-on: ${{ matrix.runner }}
    continue-on-error: true
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: scripts/test -e cases
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v4
        with:
          name: cases-${{ matrix.runner }}
          path: reports/cases.*

  proof:
    if: github.event_name == 'pull_request'
    runs-on: ubuntu-latest
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
          fetch-depth: 0
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: scripts/test -e prove-changed -- "$BASE"
        env:
          BASE: ${{ github.event.pull_request.base.sha }}

  workflows:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: go install github.com/rhysd/actionlint/cmd/actionlint@v1.7.12
      - run: PATH="$PATH:$(go env GOPATH)/bin" scripts/test -e workflows
