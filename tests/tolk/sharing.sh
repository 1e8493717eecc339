#!/bin/bash
# Tensors never allocate, and a tuple that nothing else refers to is not copied.
# shellcheck source=tests/cli/common.sh
source "$(dirname "$0")/../cli/common.sh"

tiers=('')
has_feature jit && tiers=(off auto)

# growth STATEMENTS: sets $bytes to what one more round allocates, in the tier that allocates most.
growth() {
  cat >a.tolk <<END
global g: [int, [int, int]];
global pair: (int, int);
fun bump(mutate self: [int, int]): self { self.0 += 1; return self; }
fun bumped(t: [int, [int, int]]) { t.1.0 += 1; return t; }
fun total(t: [int, [int, int]]) { return t.0 + t.1.0; }
fun twice<T>(value: T) { return (value, value); }
fun same<T>(value: T) { return value; }
fun pop(mutate self: tuple): int asm "TPOP";
fun main(rounds: int) {
  var (t, list) = ([1, [2, 3]], createEmptyTuple());
  (g, pair) = ([1, [2, 3]], (1, 2));
  var wide = twice(twice(twice(twice((1, 2)))));
  list.tuplePush(1);
  repeat (rounds) { $1 }
  return (t.0, list.tupleSize(), wide.0.0.0.0.0);
}
END
  bytes=0
  for tier in "${tiers[@]}"; do
    local allocated=()
    for rounds in 20000 40000; do
      run 0 tolk a.tolk --stats ${tier:+--jit "$tier"} -- $rounds
      [[ $err =~ \"allocated_bytes\":\ ([0-9]+) ]] || fail 'no count of bytes'
      allocated+=("${BASH_REMATCH[1]}")
    done
    local each=$(((allocated[1] - allocated[0]) / 20000))
    ((each > bytes)) && bytes=$each
  done
}

growth 'wide = same(wide); wide.0.0 = same(wide.1.1); pair.1 += pair.0;'
is "$bytes" 0
growth 't.0 += 1; t.1.1 = total(t); (t.1.0, g.1.0) = (t.1.1 % 9, total(g) % 9);'
is "$bytes" 0
growth 't.1.bump().bump(); g.1.bump(); t = bumped(t); var moved = t; moved.0 = 1; t = moved;'
is "$bytes" 0
growth 'list.tuplePush(2); var last = list.pop(); list.tupleSetAt(last, 0); try { total(t); } catch {} t.0 = 1;'
with_try=$bytes
growth 'try { total(t); } catch {}'
is "$with_try" "$bytes"

# Only the tuples on the path are copied: a header, two slots of the tuple's own, and two items.
growth 'g = t; t.0 += 1;'
is "$bytes" 40
growth 'g = t; t.1.0 += 1;'
is "$bytes" 80
