// become:, which scans the heap.
#include "primitives/primitive.h"
#include "runtime/strays.h"
#include "runtime/vm.h"

static bool can_become(Vm *vm, Value from, Value to) {
  return is_pointer(from) && is_pointer(to) && !object_has(from, HEADER_PINNED) &&
         class_of(vm, from)->instantiable;
}

static void replace(Vm *vm, Replacement *replacements, size_t count) {
  for (const Replacement *each = replacements; each < replacements + count; each++)
    strays_foresee(vm, each->from, class_of(vm, each->from), class_of(vm, each->to));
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
