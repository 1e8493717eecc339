// Passes the core's events on to the public hooks.
#include "hooks/state.h"

typedef enum {
  ABOUT_NOTHING,
  ABOUT_HEAP,
  ABOUT_CLASS,
  ABOUT_PROCESS,
  ABOUT_CODE,
  ABOUT_NATIVE
} Subject;

// `at_once` is for the events that occur where callbacks can run.
static const struct {
  FacetEventKind kind;
  Subject subject;
  bool at_once;
} translations[EVENT_KIND_COUNT] = {
    [EVENT_GC_CYCLE_START] = {FACET_EVENT_GC_CYCLE_START, ABOUT_HEAP, true},
    [EVENT_LOCAL_GC_START] = {FACET_EVENT_LOCAL_GC_START, ABOUT_HEAP, true},
    [EVENT_LOCAL_GC_END] = {FACET_EVENT_LOCAL_GC_END, ABOUT_HEAP, true},
    [EVENT_GLOBAL_GC_START] = {FACET_EVENT_GLOBAL_GC_START, ABOUT_HEAP, true},
    [EVENT_GLOBAL_GC_END] = {FACET_EVENT_GLOBAL_GC_END, ABOUT_HEAP, true},
    [EVENT_GC_CYCLE_END] = {FACET_EVENT_GC_CYCLE_END, ABOUT_HEAP, true},
    [EVENT_CODE_CREATED] = {FACET_EVENT_METHOD_INITIALIZE, ABOUT_CODE, false},
    [EVENT_PROFILE_FULL] = {FACET_EVENT_PROFILE_BUFFER_FULL, ABOUT_CODE, false},
    [EVENT_COMPILED] = {FACET_EVENT_COMPILATION, ABOUT_CODE, false},
    [EVENT_DEOPTIMIZED] = {FACET_EVENT_DEOPTIMIZATION, ABOUT_CODE, false},
    [EVENT_NATIVE_FOUND] = {FACET_EVENT_NATIVE_LOOKUP, ABOUT_NATIVE, false},
    [EVENT_NATIVE_REGISTERED] = {FACET_EVENT_NATIVE_REGISTERED, ABOUT_CODE, false},
    [EVENT_CLASS_LOAD] = {FACET_EVENT_CLASS_LOAD, ABOUT_CLASS, false},
    [EVENT_CLASS_PREINITIALIZE] = {FACET_EVENT_CLASS_PREINITIALIZE, ABOUT_CLASS, false},
    [EVENT_CLASS_INITIALIZE] = {FACET_EVENT_CLASS_INITIALIZE, ABOUT_CLASS, false},
    [EVENT_CLASS_UNLOADING_START] = {FACET_EVENT_COMPILATION_INTERRUPTED, ABOUT_NOTHING, false},
    [EVENT_PROCESS_CREATED] = {FACET_EVENT_PROCESS_CREATED, ABOUT_PROCESS, false},
    [EVENT_PROCESS_STARTED] = {FACET_EVENT_PROCESS_STARTED, ABOUT_PROCESS, false},
    [EVENT_PROCESS_END] = {FACET_EVENT_PROCESS_END, ABOUT_PROCESS, false},
    [EVENT_PROCESS_DESTROY] = {FACET_EVENT_PROCESS_DESTROY, ABOUT_PROCESS, false},
    [EVENT_PROCESS_WALK] = {FACET_EVENT_PROCESS_WALK, ABOUT_PROCESS, true},
    [EVENT_CHECKPOINT] = {FACET_EVENT_CHECKPOINT, ABOUT_NOTHING, true},
    [EVENT_RESTORE] = {FACET_EVENT_RESTORE, ABOUT_NOTHING, true},
    [EVENT_VM_END] = {FACET_EVENT_VM_END, ABOUT_NOTHING, true},
};

static void translate(Vm *vm, EventKind kind, Value subject) {
  FacetEvent event = {.kind = translations[kind].kind, .process = running_process(vm)};
  switch (translations[kind].subject) {
  case ABOUT_NOTHING:
    break;
  case ABOUT_HEAP:
    event.bytes = heap_tenured_bytes(&vm->heap);
    break;
  case ABOUT_CLASS:
    event.object = subject;
    break;
  case ABOUT_PROCESS:
    event.process = (unsigned)small_integer_value(subject);
    break;
  case ABOUT_NATIVE:
    if (hooks_want(&vm->hooks, event.kind))
      event.name = arena_copy_text(&vm->hooks.state->texts, text_of(vm->natives.mangled.items));
    event.method = subject;
    break;
  case ABOUT_CODE:
    event.method = subject;
    break;
  }
  (translations[kind].at_once ? hooks_deliver : hooks_defer)(vm, &event);
}

static void on_code_created(Vm *vm, EventKind kind, Value code) {
  observe_new_code(vm, as_code(code));
}

static void on_process_end(Vm *vm, EventKind kind, Value number) {
  debugging_process_ended(vm, (uint32_t)small_integer_value(number));
}

void hooks_listen_to_runtime(Vm *vm) {
  events_listen(&vm->events, EVENT_CODE_CREATED, on_code_created);
  events_listen(&vm->events, EVENT_PROCESS_END, on_process_end);
  for (EventKind kind = 0; kind < EVENT_KIND_COUNT; kind++)
    if (translations[kind].kind)
      events_listen(&vm->events, kind, translate);
}
