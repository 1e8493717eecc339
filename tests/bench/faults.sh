#!/usr/bin/env bash
# Benchmarks that fail, and runs that are cut short.
# shellcheck source=common.sh
source "$(dirname "$0")/common.sh"

# eventually COMMAND...: waits until it succeeds.
eventually() {
  for _ in {1..1000}; do
    "$@" && return
    sleep 0.02
  done
  fail "never true: $*"
}
gone() { ! kill -0 "$(<"$1")" 2>/dev/null; }

script faulty <<'VM'
case $1 in
crash) echo 'last words' >&2; kill -SEGV $$ ;;
wrong) echo 142 ;;
silent) ;;
flood) exec yes ;;
hang) setsid sh -c 'echo $$ >escaped.tmp; mv escaped.tmp escaped; exec sleep 600' & sleep 600 ;;
*) ./vm 5; echo 42 ;;
esac
VM
cat >c.yaml <<'YAML'
variants:
  good: {executable: ./faulty, arguments: fine}
  bad: {executable: ./faulty}
  other: {executable: ./faulty, arguments: fine}
defaults: {command: "{vm} {benchmark}", measure: harness}
benchmarks: {crash: , wrong: {expect: 42}, silent: , flood: , hang: {timeout: 2s}, fine: {expect_pattern: ^4\d$}}
YAML
run 3 run c.yaml --out failing
for text in 'Segmentation fault' 'last words' "expected '42'" 'printed no line' 'more than 64 MiB' 'timed out'; do
  has "$out" "$text"
done
report failing '[.comparisons[] | select(.variant == "bad") | .verdict] == ([range(5) | "failed"] + ["equivalent"])'
report failing '[.comparisons[] | select(.variant == "other") | .verdict] | unique == ["equivalent"]'
gone escaped || fail 'a process outlived the timeout'

for signal in INT KILL; do
  rm escaped
  "$facet" compare './faulty hang' true --out "signal-$signal" 2>/dev/null &
  eventually test -f escaped
  kill -$signal $!
  wait $! 2>/dev/null
  eventually gone escaped
done

# The VM has facet-bench killed in its seventh process, which is in the fourth round.
mkdir data
echo 1 >data/table
echo 1 >workload
script counting <<'VM'
echo >>calls
if [ "$(wc -l <calls)" = 7 ]; then kill -KILL "$(cat runner)"; sleep 600; fi
exec ./vm 5
VM
cat >r.yaml <<'YAML'
variants:
  a: {executable: ./counting}
  b: {executable: ./counting, artifacts: data, arguments: [x], environment: {MODE: one}}
benchmarks: {x: {command: "{vm} workload", measure: harness}}
YAML
{ sh -c 'echo $$ >runner; exec "$0" run r.yaml' "$facet"; } 2>/dev/null
killed="facet-runs/r-001"
report $killed '.finished == false and .comparisons[0].pairs == 3'
before=$(<$killed/samples.tsv)

# refuses FILE SCRIPT REASON: after this edit, the run is not resumed.
refuses() {
  cp -p "$1" saved
  sed -i "$2" "$1"
  run 2 run r.yaml --out $killed
  has "$err" "$3"
  mv saved "$1"
}
refuses counting 's/vm 5/vm 6/' 'variant a executable'
refuses data/table s/1/2/ 'variant b artifacts'
refuses r.yaml 's/\[x\]/[y]/' 'variant b arguments'
refuses r.yaml s/one/two/ 'variant b environment'
refuses workload s/1/2/ 'workload files'

printf 'sample\tx\ta\t0\twork\ts\t1\t9\nround\tx\t0.' >>$killed/samples.tsv
run 0 run r.yaml
has "$err" Resuming
has "$(<$killed/samples.tsv)" "$before"
report $killed '.finished and .comparisons[0].pairs == 7 and .results[0].mean == 0.005'
is "$(wc -l <calls)" 15

# A limit on the size of files stands for a full disk.
(ulimit -f 8 && "$facet" run r.yaml --min-rounds 150 --out full 2>errors)
is $? 3
has "$(<errors)" 'the same command resumes'
report full '.finished == false and .comparisons[0].pairs > 20'
run 0 run r.yaml --min-rounds 150 --out full
report full '.comparisons[0].pairs == 150'

sed -i '2s/0.005/fast/' full/samples.tsv
run 2 report full
has "$err" samples.tsv:2

# Shared libraries belong to a variant too.
echo 'int answer(void) { return 0; }' >library.c
echo 'int answer(void); int main(void) { return answer(); }' >program.c
cc -shared -fPIC library.c -o libanswer.so && cc program.c -L. -lanswer "-Wl,-rpath,$PWD" -o program
run 0 compare ./program true --max-rounds 1 --out linked
cc -shared -fPIC -O2 library.c -o libanswer.so
run 2 compare ./program true --max-rounds 2 --out linked
has "$err" libanswer.so

script changing <<'VM'
echo '#' >>changing
VM
run 3 compare ./changing true
has "$err" 'changed during the run'
echo 'echo >>workload; ./vm 5' | script counting
run 3 run r.yaml
has "$err" 'workload was changed during the run'
