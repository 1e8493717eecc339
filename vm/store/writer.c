#include "store/writer.h"

#define XXH_INLINE_ALL
#include <xxhash.h>

#include "object/binding.h"
#include "object/string.h"

uint32_t store_checksum(const void *bytes, size_t length) {
  return (uint32_t)XXH3_64bits(bytes, length);
}

void write_number(Buffer *out, uint64_t number) {
  for (; number >= NUMBER_MORE; number >>= NUMBER_BITS)
    VECTOR_PUSH(*out, (char)(number | NUMBER_MORE));
  VECTOR_PUSH(*out, (char)number);
}

void write_text(Buffer *out, Text text) {
  write_number(out, text.length);
  buffer_append(out, text.bytes, text.length);
}

void write_symbol(Buffer *out, Value symbol) {
  if (is_instance(symbol, CLASS_BYTE_SYMBOL) && text_is_ascii(object_text(symbol))) {
    write_text(out, object_text(symbol));
    return;
  }
  Arena arena = {0};
  write_text(out, string_to_utf8(symbol, &arena));
  arena_free(&arena);
}

static void write_code(Buffer *out, const Code *code);

void write_literal(Buffer *out, Value literal) {
  if (!is_pointer(literal)) {
    write_number(out, LITERAL_IMMEDIATE);
    write_number(out, value_bits(literal));
  } else if (literal == NIL || is_boolean(literal)) {
    write_number(out, literal == NIL          ? LITERAL_NIL
                      : literal == TRUE_VALUE ? LITERAL_TRUE
                                              : LITERAL_FALSE);
  } else if (is_symbol(literal) || is_instance(literal, CLASS_BINDING)) {
    write_number(out, is_symbol(literal) ? LITERAL_SYMBOL : LITERAL_BINDING);
    write_symbol(out, is_symbol(literal) ? literal : binding_name(literal));
  } else if (is_code(literal)) {
    write_number(out, LITERAL_BLOCK);
    write_code(out, as_code(literal));
  } else {
    unsigned format = object_format(literal);
    write_number(out, format_is_raw(format) ? LITERAL_RAW : LITERAL_POINTERS);
    write_number(out, object_class_index(literal));
    write_number(out, format & ~((WORD_SIZE >> format_element_shift(format)) - 1U));
    write_number(out, object_length(literal));
    if (format_is_raw(format))
      buffer_append(out, object_bytes(literal), object_byte_length(literal));
    for (size_t i = 0; i < object_pointer_count(literal); i++)
      write_literal(out, object_slots(literal)[i]);
  }
}

static void write_code(Buffer *out, const Code *code) {
  const uint64_t fields[] = {code->instruction_count, code->site_count, code->capture_count,
                             code->argument_count,    code->primitive,  code->frame_size,
                             code->home_register};
  for (size_t i = 0; i < COUNT_OF(fields); i++)
    write_number(out, fields[i]);
  for (size_t i = 0; i < code->capture_count; i++)
    write_number(out, code->capture_sources[i]);
  for (uint32_t i = 0; i < code->instruction_count; i++) {
    const Instruction *instruction = &code->instructions[i];
    const uint64_t operands[] = {instruction->opcode, instruction->a, instruction->b,
                                 instruction->c, code->positions[i]};
    for (size_t j = 0; j < COUNT_OF(operands); j++)
      write_number(out, operands[j]);
    if (opcode_has(instruction->opcode, HAS_LITERAL)) {
      write_literal(out, instruction->literal);
    } else {
      write_number(out, instruction->field);
      write_number(out, (uint32_t)instruction->step);
    }
  }
  for (uint32_t i = 0; i < code->site_count; i++) {
    write_symbol(out, code->sites[i].selector);
    write_number(out, code->sites[i].window);
    write_number(out, code->sites[i].argument_count);
  }
}

void write_source(Buffer *out, Source source) {
  write_symbol(out, source.file);
  write_text(out, object_text(source.text));
  write_number(out, source.line);
  write_number(out, source.column);
}

void write_reference(Buffer *out, Reference reference) {
  buffer_append(out, &reference, sizeof reference);
}

void write_definition(Buffer *out, const ClassDefinition *definition) {
  write_number(out, definition->format);
  const Value fields[] = {definition->variable_names,
                          definition->class_side_variable_names,
                          definition->class_variable_names,
                          definition->pool_names,
                          definition->comment,
                          definition->category};
  for (size_t i = 0; i < COUNT_OF(fields); i++)
    write_literal(out, fields[i]);
}

void write_method_head(Buffer *out, const Code *method) {
  write_symbol(out, method->selector);
  if (is_symbol(method->protocol))
    write_symbol(out, method->protocol);
  else
    write_text(out, (Text){0});
  write_source(out, method->source);
}

void write_method_body(Buffer *out, const Code *method) {
  write_code(out, method);
  write_literal(out, method->pragmas);
}

Reference reference_since(const Buffer *out, size_t start) {
  size_t length = out->count - start;
  return (Reference){(uint32_t)start, (uint32_t)length,
                     store_checksum(length ? out->items + start : "", length)};
}

static int compare_entries(const void *left, const void *right) {
  const DirectoryEntry *a = left;
  const DirectoryEntry *b = right;
  if (a->hash != b->hash)
    return a->hash < b->hash ? -1 : 1;
  return (a->record.offset > b->record.offset) - (a->record.offset < b->record.offset);
}

Reference write_directory(Buffer *out, DirectoryEntries *entries) {
  size_t start = out->count;
  uint32_t count = (uint32_t)entries->count;
  if (count)
    qsort(entries->items, count, sizeof(DirectoryEntry), compare_entries);
  buffer_append(out, &count, sizeof count);
  buffer_append(out, entries->items, count * sizeof(DirectoryEntry));
  return reference_since(out, start);
}
