#!/usr/bin/env bash
# The read-eval-print loop, from a pipe and on a terminal.
source "$(dirname "$0")/common.sh"

run 0 <<'END'
a := 6.

"only a comment"
[ :x |
  x * a ] value: 7
'two
lines' size
$( codePoint
END
is "$out" $'6\n42\n9\n40'

run 1 <<<$'1 foo\n3 +\n2 + 2\n(1'
is "$out" 4
has "$err" '#foo'
has "$err" 'syntax error'

run 3 <<<$'1\nSmalltalk exit: 3\n2'
is "$out" 1

# Each line waits for its prompt, since the editor drops what is typed ahead of it.
coproc terminal { TERM=vt100 script --quiet --return --command "$(printf %q "$facet")" /dev/null; }
exec {screen}<&"${terminal[0]}" {keys}>&"${terminal[1]}"
# shellcheck disable=SC2154 # set by coproc
process=$terminal_PID
type_line() {
  out=''
  until [[ $out == *facet ]]; do
    read -r -d '>' -t 60 -u "$screen" part || { fail 'no prompt' && exit; }
    out+=$part
  done
  printf '%s\r' "$1" >&"$keys"
}
type_line $'a := 2x\b1'
type_line '1 foo'
type_line 'a * 2'
type_line 'Smalltalk exit: 5'
has "$out" 42
wait "$process"
is $? 5
