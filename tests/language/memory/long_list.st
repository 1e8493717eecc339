"Marking does not recurse. Too slow for --gc-stress."
| list length |
1 to: 300000 do: [ :each | list := each -> list ].
Smalltalk garbageCollect.
length := 0.
[ list isNil ] whileFalse: [ length := length + 1. list := list value ].
length printNl. "=> 300000"
