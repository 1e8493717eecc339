#!/bin/bash
# shellcheck disable=SC2016 # the backticks are the messages' own
# Each compile error names its cause and its place.
# shellcheck source=tests/cli/common.sh
source "$(dirname "$0")/../cli/common.sh"

# refuses DECLARATIONS STATEMENTS MESSAGE
refuses() {
  printf '%s\nfun main() { var t = (1, [2, 3]); %s }\n' "$1" "$2" >a.tolk
  run 1 tolk a.tolk
  has "${err%%$'\n'*}" "$3"
}

refuses '' 't.2;' 'index 2 is out of range'
is "$err" 'a.tolk:2:37: index 2 is out of range: `(int, [int, int])` has 2 items
  fun main() { var t = (1, [2, 3]); t.2; }
                                      ^'
refuses '' 't.1.2 = 0;' '`[int, int]` has 2 items'
refuses '' 't.0.0;' 'only tensors and tuples can be indexed'
refuses '' 'createEmptyTuple().0 + 1;' 'the type of this item is not known'
refuses '' 'var x = [t];' 'cannot be an item of a tuple'

both='fun both(mutate a: int, mutate b: int) {}'
refuses '' '(t, t) = (t, t);' '`t` is modified twice'
refuses "$both" 'both(mutate t.1.0, mutate t.1.0);' '`t.1.0` is modified twice'
refuses '' '(t.1.0, t.1) = (1, t.1);' '`t.1` is both modified and read'
refuses "$both" 'both(t.0, mutate t.1.0);' 'write `mutate` before it'
refuses '' 'val v = t; v.1.0 = 1;' '`v` is immutable'
refuses '' '1 += 1;' 'a literal cannot be modified'
refuses 'fun same<T>(self: T): self { return self; }' 't.same().1.0 = 7;' 'would change only a copy'
refuses '' '(t.0, 1).0 += 1;' 'would change only a copy'
refuses 'global g: int; @pure fun f() { g = 1; }' '' 'a pure function cannot change a global'

refuses '' 't.0 = true;' 'cannot assign `bool` to `int`'
refuses '' '__expect_type(t.1, "int");' 'the type is `[int, int]`, not the expected `int`'
refuses 'fun f(): int { }' '' 'can reach its end without a `return`'
refuses 'fun f<T>(x: T) { return x + 1; }' 'f(t);' '`+` cannot be applied'
has "$err" 'a.tolk:2:35: note: `f<(int, [int, int])>` is instantiated here'
refuses 'fun f<T>(): void {}' 'f();' 'cannot deduce `T`'

refuses '' 'x;' '`x` is not defined'
refuses '' 'var t = 1;' 'already declared'
refuses 'import "absent"' '' 'cannot import absent.tolk'
refuses '' 't.0 & 1 == 1;' 'add parentheses'
refuses '' $'return\xC2\xA01;' 'this character is not ASCII'
refuses '' '"open' 'this string is not closed'
refuses '' 'return 1 1;' 'expected `;`, but found `1`'

refuses '' 'createEmptyDict();' 'needs a dictionary, which is outside the scope'
refuses '' '"".sliceHash();' 'needs cryptography, which is outside the scope'
refuses '' 'now();' 'needs blockchain state, which is outside the scope'
refuses 'fun f(): cell asm "c4 PUSH";' 'f();' 'a.tolk:1:20: `c4` needs blockchain state'
refuses 'fun f(): int asm "ONE FROB";' 'f();' 'a.tolk:1:23: `FROB` is not among the instructions'
refuses 'fun f(): int asm "ONE ONE";' 'f();' 'leaves 2 values on the stack, but declares 1'
refuses 'fun f(): int asm "PUSHINT";' 'f();' 'needs an operand'

many() { printf "$1%.0s" $(seq "$2"); }
refuses '' "$(many '(' 5000)" 'nested more than 1000 levels'
refuses '' "$(many '1 + ' 5000) 1;" 'nested more than 1000 levels'
refuses "$(for i in {1..400}; do echo "fun f$i() { return f$((i + 1))(); }"; done) fun f401() {}" '' \
  'the calls that wait for the result type of `f334` are nested more than 1000 levels deep; declare'
refuses '' "[$(many '1, ' 255) 1];" 'at most 255 items'
refuses 'fun f<T>(x: T): void { f((x, x)); }' 'f(1);' 'more than 2000 parts'
refuses 'fun f<T>(x: T): void { f([x]); }' 'f(1);' 'more than 500 instances'
refuses 'fun f(x: int) { return [x]; }' "$(many 'f(' 40) 1 $(many ').0 += 1' 40);" 'needs more than'
