#!/bin/bash
# What the bytecode of an indexed access reads and writes, and the names of its slots.
# shellcheck source=tests/cli/common.sh
source "$(dirname "$0")/../cli/common.sh"

# accesses STATEMENT: its reads and writes of globals and items, in order.
accesses() {
  cat >a.tolk <<END
global tensor: (int, int, int);
global nested: [int, [int, int]];
fun f(mutate t: [int, [int, int]], mutate u: (int, (int, int))) { $1 }
fun main() {}
fun both(mutate a: int, mutate b: int) {}
END
  run 0 tolk a.tolk --listing
  found=$(sed -n '/^f()/,/^$/p' <<<"$out" | grep -v "'spill" |
    sed -nE 's/.*GET_GLOBAL.*/read/p; s/.*SET_GLOBAL.*/write/p; s/.*NEW_ARRAY.*/new/p
             s/.*At:put:.*/set/p; s/.*At:.*/get/p; s/.*tolkShare.*/share/p' | paste -sd ' ')
}

accesses 't.0 = 1;' && is "$found" 'set'
accesses 't.1.0 = 1;' && is "$found" 'get set set'
accesses 't.1.0 += 1;' && is "$found" 'get get set set'
accesses '(t.1.0, t.1.1) = (1, 2);' && is "$found" 'get set set set'
accesses 'both(mutate t.1.0, mutate t.1.1);' && is "$found" 'get get get set set set'
accesses '(tensor.0, tensor.1) = (1, 2);' && is "$found" 'read set set write'
accesses 'both(mutate tensor.0, mutate tensor.2);' && is "$found" 'read get get set set write'
accesses 'tensor = u.0 ? (1, 2, 3) : (4, 5, 6);' && is "$found" 'new write'
accesses 'nested.1.1 += 1;' && is "$found" 'read get get set set write'
accesses 'nested = t;' && is "$found" 'share write'
accesses 'u.1.0 += u.0; u.1 = (u.1.1, 2); both(mutate u.0, mutate u.1.1);' && is "$found" ''

cat >a.tolk <<'END'
fun main(t: (int, (slice, int))) { return t.0 * 2 + t.1.1; }
END
run 0 tolk a.tolk --listing
is "$(sed -n 's|.*//||p' <<<"$out" | paste -sd '|')" " t.0 t.1.0 t.1.1| t.0 t.1.1 '4| t.1.1 '5| '6|"
