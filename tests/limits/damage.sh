#!/usr/bin/env bash
# A program that damages its classes or rummages in the heap does not crash the VM.
source "$(dirname "$0")/../cli/common.sh"

run 1 -e 'ProtoObject removeSelector: #doesNotUnderstand:. nil missing'
has "$err" 'doesNotUnderstand: has been removed'

run 0 -e 'Object subclass: #Root instanceVariableNames: #part.
  Root class instanceVariableNames: #count.
  Root instVarNamed: #count put: 7; superclass: nil.
  Smalltalk garbageCollect.
  { Root superclass. Root instVarNamed: #count }'
is "$out" '#(nil 7)'

# Compiled frames whose code is discarded keep a record in the heap.
run 0 -e 'action := [ 1 ].
  (1 to: 2000) sum: [ :each |
    each = 1999 ifTrue: [ action := [
      Array allInstances do: [ :array | (array size > 0 and: [ array first isInteger and: [ array first > 1e9 ] ]) ifTrue: [ array at: 1 put: 0 ] ].
      1 ] ].
    [ action opaqueValue + 1 ] opaqueValue ]'
is "$out" 4000

run 1 -e "ProtoObject compile: 'doesNotUnderstand: aMessage <primitive: 660>'. nil missing"
has "$err" 'doesNotUnderstand: has been removed'

run 1 -e "VariableBinding compile: 'spoil name := 3'. (Smalltalk bindingOf: #Object) spoil. Smalltalk garbageCollect"
has "$err" 'name is assigned but not declared'

# Read as a method, this script has an argument.
run 0 -e "Behavior compile: 'script: text <primitive: 721>'; compile: 'copy: method as: selector <primitive: 728>'.
  Object copy: (Object script: '| a | b | a printString') as: #unary"
has "$out" 'not a method with as many arguments'
