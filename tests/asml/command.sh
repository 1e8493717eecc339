#!/usr/bin/env bash
# facet asml: programs in-process, bad input, and options.
# shellcheck source=../cli/common.sh
source "$(dirname "$0")/../cli/common.sh"

for program in "$root"/tests/asml/programs/*.asml; do
  for allocator in basic linear; do
    run 0 asml "$program" --allocator "$allocator"
    is "$out" "$(sed -n 's/.*(\* => \(.*\) \*)$/\1/p' "$program")"
  done
done

# fails MESSAGE TEXT [OPTION...]: the text, with its escapes, gives this first line of an error.
fails() {
  printf '%b' "$2" >bad.asml
  run 1 asml bad.asml "${@:3}"
  is "${err%%$'\n'*}" "bad.asml:$1"
}

fails "2:20: expected 'in', not 'nop'" 'let _ =\n  let x = (* é *)1 nop'
is "$(sed -n 3p <<<"$err")" "                     ^"
fails "1:1: expected the main function, let _ =, but the file ends" ''
fails "1:9: this comment has no end" 'let _ = (* (* *) nop'
fails "1:9: unexpected character '\$'" 'let _ = $'
fails "1:12: unexpected byte 0x00; outside comments, ASML is ASCII" 'let _ = nop\0'
fails "1:9: 2147483648 does not fit in 32 bits" 'let _ = 2147483648'
fails "1:9: 12ab is not a number" 'let _ = 12ab'
fails "1:10: 1e39 is too large for a 32-bit float" 'let _x = 1e39'
fails "1:9: a float must be defined at the top level, as in: let _x = 1.5" 'let _ = 1.5'
fails "1:17: the value of a let cannot be another let" 'let _ = let x = let y = 1 in y in x'
fails "1:13: expected a variable, not '1'" 'let _ = add 1 2'
fails "1:35: expected a variable as an argument, not '1'" 'let _ = call _min_caml_print_char 1'
fails "3:5: undefined variable y" '\xEF\xBB\xBFlet _ = let x = 1 in\r\nlet z = if x = 1 then let y = 2 in y else x in\r\nneg y'
fails "1:9: %self is undefined in the main function" 'let _ = %self'
fails "1:14: undefined label _f" 'let _ = call _f ()'
fails "2:5: _f is already defined on line 1" 'let _f x = x\nlet _f = 1.0\nlet _ = nop'
fails "2:14: _f takes 1 argument, not 0" 'let _f x = x\nlet _ = call _f ()'
fails "1:27: _min_caml_sin takes 1 argument, not 2" 'let _ = let x = 1 in call _min_caml_sin x x'
fails "2:14: _x is a float, not a function" 'let _x = 1.0\nlet _ = call _x ()'

for allocator in basic linear; do
  with=(--allocator "$allocator")
  fails "2:1: address 0 is outside the heap" 'let _ = let a = 0 in let u = call _min_caml_print_int a in\nmem(a + 0)' "${with[@]}"
  is "$out" 0
  fails "1:26: address 465536 is outside the heap" 'let _ = let a = new 2 in mem(a + 100000) <- a' "${with[@]}"
  fails "1:23: address -4 is outside the heap" 'let _ = let a = -4 in mem(a + 0)' "${with[@]}"
  fails "1:22: address 7 is outside the heap" 'let _ = let a = 7 in call_closure a a' "${with[@]}"
  fails "1:26: not a closure: its first word, 0, is not a function's label" 'let _ = let a = new 1 in call_closure a a' "${with[@]}"
  fails "3:1: the closure's function _f takes 2 arguments, not 1" \
    'let _f x y = x\nlet _ = let c = new 1 in let f = _f in let u = mem(c + 0) <- f in\ncall_closure c c' "${with[@]}"
  fails "1:9: cannot allocate a negative number of words, -1" 'let _ = new -1' "${with[@]}"
  fails "1:20: the heap is exhausted: 1000 more words do not fit in 2 MiB; see --max-heap" \
    'let _f x = let a = new 1000 in let u = mem(a + 999) <- a in call _f a\nlet _ = let x = 0 in call _f x' --max-heap 2M "${with[@]}"
done

# Large frames exhaust the stack soon.
{
  echo "let _f x ="
  seq 2000 | sed 's/.*/let v& = add x & in/'
  echo "let x = call _f x in"
  seq 2000 | sed 's/.*/let x = add x v& in/'
  echo "x let _ = let x = 0 in call _f x"
} >deep.asml
run 1 asml deep.asml
has "$err" "the stack is exhausted"

# Neither nesting nor the number of arguments has a limit.
{
  echo "let _f $(seq -f 'a%g' 3000) = sub a3000 a1 let _ = let x = 1 in let y = 5 in let r ="
  seq 30000 | sed 's/.*/if x >= 0 then (/'
  echo "call _f $(seq 2999 | sed 's/.*/x/') y"
  seq 30000 | sed 's/.*/) else &/'
  echo "in call _min_caml_print_int r"
} >nested.asml
run 0 asml nested.asml
is "$out" 4

# Each round of this loop rotates 2,000 parameters, in registers and in slots.
{
  echo "let _f n $(seq -f 'a%g' 2000) = if n = 0 then add a1 a1990 else let m = sub n 1 in"
  echo "call _f m $(seq -f 'a%g' 2 2000) a1"
  echo "let _ = let n = 2007 in $(seq 2000 | sed 's/.*/let a& = & in/')"
  echo "let r = call _f n $(seq -f 'a%g' 2000) in call _min_caml_print_int r"
} >rotation.asml
for allocator in basic linear; do
  run 0 asml rotation.asml --allocator "$allocator"
  is "$out" $((8 + 1997))
done

echo "let _f x = let y = add x 2 in sub y x let _ = nop" >small.asml
run 0 asml small.asml --listing --emit arm32 --allocator=basic
has "$out" "y:r5 = ADD x:r4 2"
run 0 asml small.asml --emit arm32
has "$out" "add     r1, r0, #2"
run 1 asml missing.asml
has "$err" "cannot read missing.asml: No such file"
run 1 asml .
has "$err" "cannot read .: Is a directory"
run 1 asml small.asml --emit arm32 -o missing/small.s
has "$err" "cannot write missing/small.s"
echo kept >kept.s
fails "1:9: undefined variable x" 'let _ = x' --emit arm32 -o kept.s
is "$(<kept.s)" kept
for usage in "" "small.asml --emit" "small.asml --emit mips" "small.asml --allocator best" \
  "small.asml -o small.s" "small.asml --emit arm32 -o ./small.asml" "small.asml --max-heap 2G" \
  "small.asml small.asml"; do
  # shellcheck disable=SC2086 # its words are the arguments
  run 2 asml $usage
done
