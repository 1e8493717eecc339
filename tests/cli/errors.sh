#!/usr/bin/env bash
# What goes wrong in a program is reported with its place, and gives the documented exit status.
source "$(dirname "$0")/common.sh"

printf 'Transcript show: 1.\nx := (3 + .\n' >syntax.st
run 1 syntax.st
is "$out" ''
is "$err" "syntax.st:2:11: syntax error: expected an expression, found '.'
  x := (3 + .
            ^"

printf "Transcript show: 'before'.\n  3 frobnicate: 4.\nTranscript show: 'after'" >unknown.st
run 1 unknown.st
is "$out" before
has "${err%%$'\n'*}" 'unknown.st:2:5: '
has "$err" '#frobnicate:'

run 1 missing.st
is "$err" 'missing.st: cannot read this file: No such file or directory'
run 1 --load missing -e 1
is "$out" ''

run 1 -e 'Nowhere new'
has "$err" '-e:1:1: '
has "$err" Nowhere

run 1 -e 'Object compile: '"'down: n ^ 1 + (self down: n + 1)'"'. 1 down: 1'
has "$err" StackOverflow
(($(wc -l <<<"$err") < 100)) || fail 'the report of an overflow is too long'

run 1 --max-heap 16M -e 'all := nil. [ all := { all. Array new: 100 } ] repeat'
has "$err" OutOfMemory
run 1 -e 'Semaphore new wait'
has "$err" Deadlock

run 7 -e "Transcript show: 'bye'. Smalltalk exit: 7"
is "$out" bye
run 0 -e 'Smalltalk exit: 0. 1 / 0'

# A file from another system is the same program.
printf "\xEF\xBB\xBFTranscript show: 'a\r\nb' size printString.\r\n1 foo" >windows.st
run 1 windows.st
is "$out" 3
has "$err" 'windows.st:3:3: '
printf "'caf\xE9'" >latin1.st
run 1 latin1.st
has "$err" 'latin1.st:1:5: the byte 0xE9 is not valid UTF-8'
: >empty.st
run 0 empty.st

printf "!Nowhere methodsFor: 'x'!\nfoo ^ 1! !" >fileout.st
run 1 fileout.st
has "$err" 'fileout.st:2:1: there is no class named Nowhere'

echo "Class { #name : 'Orphan', #superclass : 'Nowhere' }" >Orphan.st
run 1 Orphan.st
has "$err" 'Orphan.st:1:1: cannot define Orphan: there is no superclass named Nowhere'

cat >Checks.st <<'END'
Class { #name : 'Checks', #superclass : 'TestCase' }
Checks >> testGood [ self assert: 1 + 1 equals: 2 ]
Checks >> testBad [ 1 / 0 ]
END
run 1 test --load Checks.st
is "${out##*$'\n'}" '1 passed, 1 failed, 0 skipped'
run 0 --load Checks.st test 'Checks>>testGood'
run 2 test --load Checks.st --no-such-option
