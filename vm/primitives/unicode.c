// What the Unicode standard says of characters, and UTF-8.
#include <utf8proc.h>

#include "primitives/primitive.h"
#include "runtime/vm.h"

enum { SHARP_S = 0xDF };

static uint8_t change_ascii_case(uint8_t ascii, bool to_upper) {
  enum { CASE_BIT = 'a' - 'A' };
  return (uint8_t)(ascii - (to_upper ? 'a' : 'A')) <= 'z' - 'a' ? ascii ^ CASE_BIT : ascii;
}

// By the simple mappings, so the length of a text never changes.
static uint32_t change_case(uint32_t code_point, bool to_upper) {
  if (code_point <= ASCII_MAX)
    return change_ascii_case((uint8_t)code_point, to_upper);
  // utf8proc goes beyond the standard here, and makes it U+1E9E.
  if (code_point == SHARP_S)
    return code_point;
  return (uint32_t)(to_upper ? utf8proc_toupper : utf8proc_tolower)((utf8proc_int32_t)code_point);
}

// Of a Character or a String. The argument is true for upper case.
Value primitive_change_case(Vm *vm, Value *arguments) {
  Value source = arguments[0];
  bool to_upper = arguments[1] == TRUE_VALUE;
  if (is_character(source))
    return character(change_case(character_value(source), to_upper));
  if (!is_string(source))
    return PRIMITIVE_FAILED;
  size_t length = object_length(source);
  if (object_format(source) >= FORMAT_BYTES && text_is_ascii(object_text(source))) {
    Value ascii = string_to_fill(&vm->heap, length, false);
    for (size_t i = 0; ascii && i < length; i++)
      object_bytes(ascii)[i] = change_ascii_case(object_bytes(source)[i], to_upper);
    return ascii;
  }
  bool wide = false;
  for (size_t i = 0; i < length && !wide; i++)
    wide = string_at(source, i) > ASCII_MAX &&
           change_case(string_at(source, i), to_upper) > LATIN1_MAX;
  Value result = string_to_fill(&vm->heap, length, wide);
  for (size_t i = 0; result && i < length; i++)
    string_put(result, i, change_case(string_at(source, i), to_upper));
  return result;
}

Value primitive_general_category(Vm *vm, Value *arguments) {
  return is_character(arguments[0])
             ? symbol_named(
                   vm, utf8proc_category_string((utf8proc_int32_t)character_value(arguments[0])))
             : PRIMITIVE_FAILED;
}

Value primitive_encode_utf8(Vm *vm, Value *arguments) {
  if (!is_string(arguments[0]))
    return PRIMITIVE_FAILED;
  Buffer utf8 = {0};
  string_append_utf8(arguments[0], &utf8);
  Value bytes = bytes_new(&vm->heap, CLASS_BYTE_ARRAY, buffer_text(&utf8));
  free(utf8.items);
  return bytes;
}

// Answers a String, or the index of the first bad byte.
Value primitive_decode_utf8(Vm *vm, Value *arguments) {
  if (!is_instance(arguments[0], CLASS_BYTE_ARRAY))
    return PRIMITIVE_FAILED;
  Text utf8 = object_text(arguments[0]);
  size_t valid = valid_utf8_length(utf8);
  return valid < utf8.length ? small_integer((int64_t)valid + 1)
                             : string_from_utf8(&vm->heap, utf8);
}
