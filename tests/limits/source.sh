#!/usr/bin/env bash
# Large methods work, also once they are hot, and source past a limit is refused with its place.
source "$(dirname "$0")/../cli/common.sh"

# each COUNT FORMAT: the format for each number from 1 to COUNT.
each() { awk -v count="$1" -v format="$2" 'BEGIN { for (i = 1; i <= count; i++) printf format, i, i }'; }

# answers VALUE: the method on standard input does so after a thousand calls.
answers() {
  {
    echo "!Object methodsFor: 'test'! large: x"
    cat
    echo '! ! ((1 to: 1000) collect: [ :i | nil large: i ]) last printNl'
  } >method.st
  run 0 method.st
  is "$out" "$1"
}

answers 1500500 <<<"| $(each 1000 't%d ') | $(each 1000 't%d := x + %d. ') ^ 0 $(each 1000 '+ t%d ')"
answers 500500 <<<"| $(each 1000 't%d ') | [ $(each 1000 't%d := %d. ') ] value. ^ 0 $(each 1000 '+ t%d ')"
answers 48894 <<<"| sum | sum := 0. $(each 10000 "sum := sum + 'a%d' size. ") ^ sum"
answers 999 <<<"| sum | sum := 0. $(each 3000 'x > %d ifTrue: [ sum := sum + 1 ]. ') ^ sum"
answers 1000 <<<"^ $(each 400 '[ (') x $(each 400 ') ] value')"
answers 3000 <<<"^ { $(each 3000 'x + 0.5. ') } size"

# refused MESSAGE: the script on standard input is, from a file and from a running program.
refused() {
  cat >script.st
  run 1 script.st
  has "$err" "script.st:1:"
  has "$err" "$1"
  run 0 -e "[ Smalltalk compiler evaluate: 'script.st' asFileReference contents ] on: CodeError do: [ :error | error messageText ]"
  has "$out" "$1"
}

for opening in '(' '[' '{' 'a := '; do
  refused 'nest more than 1000 deep' <<<"$(each 50000 "$opening") 1"
done
refused 'nest more than 500 deep' <<<"#$(each 50000 '(')"
refused 'more than 5000 messages' <<<"1 $(each 50000 '+ 1 ')"
refused 'more than 5000 messages' <<<"$(each 20 '(') 1 $(each 20 "$(each 4000 '+ 1 ') )")"
refused 'at most 30000 elements' <<<"{ $(each 30001 '1. ') }"
refused 'at most 15 arguments' <<<"nil $(each 16 'with: 1 ')"
refused 'more than 10000 variables' <<<"[ | $(each 70000 't%d ') | ]"
refused 'too large' <<<'1e99999999999'

awk 'BEGIN { for (i = 0; i < 60000; i++) printf "Class { #name : #C%d, #superclass : #C%d }\n", i, (i + 1) % 60000 }' >ring.st
run 1 ring.st
has "$err" 'ring.st:1002:1: cannot define C1001'
