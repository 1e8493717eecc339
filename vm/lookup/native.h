// Native methods. Each is an ordinary method with generated source, whose primitive calls the C
// function that its pragma numbers. So it survives recompilation, and traces can show it.
#pragma once

#include "bytecode/code.h"
#include "facet/native.h"
#include "runtime/library.h"

typedef struct {
  FacetNative *function;
  unsigned argument_count;
} NativeFunction;

typedef struct {
  Libraries libraries;
  VECTOR(NativeFunction) functions;
  Buffer class_name, selector, mangled; // scratch space
} Natives;

// Asks the libraries for a method that the class lacks, and puts it in the class. NULL if none
// has it.
Code *native_find(Vm *vm, Class *class, Value selector);

void natives_destroy(Natives *natives);
