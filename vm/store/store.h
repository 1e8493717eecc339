// The store is an indexed file of compiled classes and methods. The kernel is compiled into one
// at build time and embedded in the binary; each class and method becomes an object only when it
// is first looked up.
#pragma once

#include "bytecode/code.h"

extern const uint8_t embedded_kernel[];

// Serializes every class of the VM with all its methods. The result depends on nothing else.
void store_write(Vm *vm, Buffer *out);

uint32_t store_kernel_checksum(const Vm *vm);

// Each answers NULL if the store has no such thing.
Class *store_load_class(Vm *vm, Value name);
Code *store_load_method(Vm *vm, Class *class, Value selector);

// Afterwards the class's method table is complete, also if a method cache supplies it.
void store_load_all_methods(Vm *vm, Class *class);
void store_load_all_classes(Vm *vm);

// Loads the class, those that inherit from it, and all their methods.
void store_load_subclasses(Vm *vm, const Class *class);
