// The microbenchmarks of the VM's internals. Each makes a VM of its own.
#pragma once

#include "facet/values.h"
#include "micro.h"
#include "runtime/vm.h"

enum { BATCH = 1024 };

void register_memory_benchmarks(void);
void register_execution_benchmarks(void);

Vm *start_vm(void);

// Ends the program if the Smalltalk source fails.
Value result_of(Vm *vm, const char *source);
