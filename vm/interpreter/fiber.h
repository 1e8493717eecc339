// A fiber is the machinery of one Smalltalk Process: a value stack and a native stack, reserved
// lazily and never moved. The VM only switches between fibers; scheduling is Smalltalk code.
//
// Registers may hold stale values, but never ones that a collection has missed: each collection
// updates a stack up to its top and clears what was touched above that.
#pragma once

#include "bytecode/code.h"
#include "facet/facet.h"

// Where a fiber is, whenever C code other than the dispatch loop runs.
typedef struct {
  void **native_exit; // the return address of the topmost compiled frame's call, or NULL
  Value *frame;       // the topmost interpreted frame
  Instruction *pc;
  Value *top; // of the value stack
} Execution;

typedef struct {
  Execution saved;      // while another fiber runs
  void *native_pointer; // likewise
  Value *stack;
  Value *touched_limit; // no frame has started above this since the last collection
  bool overflowed;      // it may use its reserve, to handle the error
  bool started;
  uint32_t number;
} Fiber;

typedef struct {
  VECTOR(Fiber *) all; // by number; NULL where one has ended
  VECTOR(uint32_t) free_numbers;
  Fiber *current;        // NULL while the host runs
  Fiber *ended;          // its stacks are released once another fiber runs
  uintptr_t frame_limit; // what `stack_limit` is unless an interrupt or a hook has moved it
  void *host_pointer;
  const void *host_bottom; // with the next, its stack, for AddressSanitizer
  size_t host_size;
  FacetResult outcome;
  Value result;
} Fibers;

enum { MAIN_FIBER = 0 };

// A fiber that will run a unary method when it is first switched to. NULL without memory.
Fiber *fiber_new(Vm *vm, Code *method, Value receiver);

// Returns when some fiber switches back. If `ending`, it never does.
void fiber_switch(Vm *vm, Fiber *fiber, bool ending);

FacetResult fiber_run_main(Vm *vm, Code *method, Value receiver, Value *result);
_Noreturn void fiber_return_to_host(Vm *vm, FacetResult outcome);

// Lets frames start up to `frame`, without checking for overflow.
void fiber_touch(Vm *vm, Value *frame);

// Whether the current fiber has just run out of stack. It then gets its reserve.
bool fiber_check_overflow(Vm *vm, Value *frame);

// Takes the reserve back if unwinding to `frame` and `native` has made enough room.
void fiber_note_unwinding(Vm *vm, const Value *frame, const void *native);

// Sets the limits that calls and loops poll.
void fiber_update_limits(Vm *vm);

const Execution *fiber_execution(const Vm *vm, const Fiber *fiber);
void fibers_visit(Vm *vm, Visitor *visitor);

// Tells the listeners of each suspended fiber.
void fibers_announce_walk(Vm *vm);
void fibers_destroy(Vm *vm);
