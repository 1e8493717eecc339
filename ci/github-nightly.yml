# Measures the newest commit each night against a pinned baseline. The history lives in the branch
# facet-history, so it outlives the runner. Copy this to .github/workflows/.
name: Performance history

on:
  schedule:
    - cron: "17 3 * * *"
  workflow_dispatch:
    inputs:
      baseline:
        description: Move the baseline to this revision

permissions:
  contents: write

concurrency: facet-history

env:
  CAMPAIGN: benches/campaigns/quick.yaml

jobs:
  history:
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0

      # In another project, install Facet's .deb and that project's build tools here.
      - name: Install facet-bench
        run: |
          scripts/install build
          scripts/build tools
          echo "$PWD/build/tools/bin" >>"$GITHUB_PATH"

      - name: Measure, and push the history
        env:
          BASELINE: ${{ inputs.baseline }}
        run: |
          store=$RUNNER_TEMP/history
          git init --quiet --initial-branch facet-history "$store"
          if git rev-parse --quiet --verify origin/facet-history; then
            git -C "$store" pull --quiet "$PWD" refs/remotes/origin/facet-history
          fi
          facet-bench history backfill "$CAMPAIGN" HEAD~1..HEAD --db "$store/history.db" \
            ${BASELINE:+--base "$BASELINE"}
          facet-bench history show --db "$store/history.db" --format html >"$store/index.html"
          facet-bench history show --db "$store/history.db" --format markdown >>"$GITHUB_STEP_SUMMARY"
          git -C "$store" add history.db index.html
          git -C "$store" -c user.name=facet-bench -c user.email=facet-bench@invalid \
            commit --quiet --allow-empty --message "Measure $GITHUB_SHA"
          git fetch --quiet "$store" facet-history
          git push origin FETCH_HEAD:refs/heads/facet-history
