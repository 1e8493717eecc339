#!/usr/bin/env bash
# A program's events are the same whether its code is interpreted or compiled. The programs are the
# language tests, less those that depend on the clock, the stack's size, the collector, or on
# which kernel classes have been loaded so far.
source "$(dirname "$0")/common.sh"
shopt -s globstar

calls=method-enter,method-return,object-allocate,exception-throw,exception-catch
variables=field-get,field-put,static-get,static-put

for script in "$root"/tests/language/**/*.st; do
  if grep -qi 'too slow for\|WeakArray\|allInstances\|Trait named' "$script"; then continue; fi
  for events in "$calls" object-allocate "$calls,$variables"; do
    run 0 --jit off --trace "$events" --trace-file interpreted "$script"
    for option in --jit=always --jit-threshold=5; do
      run 0 "$option" --trace "$events" --trace-file compiled "$script"
      cmp -s interpreted compiled || out="" fail "the traces differ: $(diff interpreted compiled | head -n 6)"
    done
  done
done
