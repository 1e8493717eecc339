// Tolk's integers, which must fit in 257 signed bits, and its tuples; see object/tuple.h.
#include "object/number.h"
#include "object/tuple.h"
#include "primitives/primitive.h"
#include "runtime/vm.h"

enum { MAGNITUDE_BITS = 256, MAX_SHIFT = 1023, LEAST_CAPACITY = 4 };

static bool fits(Value integer) {
  if (is_small_integer(integer))
    return true;
  IntegerView view;
  mpz_srcptr number = integer_view(&view, integer);
  return mpz_sizeinbase(number, 2) <= MAGNITUDE_BITS ||
         (mpz_sgn(number) < 0 && mpz_sizeinbase(number, 2) == MAGNITUDE_BITS + 1 &&
          mpz_scan1(number, 0) == MAGNITUDE_BITS);
}

static Value bounded(Vm *vm, Value *arguments, PrimitiveFunction unbounded) {
  if (!is_integer(arguments[0]) || !is_integer(arguments[1]))
    return PRIMITIVE_FAILED;
  Value result = unbounded(vm, arguments);
  return result && fits(result) ? result : PRIMITIVE_FAILED;
}

static Value shift(Vm *vm, Value *arguments, PrimitiveFunction unbounded) {
  return is_integer_between(arguments[1], 0, MAX_SHIFT) ? bounded(vm, arguments, unbounded)
                                                        : PRIMITIVE_FAILED;
}

Value primitive_tolk_add(Vm *vm, Value *arguments) {
  return bounded(vm, arguments, primitive_add);
}
Value primitive_tolk_subtract(Vm *vm, Value *arguments) {
  return bounded(vm, arguments, primitive_subtract);
}
Value primitive_tolk_multiply(Vm *vm, Value *arguments) {
  return bounded(vm, arguments, primitive_multiply);
}
Value primitive_tolk_divide(Vm *vm, Value *arguments) {
  return bounded(vm, arguments, primitive_floor_divide);
}
Value primitive_tolk_shift_left(Vm *vm, Value *arguments) {
  return shift(vm, arguments, primitive_shift_left);
}
Value primitive_tolk_shift_right(Vm *vm, Value *arguments) {
  return shift(vm, arguments, primitive_shift_right);
}

static int64_t capacity_of(Value tuple) {
  return (int64_t)object_slot_count(tuple) - TUPLE_ITEMS;
}

static int64_t size_of(Value tuple) {
  return small_integer_value(object_slots(tuple)[TUPLE_SIZE]);
}

static Value *items_of(Value tuple) {
  return object_slots(tuple) + TUPLE_ITEMS;
}

static bool is_tuple(Value value) {
  return is_instance(value, CLASS_ARRAY) && capacity_of(value) >= 0 &&
         is_integer_between(object_slots(value)[TUPLE_SIZE], 0, capacity_of(value));
}

static bool has_item(Value tuple, Value index) {
  return is_tuple(tuple) && is_integer_between(index, 0, size_of(tuple) - 1);
}

static bool is_shared(Value tuple) {
  return object_slots(tuple)[TUPLE_SHARED] != TUPLE_IS_UNIQUE ||
         object_has(tuple, HEADER_IMMUTABLE);
}

static void share(Value value) {
  if (is_tuple(value) && !is_shared(value))
    object_slots(value)[TUPLE_SHARED] = TUPLE_IS_SHARED;
}

// The tuple itself if it may change and has the room, or else a copy.
static Value writable(Vm *vm, Value tuple, int64_t capacity) {
  if (!is_shared(tuple) && capacity <= capacity_of(tuple))
    return tuple;
  Value copy = heap_new(&vm->heap, CLASS_ARRAY, FORMAT_INDEXABLE, (size_t)(TUPLE_ITEMS + capacity));
  if (!copy)
    return NULL;
  object_slots(copy)[TUPLE_SIZE] = object_slots(tuple)[TUPLE_SIZE];
  for (int64_t i = 0; i < size_of(tuple); i++) {
    items_of(copy)[i] = items_of(tuple)[i];
    if (is_shared(tuple))
      share(items_of(tuple)[i]);
  }
  heap_write_barrier(&vm->heap, copy, items_of(copy), (size_t)size_of(copy));
  hooks_allocated(vm, &vm->hooks, copy);
  return copy;
}

// The tuple must be writable.
static Value update(Vm *vm, Value tuple, int64_t index, Value item, int64_t size) {
  if (!tuple)
    return PRIMITIVE_FAILED;
  object_slots(tuple)[TUPLE_SIZE] = small_integer(size);
  heap_store(&vm->heap, tuple, (size_t)(TUPLE_ITEMS + index), item);
  return tuple;
}

Value primitive_tuple_size(Vm *vm, Value *arguments) {
  return is_tuple(arguments[0]) ? small_integer(size_of(arguments[0])) : PRIMITIVE_FAILED;
}

Value primitive_tuple_at(Vm *vm, Value *arguments) {
  return has_item(arguments[0], arguments[1])
             ? items_of(arguments[0])[small_integer_value(arguments[1])]
             : PRIMITIVE_FAILED;
}

// The compiler loses sight of a tuple that is read as some other type, so it is marked now.
Value primitive_tuple_scalar_at(Vm *vm, Value *arguments) {
  Value item = primitive_tuple_at(vm, arguments);
  if (item)
    share(item);
  return item;
}

Value primitive_tuple_at_put(Vm *vm, Value *arguments) {
  if (!has_item(arguments[0], arguments[1]))
    return PRIMITIVE_FAILED;
  int64_t size = size_of(arguments[0]);
  return update(vm, writable(vm, arguments[0], size), small_integer_value(arguments[1]),
                arguments[2], size);
}

Value primitive_tuple_push(Vm *vm, Value *arguments) {
  Value tuple = arguments[0];
  if (!is_tuple(tuple) || size_of(tuple) >= MAX_TUPLE_ITEMS)
    return PRIMITIVE_FAILED;
  int64_t size = size_of(tuple);
  int64_t doubled = (int64_t)size_min(size_max(2 * (size_t)size, LEAST_CAPACITY), MAX_TUPLE_ITEMS);
  return update(vm, writable(vm, tuple, size < capacity_of(tuple) ? size + 1 : doubled), size,
                arguments[1], size + 1);
}

Value primitive_tuple_pop(Vm *vm, Value *arguments) {
  if (!has_item(arguments[0], small_integer(0)))
    return PRIMITIVE_FAILED;
  int64_t size = size_of(arguments[0]);
  return update(vm, writable(vm, arguments[0], size), size - 1, NIL, size - 1);
}

Value primitive_tuple_share(Vm *vm, Value *arguments) {
  share(arguments[0]);
  return arguments[0];
}

// An item that is taken out to be changed is as shared as the tuple that it came from.
Value primitive_tuple_release(Vm *vm, Value *arguments) {
  if (!is_tuple(arguments[0]))
    return PRIMITIVE_FAILED;
  if (is_shared(arguments[0]))
    share(arguments[1]);
  return arguments[1];
}
