// The table of table.def, and what primitives of several families share.
#include "object/array.h"
#include "primitives/primitive.h"
#include "runtime/vm.h"

static const Primitive primitives[] = {
#define PRIMITIVE(number, name, arguments, effect, generator)                                      \
  [number] = {#name, primitive_##name, arguments, EFFECT_##effect},
#include "primitives/table.def"
#undef PRIMITIVE
};

const Primitive *primitive_of(const Code *method) {
  if (method->primitive >= COUNT_OF(primitives))
    return NULL;
  const Primitive *primitive = &primitives[method->primitive];
  bool fits = primitive->argument_count == ANY_ARGUMENTS ||
              primitive->argument_count == method->argument_count;
  return primitive->function && fits ? primitive : NULL;
}

Value array_from_vector(Vm *vm, ValueVector *values) {
  Value array = array_from_values(&vm->heap, values->items, values->count);
  free(values->items);
  return array;
}

Value string_from_buffer(Vm *vm, Buffer *utf8) {
  Value string = string_from_utf8(&vm->heap, buffer_text(utf8));
  free(utf8->items);
  return string;
}
