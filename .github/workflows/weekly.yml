name: weekly

on:
  schedule:
    - cron: "17 4 * * 0"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  recent:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: scripts/test -e recent
  costs:
    runs-on: ubuntu-latest
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: scripts/test -e costs
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v4
        with:
          name: costs
          path: reports/costs.*
  architectures:
    runs-on: ubuntu-latest
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - uses: actions/cache/restore@v4
        with:
          path: reports/baseline.json
          key: architectures-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: architectures-
      - run: scripts/test -e architectures -- ${{ hashFiles('reports/baseline.json') && '--baseline reports/baseline.json' || '' }}
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v4
        with:
          name: architectures
          path: reports/architectures.*
      # A red run becomes the baseline too, so each change is reported once. A run with problems does not.
      - id: keep
        if: ${{ !cancelled() && hashFiles('reports/architectures.json') }}
        run: jq -e '.complete and .problems == []' reports/architectures.json && cp reports/architectures.json reports/baseline.json
      - if: ${{ !cancelled() && steps.keep.outcome == 'success' }}
        uses: actions/cache/save@v4
        with:
          path: reports/baseline.json
          key: architectures-${{ github.run_id }}-${{ github.run_attempt }}
  prove:
    runs-on: ubuntu-latest
    timeout-minutes: 300
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 15, 16]
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      # A release of torch takes 5 GB, and a hosted runner promises 14 GB, of which the harness's own torch takes 5.
      - run: scripts/test -e prove -- --shard ${{ matrix.shard }}/${{ strategy.job-total }} --shard-by release --disk-budget 7000
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v4
        with:
          name: prove-${{ matrix.shard }}
          path: reports/prove.json
