// Making objects, their identity, and their headers.
#include "object/number.h"
#include "primitives/primitive.h"
#include "runtime/raw_fields.h"
#include "runtime/vm.h"

Value primitive_format(Vm *vm, Value *arguments) {
  return is_pointer(arguments[0]) ? small_integer(object_format(arguments[0])) : PRIMITIVE_FAILED;
}

static Value announce(Vm *vm, Value object) {
  if (object)
    hooks_allocated(vm, &vm->hooks, object);
  return object;
}

Value primitive_new(Vm *vm, Value *arguments) {
  const Class *class = class_from_object(vm, arguments[0]);
  if (!class || !class->instantiable || class->format > FORMAT_FIXED)
    return PRIMITIVE_FAILED;
  return announce(vm, heap_new(&vm->heap, class->index, class->format, class->fixed_count));
}

Value primitive_new_with_size(Vm *vm, Value *arguments) {
  const Class *class = class_from_object(vm, arguments[0]);
  if (!class || !class->instantiable || class->format <= FORMAT_FIXED ||
      !is_integer_between(arguments[1], 0, SMALL_INTEGER_MAX))
    return PRIMITIVE_FAILED;
  return announce(vm, heap_new(&vm->heap, class->index, class->format,
                               class->fixed_count + (size_t)small_integer_value(arguments[1])));
}

// What only the VM can make is its own copy.
Value primitive_shallow_copy(Vm *vm, Value *arguments) {
  return class_of(vm, arguments[0])->instantiable ? announce(vm, heap_copy(&vm->heap, arguments[0]))
                                                  : arguments[0];
}

Value primitive_identical(Vm *vm, Value *arguments) {
  return boolean(are_identical(arguments[0], arguments[1]));
}
Value primitive_class(Vm *vm, Value *arguments) {
  return class_of(vm, arguments[0])->object;
}

Value primitive_identity_hash(Vm *vm, Value *arguments) {
  return is_pointer(arguments[0]) ? small_integer(heap_identity_hash(&vm->heap, arguments[0]))
                                  : PRIMITIVE_FAILED;
}

Value primitive_is_read_only(Vm *vm, Value *arguments) {
  return boolean(!is_pointer(arguments[0]) || object_has(arguments[0], HEADER_IMMUTABLE));
}

static bool is_named_slot(Vm *vm, Value object, Value index) {
  return is_pointer(object) &&
         is_integer_between(
             index, 1,
             (int64_t)size_min(class_of(vm, object)->fixed_count, object_pointer_count(object)));
}

Value primitive_variable_at(Vm *vm, Value *arguments) {
  return is_named_slot(vm, arguments[0], arguments[1])
             ? field_load(vm, arguments[0], (size_t)small_integer_value(arguments[1]) - 1)
             : PRIMITIVE_FAILED;
}

Value primitive_variable_at_put(Vm *vm, Value *arguments) {
  if (!is_named_slot(vm, arguments[0], arguments[1]) || object_has(arguments[0], HEADER_IMMUTABLE))
    return PRIMITIVE_FAILED;
  field_store(vm, arguments[0], (size_t)small_integer_value(arguments[1]) - 1, arguments[2]);
  return arguments[2];
}

typedef struct {
  ClassIndex class_index;
  ValueVector found;
} InstanceSearch;

static void note_instance(void *context, Value object) {
  InstanceSearch *search = context;
  if (object_class_index(object) == search->class_index)
    VECTOR_PUSH(search->found, object);
}

Value primitive_all_instances(Vm *vm, Value *arguments) {
  jit_invalidate(vm, NULL); // which puts virtual objects into the heap
  vm_collect(vm, COLLECTION_GLOBAL);
  const Class *class = class_from_object(vm, arguments[0]);
  if (!class)
    return PRIMITIVE_FAILED;
  InstanceSearch search = {class->index, {0}};
  heap_each_object(&vm->heap, note_instance, &search);
  return array_from_vector(vm, &search.found);
}
