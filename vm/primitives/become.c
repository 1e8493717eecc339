// become:, which scans the heap. It refuses a swap that would let code reach past an object's end.
#include "primitives/primitive.h"
#include "runtime/raw_fields.h"
#include "runtime/vm.h"

typedef struct {
  Value object;
  size_t first_slot;
  bool found;
} SlotUse;

static bool accesses_slots_from(const Code *code, size_t first_slot) {
  for (const Instruction *pc = code->instructions;
       pc < code->instructions + code->instruction_count; pc++) {
    if (opcode_has(pc->opcode, HAS_FIELD) && pc->field >= first_slot)
      return true;
    if (pc->opcode == OP_SEND_SUPER && code->holder->fixed_count > first_slot)
      return true;
    if (pc->opcode == OP_NEW_CLOSURE && accesses_slots_from(as_code(pc->literal), first_slot))
      return true;
  }
  return false;
}

static void note_closure(void *context, Value closure) {
  SlotUse *use = context;
  if (object_class_index(closure) != CLASS_CLOSURE)
    return;
  for (size_t i = CLOSURE_CAPTURES; i < object_slot_count(closure); i++)
    use->found |= object_slots(closure)[i] == use->object &&
                  accesses_slots_from(closure_code(closure), use->first_slot);
}

// A running block does not say what its self is, so any of the object's classes counts.
static bool code_may_use_slots(Vm *vm, Value object, size_t first_slot) {
  SlotUse use = {object, first_slot, false};
  heap_each_object(&vm->heap, note_closure, &use);
  VECTOR_EACH (fiber, vm->fibers.all) {
    Frame frame;
    for (bool more = *fiber && frame_first_of(vm, fiber_execution(vm, *fiber), &frame); more;
         more = frame_next(vm, &frame)) {
      bool runs_on_it = code_is_block(frame.code)
                            ? class_inherits_from(class_of(vm, object), frame.code->holder)
                            : frame_register(vm, &frame, 0) == object;
      use.found |= runs_on_it && accesses_slots_from(frame.code, first_slot);
    }
  }
  return use.found;
}

// Running methods and closures of the old object go on to use the named slots of the new one.
// So unless that has as many, none may be left.
static bool can_become(Vm *vm, Value from, Value to) {
  if (!is_pointer(from) || !is_pointer(to) || object_has(from, HEADER_PINNED) ||
      !class_of(vm, from)->instantiable)
    return false;
  return class_of(vm, from)->fixed_count <= class_of(vm, to)->fixed_count ||
         !code_may_use_slots(vm, from, class_of(vm, to)->fixed_count);
}

static void replace(Vm *vm, Replacement *replacements, size_t count) {
  Class *from = class_of(vm, replacements->from);
  Class *to = class_of(vm, replacements->to);
  if (from != to) {
    fields_make_all_tagged(vm, from);
    fields_make_all_tagged(vm, to);
  }
  vm_replace_references(vm, replacements, count);
}

Value primitive_become_forward(Vm *vm, Value *arguments) {
  if (!can_become(vm, arguments[0], arguments[1]))
    return PRIMITIVE_FAILED;
  if (object_hash(arguments[1]) == 0)
    object_set_hash(arguments[1], object_hash(arguments[0]));
  replace(vm, &(Replacement){arguments[0], arguments[1]}, 1);
  return arguments[0];
}

// Identity hashes stay with the references, so hashed collections stay valid.
Value primitive_become(Vm *vm, Value *arguments) {
  Value left = arguments[0];
  Value right = arguments[1];
  if (!can_become(vm, left, right) || !can_become(vm, right, left))
    return PRIMITIVE_FAILED;
  uint32_t left_hash = object_hash(left);
  object_set_hash(left, object_hash(right));
  object_set_hash(right, left_hash);
  replace(vm, (Replacement[]){{left, right}, {right, left}}, 2);
  return arguments[0];
}
