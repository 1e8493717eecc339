// Decides which instructions the debugging events observe. The choice is kept in each
// instruction's handler, where the interpreter and the JIT both find it.
#include "hooks/state.h"
#include "interpreter/prepare.h"
#include "object/binding.h"

static bool matches(Value wanted, Value name) {
  return wanted == NIL || wanted == name;
}

static bool is_watched(const Vm *vm, Point variable) {
  VECTOR_EACH (point, vm->hooks.state->debugging.points)
    if (point->kind == variable.kind && matches(point->place, variable.place) &&
        matches(point->name, variable.name))
      return true;
  return false;
}

static Point field_at(Class *class, uint32_t slot) {
  for (; class; class = class->superclass) {
    size_t first = class->fixed_count - object_slot_count(class->variable_names);
    if (slot >= first && slot < class->fixed_count)
      return (Point){POINT_FIELD, 0, class_instance_side(class)->name,
                     object_slots(class->variable_names)[slot - first]};
  }
  return (Point){POINT_FIELD, 0, NIL, NIL};
}

Value watched_variable(Vm *vm, const Code *code, const Instruction *instruction,
                       FacetEventKind *kind) {
  static const FacetEventKind kinds[OPCODE_COUNT] = {[OP_GET_FIELD] = FACET_EVENT_FIELD_GET,
                                                     [OP_SET_FIELD] = FACET_EVENT_FIELD_PUT,
                                                     [OP_GET_GLOBAL] = FACET_EVENT_STATIC_GET,
                                                     [OP_SET_GLOBAL] = FACET_EVENT_STATIC_PUT};
  *kind = kinds[instruction->opcode];
  if (!*kind || !hooks_want(&vm->hooks, *kind))
    return NULL;
  Point variable = opcode_has(instruction->opcode, HAS_FIELD)
                       ? field_at(code->holder, instruction->field)
                       : (Point){POINT_STATIC, 0, NIL, binding_name(instruction->literal)};
  return variable.name != NIL && is_watched(vm, variable) ? variable.name : NULL;
}

static bool is_in_file(const Code *code, Value path) {
  Text file = object_text(code->source.file);
  Text end = object_text(path);
  size_t start = file.length - end.length;
  return file.length >= end.length && text_equals((Text){file.bytes + start, end.length}, end) &&
         (start == 0 || file.bytes[start - 1] == '/');
}

static bool is_in_method(const Code *code, Value name) {
  Buffer own = {0};
  Buffer wanted = {0};
  class_append_name(code->holder, &own);
  buffer_append(&own, ">>", 2);
  string_append_utf8(code->selector, &own);
  string_append_utf8(name, &wanted);
  bool same = text_equals(buffer_text(&own), buffer_text(&wanted));
  free(own.items);
  free(wanted.items);
  return same;
}

// Calls and loops skip these two, so they are never observed.
static bool can_observe(const Instruction *instruction) {
  return instruction->opcode != OP_ENTER && instruction->opcode != OP_LOOP;
}

// The index of the first instruction on the line, or 0.
static uint32_t first_on_line(const Code *code, unsigned line) {
  Text text = object_text(code->source.text);
  size_t start = 0;
  size_t end = 0;
  for (unsigned current = code->source.line; current <= line; current++) {
    if (end > text.length)
      return 0;
    start = end;
    while (end < text.length && !is_line_end(text.bytes[end]))
      end++;
    end++;
  }
  for (uint32_t i = 0; i < code->instruction_count; i++)
    if (can_observe(&code->instructions[i]) && code->positions[i] >= start &&
        code->positions[i] < end)
      return i;
  return 0;
}

// The index of the instruction at which the breakpoint stops in this code, or 0.
static uint32_t break_index(const Code *code, const Point *point) {
  if (point->kind != POINT_BREAK)
    return 0;
  if (point->line > 0)
    return is_in_file(code, point->place) || is_in_method(code, point->place)
               ? first_on_line(code, point->line)
               : 0;
  if (code_is_block(code) || !is_in_method(code, point->place))
    return 0;
  uint32_t index = 0;
  while (!can_observe(&code->instructions[index]))
    index++;
  return index;
}

static bool has_watched_frame(const Debugging *debugging, const Code *code) {
  VECTOR_EACH (frame, debugging->frames)
    if (frame->code == code)
      return true;
  return false;
}

static bool is_wanted(Vm *vm, const Code *code, const Instruction *instruction) {
  const Debugging *debugging = &vm->hooks.state->debugging;
  FacetEventKind kind;
  return can_observe(instruction) &&
         ((debugging->stepping && hooks_want(&vm->hooks, FACET_EVENT_SINGLE_STEP)) ||
          instruction == debugging->reported || watched_variable(vm, code, instruction, &kind) ||
          (instruction->opcode == OP_RETURN && has_watched_frame(debugging, code)));
}

// Answers whether the set of observed instructions has changed.
static bool mark_instructions(Vm *vm, Code *code) {
  uint8_t *handlers = allocate_zeroed(code->instruction_count, 1);
  if (hooks_want(&vm->hooks, FACET_EVENT_BREAKPOINT))
    VECTOR_EACH (point, vm->hooks.state->debugging.points)
      handlers[break_index(code, point)] = HANDLER_BREAKPOINT;
  bool changed = false;
  for (uint32_t i = 1; i < code->instruction_count; i++) {
    Instruction *instruction = &code->instructions[i];
    if (!handlers[i] && is_wanted(vm, code, instruction))
      handlers[i] = HANDLER_OBSERVED;
    changed |= instruction_is_observed(instruction) != (handlers[i] != 0);
    instruction->handler = handlers[i];
  }
  free(handlers);
  return changed;
}

// Also if they are only reserved, since compiled code must keep the frames of accessors then.
static bool observes_methods(const Hooks *hooks) {
  return (hooks->hooked | hooks->state->reserved) &
         (EVENT_BIT(METHOD_ENTER) | EVENT_BIT(METHOD_RETURN));
}

// The stand-in for a missing method has no class and never gets a frame. Whether a built-in method
// such as True>>not gets one depends on the tier, so it has no events in either.
static bool update(Vm *vm, Code *code) {
  if (!code->holder || (!code_is_block(code) && code->primitive == 0 &&
                        method_is_sealed(vm, code->holder, code->selector)))
    return false;
  code->observed = observes_methods(&vm->hooks) && !code_is_block(code);
  bool changed = mark_instructions(vm, code);
  code_prepare(code);
  return changed;
}

void observe_new_code(Vm *vm, Code *code) {
  if (observes_methods(&vm->hooks) || vm->hooks.hooked & DEBUGGING_EVENTS)
    update(vm, code);
}

void observe_code(Vm *vm, Code *code) {
  if (update(vm, code))
    jit_invalidate(vm, NULL);
}

void observe_all_code(Vm *vm) {
  bool changed = false;
  VECTOR_EACH (object, vm->heap.pinned)
    changed |= is_code(*object) && update(vm, as_code(*object));
  if (changed)
    jit_invalidate(vm, NULL);
}
