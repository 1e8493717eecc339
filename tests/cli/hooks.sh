#!/usr/bin/env bash
# usage: hooks.sh FACET LIBRARY_FOLDER
# --trace and the example agents.
source "$(dirname "$0")/common.sh"

if ! has_feature hooks; then
  run 2 --trace all -e 1
  has "$err" "preset 'hooks'"
  run 2 --agent any.so -e 1
  exit
fi
libraries=$2

cat >program.st <<'END'
Object subclass: #Till instanceVariableNames: 'total' classVariableNames: '' package: 'Shop'!
!Till methodsFor: 'selling'!
tax: price
	^ price // 10!
sell: price
	| gross |
	gross := price + (self tax: price).
	total := gross.
	^ gross! !
(Till new sell: 50) printNl
END

run 0 --trace method-enter,method-return program.st
is "$out" 55
holds "$err" 'map(select(.method == "Till>>tax:")) == [
  {event: "method-enter", process: 0, method: "Till>>tax:", object: "a Till"},
  {event: "method-return", process: 0, method: "Till>>tax:", value: "5"}]'

run 0 --trace all --trace-file trace -e "Smalltalk garbageCollectMost. '\"\\é' , (String with: Character lf)"
is "$err" ''
holds "$(<trace)" 'any(.object[1:-1] == "\"\\é\n") and .[-1].event == "vm-end"'
holds "$(<trace)" 'map(.event | select(test("gc-"))) ==
  ["gc-cycle-start", "local-gc-start", "local-gc-end", "gc-cycle-end"]'

# Spans nest, also when an error ends the program.
run 1 --trace method-enter,method-return,exception-throw --trace-format chrome --trace-file trace \
  -e '#(1) do: [ :each | each / 0 ]'
holds "$(<trace)" '.[0] | map(.ts) == (map(.ts) | sort) and any(.ph == "i" and .name == "exception-throw")'
# shellcheck disable=SC2016 # a variable of jq
holds "$(<trace)" '.[0] | reduce .[] as $event ([]; if $event.ph == "B" then [$event.name] + .
  elif $event.ph == "i" then . elif .[0] == $event.name then .[1:] else error("crossed") end) | length > 0'

run 2 --trace method-enter,nonsense -e 1
has "$err" "there is no event 'nonsense'"
run 2 --trace-file trace -e 1
run 2 --trace all --trace-file nowhere/trace -e 1
run 1 --trace all --trace-file /dev/full -e 1
has "$err" 'cannot write the trace'

count() { run 0 --agent "$libraries/counter.so" -e "1 to: $1 do: [ :each | Object basicNew yourself ]. 1"; }
count 0
read -r calls _ objects _ bytes _ <<<"$err"
count 5000
is "$err" "$((calls + 5000)) calls, $((objects + 5000)) objects, $((bytes + 80000)) bytes"

run 0 --agent "$libraries/watcher.so=Point.x,Point>>y" -e '1 to: 5000 do: [ :each | (each @ 0) x; x; y ]. 1'
is "$err" '10000 reads, 5000 writes, 5000 calls'

run 2 --agent "$libraries/counter.so=nonsense" -e 1
has "$err" 'the agent did not start'
run 2 --agent "$libraries/natives.so" -e 1
has "$err" 'this is not an agent'
run 2 --agent missing.so -e 1

run 0 --agent "$libraries/debugger.so=break program.st:7,watch Till.total" program.st <<'END'
print 0
step
where
return 20
continue
END
is "$out" 70
is "$err" 'breakpoint in Till>>sell: at program.st:7
50
single-step in Till>>tax: at program.st:4
Till>>tax: at program.st:4
Till>>sell: at program.st:7
UndefinedObject>>DoIt at program.st:10
field-put in Till>>sell: at program.st:8
total := 70'

# A line break inside a String counts as a line.
printf '%s\n' "Extension { #name : 'Object' }" "Object >> lines [ | text | text := 'a" "b'." \
  'text := text size.' '^ text ]' >lines.st
run 0 --agent "$libraries/debugger.so=break lines.st:4" --load lines.st -e 'nil lines' </dev/null
is "$err" 'breakpoint in Object>>lines at lines.st:4'

run 0 --agent "$libraries/debugger.so=break Till>>tax:" program.st <<<$'finish\nnext\nprint 1'
is "$err" 'breakpoint in Till>>tax: at program.st:4
returned 5
single-step in Till>>sell: at program.st:7
single-step in Till>>sell: at program.st:8
55'
