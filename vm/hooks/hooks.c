#include "hooks/hooks.h"

#include "interpreter/prepare.h"
#include "runtime/vm.h"

static const FacetEventKind collection_events[] = {
    [EVENT_GC_CYCLE_START] = FACET_EVENT_GC_CYCLE_START,
    [EVENT_LOCAL_GC_START] = FACET_EVENT_LOCAL_GC_START,
    [EVENT_LOCAL_GC_END] = FACET_EVENT_LOCAL_GC_END,
    [EVENT_GLOBAL_GC_START] = FACET_EVENT_GLOBAL_GC_START,
    [EVENT_GLOBAL_GC_END] = FACET_EVENT_GLOBAL_GC_END,
    [EVENT_GC_CYCLE_END] = FACET_EVENT_GC_CYCLE_END,
};

// By index, since a callback may register another.
static void deliver(Vm *vm, const FacetEvent *event) {
  for (size_t i = 0; i < vm->hooks.registrations[event->kind].count; i++) {
    Registration registration = vm->hooks.registrations[event->kind].items[i];
    if (registration.callback)
      registration.callback(vm, event, registration.context);
  }
}

void hooks_fire(Vm *vm, FacetEventKind kind, const Code *method, Value value) {
  size_t bytes = kind == FACET_EVENT_OBJECT_ALLOCATE
                     ? footprint_words(object_slot_count(value)) * WORD_SIZE
                     : 0;
  deliver(vm, &(FacetEvent){
                  .kind = kind, .method = code_value(method), .value = value, .bytes = bytes});
}

void hooks_frames_unwound(Vm *vm, const Frame *last, Value value) {
  if (!hooks_want(&vm->hooks, FACET_EVENT_METHOD_RETURN))
    return;
  Frame frame;
  for (bool more = frame_first(vm, &frame); more; more = frame_next(vm, &frame)) {
    bool is_last = frame.registers == last->registers && frame.native == last->native &&
                   frame.depth == last->depth;
    if (!code_is_block(frame.code))
      deliver(vm, &(FacetEvent){.kind = FACET_EVENT_METHOD_RETURN,
                                .method = code_value(frame.code),
                                .value = is_last ? value : NIL,
                                .unwound = true});
    if (is_last)
      return;
  }
}

static void on_collection(Vm *vm, EventKind kind, Value subject) {
  deliver(vm,
          &(FacetEvent){.kind = collection_events[kind], .bytes = heap_tenured_bytes(&vm->heap)});
}

static bool observes_methods(const Hooks *hooks) {
  return hooks_want(hooks, FACET_EVENT_METHOD_ENTER) ||
         hooks_want(hooks, FACET_EVENT_METHOD_RETURN);
}

static void update_observation(Vm *vm, EventKind kind, Value object) {
  if (!is_code(object) || code_is_block(as_code(object)) ||
      as_code(object)->observed == observes_methods(&vm->hooks))
    return;
  as_code(object)->observed = observes_methods(&vm->hooks);
  code_prepare(as_code(object));
}

static void registrations_changed(Vm *vm, FacetEventKind kind) {
  Hooks *hooks = &vm->hooks;
  bool observed = observes_methods(hooks);
  hooks->hooked &= ~(1U << kind);
  VECTOR_EACH (registration, hooks->registrations[kind])
    if (registration->callback)
      hooks->hooked |= 1U << kind;
  if (observed != observes_methods(hooks))
    VECTOR_EACH (object, vm->heap.pinned)
      update_observation(vm, EVENT_CODE_CREATED, *object);
  fiber_update_limits(vm);
}

static Registration *find_registration(Vm *vm, FacetEventKind kind, FacetCallback callback,
                                       void *context) {
  VECTOR_EACH (registration, vm->hooks.registrations[kind])
    if (registration->callback == callback && registration->context == context)
      return registration;
  return NULL;
}

int facet_hook_register(FacetVm *vm, FacetEventKind kind, FacetCallback callback, void *context) {
  if (kind >= FACET_EVENT_COUNT || !callback || vm->hooks.disabled >> kind & 1)
    return -1;
  Registration *vacant = find_registration(vm, kind, NULL, NULL);
  if (vacant)
    *vacant = (Registration){callback, context};
  else
    VECTOR_PUSH(vm->hooks.registrations[kind], (Registration){callback, context});
  registrations_changed(vm, kind);
  return 0;
}

int facet_hook_unregister(FacetVm *vm, FacetEventKind kind, FacetCallback callback, void *context) {
  Registration *registration =
      kind < FACET_EVENT_COUNT && callback ? find_registration(vm, kind, callback, context) : NULL;
  if (!registration)
    return -1;
  *registration = (Registration){0};
  registrations_changed(vm, kind);
  return 0;
}

int facet_hook_disable(FacetVm *vm, FacetEventKind kind) {
  if (kind >= FACET_EVENT_COUNT || hooks_want(&vm->hooks, kind))
    return -1;
  vm->hooks.disabled |= 1U << kind;
  return 0;
}

const char *facet_event_name(FacetEventKind kind) {
  static const char *const names[FACET_EVENT_COUNT] = {
#define X(name, text) text,
      FACET_EVENTS(X)
#undef X
  };
  return kind < FACET_EVENT_COUNT ? names[kind] : NULL;
}

void hooks_init(Vm *vm) {
  for (EventKind kind = 0; kind < COUNT_OF(collection_events); kind++)
    events_listen(&vm->events, kind, on_collection);
  events_listen(&vm->events, EVENT_CODE_CREATED, update_observation);
}

void hooks_destroy(Vm *vm) {
  for (size_t kind = 0; kind < FACET_EVENT_COUNT; kind++)
    free(vm->hooks.registrations[kind].items);
}
