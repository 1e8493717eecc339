# A performance gate for pull requests. Copy this to .github/workflows/, and set the campaign and
# the step that installs facet-bench. It needs no secret and writes nothing, so it is safe for pull
# requests from forks. Make the job "gate" a required check.
name: Performance gate

on: pull_request

permissions:
  contents: read

concurrency:
  group: gate-${{ github.ref }}
  cancel-in-progress: true

env:
  CAMPAIGN: benches/campaigns/quick.yaml

jobs:
  shard:
    runs-on: ubuntu-24.04
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3]
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0
          persist-credentials: false

      # In another project, install Facet's .deb and that project's build tools here.
      - name: Install facet-bench
        run: |
          scripts/install build
          scripts/build tools
          echo "$PWD/build/tools/bin" >>"$GITHUB_PATH"

      # HEAD is the pull request merged into its base, which is the first parent.
      - name: Compare with the base
        env:
          SHARD: ${{ matrix.shard }}/${{ strategy.job-total }}
        run: >
          facet-bench check "$CAMPAIGN" --base HEAD^1 --shard "$SHARD"
          --out "$RUNNER_TEMP/check" --summary "$GITHUB_STEP_SUMMARY"

      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: check-${{ matrix.shard }}-${{ github.run_attempt }}
          path: ${{ runner.temp }}/check

  gate:
    needs: shard
    if: ${{ always() }}
    runs-on: ubuntu-24.04
    steps:
      - name: All shards passed
        env:
          RESULT: ${{ needs.shard.result }}
        run: test "$RESULT" = success
