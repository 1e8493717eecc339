// Characters, Strings and Symbols.
#include "primitives/primitive.h"
#include "runtime/vm.h"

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

// Of a String or of any object of bytes. A String gets the same hash as in Pharo, which is a
// polynomial in its characters. Taking four at a time shortens the chain of multiplications.
Value primitive_string_hash(Vm *vm, Value *arguments) {
  enum { SEED = 13312, MASK = (1 << 28) - 1 };
  const uint32_t factor = 1664525, square = factor * factor, cube = square * factor;
  Value string = arguments[0];
  if (!is_string(string) && !(is_pointer(string) && format_is_raw(object_format(string)) &&
                              object_format(string) >= FORMAT_BYTES))
    return PRIMITIVE_FAILED;
  size_t length = object_length(string);
  uint32_t hash = SEED;
  size_t i = 0;
  if (object_format(string) >= FORMAT_BYTES)
    for (const uint8_t *bytes = object_bytes(string); i + 4 <= length; i += 4)
      hash = (hash + bytes[i]) * (square * square) +
             (bytes[i + 1] * cube + bytes[i + 2] * square + bytes[i + 3] * factor);
  for (; i < length; i++)
    hash = (hash + string_at(string, i)) * factor;
  return small_integer(hash & MASK);
}

// The index of the first occurrence from `start` on, or 0. The needle has the string's width.
static Value search(Value string, Text needle, Value start) {
  unsigned shift = format_element_shift(object_format(string));
  Text text = object_text(string);
  for (size_t offset = size_min((size_t)small_integer_value(start) - 1, object_length(string))
                       << shift;
       needle.length > 0 && offset < text.length; offset++) {
    const char *found =
        memmem(text.bytes + offset, text.length - offset, needle.bytes, needle.length);
    if (!found)
      break;
    offset = (size_t)(found - text.bytes);
    if (offset >> shift << shift == offset)
      return small_integer((int64_t)(offset >> shift) + 1);
  }
  return small_integer(0);
}

static bool can_search(const Value *arguments) {
  return is_string(arguments[0]) && is_integer_between(arguments[2], 1, SMALL_INTEGER_MAX);
}

// indexOf:startingAt:
Value primitive_find_character(Vm *vm, Value *arguments) {
  if (!can_search(arguments))
    return PRIMITIVE_FAILED;
  uint32_t code_point = character_value(arguments[1]);
  bool wide = object_format(arguments[0]) < FORMAT_BYTES;
  if (!is_character(arguments[1]) || (!wide && code_point > LATIN1_MAX))
    return small_integer(0);
  return search(arguments[0], (Text){(const char *)&code_point, wide ? sizeof code_point : 1},
                arguments[2]);
}

// indexOfSubCollection:startingAt:
Value primitive_find_string(Vm *vm, Value *arguments) {
  if (!can_search(arguments) || !is_string(arguments[1]))
    return PRIMITIVE_FAILED;
  Value needle = arguments[1];
  bool wide = object_format(arguments[0]) < FORMAT_BYTES;
  if (wide == (object_format(needle) < FORMAT_BYTES))
    return search(arguments[0], object_text(needle), arguments[2]);
  Value converted = string_to_fill(&vm->heap, object_length(needle), wide);
  for (size_t i = 0; converted && i < object_length(needle); i++) {
    if (!wide && string_at(needle, i) > LATIN1_MAX)
      return small_integer(0);
    string_put(converted, i, string_at(needle, i));
  }
  return converted ? search(arguments[0], object_text(converted), arguments[2]) : PRIMITIVE_FAILED;
}

Value primitive_as_symbol(Vm *vm, Value *arguments) {
  return is_string(arguments[0]) ? symbol_from_string(vm, arguments[0]) : PRIMITIVE_FAILED;
}

Value primitive_selector_arguments(Vm *vm, Value *arguments) {
  return is_string(arguments[0]) ? small_integer(selector_argument_count(arguments[0]))
                                 : PRIMITIVE_FAILED;
}
