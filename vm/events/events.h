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

  // The subject is a method or a block.
  EVENT_CODE_CREATED,
  EVENT_PROFILE_FULL, // one of its sites has seen more classes than its cache can hold
  EVENT_COMPILED,
  EVENT_DEOPTIMIZED,
  EVENT_NATIVE_FOUND,
  EVENT_NATIVE_REGISTERED,

  // The subject is a class object.
  EVENT_CLASS_LOAD,
  EVENT_CLASS_PREINITIALIZE,
  EVENT_CLASS_INITIALIZE,
  EVENT_CLASS_UNLOAD, // in the middle of a collection: listeners must not allocate

  // The subject is the number of a fiber.
  EVENT_PROCESS_CREATED,
  EVENT_PROCESS_STARTED,
  EVENT_PROCESS_END,
  EVENT_PROCESS_DESTROY,
  EVENT_PROCESS_WALK, // it is suspended, and a collection has just been through its stack

  EVENT_CLASS_UNLOADING_START, // compiled code must let go of the classes that it uses
  EVENT_CLASS_UNLOADING_END,
  EVENT_CHECKPOINT,
  EVENT_RESTORE,
  EVENT_VM_END,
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
