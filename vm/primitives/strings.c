// Characters, Strings and Symbols.
#include "primitives/primitive.h"
#include "runtime/vm.h"
#include "smalltalk/literals.h"

Value primitive_as_character(Vm *vm, Value *arguments) {
  return is_integer_between(arguments[0], 0, CHARACTER_MAX)
             ? character((uint32_t)small_integer_value(arguments[0]))
             : PRIMITIVE_FAILED;
}

Value primitive_code_point(Vm *vm, Value *arguments) {
  return is_character(arguments[0]) ? small_integer(character_value(arguments[0]))
                                    : PRIMITIVE_FAILED;
}

static int compare_strings(Value left, Value right) {
  size_t common = size_min(object_length(left), object_length(right));
  int order = 0;
  if (object_format(left) >= FORMAT_BYTES && object_format(right) >= FORMAT_BYTES)
    order = memcmp(object_bytes(left), object_bytes(right), common);
  else
    for (size_t i = 0; i < common && order == 0; i++)
      order =
          (string_at(left, i) > string_at(right, i)) - (string_at(left, i) < string_at(right, i));
  return order ? order : (object_length(left) > common) - (object_length(right) > common);
}

Value primitive_string_equal(Vm *vm, Value *arguments) {
  Value left = arguments[0];
  Value right = arguments[1];
  if (!is_string(left))
    return PRIMITIVE_FAILED;
  if (!is_string(right))
    return FALSE_VALUE;
  if (object_length(left) != object_length(right))
    return FALSE_VALUE;
  // Padding is zero, so short strings of one width compare as a word.
  if (object_format(left) == object_format(right) && object_slot_count(left) == 1)
    return boolean(object_slots(left)[0] == object_slots(right)[0]);
  return boolean(compare_strings(left, right) == 0);
}

// By code points: -1, 0 or 1.
Value primitive_string_compare(Vm *vm, Value *arguments) {
  if (!is_string(arguments[0]) || !is_string(arguments[1]))
    return PRIMITIVE_FAILED;
  int order = compare_strings(arguments[0], arguments[1]);
  return small_integer((order > 0) - (order < 0));
}

Value primitive_string_hash(Vm *vm, Value *arguments) {
  enum { HASH_MASK = (1 << 28) - 1 };
  return is_string(arguments[0]) ? small_integer((int64_t)(string_hash(arguments[0]) & HASH_MASK))
                                 : PRIMITIVE_FAILED;
}

Value primitive_as_symbol(Vm *vm, Value *arguments) {
  return is_string(arguments[0]) ? symbol_from_string(vm, arguments[0]) : PRIMITIVE_FAILED;
}

// The whole receiver must be a number literal.
Value primitive_parse_number(Vm *vm, Value *arguments) {
  if (!is_string(arguments[0]) || object_format(arguments[0]) < FORMAT_BYTES)
    return PRIMITIVE_FAILED;
  Text text = object_text(arguments[0]);
  bool negative = text.length > 0 && text.bytes[0] == '-';
  const char *error = NULL;
  return number_from_text(&vm->heap, (Text){text.bytes + negative, text.length - negative},
                          negative, &error);
}

Value primitive_selector_arguments(Vm *vm, Value *arguments) {
  return is_string(arguments[0]) ? small_integer(selector_argument_count(arguments[0]))
                                 : PRIMITIVE_FAILED;
}
