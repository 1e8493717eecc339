// The state of one VM, and the services that tie its modules together: collection with all roots,
// interrupts, output, and calls from C into Smalltalk.
#pragma once

#include <gmp.h>
#include <stdatomic.h>

#include "events/events.h"
#include "facet/facet.h"
#include "hooks/hooks.h"
#include "interpreter/fiber.h"
#include "jit/jit.h"
#include "lookup/lookup.h"
#include "lookup/native.h"
#include "memo/memo.h"
#include "object/string.h"
#include "support/alarm.h"
#include "support/clock.h"

enum { INTERRUPT_TIMER = 1, INTERRUPT_OUT_OF_MEMORY = 2 };

struct FacetVm {
  JitState jit; // first, because the machine-code stubs know its offsets
  Execution running;
  // Calls and loops poll these. An interrupt moves them so that the next poll fails.
  _Atomic(uintptr_t) stack_limit, native_limit;
  Heap heap;
  Code *forwarded; // see primitives/primitive.h
  atomic_uint interrupts;
  Fibers fibers;
  uint32_t largest_frame;
  ClassTable classes, unloaded_classes; // the second only during a collection
  bool keeps_classes;                   // this collection must not unload any
  VECTOR(ClassIndex) free_class_indexes;
  Table globals, script_variables;
  SymbolTable symbols;
  const uint8_t *store; // NULL while the kernel is being compiled
  Table stored_classes; // the kernel's own bindings of those read from the store so far
  ValueVector handles;  // roots for C code that runs Smalltalk
  Events events;
  Memo memo;
  MethodCache *method_cache; // or NULL
  struct {
    uint64_t compiled_methods, cached_methods, saved_lookups;
  } counts;
  Hooks hooks;
  Natives natives;
  struct Regex *regexes;           // see primitives/regex.h
  unsigned performs_in_chain;      // see primitives/control.c
  mpz_t large_result;              // of integer primitives
  uint64_t scanned_for_raw_fields; // bytes
  Buffer host_text;                // what the public API last answered
  FacetOptions options;
  int exit_status;
  bool finished, lost_output;
  bool had_timer; // before a checkpoint
  Alarm *timer;   // made at first use
  Lookup lookup;
};

// `store` is the compiled kernel, or NULL for an empty VM in which to compile it.
Vm *vm_new(const FacetOptions *options, const uint8_t *store);
void vm_free(Vm *vm);

// Only at a safepoint: `running.top` covers all live registers.
void vm_collect(Vm *vm, CollectionKind kind);

static inline void vm_collect_if_due(Vm *vm) {
  if (UNLIKELY(vm->heap.collection_due))
    vm_collect(vm, heap_due_collection(&vm->heap));
}

void vm_replace_references(Vm *vm, Replacement *replacements, size_t count);

// Any thread may call this.
void vm_interrupt(Vm *vm, unsigned interrupt);

// Raises INTERRUPT_TIMER after so long, in place of an earlier request. Zero cancels.
bool vm_set_timer(Vm *vm, uint64_t nanoseconds);

void vm_write(Vm *vm, FacetStream stream, Text text);
void vm_report(Vm *vm, const char *format, ...) PRINTF_LIKE(2, 3);

// Whether the host, and not a native method or a callback, is calling. If not, it reports that
// the public function of this name is forbidden.
bool vm_is_idle(Vm *vm, const char *function);

// Runs a method, or sends a unary message, from the host. `result` may be NULL.
FacetResult vm_run(Vm *vm, Code *method, Value receiver, Value *result);
FacetResult vm_send(Vm *vm, Value receiver, const char *selector, Value *result);
