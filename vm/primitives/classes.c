// Reflection on classes, and their definition.
#include "primitives/primitive.h"
#include "runtime/reshape.h"
#include "runtime/vm.h"
#include "store/store.h"

static Value object_or_nil(const Class *class) {
  return class ? class->object : NIL;
}

static Value class_variable_bindings(Vm *vm, const Class *class) {
  ValueVector bindings = {0};
  TABLE_EACH (entry, class->class_variables)
    VECTOR_PUSH(bindings, entry->value);
  return array_from_vector(vm, &bindings);
}

// False once a class is removed or replaced, and if it never had a global.
static bool is_installed(Vm *vm, Class *class) {
  class = class_instance_side(class);
  return class->is_kernel || class_named(vm, class->name) == class;
}

// The argument is the property's name.
Value primitive_class_property(Vm *vm, Value *arguments) {
  Class *class = class_from_object(vm, arguments[0]);
  if (!class || !is_symbol(arguments[1]))
    return PRIMITIVE_FAILED;
  const struct {
    const char *name;
    Value value;
  } properties[] = {
      {"name", class->name},
      {"soleInstance", object_or_nil(class->sole_instance)},
      {"instSpec", small_integer(class->format)},
      {"instSize", small_integer(class->fixed_count)},
      {"instVarNames", class->variable_names},
      {"poolNames", class->pool_names},
      {"comment", class->comment},
      {"category", class->category},
      {"instantiable", boolean(class->instantiable)},
      {"isKernel", boolean(class->is_kernel)},
  };
  for (size_t i = 0; i < COUNT_OF(properties); i++)
    if (text_is(object_text(arguments[1]), properties[i].name))
      return properties[i].value;
  if (text_is(object_text(arguments[1]), "installed"))
    return boolean(is_installed(vm, class));
  return text_is(object_text(arguments[1]), "classVariables") ? class_variable_bindings(vm, class)
                                                              : PRIMITIVE_FAILED;
}

Value primitive_superclass(Vm *vm, Value *arguments) {
  const Class *class = class_from_object(vm, arguments[0]);
  return class ? object_or_nil(class->superclass) : PRIMITIVE_FAILED;
}

// Whether the receiver is the argument or inherits from it.
Value primitive_includes_behavior(Vm *vm, Value *arguments) {
  const Class *class = class_from_object(vm, arguments[0]);
  return class ? boolean(class_inherits_from(class, class_from_object(vm, arguments[1])))
               : PRIMITIVE_FAILED;
}

// It fails if the receiver's class is still in the store, which it could not read without
// allocating.
Value primitive_is_kind_of(Vm *vm, Value *arguments) {
  const Class *class = vm->classes.items[class_index_of(arguments[0])];
  return class ? boolean(class_inherits_from(class, class_from_object(vm, arguments[1])))
               : PRIMITIVE_FAILED;
}

static bool is_array_of_symbols(Value array) {
  if (!is_instance(array, CLASS_ARRAY))
    return false;
  for (size_t i = 0; i < object_slot_count(array); i++)
    if (!is_symbol(object_slots(array)[i]))
      return false;
  return true;
}

// Takes the class to change or nil, the superclass or nil, and an Array of the other fields of a
// ClassDefinition. Answers the class, or a String that says why not. It binds no name.
Value primitive_define_class(Vm *vm, Value *arguments) {
  enum {
    NAME,
    FORMAT,
    VARIABLES,
    CLASS_SIDE_VARIABLES,
    CLASS_VARIABLES,
    POOLS,
    COMMENT,
    CATEGORY,
    FIELD_COUNT
  };
  static const uint32_t formats = 1 << FORMAT_FIXED | 1 << FORMAT_INDEXABLE | 1 << FORMAT_WEAK |
                                  1 << FORMAT_64_BIT | 1 << FORMAT_32_BIT | 1 << FORMAT_16_BIT |
                                  1 << FORMAT_BYTES;
  Class *class = class_from_object(vm, arguments[1]);
  Class *superclass = class_from_object(vm, arguments[2]);
  if ((class ? class->sole_instance != NULL : arguments[1] != NIL) ||
      (!superclass && arguments[2] != NIL) || !is_instance(arguments[3], CLASS_ARRAY) ||
      object_slot_count(arguments[3]) != FIELD_COUNT)
    return PRIMITIVE_FAILED;
  const Value *fields = object_slots(arguments[3]);
  if (!is_symbol(fields[NAME]) || !is_integer_between(fields[FORMAT], 0, FORMAT_BYTES) ||
      !(formats >> small_integer_value(fields[FORMAT]) & 1) || !is_string(fields[COMMENT]) ||
      !is_string(fields[CATEGORY]))
    return PRIMITIVE_FAILED;
  for (size_t i = VARIABLES; i <= POOLS; i++)
    if (!is_array_of_symbols(fields[i]))
      return PRIMITIVE_FAILED;
  ClassDefinition definition = {fields[NAME],
                                superclass,
                                (Format)small_integer_value(fields[FORMAT]),
                                fields[VARIABLES],
                                fields[CLASS_SIDE_VARIABLES],
                                fields[CLASS_VARIABLES],
                                fields[POOLS],
                                fields[COMMENT],
                                fields[CATEGORY],
                                false};
  const char *error = NULL;
  if (class)
    class = class_redefine(vm, class, &definition, &error);
  else if ((class = class_create(vm, &definition, &error)))
    class_announce_initialized(vm, class);
  return class ? class->object : string_from_utf8(&vm->heap, text_of(error));
}

// Without the metaclasses. Unless the argument is true, also without unused kernel classes.
Value primitive_all_classes(Vm *vm, Value *arguments) {
  if (arguments[1] == TRUE_VALUE)
    store_load_all_classes(vm);
  ValueVector classes = {0};
  for (size_t i = 0; i < vm->classes.count; i++) {
    Class *class = vm->classes.items[i];
    if (class && !class->sole_instance && is_installed(vm, class))
      VECTOR_PUSH(classes, class->object);
  }
  return array_from_vector(vm, &classes);
}

Value primitive_subclasses(Vm *vm, Value *arguments) {
  const Class *parent = class_from_object(vm, arguments[0]);
  if (!parent)
    return PRIMITIVE_FAILED;
  if (parent->is_kernel)
    store_load_all_classes(vm);
  ValueVector classes = {0};
  for (size_t i = 0; i < parent->subclasses.count; i++) {
    Class *class = parent->subclasses.items[i];
    if (is_installed(vm, class))
      VECTOR_PUSH(classes, class->object);
  }
  return array_from_vector(vm, &classes);
}
