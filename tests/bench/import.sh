#!/usr/bin/env bash
# Results of other tools.
micro=$(realpath "$2")
# shellcheck source=common.sh
source "$(dirname "$0")/common.sh"

hyperfine --shell=none --runs 8 --export-json real.json true 'sh -c :' >/dev/null 2>&1
run 0 import real.json --out real
has "$out" Unpaired
report real '.paired == false and (.comparisons[0] | .baseline == "true" and .variant == "sh -c :" and .low > 0)'
run 2 import real.json --out real

jq '.results[].times |= map(. * 3)' real.json >later.json
run 0 import real.json later.json --out files
report files '.comparisons | length == 2 and all(.[]; .variant == "later" and (.ratio | near(3)))'
jq '.results[0].exit_codes[2] = 1' real.json >failed.json
run 2 import failed.json
has "$err" "run 3 of 'true' failed"
head -c 200 real.json >cut.json
run 2 import cut.json
has "$err" 'cut.json: gave no valid JSON: line'

"$micro" --benchmark_filter='sum/10$' --benchmark_min_time=0.001 --benchmark_repetitions=3 --benchmark_out=old.json >/dev/null 2>&1
{ printf '\xef\xbb\xbf' && sed 's/"ns"/"us"/; s/$/\r/' old.json; } >new.json
run 0 import old.json new.json --out gbench
report gbench '.comparisons | length == 1 and (.[0] | .benchmark == "sum/10" and .pairs == 3 and (.ratio | near(1000)))'

for _ in {1..8}; do echo 'Starting work' && ./vm 90 10 10 10; done >before.log
sed 's/10ms/20000us/' before.log >after.log
run 0 import before.log after.log --out logs
report logs '.comparisons[0] | .verdict == "slower" and .pairs == 8 and (.ratio | near(2))'

{
  printf '#!rebench example.conf\ninvocation\titeration\tvalue\tunit\tcriterion\tbenchmark\texecutor\tsuite\n'
  for invocation in 1 2; do
    for line in '1 7.0 kB memory Sort one' '1 50.0 ms total Sort one' '2 10.0 ms total Sort one' '1 5.0 ms total Sort two'; do
      echo "$invocation $line suite 100 1    0" | tr ' ' '\t'
    done
  done
} >example.data
run 0 import example.data --out data
report data '.comparisons[0] | .benchmark == "Sort 100" and .variant == "two" and .pairs == 2 and (.ratio | near(0.5))'

sed 's/two\tsuite/two\tits-own/' example.data >apart.data
run 0 import apart.data --out apart
report apart '.comparisons | length == 1'
{ cat example.data && sed 's/suite/cold/; s/\t5\.0/\t40.0/' example.data; } >suites.data
run 0 import suites.data --out suites
report suites '[.comparisons[] | [.benchmark, .ratio]] == [["Sort suite 100", 0.5], ["Sort cold 100", 4]]'

echo hello >other.txt
run 2 import other.txt
run 2 history add data
