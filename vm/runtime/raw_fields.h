// Instance variables that hold a double's own bits, so that compiled code need not tag or box it.
// The JIT asks for one where it sees Floats. It stays raw, in all instances, until it is given
// anything else or is read before it is set; then it is tagged for good. Unset, it holds nil's
// bits.
#pragma once

#include "object/class.h"
#include "object/number.h"

static inline bool field_is_raw(const Class *class, size_t slot) {
  return FACET_JIT && class && slot < MOST_RAW_FIELDS && class->raw_fields >> slot & 1;
}

// The one Float that has nil's bits does not.
static inline bool fits_raw_field(Value value) {
  return is_float(value) && double_bits(float_value(value)) != value_bits(NIL);
}

static inline Value raw_field_encode(Value number) {
  return value_from_bits(double_bits(float_value(number)));
}

static inline Value raw_field_decode(Heap *heap, Value bits) {
  return bits == NIL ? NIL : float_new(heap, double_from_bits(value_bits(bits)));
}

// Any slot of any object, raw or not. Storing may invalidate compiled code.
Value field_load(Vm *vm, Value object, size_t slot);
void field_store(Vm *vm, Value object, size_t slot, Value value);

// The class that adds this named slot to those of its superclass.
Class *field_declarer(Class *class, size_t slot);

// Makes raw those of the slots, all declared by this class, that only Floats and nil are in now.
// It invalidates code that assumes the class object. Answers whether any became raw.
bool fields_make_raw(Vm *vm, Class *declarer, RawFields slots);

void field_make_tagged(Vm *vm, Class *class, size_t slot);

// Before the class's instances change their shape.
void fields_make_all_tagged(Vm *vm, Class *class);
