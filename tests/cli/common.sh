# shellcheck shell=bash
# What the command-line tests share. Each takes the facet command as its first argument, and works
# in a temporary folder. A failed check is reported with its line, and the test goes on.
set -uo pipefail

facet=$(realpath "$1")
# shellcheck disable=SC2034 # for the tests
root=$(realpath "$(dirname "${BASH_SOURCE[0]}")/../..")
failures=0
folder=$(mktemp -d)
cd "$folder" || exit 1

finish() {
  local code=$?
  rm -rf "$folder"
  exit $((code != 0 || failures != 0))
}
trap finish EXIT

fail() {
  printf '%s:%s: %s\n' "$0" "${BASH_LINENO[-2]}" "$1"
  printf '  command: %s\n  stdout: %s\n  stderr: %s\n' "${command:-}" "${out:-}" "${err:-}"
  failures=$((failures + 1))
}

# run STATUS ARGUMENT...: runs facet, checks its exit status, and sets $out and $err.
run() {
  local expected=$1 status
  shift
  command="facet $*"
  out=$("$facet" "$@" 2>"$folder/stderr")
  status=$?
  err=$(<"$folder/stderr")
  ((status == expected)) || fail "exit status $status, not $expected"
}

is() { [[ $1 == "$2" ]] || fail "expected '$2', got '$1'"; }
has() { [[ $1 == *"$2"* ]] || fail "expected to find '$2'"; }
lacks() { [[ $1 != *"$2"* ]] || fail "did not expect to find '$2'"; }

# holds JSON FILTER: the jq filter is true of the array of the JSON texts.
holds() { jq --slurp --exit-status "$2" <<<"$1" >/dev/null || fail "does not hold: $2"; }

has_feature() { "$facet" --features | jq --exit-status ".$1" >/dev/null; }
