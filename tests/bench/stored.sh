#!/usr/bin/env bash
# Runs and histories that earlier releases stored still open, whole. Each folder of stored/ has a
# run, a history as SQL, and what that release reported of them. Add folders; never edit one.
# shellcheck source=common.sh
source "$(dirname "$0")/common.sh"

# reports_as FILE: the output has every value of the file, in the same place. It may have more.
reports_as() {
  # shellcheck disable=SC2016 # for jq
  holds "$out $(<"$1")" '. as [$new, $old] | [$old | paths(scalars | true)] |
    length > 0 and all(.[]; . as $path | [$new, $old | getpath($path)] |
      .[0] == .[1] or (map(type) == ["number", "number"] and (.[0] / .[1] - 1 | fabs) < 1e-6))'
}

for release in "$root"/tests/bench/stored/*/; do
  run 0 report "$release/run" --format json
  reports_as "$release/report.json"
  run 0 report "$release/run" --format html

  rm -f old.db
  sqlite3 old.db <"$release/history.sql"
  run 0 history show --db old.db --format json
  reports_as "$release/trends.json"
  run 0 history add "$release/run" --db old.db
  has "$err" 'already has'

  # It takes new runs.
  cp -r "$release/run" later
  jq '.settings.seed += 1' "$release/run/run.json" >later/run.json
  run 0 history add later --db old.db
  run 0 history show --db old.db --format json
  holds "$out $(<"$release/trends.json")" 'map([.trends[].points[]] | length) | .[0] == .[1] + 1'
  rm -r later
done
