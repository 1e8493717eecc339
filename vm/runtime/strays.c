#include "runtime/strays.h"

#include "interpreter/prepare.h"
#include "runtime/raw_fields.h"
#include "runtime/vm.h"

typedef struct {
  Vm *vm;
  Value object;
  const Class *class, *successor;
  bool has_marked;
} Search;

static bool uses_fields(const Code *code) {
  for (const Instruction *pc = code->instructions;
       pc < code->instructions + code->instruction_count; pc++)
    if (opcode_has(pc->opcode, HAS_FIELD) || pc->opcode == OP_SEND_SUPER ||
        (pc->opcode == OP_NEW_CLOSURE && uses_fields(as_code(pc->literal))))
      return true;
  return false;
}

// Sends to super take the receiver on to the ancestors' code.
static void mark_holder(Search *search, const Code *code) {
  if (!class_inherits_from(search->class, code->holder) || !uses_fields(code))
    return;
  for (Class *class = code->holder;
       class && class->fixed_count > 0 && !class_inherits_from(search->successor, class);
       class = class->superclass) {
    search->has_marked |= !class->has_strays;
    class->has_strays = true;
  }
}

static bool is_leaving(const Search *search, Value value) {
  return search->object ? value == search->object
                        : class_inherits_from(class_of(search->vm, value), search->class);
}

static void search_closure(void *context, Value closure) {
  Search *search = context;
  if (object_class_index(closure) != CLASS_CLOSURE ||
      !class_inherits_from(search->class, closure_code(closure)->holder))
    return;
  for (size_t i = CLOSURE_CAPTURES; i < object_slot_count(closure); i++)
    if (!search->object || object_slots(closure)[i] == search->object)
      mark_holder(search, closure_code(closure));
}

// A running block does not say what its self is.
static void search_frames(Search *search) {
  Vm *vm = search->vm;
  VECTOR_EACH (fiber, vm->fibers.all) {
    Frame frame;
    for (bool more = *fiber && frame_first_of(vm, fiber_execution(vm, *fiber), &frame); more;
         more = frame_next(vm, &frame))
      if (class_inherits_from(search->class, frame.code->holder) &&
          (code_is_block(frame.code) || is_leaving(search, frame_register(vm, &frame, 0))))
        mark_holder(search, frame.code);
  }
}

static void prepare_again(void *context, Value object) {
  if (is_code(object) && code_may_stray(as_code(object)))
    code_prepare(as_code(object));
}

void strays_foresee(Vm *vm, Value object, Class *class, const Class *successor) {
  if (class->fixed_count == 0 || class_inherits_from(successor, class))
    return;
  jit_invalidate(vm, NULL); // which puts virtual closures into the heap
  Search search = {vm, object, class, successor, false};
  heap_each_object(&vm->heap, search_closure, &search);
  search_frames(&search);
  if (search.has_marked)
    heap_each_object(&vm->heap, prepare_again, NULL);
}

static bool has_field(Vm *vm, Value object, size_t slot) {
  return slot < class_of(vm, object)->fixed_count;
}

Value stray_load(Vm *vm, Value object, size_t slot) {
  return has_field(vm, object, slot) ? field_load(vm, object, slot) : NIL;
}

void stray_store(Vm *vm, Value object, size_t slot, Value value) {
  if (has_field(vm, object, slot) && !object_has(object, HEADER_IMMUTABLE))
    field_store(vm, object, slot, value);
}
