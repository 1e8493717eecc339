// The stack as callbacks see it.
#include "hooks/state.h"

// No frames while the host runs, or for an event about a process that is not running.
static bool first_frame(Vm *vm, Frame *frame) {
  const FacetEvent *event = vm->hooks.state->current;
  const Fiber *fiber = vm->fibers.current;
  if (event && event->kind == FACET_EVENT_PROCESS_WALK)
    fiber = vm->fibers.all.items[event->process];
  else if (event && event->process != running_process(vm))
    return false;
  return fiber && frame_first_of(vm, fiber_execution(vm, fiber), frame);
}

bool stack_frame_at(Vm *vm, size_t depth, Frame *frame) {
  bool found = first_frame(vm, frame);
  for (size_t i = 0; found && i < vm->hooks.state->hidden_frames; i++)
    found = frame_next(vm, frame);
  for (; found && depth > 0; depth--)
    found = frame_next(vm, frame);
  return found;
}

size_t facet_stack_depth(FacetVm *vm) {
  size_t depth = 0;
  Frame frame;
  for (bool more = stack_frame_at(vm, 0, &frame); more; more = frame_next(vm, &frame))
    depth++;
  return depth;
}

// The receiver or closure comes before them, and a scratch register after. The home token, which
// follows a method's arguments, is left out too.
static size_t variable_count(const Code *code) {
  return code->frame_size - 2U - (code->home_register != 0);
}

size_t facet_stack(FacetVm *vm, FacetFrame *frames, size_t capacity) {
  size_t count = 0;
  Frame frame;
  for (bool more = stack_frame_at(vm, 0, &frame); more && count < capacity;
       more = frame_next(vm, &frame)) {
    const Code *code = frame.code;
    SourcePlace place = source_place(code->source, code->positions[frame.pc - code->instructions]);
    frames[count++] = (FacetFrame){code_value(code),
                                   code_is_block(code) ? NIL : frame_register(vm, &frame, 0),
                                   code->source.file,
                                   place.line,
                                   place.column,
                                   code->argument_count,
                                   (unsigned)variable_count(code),
                                   !frame.registers};
  }
  return count;
}

FacetValue facet_frame_variable(FacetVm *vm, size_t depth, size_t index) {
  Frame frame;
  if (!stack_frame_at(vm, depth, &frame) || index >= variable_count(frame.code))
    return NULL;
  Register home = frame.code->home_register;
  Register number = (Register)(index + 1 + (home != 0 && index + 1 >= home));
  // From where a callee's frame starts, the registers are not this frame's any more.
  if (depth + vm->hooks.state->hidden_frames > 0 && opcode_has(frame.pc->opcode, HAS_SITE) &&
      number + FRAME_HEADER_SIZE >= instruction_site(frame.pc)->window)
    return NIL;
  Value value = frame_register(vm, &frame, number) ?: NIL;
  return is_instance(value, CLASS_BOX) ? object_slots(value)[0] : value;
}
