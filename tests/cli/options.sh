#!/usr/bin/env bash
# Options, arguments and usage errors.
source "$(dirname "$0")/common.sh"

run 0 -e '3 + 4. 6 * 7'
is "$out" 42
is "$err" ''

run 0 --version
has "$out" 'facet 0.'
run 0 --help
has "$out" 'facet bench'
has "$out" '--max-heap SIZE'
run 0 test --help
has "$out" '--junit FILE'
lacks "$out" 'facet bench'

run 0 --features
holds "$out" '.[0] | [.jit, .memo, .hooks] | all(type == "boolean")'

run 0 --stats -e 'Smalltalk garbageCollect. 1'
is "$out" 1
holds "$err" '.[0] | .collections == 1 and .compilations >= 0 and .deoptimizations >= 0'

# After the file, even an option is an argument.
echo 'Smalltalk arguments do: [ :each | Transcript show: each; cr ]' >arguments.st
run 0 arguments.st 'a b' --stats é
is "$out" $'a b\n--stats\né'
is "$err" ''
run 0 -e 'Smalltalk arguments size' -- -x test
is "$out" 2

echo 'shared := 20' >first.st
echo 'shared := shared + 1' >second.st
run 0 --load first.st --load=second.st -e 'shared * 2'
is "$out" 42

run 2 --no-such-option
has "$err" 'unknown option --no-such-option'
run 2 -e
has "$err" '-e needs a value'
run 2 -e 1 -e 2
has "$err" 'only once'
run 2 --stats=yes -e 1
has "$err" '--stats takes no value'
run 2 test -e 1
for size in '' 0 -5M 12X 1.5G 100 99999999999999999999G; do
  run 2 --max-heap "$size" -e 1
  has "$err" 'expected a size'
done
run 0 --max-heap 64m -e 1

if has_feature jit; then
  run 2 --jit sometimes -e 1
  has "$err" 'off, auto or always'
  run 2 --jit-threshold 0 -e 1
  run 2 --jit-passes-off no-such-pass -e 1
  has "$err" no-such-pass
  run 0 --jit off --stats -e '1 to: 100000 do: [ :i | i + 1 ]. 1'
  holds "$err" '.[0].compilations == 0'
  run 0 --jit always --stats -e '3 + 4'
  holds "$err" '.[0].compilations > 0'
else
  run 2 --jit off -e 1
  has "$err" "preset 'jit'"
fi

"$facet" -e 1 >/dev/full 2>stderr
is $? 1
has "$(<stderr)" 'cannot write to standard output'
