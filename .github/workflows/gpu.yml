name: nightly GPU

# Never add a pull request trigger: cases are code, and this runner is not thrown away after the job.
on:
  schedule:
    - cron: "47 2 * * *"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  gpu:
    runs-on: [self-hosted, linux, gpu]
    timeout-minutes: 120
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - run: scripts/test -e gpu
      - if: ${{ !cancelled() }}
        run: scripts/test -e prove-gpu
      # A step of its own, so that a bug which stays unproven does not lose the proofs of the others.
      - if: ${{ !cancelled() }}
        run: git add --intent-to-add fixtures && git diff fixtures > reports/gpu.patch
      - if: ${{ !cancelled() && hashFiles('reports/gpu.md') }}
        run: cat reports/gpu.md >> "$GITHUB_STEP_SUMMARY"
      - if: ${{ !cancelled() }}
        uses: actions/upload-artifact@v4
        with:
          name: gpu
          path: |
            reports/gpu.*
            reports/prove-gpu.json
