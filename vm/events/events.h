// Rare runtime events and their listeners, present in every variant. Listeners run inside the VM
// and must not run Smalltalk code.
#pragma once

#include "object/value.h"
#include "support/vector.h"

typedef enum {
  EVENT_GC_CYCLE_START,
  EVENT_LOCAL_GC_START,
  EVENT_LOCAL_GC_END,
  EVENT_GLOBAL_GC_START,
  EVENT_GLOBAL_GC_END,
  EVENT_GC_CYCLE_END,
  EVENT_CODE_CREATED, // the subject is a new method or block
  EVENT_KIND_COUNT
} EventKind;

typedef void (*Listener)(Vm *vm, EventKind kind, Value subject);

typedef struct {
  VECTOR(Listener) listeners[EVENT_KIND_COUNT];
} Events;

static inline void events_listen(Events *events, EventKind kind, Listener listener) {
  VECTOR_PUSH(events->listeners[kind], listener);
}

static inline void events_emit(const Events *events, Vm *vm, EventKind kind, Value subject) {
  VECTOR_EACH (listener, events->listeners[kind])
    (*listener)(vm, kind, subject);
}

static inline void events_destroy(Events *events) {
  for (size_t kind = 0; kind < EVENT_KIND_COUNT; kind++)
    free(events->listeners[kind].items);
}
