name: nightly

on:
  schedule:
    - cron: "17 2 * * *"
  workflow_dispatch:

permissions:
  contents: read

jobs:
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
      - run: scripts/test -e newest -- ${{ hashFiles('reports/baseline.json') && '--baseline reports/baseline.json' || '' }}
      - if: ${{ !cancelled() && hashFiles('reports/newest.md') }}
        run: cat reports/newest.md >> "$GITHUB_STEP_SUMMARY"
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
