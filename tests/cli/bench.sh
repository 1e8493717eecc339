#!/usr/bin/env bash
# facet bench, and the workloads' own checks.
source "$(dirname "$0")/common.sh"

cat >sums.st <<'END'
Class { #name : 'Sums', #superclass : 'Object' }
Sums >> benchCounted [
	| count |
	count := 0.
	[ count := count + 1 ] benchFor: 1 hour.
	Stdio stderr print: count
]
Sums class >> benchPlain [ ^ [ 3 + 4 ] benchFor: 2 milliSeconds ]
Sums >> benchWrong [ [ 3 + 4 ] benchFor: 2 milliSeconds expecting: 8 ]
Sums >> benchIdle [ ]
Sums >> benchTwice [ 2 timesRepeat: [ [ ] benchFor: 1 milliSecond ] ]
END
bench() { run "$1" bench --load sums.st "${@:2}"; }

bench 0 plain
is "$(grep -cE '^Sums\.plain: iterations=1 runtime: [0-9]+\.[0-9]+us$' <<<"$out")" 10
bench 0 --samples 3 --iterations=7 'Sums.count*'
is "$(wc -l <<<"$out")" 3
is "$err" 21
bench 0 --time 1 --samples 1 counted
bench 0 --list Sums
is "$out" "$(printf 'Sums.%s\n' counted idle plain twice wrong)"

bench 1 wrong
is "$out" ''
has "$err" 'expected 8, got 7'
bench 1 idle
has "$err" 'does not send benchFor:'
bench 1 twice
has "$err" 'more than once'

bench 2 nothing
has "$err" 'no benchmark matches nothing'
bench 2 --samples 0
bench 2 --samples
bench 2 --fast
bench 2 --time 5 --iterations 5
run 2 bench
has "$err" 'no benchmarks are loaded'

for workload in "$root"/benches/workloads/*.st; do
  run 0 bench --load "$workload" --samples 1 --iterations 30
  has "$out" runtime
done

"$root/benches/workloads/big/generate" big 24 5
run 0 --load big/classes "$root/benches/workloads/big/perform.st" 24 5 2
