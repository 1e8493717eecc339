// The indexed part of objects: slots, or raw elements seen as integers or as Characters.
#include "object/number.h"
#include "primitives/primitive.h"
#include "runtime/vm.h"

typedef struct {
  uint8_t *start;
  size_t count;
  unsigned shift; // of an element's size
  bool holds_values;
} Elements;

// None unless the value is indexable.
ALWAYS_INLINE Elements elements_of(Vm *vm, Value object) {
  if (!is_pointer(object) || !format_is_indexable(object_format(object)))
    return (Elements){0};
  unsigned format = object_format(object);
  size_t named = format == FORMAT_FIXED_AND_INDEXABLE ? class_of(vm, object)->fixed_count : 0;
  return (Elements){object_bytes(object) + named * WORD_SIZE, object_length(object) - named,
                    format_element_shift(format), format_has_pointers(format)};
}

// Numbers are read-only too: other code relies on their being normalized.
ALWAYS_INLINE Elements writable_elements_of(Vm *vm, Value object) {
  bool writable = is_pointer(object) && !object_has(object, HEADER_IMMUTABLE) &&
                  !is_large_integer(object) && !is_float(object);
  return writable ? elements_of(vm, object) : (Elements){0};
}

static bool is_index(Elements elements, Value index) {
  return is_integer_between(index, 1, (int64_t)elements.count);
}
static uint8_t *element_address(Elements elements, Value index) {
  return elements.start + ((size_t)(small_integer_value(index) - 1) << elements.shift);
}

static uint64_t load_element(const uint8_t *address, unsigned shift) {
  switch (shift) {
  case 0:
    return *address;
  case 1:
    return *(const uint16_t *)address;
  case 2:
    return *(const uint32_t *)address;
  default:
    return *(const uint64_t *)address;
  }
}

static void store_element(uint8_t *address, unsigned shift, uint64_t bits) {
  switch (shift) {
  case 0:
    *address = (uint8_t)bits;
    break;
  case 1:
    *(uint16_t *)address = (uint16_t)bits;
    break;
  case 2:
    *(uint32_t *)address = (uint32_t)bits;
    break;
  default:
    *(uint64_t *)address = bits;
    break;
  }
}

// Whether the value can be an element, and as which bits.
static bool encode_element(Elements elements, Value value, uint64_t *bits) {
  IntegerView view;
  if (elements.holds_values)
    *bits = value_bits(value);
  else if (is_small_integer(value) && small_integer_value(value) >= 0)
    *bits = (uint64_t)small_integer_value(value);
  else if (is_large_integer(value) && mpz_fits_ulong_p(integer_view(&view, value)))
    *bits = mpz_get_ui(view.number);
  else
    return false;
  return elements.shift == 3 || *bits >> (8 << elements.shift) == 0;
}

Value primitive_size(Vm *vm, Value *arguments) {
  Elements elements = elements_of(vm, arguments[0]);
  return elements.start ? small_integer((int64_t)elements.count) : PRIMITIVE_FAILED;
}

Value primitive_at(Vm *vm, Value *arguments) {
  Elements elements = elements_of(vm, arguments[0]);
  if (!is_index(elements, arguments[1]))
    return PRIMITIVE_FAILED;
  uint64_t bits = load_element(element_address(elements, arguments[1]), elements.shift);
  return elements.holds_values ? value_from_bits(bits) : integer_from_unsigned(&vm->heap, bits);
}

Value primitive_at_put(Vm *vm, Value *arguments) {
  Elements elements = writable_elements_of(vm, arguments[0]);
  uint64_t bits;
  if (!is_index(elements, arguments[1]) || !encode_element(elements, arguments[2], &bits))
    return PRIMITIVE_FAILED;
  store_element(element_address(elements, arguments[1]), elements.shift, bits);
  if (elements.holds_values)
    heap_write_barrier(&vm->heap, arguments[0], (Value *)element_address(elements, arguments[1]),
                       1);
  return arguments[2];
}

Value primitive_string_at(Vm *vm, Value *arguments) {
  Elements elements = elements_of(vm, arguments[0]);
  if (elements.shift == 3 || !is_index(elements, arguments[1]))
    return PRIMITIVE_FAILED;
  return character((uint32_t)load_element(element_address(elements, arguments[1]), elements.shift));
}

Value primitive_string_at_put(Vm *vm, Value *arguments) {
  if (!is_character(arguments[2]) || elements_of(vm, arguments[0]).shift == 3)
    return PRIMITIVE_FAILED;
  return primitive_at_put(vm, (Value[]){arguments[0], arguments[1],
                                        small_integer(character_value(arguments[2]))})
             ? arguments[2]
             : PRIMITIVE_FAILED;
}

// The length of `first` to `last`, or -1 if that is not a range, empty or not, of the elements.
ALWAYS_INLINE int64_t range_length(Elements elements, Value first, Value last) {
  if (!elements.start || !is_integer_between(first, 1, (int64_t)elements.count + 1))
    return -1;
  return is_integer_between(last, small_integer_value(first) - 1, (int64_t)elements.count)
             ? small_integer_value(last) - small_integer_value(first) + 1
             : -1;
}

// Between Strings of different widths. It fails if a character does not fit.
static Value convert_characters(const Value *arguments, size_t count) {
  size_t to = (size_t)small_integer_value(arguments[1]) - 1;
  size_t from = (size_t)small_integer_value(arguments[4]) - 1;
  if (!is_string(arguments[0]) || !is_string(arguments[3]))
    return PRIMITIVE_FAILED;
  for (size_t i = 0; i < count; i++)
    if (string_at(arguments[3], from + i) > LATIN1_MAX)
      return PRIMITIVE_FAILED;
  for (size_t i = 0; i < count; i++)
    string_put(arguments[0], to + i, string_at(arguments[3], from + i));
  return arguments[0];
}

// Whether the elements of one object mean the same in the other, bit for bit.
static bool have_like_elements(Value a, Value b) {
  unsigned format = object_format(a);
  if (format_has_pointers(format) || format_has_pointers(object_format(b)))
    return format_has_pointers(format) && format_has_pointers(object_format(b));
  if (format >= FORMAT_BYTES)
    return object_format(b) >= FORMAT_BYTES;
  return object_class_index(a) == object_class_index(b) ||
         (is_string(a) && is_string(b) && object_format(b) < FORMAT_BYTES);
}

// replaceFrom:to:with:startingAt:, for like objects. Overlapping ranges are copied as a whole.
Value primitive_replace(Vm *vm, Value *arguments) {
  Elements to = writable_elements_of(vm, arguments[0]);
  Elements from = elements_of(vm, arguments[3]);
  int64_t count = range_length(to, arguments[1], arguments[2]);
  if (count < 0 || !from.start ||
      !is_integer_between(arguments[4], 1, (int64_t)from.count - count + 1))
    return PRIMITIVE_FAILED;
  if (!have_like_elements(arguments[0], arguments[3]))
    return convert_characters(arguments, (size_t)count);
  memmove(element_address(to, arguments[1]), element_address(from, arguments[4]),
          (size_t)count << to.shift);
  if (to.holds_values)
    heap_write_barrier(&vm->heap, arguments[0], (Value *)element_address(to, arguments[1]),
                       (size_t)count);
  return arguments[0];
}

// from:to:put:
Value primitive_fill(Vm *vm, Value *arguments) {
  Elements elements = writable_elements_of(vm, arguments[0]);
  int64_t count = range_length(elements, arguments[1], arguments[2]);
  uint64_t bits;
  if (count < 0 || !encode_element(elements, arguments[3], &bits))
    return PRIMITIVE_FAILED;
  uint8_t *first = element_address(elements, arguments[1]);
  if (elements.shift == 3)
    fill_words((uint64_t *)first, (size_t)count, bits);
  else
    for (size_t i = 0; i < (size_t)count; i++)
      store_element(first + (i << elements.shift), elements.shift, bits);
  if (elements.holds_values)
    heap_write_barrier(&vm->heap, arguments[0], (Value *)first, (size_t)count);
  return arguments[0];
}

// The class of a copy of an Array, a ByteArray, a String or a Symbol; otherwise CLASS_NONE.
static ClassIndex class_of_copy(Value value) {
  ClassIndex index = class_index_of(value);
  if (is_symbol(value))
    return index == CLASS_BYTE_SYMBOL ? CLASS_BYTE_STRING : CLASS_WIDE_STRING;
  return index == CLASS_ARRAY || index == CLASS_BYTE_ARRAY || is_string(value) ? index : CLASS_NONE;
}

ALWAYS_INLINE Value join_parts(Vm *vm, ClassIndex class_index, Text first, Text second) {
  Format format = class_index == CLASS_ARRAY         ? FORMAT_INDEXABLE
                  : class_index == CLASS_WIDE_STRING ? FORMAT_32_BIT
                                                     : FORMAT_BYTES;
  size_t length = (first.length + second.length) >> format_element_shift(format);
  Value copy = object_to_fill(&vm->heap, class_index, format, length);
  if (!copy)
    return PRIMITIVE_FAILED;
  memcpy(object_bytes(copy), first.bytes, first.length);
  if (second.length)
    memcpy(object_bytes(copy) + first.length, second.bytes, second.length);
  hooks_allocated(vm, &vm->hooks, copy);
  return copy;
}

// copyFrom:to:
Value primitive_copy_range(Vm *vm, Value *arguments) {
  Elements elements = elements_of(vm, arguments[0]);
  int64_t count = range_length(elements, arguments[1], arguments[2]);
  ClassIndex class_index = class_of_copy(arguments[0]);
  if (count < 0 || class_index == CLASS_NONE)
    return PRIMITIVE_FAILED;
  Text part = {(const char *)element_address(elements, arguments[1]),
               (size_t)count << elements.shift};
  return join_parts(vm, class_index, part, (Text){0});
}

Value primitive_concatenate(Vm *vm, Value *arguments) {
  ClassIndex class_index = class_of_copy(arguments[0]);
  return class_index != CLASS_NONE && class_index == class_of_copy(arguments[1])
             ? join_parts(vm, class_index, object_text(arguments[0]), object_text(arguments[1]))
             : PRIMITIVE_FAILED;
}
