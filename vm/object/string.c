#include "object/string.h"

#include <utf8proc.h>
#define XXH_INLINE_ALL
#include <xxhash.h>

#include "runtime/vm.h"

enum { REPLACEMENT_CHARACTER = 0xFFFD };

static uint32_t next_code_point(Text utf8, size_t *offset) {
  utf8proc_int32_t code_point;
  utf8proc_ssize_t length =
      utf8proc_iterate((const uint8_t *)utf8.bytes + *offset,
                       (utf8proc_ssize_t)(utf8.length - *offset), &code_point);
  *offset += length > 0 ? (size_t)length : 1;
  return length > 0 ? (uint32_t)code_point : REPLACEMENT_CHARACTER;
}

size_t valid_utf8_length(Text text) {
  size_t offset = 0;
  for (utf8proc_int32_t code_point; offset < text.length;) {
    const uint8_t *next = (const uint8_t *)text.bytes + offset;
    utf8proc_ssize_t length =
        *next <= ASCII_MAX
            ? 1
            : utf8proc_iterate(next, (utf8proc_ssize_t)(text.length - offset), &code_point);
    if (length <= 0)
      break;
    offset += (size_t)length;
  }
  return offset;
}

Value bytes_new(Heap *heap, ClassIndex class_index, Text bytes) {
  Value object = object_to_fill(heap, class_index, FORMAT_BYTES, bytes.length);
  if (object && bytes.length)
    memcpy(object_bytes(object), bytes.bytes, bytes.length);
  return object;
}

static size_t count_characters(Text utf8, bool *wide) {
  size_t count = 0;
  *wide = false;
  for (size_t offset = 0; offset < utf8.length; count++)
    *wide |= next_code_point(utf8, &offset) > LATIN1_MAX;
  return count;
}

Value string_from_utf8(Heap *heap, Text utf8) {
  if (text_is_ascii(utf8))
    return bytes_new(heap, CLASS_BYTE_STRING, utf8);
  bool wide;
  size_t length = count_characters(utf8, &wide);
  Value string = string_to_fill(heap, length, wide);
  for (size_t offset = 0, i = 0; string && i < length; i++)
    string_put(string, i, next_code_point(utf8, &offset));
  return string;
}

void code_point_append_utf8(uint32_t code_point, Buffer *buffer) {
  utf8proc_int32_t wanted = (utf8proc_int32_t)code_point;
  uint8_t bytes[4];
  utf8proc_ssize_t length = utf8proc_encode_char(
      utf8proc_codepoint_valid(wanted) ? wanted : REPLACEMENT_CHARACTER, bytes);
  buffer_append(buffer, bytes, (size_t)length);
}

void string_append_utf8(Value string, Buffer *buffer) {
  if (object_format(string) >= FORMAT_BYTES && text_is_ascii(object_text(string))) {
    buffer_append(buffer, object_bytes(string), object_length(string));
    return;
  }
  for (size_t i = 0; i < object_length(string); i++)
    code_point_append_utf8(string_at(string, i), buffer);
}

Text string_to_utf8(Value string, Arena *arena) {
  Buffer buffer = {0};
  string_append_utf8(string, &buffer);
  Text text = {arena_copy_text(arena, buffer_text(&buffer)), buffer.count};
  free(buffer.items);
  return text;
}

// The string's characters at their narrowest width. They may lie in `scratch`.
static Text narrowest_text(Value string, Buffer *scratch, bool *wide) {
  *wide = false;
  if (object_format(string) >= FORMAT_BYTES)
    return object_text(string);
  for (size_t i = 0; i < object_length(string); i++) {
    *wide = string_at(string, i) > LATIN1_MAX;
    if (*wide)
      return object_text(string);
    VECTOR_PUSH(*scratch, (char)string_at(string, i));
  }
  return buffer_text(scratch);
}

static uint64_t hash_text(Text text) {
  return XXH3_64bits(text.bytes, text.length);
}

uint64_t string_hash(Value string) {
  if (object_format(string) >= FORMAT_BYTES)
    return hash_text(object_text(string));
  Buffer scratch = {0};
  bool wide;
  uint64_t hash = hash_text(narrowest_text(string, &scratch, &wide));
  free(scratch.items);
  return hash;
}

static Value *find_symbol(const SymbolTable *table, ClassIndex class_index, Text text,
                          uint64_t hash) {
  for (size_t index = hash;; index++) {
    Value *entry = &table->symbols[index & (table->capacity - 1)];
    if (!*entry ||
        (object_class_index(*entry) == class_index && text_equals(object_text(*entry), text)))
      return entry;
  }
}

static void rebuild(SymbolTable *table, size_t capacity, bool marked_only) {
  SymbolTable old = *table;
  *table = (SymbolTable){allocate_zeroed(capacity, sizeof(Value)), 0, capacity};
  for (size_t i = 0; i < old.capacity; i++) {
    Value symbol = old.symbols[i];
    if (!symbol || (marked_only && !object_has(symbol, HEADER_MARKED)))
      continue;
    *find_symbol(table, object_class_index(symbol), object_text(symbol), string_hash(symbol)) =
        symbol;
    table->count++;
  }
  free(old.symbols);
}

void symbol_table_forget_unmarked(SymbolTable *table) {
  rebuild(table, table->capacity, true);
}

static Value intern(Vm *vm, Text text, bool wide) {
  SymbolTable *table = &vm->symbols;
  if (table->count * 2 >= table->capacity)
    rebuild(table, size_max(table->capacity * 2, 1024), false);
  ClassIndex class_index = wide ? CLASS_WIDE_SYMBOL : CLASS_BYTE_SYMBOL;
  uint64_t hash = hash_text(text);
  Value *entry = find_symbol(table, class_index, text, hash);
  if (*entry)
    return *entry;
  Value symbol = heap_new_pinned(&vm->heap, class_index, wide ? FORMAT_32_BIT : FORMAT_BYTES,
                                 wide ? text.length / sizeof(uint32_t) : text.length, 0);
  if (text.length)
    memcpy(object_bytes(symbol), text.bytes, text.length);
  as_object(symbol)->header |= HEADER_IMMUTABLE;
  // Zero would mean that no hash is assigned yet.
  object_set_hash(symbol, (uint32_t)(hash % HEADER_HASH_MASK) + 1);
  table->count++;
  return *entry = symbol;
}

Value symbol_from_string(Vm *vm, Value string) {
  Buffer scratch = {0};
  bool wide;
  Text text = narrowest_text(string, &scratch, &wide);
  Value symbol = intern(vm, text, wide);
  free(scratch.items);
  return symbol;
}

// Not inlined, so that the usual case needs no frame.
__attribute__((noinline)) static Value intern_decoded(Vm *vm, Text utf8) {
  bool wide;
  count_characters(utf8, &wide);
  Buffer characters = {0};
  for (size_t offset = 0; offset < utf8.length;) {
    uint32_t code_point = next_code_point(utf8, &offset);
    buffer_append(&characters, &code_point, wide ? sizeof code_point : 1); // little-endian
  }
  Value symbol = intern(vm, buffer_text(&characters), wide);
  free(characters.items);
  return symbol;
}

Value symbol_from_utf8(Vm *vm, Text utf8) {
  return text_is_ascii(utf8) ? intern(vm, utf8, false) : intern_decoded(vm, utf8);
}

unsigned selector_argument_count(Value selector) {
  size_t length = object_length(selector);
  if (length == 0)
    return 0;
  uint32_t first = string_at(selector, 0);
  if (first && first <= ASCII_MAX && strchr("!%&*+,-/<=>?@\\~|", (int)first))
    return 1;
  unsigned colons = 0;
  for (size_t i = 0; i < length; i++)
    colons += string_at(selector, i) == ':';
  return colons;
}
