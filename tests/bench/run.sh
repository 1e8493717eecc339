#!/usr/bin/env bash
# Rounds, verdicts, effects and shards.
# shellcheck source=common.sh
source "$(dirname "$0")/common.sh"

cat >c.yaml <<'YAML'
seed: 7
variants:
  base: {executable: ./vm, variables: {times: 100}}
  same: {executable: ./vm, variables: {times: 101}}
  slow: {executable: ./vm, variables: {times: 110}}
  fast: {executable: ./vm, variables: {times: 25}}
defaults: {measure: harness}
benchmarks:
  plain: {command: "{vm} {times}"}
  warming: {command: "{vm} 900 500 {times} {times} {times} {times}"}
  lenient: {command: "{vm} {times}", margin: 20%}
  rising: {command: "{vm} 10 20 30 40 50 60 70 80 90 100 110 120 130 140 150 160"}
YAML
run 0 run c.yaml --out all
live=$out
has "$out" 'no steady state'
run 0 report all
is "$out" "$live"
report all '[.comparisons[:3][].verdict] == ["equivalent", "slower", "faster"]'
report all '.comparisons[5] | (.ratio | near(0.25)) and .first_iteration.ratio == 1'
report all '.results[4] | .warmup == 2 and .first == 0.9 and .median == 0.1 and .peak_bytes > 1e5'
report all '.comparisons[7].verdict == "equivalent"'
report all '.geometric_means[2] | .variant == "fast" and (.ratio | near(0.35355)) and .low <= .high'
# Twelve comparisons share the chance of error, and so need more than the seven pairs of one.
report all '[.comparisons[].pairs] | unique == [11]'

orders() { grep -E '^sample.plain' "$1/samples.tsv" | cut -f3 | paste - - - -; }
(($(orders all | sort -u | wc -l) > 4)) || fail 'the order of the variants hardly varies'
run 0 run c.yaml --out again --filter 'pl*'
is "$(orders again | head -n 5)" "$(orders all | head -n 5)"

run 0 run c.yaml --out few --max-rounds 2 --variant slow --filter plain
report few '.comparisons == [.comparisons[0]] and (.comparisons[0] | .verdict == "inconclusive" and .low == null)'
run 0 run c.yaml --out spent --budget 0s
report spent '[.comparisons[].pairs] | unique == [1]'

# Alternating times: the verdict is quick, but no precision below their spread is ever reached.
script uneven <<'VM'
if rm flag 2>/dev/null; then exec ./vm 200; else touch flag; exec ./vm 300; fi
VM
cat >p.yaml <<'YAML'
variants: {a: {executable: ./vm, arguments: [100]}, b: {executable: ./uneven}}
benchmarks: {x: {command: "{vm}", measure: harness}}
YAML
run 0 run p.yaml --out rough --max-rounds 20 --precision 30%
report rough '.comparisons[0].pairs == 7'
run 0 run p.yaml --out fine --max-rounds 20 --precision 5%
report fine '.comparisons[0].pairs == 20'

cat >m.yaml <<'YAML'
variants:
  none: {executable: ./vm, arguments: [1000], features: []}
  jit: {executable: ./vm, arguments: [100], features: [jit]}
  hooks: {executable: ./vm, arguments: [1010], features: [hooks]}
  both: {executable: ./vm, arguments: [104], features: [jit, hooks]}
benchmarks: {x: {command: "{vm}", measure: harness}}
YAML
run 0 run m.yaml --out matrix
has "$out" 'without jit'
report matrix '[.effects[] | select(.feature == "hooks") | .ratio] |
  (.[0] | near(1.02489)) and (.[1] | near(1.01)) and (.[2] | near(1.04)) and (.[3] | near(1.0297))'

for shard in 1 2 3; do run 0 run c.yaml --shard $shard/3 --out shard$shard; done
report shard1 '[.comparisons[].benchmark] | unique == ["plain", "rising"]'
run 2 merge shard1 shard3 --out merged
has "$err" 'shard 2 of 3 is missing'
run 2 merge shard1 shard2 shard3 shard2 --out merged
has "$err" 'given twice'
run 0 run c.yaml --shard 2/3 --set times=5 --out other
run 2 merge shard1 other shard3 --out merged
has "$err" 'does not match'
run 0 merge shard3 shard1 shard2 --out merged
verdicts() { "$facet" report "$1" --format json | jq -c '[.comparisons[] | del(.memory)]'; }
is "$(verdicts merged)" "$(verdicts all)"
run 2 merge shard1 shard2 shard3 --out merged

run 0 compare --max-rounds 2 true true 'true {x}'
report facet-runs/compare-001 '[.comparisons[].variant] == ["true #2", "true {x}"]'
run 0 compare --max-rounds 1 true 'echo piped | cat >through'
is "$(<through)" piped
run 2 compare true no-such-program
run 0 calibrate --min-rounds 7 --max-rounds 7
has "$out" '5% more work'
has "$out" 'Drift'
