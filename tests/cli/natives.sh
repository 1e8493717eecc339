#!/usr/bin/env bash
# usage: natives.sh FACET NATIVES.so EMBEDDING
# Native methods in the example library, and the example of embedding.
source "$(dirname "$0")/common.sh"

cp "$2" natives.so
native() { run "$1" --native natives.so -e "$2"; }

native 0 '{ 255 populationCount. #(1 2) << 3. { 1. 2. 3 } exchange: 1 with: 3 } = #(8 (1 2 3) (3 2 1))'
is "$out" true
native 0 'SmalltalkImage perform: #pageSize'
is "$out" "$(getconf PAGESIZE)"
native 0 '{ 1 respondsTo: #populationCount. nil respondsTo: #populationCount } = #(true false)'
is "$out" true

# A Smalltalk method in a subclass comes first, and can reach the native one.
native 0 "SmallInteger compile: 'populationCount ^ super populationCount negated'. 7 populationCount"
is "$out" -3

native 1 '#(1 2) exchange: 1 with: 2'
has "$err" PrimitiveFailed
native 1 '{ 1. 2 } exchange: 1 with: 3'
native 1 "Object compile: 'forged <primitive: 900> <native: 5> ^ 1 / 0'. 1 forged"
has "$err" ZeroDivide

run 1 --native missing.so -e 1
has "$err" 'missing.so: cannot load this library'

is "$("$3" '5 €')" '2 more bytes than characters'
