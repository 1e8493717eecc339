# shellcheck shell=bash
# What the tests of facet-bench add to those of the command line. `run` and $facet are facet-bench.
# shellcheck source=../cli/common.sh
source "$(dirname "${BASH_SOURCE[0]}")/../cli/common.sh"

export XDG_CACHE_HOME=$folder/cache
export GIT_CONFIG_GLOBAL=/dev/null GIT_AUTHOR_NAME=test GIT_AUTHOR_EMAIL=test@invalid
export GIT_COMMITTER_NAME=test GIT_COMMITTER_EMAIL=test@invalid

# script PATH: makes a shell script of standard input.
script() {
  { echo '#!/bin/sh' && cat; } >"$1"
  chmod +x "$1"
}

# A VM that reports each of its arguments as an iteration's time.
script vm <<'VM'
for time; do echo "work: iterations=1 runtime: ${time}ms"; done
VM

# report DIR FILTER: the jq filter is true of the run's JSON report.
report() {
  run 0 report "$1" --format json
  holds "$out" "def near(x): (. / x - 1 | fabs) < 0.001; .[0] | $2"
}

commit() {
  git add -A && git commit --quiet --allow-empty "${@/#/--message=}"
}

# A repository whose VM is built from the file `costs`, and reports the cost of its argument.
make_project() {
  git init --quiet "$1" && cd "$1" || exit 1
  printf 'sort=100\nscan=200\n' >costs
  echo sort >sort.job
  echo scan >scan.job
  cat >main.sh <<'MAIN'
eval "time=\$$(cat "$1")"
echo "work: iterations=1 runtime: ${time:?}ms"
MAIN
  cat >campaign.yaml <<'CAMPAIGN'
variants:
  main:
    build: "{ echo '#!/bin/sh'; cat costs main.sh; } >vm; chmod +x vm"
    executable: vm
defaults: {command: "{vm} {benchmark}.job", measure: harness}
benchmarks:
  sort:
  scan:
CAMPAIGN
  commit Start
}
