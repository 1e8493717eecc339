#!/usr/bin/env bash
# Campaign files: their forms, and their mistakes.
# shellcheck source=common.sh
source "$(dirname "$0")/common.sh"

# mistake PLACE MESSAGE: the campaign on standard input is refused there.
mistake() {
  cat >bad.yaml
  run 2 run bad.yaml
  has "$err" "bad.yaml:$1"
  has "$err" "$2"
}
variants='variants: {a: {executable: ./vm}}'

mistake 2:1 "did you mean 'benchmarks'?" <<<"$variants"$'\nbenchmark: {}'
mistake 2:11 "unknown variant 'b'" <<<"$variants"$'\nbaseline: b'
mistake 2:9 'a percentage such as 2%' <<<"$variants"$'\nmargin: 0.02'
mistake 2:1 'indent with spaces' <<<$'variants:\n\ta: {}'
mistake 3:3 'is here twice' <<<$'variants:\n  a: {executable: x}\n  a: {executable: y}'
mistake 1:12 "needs a 'preset', or an 'executable'" <<<'variants: {a: {build: make}}'
mistake 1:1 "needs 'variants:'" </dev/null
mistake 1: 'nested too deeply' <<<"$(printf '[%.0s' {1..100000})"
mistake 3: 'one document' <<<"$variants"$'\n---\nmargin: 1%'
benchmark=$variants$'\nbenchmarks:\n  b:\n    '
mistake 4: 'put quotes around' <<<"${benchmark}command: {vm} 1"
mistake 4:14 "did you mean 'size'?" <<<"${benchmark}command: x {sise}"$'\n    parameters: {size: [1]}'
mistake 4:14 'use sh -c' <<<"${benchmark}command: x | y"
mistake 4:14 "did you mean 'hyperfine'?" <<<"${benchmark}measure: hyperfin"
mistake 4:14 'a duration such as' <<<"${benchmark}timeout: 60"
mistake 4: 'combinations' <<<"${benchmark}parameters: {a: &v [$(seq -s, 200)], b: *v, c: *v}"
mistake 2: '--set checkout=PATH' <<<"$variants"$'\ninputs: {checkout: its sources}'

cat >good.yaml <<'YAML'
.shared: &shared {executable: ./vm}
baseline: b
variants:
  a: {<<: *shared, variables: {time: 30}}
  b: *shared
variables: {time: 10}
benchmarks:
  größe: {command: "{vm} {time}", measure: harness}
YAML
sed 's/$/\r/' good.yaml >crlf.yaml
{ printf '\xef\xbb\xbf' && cat good.yaml; } >bom.yaml
iconv -f UTF-8 -t UTF-16 good.yaml >wide.yaml
for name in good crlf bom wide; do
  run 0 run $name.yaml --out $name
  report $name '.comparisons | length == 1 and (.[0] | .benchmark == "größe" and .baseline == "b" and (.ratio | near(3)))'
done

run 2 run good.yaml --set tme=1
has "$err" "did you mean 'time'?"
run 2 run good.yaml --filter nothing
run 2 run good.yaml --shard 3/2
run 2 run missing.yaml
mkdir -p benches/campaigns && cp good.yaml benches/campaigns
run 2 run godo
has "$err" "did you mean 'good'?"
run 2 rnu
has "$err" "did you mean 'run'?"

# Values reach the program as they are.
script show <<'VM'
printf '%s|' "$@" "${OWN-}" "${PASSED-}" "${LEAKED-}" >>seen
VM
cat >text.yaml <<'YAML'
variants: {a: {executable: ./show, environment: {OWN: "{word}", PASSED: }}}
defaults: {command: "{vm} {word} {{word}}", parameters: {word: ["a b;$(touch hit)'\""]}}
benchmarks: {wall: , hyperfine: {measure: hyperfine}}
YAML
PASSED=secret LEAKED=yes run 0 run text.yaml --max-rounds 1 --out text
word="a b;\$(touch hit)'\""
is "$(<seen)" "$word|{word}|$word|secret||$word|{word}|$word|secret||"
lacks "$(<text/run.json)" secret

# The campaigns that come with Facet load.
for campaign in "$root"/benches/campaigns/*.yaml; do
  mapfile -t inputs < <(sed -nE '/^inputs:/,/^$/ s/^  (\w+):.*/--set=\1=./p' "$campaign")
  run 2 run "$campaign" --filter nothing "${inputs[@]}"
  has "$err" "no benchmark matches"
done
