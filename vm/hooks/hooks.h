// The hooks axis as the core sees it. An unused hook costs the interpreter next to nothing: method
// entry rides on the poll's slow path, and returns get another handler only while observed.
#pragma once

#include "facet/hooks.h"
#include "interpreter/frame.h"

#if FACET_HOOKS

typedef struct {
  FacetCallback callback; // NULL once unregistered
  void *context;
} Registration;

typedef struct {
  uint32_t hooked, disabled; // a bit for each event
  VECTOR(Registration) registrations[FACET_EVENT_COUNT];
} Hooks;

void hooks_init(Vm *vm);
void hooks_destroy(Vm *vm);
void hooks_fire(Vm *vm, FacetEventKind kind, const Code *method, Value value);
void hooks_frames_unwound(Vm *vm, const Frame *last, Value value);

// For the JIT: whether it may leave out the event's code, now and for ever.
static inline bool hooks_rule_out(Vm *vm, FacetEventKind kind) {
  return facet_hook_disable(vm, kind) == 0;
}

static inline bool hooks_want(const Hooks *hooks, FacetEventKind kind) {
  return UNLIKELY(hooks->hooked >> kind & 1);
}

#else

typedef struct {
} Hooks;

static inline void hooks_init(Vm *vm) {}
static inline void hooks_destroy(Vm *vm) {}
static inline void hooks_fire(Vm *vm, FacetEventKind kind, const Code *method, Value value) {}
static inline void hooks_frames_unwound(Vm *vm, const Frame *last, Value value) {}
static inline bool hooks_rule_out(Vm *vm, FacetEventKind kind) {
  return true;
}
static inline bool hooks_want(const Hooks *hooks, FacetEventKind kind) {
  return false;
}

#endif

static inline bool hooks_want_method_entry(const Hooks *hooks) {
  return hooks_want(hooks, FACET_EVENT_METHOD_ENTER);
}

static inline void hooks_method_entered(Vm *vm, const Hooks *hooks, const Code *code,
                                        Value receiver) {
  if (hooks_want_method_entry(hooks) && !code_is_block(code))
    hooks_fire(vm, FACET_EVENT_METHOD_ENTER, code, receiver);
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
