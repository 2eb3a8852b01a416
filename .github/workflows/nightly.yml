name: nightly

on:
  schedule:
    - cron: "17 2 * * *"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  pinned:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      # Every case, with the compiled torch ones that a pull request leaves out.
      - run: scripts/test -e cases -- --require all -k "not executorch"
      - run: scripts/test -e tests-nightly
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v4
        with:
          name: pinned
          path: reports/cases.*
  executorch:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: scripts/test -e executorch-cases
  audit:
    runs-on: ubuntu-latest
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: scripts/test -e audit
  floors:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: scripts/test -e floors
  newest:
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
          key: baseline-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: baseline-
      - uses: actions/cache/restore@v4
        with:
          path: reports/nights
          key: nights-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: nights-
      - run: scripts/test -e newest -- ${{ hashFiles('reports/baseline.json') && '--baseline reports/baseline.json' || '' }}
      - if: ${{ !cancelled() && hashFiles('reports/newest.md') }}
        run: cat reports/newest.md >> "$GITHUB_STEP_SUMMARY"
      # Since when each result fails, over the last 30 nights. The run above has given the verdict.
      - if: ${{ !cancelled() && hashFiles('reports/newest.json') }}
        run: |
          mkdir -p reports/nights
          cp reports/newest.json "reports/nights/$(date -u +%F).json"
          printf '%s\n' reports/nights/*.json | head -n -30 | xargs -r rm
          .tox/newest/bin/repro report --history reports/nights/*.json --html reports/newest.history.html || test $? = 1
      - if: ${{ !cancelled() && hashFiles('reports/nights/*') }}
        uses: actions/cache/save@v4
        with:
          path: reports/nights
          key: nights-${{ github.run_id }}-${{ github.run_attempt }}
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v4
        with:
          name: newest
          path: reports/newest.*
      # A red run becomes the baseline too, so each change is reported once. A run with problems does not.
      - id: keep
        if: ${{ !cancelled() && hashFiles('reports/newest.json') }}
        run: jq -e '.complete and .problems == []' reports/newest.json && cp reports/newest.json reports/baseline.json
      - if: ${{ !cancelled() && steps.keep.outcome == 'success' }}
        uses: actions/cache/save@v4
        with:
          path: reports/baseline.json
          key: baseline-${{ github.run_id }}-${{ github.run_attempt }}
