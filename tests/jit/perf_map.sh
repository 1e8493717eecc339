#!/usr/bin/env bash
# The perf map names a method where it is inlined, too.
# shellcheck source=../cli/common.sh
source "$(dirname "$0")/../cli/common.sh"

"$facet" --perf-map --jit-log -e "Integer compile: 'scrambled ^ self * 31 \\\\ 1009'.
  Integer compile: 'churn | n | n := 1. self timesRepeat: [ n := n scrambled ]. ^ n'.
  50 timesRepeat: [ 2000 churn ]" >/dev/null 2>log &
wait $!
map=/tmp/perf-$!.map
out=$(<$map)
rm "$map"
has "$(<log)" 'compiled Integer>>churn'
(($(grep -c ' Integer>>scrambled$' <<<"$out") > $(grep -c 'compiled Integer>>scrambled' log))) ||
  fail 'the inlined copy has no name'
is "$(grep -cvE '^[0-9a-f]+ [1-9a-f][0-9a-f]* .+' <<<"$out")" 0
