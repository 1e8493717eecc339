#!/usr/bin/env bash
# Every way to measure, with the real tools.
micro=$(realpath "$2")
# shellcheck source=common.sh
source "$(dirname "$0")/common.sh"

cat >toy.c <<'CODE'
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
__attribute__((noinline)) void usual(long count) { for (volatile long i = 0; i < count; i++); }
__attribute__((noinline)) void planted(long count) { for (volatile long i = 0; i < 2 * count; i++); }
int main(int count, char **words) {
  if (count < 2) abort();
  usual(atol(words[1]));
  if (PLANT) planted(atol(words[1]));
  if (PLANT) memset(malloc(1 << 23), 1, 1 << 23);
  printf("toy: allocated: 12kB\ntoy: iterations=1 runtime: %dus\n", 100 + PLANT);
}
CODE
cat >c.yaml <<YAML
variants:
  plain: {source: source, build: cc -DPLANT=0 toy.c -o toy, executable: toy}
  planted: {source: source, build: cc -DPLANT=1 toy.c -o toy, executable: toy}
defaults: {command: "{vm} 3000000"}
benchmarks:
  wall:
  harness: {measure: harness}
  hyperfine: {measure: hyperfine, expect_pattern: allocated}
  perf: {measure: perf, events: [task-clock, cycles, page-faults]}
  instructions: {measure: instructions}
  gbench: {measure: gbench, command: "$micro --benchmark_filter=sum --benchmark_min_time=0.001"}
  crash: {command: "{vm}", measure: perf}
  error: {measure: gbench, command: "$micro --benchmark_filter=broken"}
  long: {command: "{vm} 30000000"}
YAML
mkdir source && mv toy.c source

# Containers often forbid perf altogether.
if perf stat -e task-clock true 2>/dev/null; then perf=perf; else perf=wall && echo 'perf may not run here'; fi
run 0 run c.yaml --out all --max-rounds 2 --filter wall --filter 'h*' --filter $perf --filter instructions --filter gbench
(($(grep -c 'cannot count' <<<"$err") <= 1)) || fail 'a missing counter is mentioned twice'
result() { report all ".results | map(select(.benchmark == \"$1\")) | $2"; }
result wall '.[1].peak_bytes - .[0].peak_bytes | . > 7e6 and . < 10e6'
result harness '.[1].median == 0.000101 and .[1].metrics == {"allocated (kB)": 12}'
result hyperfine '.[0].median > 0 and .[0].peak_bytes == null'
result instructions '.[0].unit == "instructions" and (.[1].median / .[0].median | . > 2.5 and . < 5)'
result gbench/sum/100 '.[0].median > 0 and (.[0].metrics | .items == 100 and has("undefined") == false)'
is "$(ls source)" toy.c
run 3 run c.yaml --filter error
has "$out" 'as planned'

if [[ $perf == perf ]]; then
  result perf '.[0].metrics | (has("page-faults") or has("page-faults:u")) and all(.[]; . > 0)'
  run 3 run c.yaml --filter crash
  has "$out" 'crashed: Aborted'
  run 0 profile c.yaml --benchmark long plain planted
  has "$(grep -E -- ' -  ' <<<"$out" | head -n 1)" planted
fi

run 0 run "$root/benches/campaigns/lua.yaml" --max-rounds 1 --set limit=1000
report facet-runs/lua-001 '[.comparisons[].pairs] == [range(6) | 1]'
