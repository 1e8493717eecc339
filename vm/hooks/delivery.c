// Calling the callbacks. Deliveries never nest: an event that a callback causes waits its turn.
#include "hooks/state.h"

// A callback that registers during a delivery gets the next event, not this one.
static void call_back(Vm *vm, HookState *state, const FacetEvent *event) {
  state->current = event;
  for (size_t i = 0, count = state->registrations[event->kind].count; i < count; i++) {
    Registration registration = state->registrations[event->kind].items[i];
    if (registration.callback)
      registration.callback(vm, event, registration.context);
  }
  state->current = NULL;
}

bool hooks_are_delivering(const Vm *vm) {
  return vm->hooks.state->current != NULL;
}

void hooks_update_polling(Vm *vm) {
  vm->hooks.has_waiting_events = vm->hooks.state->queue.count > 0;
  fiber_update_limits(vm);
}

void hooks_flush(Vm *vm) {
  HookState *state = vm->hooks.state;
  if (state->queue.count == 0 || state->current)
    return;
  for (size_t i = 0; i < state->queue.count; i++) {
    FacetEvent event = state->queue.items[i];
    call_back(vm, state, &event);
  }
  state->queue.count = 0;
  arena_free(&state->texts);
  hooks_update_polling(vm);
}

void hooks_deliver(Vm *vm, const FacetEvent *event) {
  hooks_flush(vm);
  if (hooks_want(&vm->hooks, event->kind))
    call_back(vm, vm->hooks.state, event);
}

void hooks_defer(Vm *vm, const FacetEvent *event) {
  if (!hooks_want(&vm->hooks, event->kind))
    return;
  VECTOR_PUSH(vm->hooks.state->queue, *event);
  hooks_update_polling(vm);
}

// The most frequent event has a short way for its usual case.
void hooks_fire_entry(Vm *vm, const Code *method, Value receiver) {
  HookState *state = vm->hooks.state;
  const Registration *first = state->registrations[FACET_EVENT_METHOD_ENTER].items;
  state->entry.process = vm->fibers.current->number;
  state->entry.method = code_value(method);
  state->entry.object = receiver;
  if (hooks_have_waiting_events(&vm->hooks) ||
      UNLIKELY(state->registrations[FACET_EVENT_METHOD_ENTER].count != 1)) {
    hooks_deliver(vm, &state->entry);
    return;
  }
  state->current = &state->entry;
  first->callback(vm, &state->entry, first->context);
  state->current = NULL;
}

void hooks_fire(Vm *vm, FacetEventKind kind, const Code *method, Value value) {
  HookState *state = vm->hooks.state;
  if (hooks_have_waiting_events(&vm->hooks))
    hooks_flush(vm);
  FacetEvent event = {.kind = kind, .process = running_process(vm), .method = code_value(method)};
  *(kind == FACET_EVENT_METHOD_RETURN ? &event.value : &event.object) = value;
  if (kind == FACET_EVENT_OBJECT_ALLOCATE)
    event.bytes = footprint_words(object_slot_count(value)) * WORD_SIZE;
  call_back(vm, state, &event);
}

static bool is_same_frame(const Frame *a, const Frame *b) {
  return a->registers ? a->registers == b->registers
                      : !b->registers && a->native == b->native && a->inlined == b->inlined;
}

// Each callback sees the stack from the frame that is being left.
void hooks_frames_unwound(Vm *vm, const Frame *last, Value value) {
  HookState *state = vm->hooks.state;
  if (!hooks_want(&vm->hooks, FACET_EVENT_METHOD_RETURN) && state->debugging.frames.count == 0)
    return;
  hooks_flush(vm);
  size_t height = state->debugging.frames.count ? facet_stack_depth(vm) : 0;
  Frame frame;
  bool more = frame_first(vm, &frame);
  for (size_t depth = 0; more; depth++) {
    more = !is_same_frame(&frame, last);
    Value result = more ? NIL : value;
    if (height > depth)
      debugging_frame_left(vm, depth, height - depth - 1, result, true);
    state->hidden_frames = depth;
    if (frame.code->observed)
      hooks_deliver(vm, &(FacetEvent){.kind = FACET_EVENT_METHOD_RETURN,
                                      .process = running_process(vm),
                                      .method = code_value(frame.code),
                                      .value = result,
                                      .unwound = true});
    state->hidden_frames = 0;
    more = more && frame_next(vm, &frame);
  }
}
