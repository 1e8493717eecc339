// From a compiled frame back to interpreted ones.
#include "interpreter/handlers.h"
#include "interpreter/interpreter.h"
#include "jit/compiled.h"
#include "jit/stubs.h"
#include "object/number.h"
#include "runtime/raw_fields.h"
#include "runtime/vm.h"

uint64_t *locate(Vm *vm, void **native, Location location) {
  return location_is_register(location) ? &vm->jit.registers[~location]
                                        : (uint64_t *)native + 1 + location;
}

static Value read_object(FrameReader *reader, uint32_t index) {
  const Recipe *recipe = reader->safepoint->stop.tag;
  Heap *heap = &reader->vm->heap;
  if (!reader->objects)
    reader->objects =
        object_slots(heap_new(heap, CLASS_ARRAY, FORMAT_INDEXABLE, recipe->object_count));
  if (reader->objects[index] != NIL)
    return reader->objects[index];
  const RecipeObject *plan = &recipe->objects[index];
  Value object = heap_new(heap, (ClassIndex)plan->header,
                          plan->header >> HEADER_FORMAT_SHIFT & HEADER_FORMAT_MASK, plan->count);
  reader->objects[index] = object;
  const Class *class = class_of(reader->vm, object);
  for (uint32_t i = 0; i < plan->count; i++) {
    Value value = read_ingredient(reader, plan->slots[i]);
    object_slots(object)[i] =
        field_is_raw(class, i) && value != NIL ? raw_field_encode(value) : value;
  }
  return object;
}

Value read_ingredient(FrameReader *reader, Ingredient ingredient) {
  if (ingredient.origin == FROM_CONSTANT)
    return ingredient.constant;
  if (ingredient.origin == FROM_FLOAT_CONSTANT)
    return float_new(&reader->vm->heap, ingredient.number);
  if (ingredient.origin == FROM_OBJECT)
    return read_object(reader, ingredient.index);
  uint64_t bits =
      *locate(reader->vm, reader->native, reader->safepoint->stop.values[ingredient.index]);
  return ingredient.origin == FROM_FLOAT ? float_new(&reader->vm->heap, double_from_bits(bits))
                                         : value_from_bits(bits);
}

// Writes a frame and its callers, the outermost at `root`. Answers the frame's registers.
static Value *write_frames(FrameReader *reader, const RecipeFrame *frame, Value *root) {
  Value *registers = root;
  if (frame->caller) {
    Value *caller = write_frames(reader, frame->caller, root);
    registers = caller + frame->caller->code->frame_size + FRAME_HEADER_SIZE;
    frame_link(registers, frame->code, caller, frame->caller->pc);
  }
  fiber_touch(reader->vm, registers);
  for (uint32_t i = 0; i < frame->count; i++)
    registers[frame->registers[i].target] = read_ingredient(reader, frame->registers[i]);
  return registers;
}

// The frames go where the interpreter had linked one, or else above a new base frame.
static Value *place_root(Vm *vm, void **return_address, const Code *root) {
  if (*return_address == jit_enter_return)
    return ((const EntryRecord *)(return_address + 1))->frame;
  vm->running.native_exit = return_address;
  Value *base = interpreter_push_base(vm, return_address);
  frame_link(base_callee(base), root, base, base_instructions);
  return base_callee(base);
}

void deoptimize(FrameReader *reader, const RecipeFrame *innermost, Value result) {
  Vm *vm = reader->vm;
  void **return_address = caller_of(reader->native, reader->safepoint);
  Value *root = place_root(vm, return_address, reader->safepoint->compiled->root);
  Value *registers = write_frames(reader, innermost, root);
  const Instruction *pc = innermost->pc;
  if (pc->opcode == OP_ENTER && code_is_block(innermost->code))
    frame_load_captures(innermost->code, registers);
  if (result)
    registers[pc++->a] = result;
  vm->running.frame = registers;
  vm->running.pc = (Instruction *)pc;
  fiber_update_limits(vm);
  if (*return_address == jit_enter_return)
    jit_resume_interpreter(vm, return_address);
  jit_continue_at(vm, return_address, interpreter_resume);
}

void jit_take_exit(Vm *vm) {
  void **native = vm->running.native_exit;
  FrameReader reader = frame_reader(vm, native, safepoint_of(vm, native));
  const Recipe *recipe = reader.safepoint->stop.tag;
  note_exit(vm, reader.safepoint->compiled, recipe);
  if (instruction_is_observed(recipe->innermost->pc))
    hooks_hand_over(vm, recipe->innermost->pc);
  deoptimize(&reader, recipe->innermost, NULL);
}

void jit_return_to_discarded(Vm *vm, void **return_address, Value result) {
  // The stub's own call has overwritten the return address, which it never returns to.
  Value *patch = object_slots(((Value *)return_address)[1]);
  const Safepoint *safepoint =
      find_safepoint(vm->jit.private, (void *)small_integer_value(patch[PATCH_RETURN_ADDRESS]));
  FrameReader reader = {vm, return_address, safepoint, patch + PATCH_OBJECTS};
  vm->jit.private->counters.deoptimizations++;
  events_emit(&vm->events, vm, EVENT_DEOPTIMIZED, code_value(safepoint->compiled->root));
  deoptimize(&reader, ((const Recipe *)safepoint->stop.tag)->innermost, result);
}
