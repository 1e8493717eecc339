// The hooks axis as the core sees it. An unused hook costs the interpreter next to nothing: method
// entry rides on the poll's slow path, and an instruction gets another handler only while observed.
// Callbacks run only where `vm->running` is up to date; other events wait in a queue until then.
#pragma once

#include "facet/hooks.h"
#include "interpreter/frame.h"

#if FACET_HOOKS

typedef struct {
  uint64_t hooked; // a bit for each event
  bool has_waiting_events;
  struct HookState *state;
} Hooks;

void hooks_init(Vm *vm);

// Starts the trace and the agents that the options name. False after reporting a failure.
bool hooks_start_tools(Vm *vm);
void hooks_destroy(Vm *vm);
void hooks_visit(Vm *vm, Visitor *visitor);
bool hooks_are_delivering(const Vm *vm);

// Delivers the events that wait.
void hooks_flush(Vm *vm);

// Each is for an event that is hooked: method-enter; and method-return, allocation, exception
// events and process-crash.
void hooks_fire_entry(Vm *vm, const Code *method, Value receiver);
void hooks_fire(Vm *vm, FacetEventKind kind, const Code *method, Value value);
void hooks_frames_unwound(Vm *vm, const Frame *last, Value value);

// Before an observed instruction of the innermost frame. True if a callback has popped frames, and
// the interpreter must go on from `vm->running`. A compiled frame is discarded for that.
bool hooks_observe_instruction(Vm *vm);

// Compiled code has reported this instruction, and is handing it to the interpreter. Or NULL.
void hooks_hand_over(Vm *vm, const Instruction *pc);

// For the JIT: whether it may leave out the event's code, until the event is reopened.
static inline bool hooks_rule_out(Vm *vm, FacetEventKind kind) {
  return facet_hook_disable(vm, kind) == 0;
}

// Likewise for all nine debugging events at once. If not, it compiles for full-speed debugging.
bool hooks_rule_out_debugging(Vm *vm);

static inline bool hooks_want(const Hooks *hooks, FacetEventKind kind) {
  return UNLIKELY(hooks->hooked >> kind & 1);
}

static inline bool hooks_have_waiting_events(const Hooks *hooks) {
  return UNLIKELY(hooks->has_waiting_events);
}

#else

typedef struct {
} Hooks;

static inline void hooks_init(Vm *vm) {}
static inline bool hooks_start_tools(Vm *vm) {
  return true;
}
static inline void hooks_destroy(Vm *vm) {}
static inline void hooks_visit(Vm *vm, Visitor *visitor) {}
static inline bool hooks_are_delivering(const Vm *vm) {
  return false;
}
static inline void hooks_flush(Vm *vm) {}
static inline void hooks_fire_entry(Vm *vm, const Code *method, Value receiver) {}
static inline void hooks_fire(Vm *vm, FacetEventKind kind, const Code *method, Value value) {}
static inline void hooks_frames_unwound(Vm *vm, const Frame *last, Value value) {}
static inline bool hooks_observe_instruction(Vm *vm) {
  return false;
}
static inline void hooks_hand_over(Vm *vm, const Instruction *pc) {}
static inline bool hooks_rule_out(Vm *vm, FacetEventKind kind) {
  return true;
}
static inline bool hooks_rule_out_debugging(Vm *vm) {
  return true;
}
static inline bool hooks_want(const Hooks *hooks, FacetEventKind kind) {
  return false;
}
static inline bool hooks_have_waiting_events(const Hooks *hooks) {
  return false;
}

#endif

// Whether every call and loop of the interpreter must poll.
static inline bool hooks_divert_polls(const Hooks *hooks) {
  return hooks_want(hooks, FACET_EVENT_METHOD_ENTER) || hooks_have_waiting_events(hooks);
}

static inline void hooks_method_entered(Vm *vm, const Hooks *hooks, const Code *code,
                                        Value receiver) {
  if (hooks_want(hooks, FACET_EVENT_METHOD_ENTER) && code->observed)
    hooks_fire_entry(vm, code, receiver);
}

static inline void hooks_method_returning(Vm *vm, const Hooks *hooks, const Code *code,
                                          Value result) {
  if (hooks_want(hooks, FACET_EVENT_METHOD_RETURN))
    hooks_fire(vm, FACET_EVENT_METHOD_RETURN, code, result);
}

static inline void hooks_allocated(Vm *vm, const Hooks *hooks, Value object) {
  if (hooks_want(hooks, FACET_EVENT_OBJECT_ALLOCATE))
    hooks_fire(vm, FACET_EVENT_OBJECT_ALLOCATE, NULL, object);
}
