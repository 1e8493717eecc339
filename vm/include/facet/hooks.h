// Hooks: callbacks for the VM's execution events, in the variants that have them.
//
// An event is available, hooked or disabled. The JIT leaves out an event's code only after it has
// disabled the event, so register before the program gets hot: registering for a disabled event
// is refused, never accepted and then silent.
#pragma once

#include "facet/values.h"

#define FACET_EVENTS(X)                                                                            \
  X(METHOD_ENTER, "method-enter")                                                                  \
  X(METHOD_RETURN, "method-return")                                                                \
  X(OBJECT_ALLOCATE, "object-allocate")                                                            \
  X(GC_CYCLE_START, "gc-cycle-start")                                                              \
  X(LOCAL_GC_START, "local-gc-start")                                                              \
  X(LOCAL_GC_END, "local-gc-end")                                                                  \
  X(GLOBAL_GC_START, "global-gc-start")                                                            \
  X(GLOBAL_GC_END, "global-gc-end")                                                                \
  X(GC_CYCLE_END, "gc-cycle-end")

typedef enum {
#define X(name, text) FACET_EVENT_##name,
  FACET_EVENTS(X)
#undef X
      FACET_EVENT_COUNT
} FacetEventKind;

// Method events are for methods, not blocks, and not for a primitive that succeeds. Allocations
// are those of basicNew, basicNew:, shallowCopy and brace arrays.
typedef struct {
  FacetEventKind kind;
  FacetValue method; // of a method event
  FacetValue value;  // the receiver on entry, the result on return, the object allocated
  bool unwound;      // the method is left by a non-local return or an exception
  size_t bytes; // the size of the object allocated; in use outside the nursery for a collection
} FacetEvent;

// It may register, unregister and call the functions below, but must not run Smalltalk code.
typedef void (*FacetCallback)(FacetVm *vm, const FacetEvent *event, void *context);

// Each answers 0 on success. Registering fails if the event is disabled, and unregistering if
// there is no such registration. Disabling fails if the event is hooked.
int facet_hook_register(FacetVm *vm, FacetEventKind kind, FacetCallback callback, void *context);
int facet_hook_unregister(FacetVm *vm, FacetEventKind kind, FacetCallback callback, void *context);
int facet_hook_disable(FacetVm *vm, FacetEventKind kind);

const char *facet_event_name(FacetEventKind kind);
