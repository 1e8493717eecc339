// Strings and Symbols. As in Pharo, text is one byte a character (Latin-1) if that is enough and
// four bytes otherwise. C code sees UTF-8. Symbols are pinned, unique, and collected when unused.
#pragma once

#include "memory/heap.h"

enum { ASCII_MAX = 0x7F, LATIN1_MAX = 0xFF };

typedef struct {
  Value *symbols;
  size_t count, capacity;
} SymbolTable;

static inline bool is_symbol(Value value) {
  return is_instance(value, CLASS_BYTE_SYMBOL) || is_instance(value, CLASS_WIDE_SYMBOL);
}

// A String or a Symbol.
static inline bool is_string(Value value) {
  return is_pointer(value) && object_class_index(value) >= CLASS_BYTE_STRING &&
         object_class_index(value) <= CLASS_WIDE_SYMBOL;
}

static inline uint32_t string_at(Value string, size_t index) {
  return object_format(string) >= FORMAT_BYTES ? object_bytes(string)[index]
                                               : ((const uint32_t *)object_slots(string))[index];
}

// The character must fit the string's width.
static inline void string_put(Value string, size_t index, uint32_t code_point) {
  if (object_format(string) >= FORMAT_BYTES)
    object_bytes(string)[index] = (uint8_t)code_point;
  else
    ((uint32_t *)object_slots(string))[index] = code_point;
}

// The caller writes every element; only the padding is zeroed. All three answer NULL if the heap
// has no room.
ALWAYS_INLINE Value object_to_fill(Heap *heap, ClassIndex class_index, Format format,
                                   size_t length) {
  unsigned shift = 3 - format_element_shift(format);
  size_t slot_count = (length + ((size_t)1 << shift) - 1) >> shift;
  Value object = heap_allocate(heap, class_index,
                               format + (unsigned)((slot_count << shift) - length), slot_count);
  if (object && slot_count > 0)
    object_slots(object)[slot_count - 1] = NULL;
  return object;
}

static inline Value string_to_fill(Heap *heap, size_t length, bool wide) {
  return object_to_fill(heap, wide ? CLASS_WIDE_STRING : CLASS_BYTE_STRING,
                        wide ? FORMAT_32_BIT : FORMAT_BYTES, length);
}

Value bytes_new(Heap *heap, ClassIndex class_index, Text bytes);

// The length of the longest start of the text that is UTF-8.
size_t valid_utf8_length(Text text);

// Bytes that are not UTF-8 become U+FFFD. NULL if the heap has no room.
Value string_from_utf8(Heap *heap, Text utf8);
void string_append_utf8(Value string, Buffer *buffer);
void code_point_append_utf8(uint32_t code_point, Buffer *buffer);

// NUL-terminated, in the arena.
Text string_to_utf8(Value string, Arena *arena);

// Equal for equal characters, whatever their width.
uint64_t string_hash(Value string);

Value symbol_from_string(Vm *vm, Value string);
Value symbol_from_utf8(Vm *vm, Text utf8);

static inline Value symbol_named(Vm *vm, const char *name) {
  return symbol_from_utf8(vm, text_of(name));
}

// How many arguments a message with this selector has.
unsigned selector_argument_count(Value selector);

void symbol_table_forget_unmarked(SymbolTable *table);
