#include "interpreter/fiber.h"

#ifdef FACET_SANITIZED
#include <sanitizer/asan_interface.h>
#else
#define ASAN_UNPOISON_MEMORY_REGION(start, size)
#endif

#include "interpreter/interpreter.h"
#include "runtime/vm.h"
#include "support/pages.h"

// One mapping holds both stacks. The value stack grows up from its middle and the native stack
// down, so a shallow fiber touches two pages.
#define STACK_BYTES (48 * MIB)
#define RESERVE_BYTES (4 * MIB) // for handling an overflow
#define MARGIN_BYTES (4 * MIB)  // for one frame of any size, and for C code
#define HALF_BYTES (STACK_BYTES + RESERVE_BYTES + MARGIN_BYTES)

// How far the touched limit runs ahead, and what a send may write above its frame.
enum { TOUCH_STEP = 256, SEND_SLACK = 4 * FRAME_HEADER_SIZE + 2 * (MAX_ARGUMENTS + 1) };

// In switch_*.S. A new stack starts by calling `start(vm)`.
void facet_switch_stack(void **save, void *pointer);
void *facet_prepare_stack(void *top, void (*start)(Vm *), Vm *vm);

// To the host if `fiber` is NULL. AddressSanitizer must know which stack is in use.
static void switch_stack(Fibers *fibers, void **save, const Fiber *fiber) {
#ifdef FACET_SANITIZED
  static _Thread_local void *frames;
  bool from_host = save == &fibers->host_pointer;
  __sanitizer_start_switch_fiber(&frames,
                                 fiber ? (char *)fiber->stack - HALF_BYTES : fibers->host_bottom,
                                 fiber ? HALF_BYTES : fibers->host_size);
  __sanitizer_finish_switch_fiber(frames, from_host ? &fibers->host_bottom : NULL,
                                  from_host ? &fibers->host_size : NULL);
#endif
  facet_switch_stack(save, fiber ? fiber->native_pointer : fibers->host_pointer);
}

static size_t usable_bytes(const Fiber *fiber) {
  return STACK_BYTES + (fiber->overflowed ? RESERVE_BYTES : 0);
}
static Value *value_limit(const Fiber *fiber) {
  return fiber->stack + usable_bytes(fiber) / sizeof(Value);
}
static uintptr_t native_limit(const Fiber *fiber) {
  return (uintptr_t)fiber->stack - usable_bytes(fiber);
}

void fiber_update_limits(Vm *vm) {
  const Fiber *fiber = vm->fibers.current;
  if (!fiber)
    return;
  Value *limit =
      fiber->touched_limit < value_limit(fiber) ? fiber->touched_limit : value_limit(fiber);
  vm->fibers.frame_limit = (uintptr_t)limit;
  vm->stack_limit = hooks_divert_polls(&vm->hooks) ? 0 : (uintptr_t)limit;
  vm->native_limit = native_limit(fiber);
  if (vm->interrupts)
    vm_interrupt(vm, 0);
}

void fiber_touch(Vm *vm, Value *frame) {
  Fiber *fiber = vm->fibers.current;
  if (frame > fiber->touched_limit)
    fiber->touched_limit = frame + TOUCH_STEP;
}

bool fiber_check_overflow(Vm *vm, Value *frame) {
  Fiber *fiber = vm->fibers.current;
  fiber_touch(vm, frame);
  // Compiled code deoptimizes at the native limit, so the interpreter must see it sooner.
  bool overflow = frame > value_limit(fiber) ||
                  (uintptr_t)__builtin_frame_address(0) < native_limit(fiber) + MIB;
  if (overflow && fiber->overflowed) {
    vm_report(vm, "the stack overflowed again while a stack overflow was being handled\n");
    fiber_return_to_host(vm, FACET_ERROR);
  }
  fiber->overflowed |= overflow;
  fiber_update_limits(vm);
  return overflow;
}

void fiber_note_unwinding(Vm *vm, const Value *frame, const void *native) {
  Fiber *fiber = vm->fibers.current;
  if (!fiber->overflowed)
    return;
  size_t values = (size_t)(frame - fiber->stack) * sizeof(Value);
  fiber->overflowed =
      size_max(values, (uintptr_t)fiber->stack - (uintptr_t)native) > STACK_BYTES - 2 * MIB;
  fiber_update_limits(vm);
}

static void announce(Vm *vm, EventKind kind, const Fiber *fiber) {
  events_emit(&vm->events, vm, kind, small_integer(fiber->number));
}

static void release(Vm *vm, Fiber *fiber) {
  if (fiber->started)
    announce(vm, EVENT_PROCESS_END, fiber);
  announce(vm, EVENT_PROCESS_DESTROY, fiber);
  vm->fibers.all.items[fiber->number] = NULL;
  if (fiber->number != MAIN_FIBER)
    VECTOR_PUSH(vm->fibers.free_numbers, fiber->number);
  // Its frames never returned, and the next user of these addresses must not find their red zones.
  ASAN_UNPOISON_MEMORY_REGION(fiber->native_pointer,
                              (size_t)((char *)fiber->stack - (char *)fiber->native_pointer));
  pages_release((char *)fiber->stack - HALF_BYTES, 2 * HALF_BYTES);
  free(fiber);
}

static void arrive(Vm *vm) {
  if (vm->fibers.ended)
    release(vm, vm->fibers.ended);
  vm->fibers.ended = NULL;
  vm->running = vm->fibers.current->saved;
  fiber_update_limits(vm);
}

static void start_fiber(Vm *vm) {
  arrive(vm);
  if (!vm->fibers.current->started)
    announce(vm, EVENT_PROCESS_STARTED, vm->fibers.current);
  vm->fibers.current->started = true;
  Value *stack = vm->fibers.current->stack;
  vm->fibers.result = interpreter_call(vm, as_code(stack[0]), &stack[1]);
  fiber_return_to_host(vm, FACET_OK);
}

static void prepare(Vm *vm, Fiber *fiber, Code *method, Value receiver) {
  fiber->stack[0] = code_value(method);
  fiber->stack[1] = receiver;
  fiber->saved = (Execution){.top = fiber->stack + 2};
  fiber->overflowed = false;
  fiber->native_pointer = facet_prepare_stack(fiber->stack, start_fiber, vm);
}

Fiber *fiber_new(Vm *vm, Code *method, Value receiver) {
  char *memory = pages_reserve(2 * HALF_BYTES);
  if (!memory)
    return NULL;
  Fibers *fibers = &vm->fibers;
  Fiber *fiber = allocate_zeroed(1, sizeof(Fiber));
  fiber->stack = (Value *)(memory + HALF_BYTES);
  fiber->touched_limit = fiber->stack + TOUCH_STEP;
  if (fibers->free_numbers.count == 0) {
    VECTOR_PUSH(fibers->free_numbers, (uint32_t)fibers->all.count);
    VECTOR_PUSH(fibers->all, NULL);
  }
  fiber->number = fibers->free_numbers.items[--fibers->free_numbers.count];
  fibers->all.items[fiber->number] = fiber;
  prepare(vm, fiber, method, receiver);
  announce(vm, EVENT_PROCESS_CREATED, fiber);
  return fiber;
}

void fiber_switch(Vm *vm, Fiber *fiber, bool ending) {
  Fiber *previous = vm->fibers.current;
  previous->saved = vm->running;
  vm->fibers.current = fiber;
  vm->fibers.ended = ending ? previous : NULL;
  switch_stack(&vm->fibers, &previous->native_pointer, fiber);
  arrive(vm);
}

FacetResult fiber_run_main(Vm *vm, Code *method, Value receiver, Value *result) {
  Fibers *fibers = &vm->fibers;
  if (fibers->all.count > 0) {
    prepare(vm, fibers->all.items[MAIN_FIBER], method, receiver);
  } else if (!fiber_new(vm, method, receiver)) {
    vm_report(vm, "cannot reserve address space for a stack\n");
    return FACET_ERROR;
  }
  Fiber *main = fibers->all.items[MAIN_FIBER];
  fibers->current = main;
  fibers->result = NIL;
  switch_stack(fibers, &fibers->host_pointer, main);
  Fiber *last = fibers->current;
  fibers->current = NULL;
  if (last != main)
    release(vm, last);
  main->saved = (Execution){.top = main->stack};
  *result = fibers->result;
  return fibers->outcome;
}

void fiber_return_to_host(Vm *vm, FacetResult outcome) {
  vm->fibers.outcome = outcome;
  switch_stack(&vm->fibers, &vm->fibers.current->native_pointer, NULL);
  abort();
}

const Execution *fiber_execution(const Vm *vm, const Fiber *fiber) {
  return fiber == vm->fibers.current ? &vm->running : &fiber->saved;
}

static void clear_stale_slots(Vm *vm, Fiber *fiber, Value *top) {
  Value *end = fiber->touched_limit + vm->largest_frame + SEND_SLACK;
  for (Value *slot = top; slot < end; slot++)
    if (*slot)
      *slot = NULL; // reading first leaves untouched pages untouched
  fiber->touched_limit = top + TOUCH_STEP;
}

void fibers_visit(Vm *vm, Visitor *visitor) {
  VECTOR_EACH (entry, vm->fibers.all) {
    Fiber *fiber = *entry;
    if (!fiber)
      continue;
    const Execution *execution = fiber_execution(vm, fiber);
    for (Value *slot = fiber->stack; slot < execution->top; slot++)
      visit(visitor, slot);
    clear_stale_slots(vm, fiber, execution->top);
    jit_visit_frames(vm, execution->native_exit, visitor);
  }
  fiber_update_limits(vm);
}

void fibers_announce_walk(Vm *vm) {
  VECTOR_EACH (fiber, vm->fibers.all)
    if (*fiber && *fiber != vm->fibers.current)
      announce(vm, EVENT_PROCESS_WALK, *fiber);
}

void fibers_destroy(Vm *vm) {
  VECTOR_EACH (fiber, vm->fibers.all)
    if (*fiber)
      release(vm, *fiber);
  free(vm->fibers.all.items);
  free(vm->fibers.free_numbers.items);
  vm->fibers = (Fibers){0};
}
