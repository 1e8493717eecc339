#!/bin/bash
# usage: tests/tolk/mangled.sh FACET [SEED [COUNT]]
# The test programs, each with one word replaced by another of its own, compile or get an error
# with a place.
# shellcheck source=tests/cli/common.sh
source "$(dirname "$0")/../cli/common.sh"

RANDOM=${2:-1}
cp -r "$root/tests/tolk/cases/imports" .
for file in "$root"/tests/tolk/cases/*.tolk; do
  # shellcheck disable=SC2016 # Tolk quotes names with backticks
  mapfile -t words < <(sed 's|//.*||' "$file" | grep -oE '"""|"[^"]*"\w?|`[^`]*`|[@[:alnum:]_]+|[-+*/%<>=!~^&|]+|\S')
  for ((i = 0; i < ${3:-30}; i++)); do
    place=$((RANDOM % ${#words[@]}))
    echo "${words[*]:0:place} ${words[RANDOM % ${#words[@]}]} ${words[*]:place+1}" >a.tolk
    err=$("$facet" tolk a.tolk --listing 2>&1 >/dev/null)
    status=$?
    [[ $status == 0 && -z $err || $status == 1 && $err =~ ^[^\ ]+\.tolk:[0-9]+:[0-9]+:\  && $err != *Sanitizer* ]] ||
      fail "status $status for word $place of $file"
  done
done
