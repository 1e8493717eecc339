#include "object/binding.h"
#include "runtime/vm.h"
#include "store/format.h"
#include "store/store.h"

typedef VECTOR(DirectoryEntry) Directory;

static void write_number(Buffer *out, uint64_t number) {
  for (; number >= NUMBER_MORE; number >>= NUMBER_BITS)
    VECTOR_PUSH(*out, (char)(number | NUMBER_MORE));
  VECTOR_PUSH(*out, (char)number);
}

static void write_text(Buffer *out, Text text) {
  write_number(out, text.length);
  buffer_append(out, text.bytes, text.length);
}

static void write_symbol(Buffer *out, Value symbol) {
  Arena arena = {0};
  write_text(out, string_to_utf8(symbol, &arena));
  arena_free(&arena);
}

static void write_code(Buffer *out, const Code *code);

static void write_literal(Buffer *out, Value literal) {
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

static void begin_record(Buffer *out, Directory *directory, Value name) {
  VECTOR_PUSH(*directory, (DirectoryEntry){object_hash(name), (uint32_t)out->count});
  write_text(out, object_text(name));
}

static int compare_entries(const void *left, const void *right) {
  const DirectoryEntry *a = left;
  const DirectoryEntry *b = right;
  return a->hash != b->hash ? (a->hash > b->hash) - (a->hash < b->hash)
                            : (a->offset > b->offset) - (a->offset < b->offset);
}

// Answers its offset.
static uint32_t write_directory(Buffer *out, Directory *directory) {
  uint32_t offset = (uint32_t)out->count;
  uint32_t count = (uint32_t)directory->count;
  if (count)
    qsort(directory->items, count, sizeof(DirectoryEntry), compare_entries);
  buffer_append(out, &count, sizeof count);
  buffer_append(out, directory->items, count * sizeof(DirectoryEntry));
  free(directory->items);
  return offset;
}

static uint32_t write_methods(Buffer *out, const Class *class) {
  Directory directory = {0};
  TABLE_EACH (entry, class->methods) {
    const Code *method = as_code(entry->value);
    begin_record(out, &directory, method->selector);
    write_literal(out, method->protocol);
    write_literal(out, method->pragmas);
    write_literal(out, method->source.file);
    write_literal(out, method->source.text);
    write_number(out, method->source.line);
    write_number(out, method->source.column);
    write_code(out, method);
  }
  return write_directory(out, &directory);
}

static void write_class(Vm *vm, Buffer *out, Directory *directory, const Class *class) {
  uint32_t methods = write_methods(out, class);
  uint32_t class_side_methods = write_methods(out, class->metaclass);
  Value class_variable_names =
      heap_new(&vm->heap, CLASS_ARRAY, FORMAT_INDEXABLE, class->class_variables.count);
  Value *next_name = object_slots(class_variable_names);
  TABLE_EACH (entry, class->class_variables)
    *next_name++ = entry->key;

  begin_record(out, directory, class->name);
  write_literal(out, class->superclass ? class->superclass->name : NIL);
  write_number(out, class->format);
  const Value fields[] = {class->variable_names, class->metaclass->variable_names,
                          class_variable_names,  class->pool_names,
                          class->comment,        class->category};
  for (size_t i = 0; i < COUNT_OF(fields); i++)
    write_literal(out, fields[i]);
  write_number(out, methods);
  write_number(out, class_side_methods);
}

void store_write(Vm *vm, Buffer *out) {
  uint32_t offset = 0;
  buffer_append(out, &offset, sizeof offset);
  Directory directory = {0};
  VECTOR_EACH (class, vm->classes)
    if (*class && !(*class)->sole_instance)
      write_class(vm, out, &directory, *class);
  offset = write_directory(out, &directory);
  memcpy(out->items, &offset, sizeof offset);
}
