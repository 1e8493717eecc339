#!/bin/bash
# Class files in every format, as people save them, and what facet test makes of them.
# shellcheck source=tests/cli/common.sh
source "$(dirname "$0")/../cli/common.sh"

# write FILE: standard input becomes the file.
write() { mkdir -p "$(dirname "$1")" && cat >"$1"; }

write tonel/Box.class.st <<'END'
"
Holds a ""thing"".
"
Class { #name : #Box, #superclass : #Object, #instVars : [ '#label => InstanceVariableSlot' ],
	#traits : 'TCounting @ {#tick->#bump} - {#name}', #classTraits : 'TCounting classTrait' }
Box >> name [
	count := 10.
	^ 'žlutá
krabice'
]
END
write tonel/TCounting.trait.st <<'END'
Trait { #name : 'TCounting', #instVars : [ 'count' ] }
TCounting class >> kind [ ^ #counted ]
TCounting >> bump [ ^ count := count + 1 ]
TCounting >> name [ ^ 'trait' ]
END
probe='| box | box := Box new. { box name lines. box tick. Box kind. Box instVarNames. Box comment }'
expected="#(#('žlutá' 'krabice') 11 #counted #(#label #count) 'Holds a \"thing\".')"
run 0 --load tonel -e "$probe"
is "$out" "$expected"

for ending in $'\r\n' $'\r'; do
  for file in tonel/*; do
    text=$(<"$file")
    printf '\xEF\xBB\xBF%s' "${text//$'\n'/$ending}" | write "sa ved é/${file##*/}"
  done
  run 0 --load 'sa ved é' -e "$probe"
  is "$out" "$expected"
done

# FileTree
package=tree/Shapes.package
echo '{ }' | write $package/properties.json
echo '{ "commentStamp" : "Pat'\''s 1\/2", "super" : "Object", "category" : "Shapes",
  "instvars" : [ "side" ], "classvars" : [ "Unit" ], "name" : "Square", "type" : "normal" }' |
  write $package/Square.class/properties.json
printf 'Four sides.' | write $package/Square.class/README.md
printf 'setup\ninitialize\n\tUnit := 3' | write $package/Square.class/class/initialize.st
printf 'measures\narea\n\t^ side * Unit' | write $package/Square.class/instance/area.st
printf '*Shapes\nasSquare\n\t^ Square new instVarAt: 1 put: self; yourself' |
  write $package/Number.extension/instance/asSquare.st
run 0 --load tree -e '{ 2 asSquare area. Square comment. (Square >> #area) protocol }'
is "$out" "#(6 'Four sides.' #measures)"
run 1 --load tree -e 'Square new area'
has "$err" 'Square.class/instance/area.st:3:9: MessageNotUnderstood'
echo '{ "name" : "Square" ]' | write $package/Square.class/properties.json
run 1 --load tree -e 1
has "$err" 'Square.class/properties.json:1:21: syntax error'

# A class whose superclass is missing does not stop the rest, but its tests fail.
write suite/Tests.st <<'END'
Class { #name : #PlainTest, #superclass : #TestCase }
PlainTest >> testPasses [ self assert: true ]
PlainTest >> testSkips [ self skip ]
Class { #name : #WindowTest, #superclass : #GraphicalTestCase }
WindowTest >> setUp [ window := 1 ]
WindowTest >> testOpens [ self assert: true ]
END
run 1 test --load suite --junit report.xml
has "$err" 'Tests.st:4:1: warning: there is no class named GraphicalTestCase'
has "$out" 'ERROR WindowTest>>#testOpens'
is "${out##*$'\n'}" '1 passed, 1 failed, 1 skipped'
has "$(<report.xml)" '<testsuites tests="3" failures="0" errors="1" skipped="1"'
run 0 test --load suite 'Plain*>>testP*'
is "$out" '1 passed, 0 failed, 0 skipped'
run 2 test --load suite Misspelt
has "$err" 'no test matches Misspelt'
run 2 test
has "$err" 'no tests are loaded'

run 0 -e '{ Stdio stdin nextLine. Stdio stdin upToEnd size }' <<<$'é\nab'
is "$out" "#('é' 3)"
TZ=XST-2 run 0 -e '(DateAndTime fromUnixTime: 0) printString'
is "$out" "'1970-01-01T02:00:00+02:00'"

# As in Pharo, a line break in a String of a class file is a CR, and an undeclared variable loads.
write Loose.class.st <<'END'
Class { #name : #Loose, #superclass : #Object }
Loose >> break [ ^ '
' ]
Loose >> slip [ ^ typo := 1 ]
END
run 1 --load Loose.class.st -e 'Loose new break first printNl. Loose new slip'
is "$out" 'Character cr'
has "$err" 'Loose.class.st:4:19: warning: typo is assigned but not declared'
has "$err" 'Loose.class.st:4:19: VariableNotDeclared: the variable typo is not defined'

# Initializers run class by class, each before its subclasses'. One that fails stops no other.
write ordered/Classes.st <<'END'
Class { #name : #A, #superclass : #Object }
Class { #name : #B, #superclass : #Object }
B class >> initialize [ 'B' displayNl. self error: 'no screen' ]
Class { #name : #C, #superclass : #A }
C class >> initialize [ 'C' displayNl ]
Class { #name : #D, #superclass : #Object }
D class >> initialize [ 'D' displayNl ]
END
run 0 --load ordered -e 1
is "$out" $'C\nB\nD\n1'
has "$err" 'Classes.st:3:45: Error: no screen'
has "$err" 'Classes.st:2:1: warning: B is loaded, but its initialize did not finish'

# Neither an error in the report of an error nor the end of the main process passes for success.
write Abrupt.st <<'END'
Class { #name : #Shy, #superclass : #Object }
Shy >> class [ self error: 'not telling' ]
Shy >> break [ 1 / 0 ]
Class { #name : #AbruptTest, #superclass : #TestCase }
AbruptTest >> testReport [ Shy new break ]
AbruptTest >> testTerminates [ Processor terminateActive ]
END
run 1 test --load Abrupt.st '*>>testReport'
is "${out##*$'\n'}" '0 passed, 1 failed, 0 skipped'
run 1 test --load Abrupt.st '*>>testTerminates'
has "$err" 'the run was cut short in AbruptTest>>#testTerminates'

# A file-out's methods reach the users of a trait, also from the method cache. Other methods leave
# the users alone, so their copies stay the same objects.
write users.st <<'END'
Trait named: #TNamed!
!TNamed methodsFor: 'naming'! label ^ self explicitRequirement! !
Object subclass: #Base!
Base subclass: #User!
User uses: TNamed!
!TNamed methodsFor: 'naming'! title ^ 'Dr ' , self label! !
copy := User >> #title!
!User methodsFor: 'aging'! age ^ 3! !
(copy == (User >> #title)) printNl!
!Base methodsFor: 'naming'! label ^ 'Base'! !
User new title displayNl!
END
cache=()
has_feature memo && cache=(--method-cache users.cache)
for _ in saving loading; do
  run 0 "${cache[@]}" users.st
  is "$out" $'true\nDr Base'
done
