name: nightly hunt

on:
  schedule:
    - cron: "47 0 * * *"
  workflow_dispatch:

# It files nothing anywhere: a person reads the artifact.
permissions:
  contents: read

jobs:
  hunt:
    runs-on: ubuntu-latest
    timeout-minutes: 100
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      # The cases of earlier nights, so that a bug is written once.
      - uses: actions/cache@v4
        with:
          path: reports/hunt
          key: hunt-${{ github.run_id }}-${{ github.run_attempt }}
          restore-keys: hunt-
      - run: scripts/test -e hunt -- --seed ${{ github.run_number }}
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v4
        with:
          name: hunt
          path: |
            reports/hunt
            reports/hunt.json
