#!/bin/bash
# The command line of facet tolk, and what it reports when a program fails.
# shellcheck source=tests/cli/common.sh
source "$(dirname "$0")/../cli/common.sh"

cat >a.tolk <<'END'
fun inverse(n: int) { return 100 / n; }
fun main(a: int, b: (slice, cell)) { return (inverse(a), b, [a, [a]], createEmptyTuple()); }
fun endless(n: int): int { return endless(n) + 1; }
fun show() { debugPrint([1, null as int]); debugPrintString("hi"); debugPrintString("ff"s); }
END
run 0 tolk a.tolk -- -0x10 'x{A_}' null
is "$out" '-7 x{A_} (null) [ -16 [ -16 ] ] []'
run 0 tolk --call=inverse a.tolk -- 7
is "$out" 14
run 0 tolk a.tolk --call show
is "$out|$err" $'|#DEBUG#: [ 1 (null) ]\n#DEBUG#: hi\n#DEBUG#: x{FF}'
run 0 tolk a.tolk --call inverse --samples 3 -- 7
is "$(grep -cE '^a: iterations=1 runtime: [0-9.]+us$' <<<"$out")" 3
is "$(grep -cx 14 <<<"$out")" 1

run 1 tolk a.tolk -- 0 null null
is "$out|$err" $'|exit code 4\n  at inverse() (a.tolk:1:34)\n  at main() (a.tolk:2:46)'
run 1 tolk a.tolk --call absent
has "$err" 'exit code 11'
run 1 tolk a.tolk --call endless -- 1
has "$err" 'a.tolk:3:5: StackOverflow'
run 1 tolk absent.tolk
has "$err" 'absent.tolk: cannot read'

run 2 tolk
run 2 tolk a.tolk 5
has "$err" 'values go after --'
run 2 tolk a.tolk --call
run 2 tolk a.tolk --samples 0
run 2 tolk a.tolk -- 1
has "$err" 'takes 3 values after --, not 1'
run 2 tolk a.tolk --call inverse -- 1.5
has "$err" '1.5: expected an integer'

printf '\xEF\xBB\xBF// é\r\nfun main() {\r\n  return """a\r\nb""";\r\n}' >windows.tolk
run 0 tolk windows.tolk
is "$out" 'x{610A62}'

# Liveness gives up on finding the dead links of so long a chain, and must still mark the tuple.
{
  echo "fun main() { $(seq -f 'var v%g = [0];' 0 50) repeat (60) {"
  for i in {0..49}; do echo "v$i = v$((i + 1));"; done
  echo "v50.0 += 1; } return v0; }"
} >chain.tolk
run 0 tolk chain.tolk
is "$out" '[ 10 ]'

for workload in "$root"/benches/workloads/tolk/*.tolk; do
  run 0 tolk "$workload" --listing
done

if has_feature hooks; then
  run 0 tolk a.tolk --trace method-enter --trace-file trace --call inverse -- 7
  has "$(<trace)" 'inverse()'
fi
