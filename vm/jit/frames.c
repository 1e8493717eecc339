// Compiled frames, for the collector and the frame walker.
#include "jit/compiled.h"
#include "jit/stubs.h"
#include "runtime/vm.h"

static const EntryRecord *entry_record(void **native) {
  return *native == jit_enter_return ? (const EntryRecord *)(native + 1) : NULL;
}

static Value *patch_slot(void **native) {
  return *native == jit_stub_discarded ? (Value *)native + 1 : NULL;
}

const Safepoint *safepoint_of(const Vm *vm, void **native) {
  const Value *patch = patch_slot(native);
  if (!patch)
    return find_safepoint(vm->jit.private, *native);
  Value address = object_slots(*patch)[PATCH_RETURN_ADDRESS];
  return find_safepoint(vm->jit.private, (void *)small_integer_value(address));
}

// The first compiled frame from here on, past interpreted ones; NULL if there is none.
static void **skip_entries(void **native) {
  while (native && entry_record(native))
    native = entry_record(native)->native_exit;
  return native;
}

// Reshaping replaces a class's object, and a frame that is about to deoptimize must get the new
// one.
static void visit_constants(const Recipe *recipe, Visitor *visitor) {
  for (const RecipeFrame *frame = recipe->innermost; frame; frame = frame->caller)
    for (uint32_t i = 0; i < frame->count; i++)
      if (frame->registers[i].origin == FROM_CONSTANT)
        visit(visitor, (Value *)&frame->registers[i].constant);
}

void jit_visit_frames(Vm *vm, void **native_exit, Visitor *visitor) {
  const Compiled *previous = NULL;
  for (void **native = skip_entries(native_exit); native;) {
    const Safepoint *safepoint = safepoint_of(vm, native);
    if (patch_slot(native))
      visit(visitor, patch_slot(native));
    if (patch_slot(native) && visitor->wants_all)
      visit_constants(safepoint->stop.tag, visitor);
    for (uint32_t i = 0; i < safepoint->stop.reference_count; i++)
      visit(visitor, (Value *)locate(vm, native, safepoint->stop.references[i]));
    if (visitor->wants_all && safepoint->compiled != previous)
      VECTOR_EACH (object, safepoint->compiled->referenced)
        visit(visitor, object);
    previous = safepoint->compiled;
    native = skip_entries(caller_of(native, safepoint));
  }
}

// Virtual objects are made now, since what invalidates code may go on to change all instances.
static void patch(Vm *vm, void **native, const Safepoint *safepoint) {
  const Recipe *recipe = safepoint->stop.tag;
  // A program can find any object, but has no way into the slots of a box.
  Value record = heap_new(&vm->heap, CLASS_BOX, FORMAT_FIXED, PATCH_OBJECTS + recipe->object_count);
  FrameReader reader = {vm, native, safepoint, object_slots(record) + PATCH_OBJECTS};
  object_slots(record)[PATCH_RETURN_ADDRESS] = small_integer((intptr_t)*native);
  for (uint32_t i = 0; i < recipe->object_count; i++)
    read_ingredient(&reader, (Ingredient){FROM_OBJECT, .index = i});
  *native = (void *)jit_stub_discarded;
  *patch_slot(native) = record;
}

void deoptimize_on_return(Vm *vm, void **native) {
  if (!patch_slot(native))
    patch(vm, native, safepoint_of(vm, native));
}

void find_frames(Vm *vm) {
  vm->jit.private->has_unpatched_frame = false;
  VECTOR_EACH (fiber, vm->fibers.all) {
    void **native = *fiber ? skip_entries(fiber_execution(vm, *fiber)->native_exit) : NULL;
    while (native) {
      const Safepoint *safepoint = safepoint_of(vm, native);
      safepoint->compiled->has_frames = true;
      if (safepoint->compiled->is_invalid && safepoint->stop.tag && !patch_slot(native))
        patch(vm, native, safepoint);
      vm->jit.private->has_unpatched_frame |=
          safepoint->compiled->is_invalid && !patch_slot(native);
      native = skip_entries(caller_of(native, safepoint));
    }
  }
}

static void settle_on(Frame *frame, const RecipeFrame *inlined) {
  frame->inlined = inlined;
  frame->code = inlined->code;
  frame->pc = inlined->pc;
}

bool jit_frame_first(Vm *vm, Frame *frame) {
  frame->safepoint = safepoint_of(vm, frame->native);
  const Recipe *recipe = frame->safepoint->stop.tag;
  settle_on(frame, recipe ? recipe->innermost : frame->safepoint->compiled->outline);
  return true;
}

const Value *jit_frame_next(Vm *vm, Frame *frame) {
  if (frame->inlined->caller) {
    settle_on(frame, frame->inlined->caller);
    return NULL;
  }
  frame->native = caller_of(frame->native, frame->safepoint);
  if (!entry_record(frame->native)) {
    jit_frame_first(vm, frame);
    return NULL;
  }
  frame->native_entry = frame->native;
  return entry_record(frame->native)->frame;
}

FrameReader frame_reader(Vm *vm, void **native, const Safepoint *safepoint) {
  const Value *patch = patch_slot(native);
  return (FrameReader){vm, native, safepoint, patch ? object_slots(*patch) + PATCH_OBJECTS : NULL};
}

// A virtual receiver escapes by being read, so its frame must deoptimize. No block can name a
// virtual home token, so that reads as nil.
Value jit_frame_register(Vm *vm, const Frame *frame, Register index) {
  for (uint32_t i = 0; i < frame->inlined->count; i++) {
    Ingredient ingredient = frame->inlined->registers[i];
    bool is_unmade = ingredient.origin == FROM_OBJECT && !patch_slot(frame->native);
    if (ingredient.target != index || (is_unmade && index != 0))
      continue;
    if (is_unmade)
      deoptimize_on_return(vm, frame->native);
    FrameReader reader = frame_reader(vm, frame->native, frame->safepoint);
    return read_ingredient(&reader, ingredient);
  }
  return NIL;
}

void jit_return_from(Vm *vm, const Frame *frame, Value value) {
  const RecipeFrame *caller = frame->inlined->caller;
  vm->running.top = frame->base;
  if (!caller)
    jit_return_to(vm, caller_of(frame->native, frame->safepoint), value);
  // Compiled code has no way into the middle of a frame, so the callee is not inlined again.
  FrameReader reader = frame_reader(vm, frame->native, frame->safepoint);
  jit_note(caller->pc, SEEN_UNWINDING);
  note_exit(vm, frame->safepoint->compiled, frame->safepoint->stop.tag);
  deoptimize(&reader, caller, value);
}
