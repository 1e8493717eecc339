#!/bin/bash
# usage: tests/tolk/generated.sh FACET [FIRST LAST]
# Random programs with these seeds print what their model says, in each tier.
# shellcheck source=tests/cli/common.sh
source "$(dirname "$0")/../cli/common.sh"

run 0 --load "$root/tests/tolk/generator" "$root/tests/tolk/generate.st" . "${2:-1}" "${3:-40}"
check() { "$root/tests/tolk/run" . "$facet" "$@" || fail "programs differ from their model"; }

check
if has_feature jit; then
  check --jit always
  check --jit-threshold 1 --gc-stress
fi
