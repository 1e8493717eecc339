// become: and a change of superclass can leave a running method or a closure with a self that is
// no longer a kind of the method's class. Such a class is marked, and from then on its code checks
// each access to an instance variable: one that the receiver lacks reads as nil, and ignores
// stores.
#pragma once

#include "bytecode/code.h"
#include "object/class.h"

// Before an object turns into an instance of `successor`; or with NULL, before some instances of
// `class` do.
void strays_foresee(Vm *vm, Value object, Class *class, const Class *successor);

static inline bool code_may_stray(const Code *code) {
  return code->holder && code->holder->has_strays;
}

Value stray_load(Vm *vm, Value object, size_t slot);
void stray_store(Vm *vm, Value object, size_t slot, Value value);
