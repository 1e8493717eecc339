#!/usr/bin/env bash
# Running out of stack or memory is an error that a program can catch and survive.
source "$(dirname "$0")/../cli/common.sh"

# signals CLASS CODE: twice over, with a small heap.
signals() {
  run 0 --max-heap 32M --load endless.st -e "(1 to: 2) collect: [ :i | [ $2. #nothing ] on: Error do: [ :error | error class name ] ]"
  is "$out" "#(#$1 #$1)"
}

cat >endless.st <<END
Object subclass: #Endless instanceVariableNames: 'kept'!
!Endless methodsFor: 'recursing'!
plain ^ self plain + 1!
guarded ^ [ self guarded ] ensure: [ Object new ]!
performing ^ self perform: #performing!
iterating ^ #(1) do: [ :each | self iterating ]!
doesNotUnderstand: aMessage ^ self missing!
printOn: aStream aStream print: self!
returning: depth
  depth = 0 ifTrue: [ ^ nil ].
  kept := { depth }.
  self returning: depth - 1.
  kept := { $(printf 'depth. %.0s' {1..200}) }! !
END

for selector in plain performing missing; do
  signals StackOverflow "Endless new $selector"
done
for selector in guarded iterating printString; do
  run 0 --load endless.st -e "[ Endless new $selector ] on: StackOverflow do: [ :error | #caught ]"
  is "$out" '#caught'
done
run 1 --load endless.st -e 'Endless new plain'
has "$err" 'StackOverflow'
has "$err" 'Endless>>plain'
run 1 --load endless.st -e '[ Endless new plain ] on: StackOverflow do: [ :error | Endless new plain ]'
has "$err" 'the stack overflowed again'

# Far more than the nursery holds is allocated on the way back from a recursion.
run 0 --load endless.st -e '2000 timesRepeat: [ Endless new returning: 5 ]. Endless new returning: 800000. #done'
is "$out" '#done'

signals OutOfMemory '| list | [ list := { list. 1. 2 } ] repeat'
signals OutOfMemory '| list | list := OrderedCollection new. [ list add: (Array new: 100000) ] repeat'
signals OutOfMemory "| text | text := 'ab'. [ text := text , text ] repeat"
for size in '1 << 40' 'SmallInteger maxVal' '1 << 100'; do
  signals OutOfMemory "Array new: $size"
  signals OutOfMemory "String new: $size"
done
for code in '2 raisedTo: 1 << 40' '1 << (1 << 40)' '1 << (1 << 70)' '(1 / 3) raisedTo: 1 << 50' \
  '100000000 factorial' '10 raisedTo: 300000000'; do
  signals ArithmeticError "$code"
done
run 1 --max-heap 32M -e '| list | [ [ [ list := { list. 1. 2 } ] repeat ] on: OutOfMemory do: [ :error | ] ] repeat'
has "$err" 'far past its limit'

signals ArithmeticError '3 raisedTo: 1 << 100000 modulo: (1 << 3000000) + 1'

# What the compiler and a change of class make does not fit.
run 0 --max-heap 1M -e "[ Smalltalk compiler evaluate: (String new: 400000 withAll: \$é) ] on: Error do: [ #caught ]"
is "$out" '#caught'
{
  echo "Class { #name : 'Marked', #superclass : 'Object' } Marked >> method ["
  printf '<a> %.0s' {1..140000}
  echo ']'
} >pragmas.st
run 0 --max-heap 1M pragmas.st
printf '1e100000. %.0s' {1..50000} >numbers.st
run 1 --max-heap 1M numbers.st
has "$err" 'this literal does not fit in the heap'
run 0 --max-heap 16M -e "define := [ :names | Object variableSubclass: #Long instanceVariableNames: names classVariableNames: '' package: '' ].
  long := (define value: '') new: 1500000.
  [ define value: 'more' ] on: Error do: [ :error | { error messageText. long size. long class instSize } ]"
has "$out" "no room to convert its instances' 1500000 0)"

# With no room for a program's classes, the kernel's can still be read.
run 0 -e "all := OrderedCollection new.
  [ [ all add: Object newAnonymousSubclass ] repeat ] on: Error do: [ :error | error messageText displayNl ].
  all size > 32000 and: [ Smalltalk allClasses includes: (Smalltalk at: #ZnUrl) ]"
has "$out" 'there are too many classes'
has "$out" true
