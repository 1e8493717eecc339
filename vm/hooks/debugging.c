// The nine debugging events: what a debugger can ask for, and what happens before an observed
// instruction. Only the interpreter pops frames; compiled code hands its frame over first.
#include "hooks/state.h"
#include "interpreter/prepare.h"
#include "object/binding.h"

static int set_point(Vm *vm, const char *function, Point wanted, bool on) {
  Debugging *debugging = &vm->hooks.state->debugging;
  size_t count = debugging->points.count;
  VECTOR_KEEP(debugging->points, point,
              point->kind != wanted.kind || point->line != wanted.line ||
                  point->place != wanted.place || point->name != wanted.name);
  if (!on && count == debugging->points.count)
    return hooks_refuse(vm, function, "this is not set");
  if (on)
    VECTOR_PUSH(debugging->points, wanted);
  observe_all_code(vm);
  return 0;
}

static Value symbol_or_nil(Vm *vm, const char *name) {
  return name ? symbol_named(vm, name) : NIL;
}

int facet_breakpoint(FacetVm *vm, const char *place, unsigned line, bool on) {
  if (!place || (line == 0 && !strstr(place, ">>")))
    return hooks_refuse(vm, __func__, "a breakpoint needs a method, or a file and a line");
  return set_point(vm, __func__, (Point){POINT_BREAK, line, symbol_named(vm, place), NIL}, on);
}

int facet_watch_field(FacetVm *vm, const char *class_name, const char *name, bool on) {
  return set_point(vm, __func__,
                   (Point){POINT_FIELD, 0, symbol_or_nil(vm, class_name), symbol_or_nil(vm, name)},
                   on);
}

int facet_watch_static(FacetVm *vm, const char *name, bool on) {
  return set_point(vm, __func__, (Point){POINT_STATIC, 0, NIL, symbol_or_nil(vm, name)}, on);
}

int facet_single_step(FacetVm *vm, bool on) {
  if (vm->hooks.state->debugging.stepping != on) {
    vm->hooks.state->debugging.stepping = on;
    observe_all_code(vm);
  }
  return 0;
}

static int find_stopped_frame(Vm *vm, const char *function, size_t depth, Frame *frame) {
  const FacetEvent *event = vm->hooks.state->current;
  if (!event || !(INSTRUCTION_EVENTS >> event->kind & 1))
    return hooks_refuse(
        vm, function,
        "only for callbacks of breakpoint, single-step, and the field and static events");
  return stack_frame_at(vm, depth, frame) ? 0
                                          : hooks_refuse(vm, function, "there is no such frame");
}

static WatchedFrame *find_watch(Vm *vm, size_t height) {
  VECTOR_EACH (watch, vm->hooks.state->debugging.frames)
    if (watch->process == running_process(vm) && watch->height == height)
      return watch;
  return NULL;
}

int facet_watch_frame(FacetVm *vm, size_t depth) {
  Frame frame = {0};
  if (find_stopped_frame(vm, __func__, depth, &frame))
    return -1;
  size_t height = facet_stack_depth(vm) - depth - 1;
  if (!find_watch(vm, height))
    VECTOR_PUSH(vm->hooks.state->debugging.frames,
                (WatchedFrame){running_process(vm), height, frame.code});
  observe_code(vm, frame.code);
  return 0;
}

int facet_pop_frames(FacetVm *vm, size_t count, FacetValue value) {
  Frame frame;
  if (find_stopped_frame(vm, __func__, count - 1, &frame))
    return -1;
  vm->hooks.state->debugging.pop_count = count;
  vm->hooks.state->debugging.pop_value = value ?: NIL;
  return 0;
}

// Its code stays observed, which costs little, until the observations next change.
void debugging_frame_left(Vm *vm, size_t depth, size_t height, Value result, bool unwound) {
  HookState *state = vm->hooks.state;
  WatchedFrame *watch = find_watch(vm, height);
  if (!watch)
    return;
  FacetEvent event = {.kind = FACET_EVENT_FRAME_POP,
                      .process = watch->process,
                      .method = code_value(watch->code),
                      .value = result,
                      .unwound = unwound};
  *watch = state->debugging.frames.items[--state->debugging.frames.count];
  state->hidden_frames = depth;
  hooks_deliver(vm, &event);
  event.kind = FACET_EVENT_FRAME_POPPED;
  state->hidden_frames = depth + 1;
  hooks_deliver(vm, &event);
  state->hidden_frames = 0;
}

void debugging_process_ended(Vm *vm, uint32_t process) {
  VECTOR_KEEP(vm->hooks.state->debugging.frames, watch, watch->process != process);
}

static void report_variable(Vm *vm, const Frame *frame) {
  const Instruction *pc = frame->pc;
  FacetEvent event = {.process = running_process(vm), .method = code_value(frame->code)};
  Value name = watched_variable(vm, frame->code, pc, &event.kind);
  if (!name)
    return;
  if (opcode_has(pc->opcode, HAS_FIELD)) {
    event.object = frame_register(vm, frame, pc->b);
    event.value = pc->opcode == OP_SET_FIELD ? frame_register(vm, frame, pc->c)
                                             : facet_slot(vm, event.object, pc->field);
  } else {
    event.value =
        pc->opcode == OP_SET_GLOBAL ? frame_register(vm, frame, pc->b) : binding_value(pc->literal);
  }
  Buffer *text = &vm->hooks.state->debugging.variable_name;
  text->count = 0;
  string_append_utf8(name, text);
  VECTOR_PUSH(*text, '\0');
  event.name = text->items;
  hooks_deliver(vm, &event);
}

// Once a callback has asked for a pop, the instruction will not run, so it has no further events.
static void report_instruction(Vm *vm, const Frame *frame) {
  const Debugging *debugging = &vm->hooks.state->debugging;
  FacetEvent event = {.kind = FACET_EVENT_SINGLE_STEP,
                      .process = running_process(vm),
                      .method = code_value(frame->code)};
  if (debugging->stepping)
    hooks_deliver(vm, &event);
  event.kind = FACET_EVENT_BREAKPOINT;
  if (!debugging->pop_count && frame->pc->handler == HANDLER_BREAKPOINT)
    hooks_deliver(vm, &event);
  if (!debugging->pop_count)
    report_variable(vm, frame);
  if (!debugging->pop_count && frame->pc->opcode == OP_RETURN && debugging->frames.count > 0)
    debugging_frame_left(vm, 0, facet_stack_depth(vm) - 1, frame_register(vm, frame, frame->pc->b),
                         false);
}

static void pop_frames(Vm *vm) {
  Debugging *debugging = &vm->hooks.state->debugging;
  Frame last;
  stack_frame_at(vm, debugging->pop_count - 1, &last);
  FacetEvent event = {.kind = FACET_EVENT_POP_FRAMES_INTERRUPT,
                      .process = running_process(vm),
                      .method = code_value(last.code),
                      .value = debugging->pop_value,
                      .count = debugging->pop_count};
  debugging->pop_count = 0;
  debugging->pop_value = NULL;
  hooks_deliver(vm, &event);
  frame_return(vm, &last, event.value);
}

bool hooks_observe_instruction(Vm *vm) {
  Debugging *debugging = &vm->hooks.state->debugging;
  Frame frame;
  frame_first(vm, &frame);
  bool compiled = !frame.registers;
  bool is_handed_over = !compiled && debugging->reported == frame.pc;
  // It stays observed until the interpreter has seen it, whatever the callbacks ask for.
  debugging->reported = compiled ? frame.pc : NULL;
  if (!is_handed_over)
    report_instruction(vm, &frame);
  if (compiled && debugging->pop_count)
    jit_invalidate(vm, NULL);
  if (compiled || !debugging->pop_count)
    return false;
  pop_frames(vm);
  return true;
}

void hooks_hand_over(Vm *vm, const Instruction *pc) {
  vm->hooks.state->debugging.reported = pc;
}
