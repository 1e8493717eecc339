#include "store/reader.h"
#include "store/store.h"

#include "interpreter/prepare.h"
#include "object/binding.h"
#include "runtime/vm.h"
#include "smalltalk/compiler.h"

bool entry_is_intact(const uint8_t *base, size_t size, Reference entry) {
  return (size_t)entry.offset + entry.length <= size &&
         store_checksum(base + entry.offset, entry.length) == entry.checksum;
}

uint64_t read_number(Reader *reader) {
  uint64_t number = 0;
  for (unsigned shift = 0;; shift += NUMBER_BITS) {
    uint8_t byte = *reader->next++;
    number |= (uint64_t)(byte & ~NUMBER_MORE) << shift;
    if (!(byte & NUMBER_MORE))
      return number;
  }
}

Text read_text(Reader *reader) {
  size_t length = read_number(reader);
  reader->next += length;
  return (Text){(const char *)reader->next - length, length};
}

Value read_symbol(Reader *reader) {
  return symbol_from_utf8(reader->vm, read_text(reader));
}

Reference read_reference(Reader *reader) {
  Reference reference;
  memcpy(&reference, reader->next, sizeof reference);
  reader->next += sizeof reference;
  return reference;
}

Source read_source(Reader *reader) {
  Value file = read_symbol(reader);
  Text text = read_text(reader);
  uint32_t line = (uint32_t)read_number(reader);
  return source_new(reader->vm, file, text, line, (uint32_t)read_number(reader));
}

size_t directory_search(Directory directory, uint32_t hash) {
  size_t low = 0;
  for (size_t high = directory_count(directory); low < high;) {
    size_t middle = (low + high) / 2;
    if (directory_entry(directory, middle).hash < hash)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

// Kernel code has its own bindings of kernel classes, so a program may reuse their names.
static Value read_binding(Reader *reader, const Code *code) {
  Value name = read_symbol(reader);
  return reader->reads_kernel && store_load_class(reader->vm, name)
             ? table_get(&reader->vm->stored_classes, name)
             : binding_resolve(reader->vm, code ? code->holder : NULL, name);
}

static Code *read_code(Reader *reader, const Code *description, Code *outer);

// `code` is where the literal stands, or NULL.
static Value read_literal_in(Reader *reader, Code *code) {
  LiteralKind kind = (LiteralKind)read_number(reader);
  switch (kind) {
  case LITERAL_IMMEDIATE:
    return value_from_bits(read_number(reader));
  case LITERAL_NIL:
    return NIL;
  case LITERAL_TRUE:
    return TRUE_VALUE;
  case LITERAL_FALSE:
    return FALSE_VALUE;
  case LITERAL_SYMBOL:
    return read_symbol(reader);
  case LITERAL_BINDING:
    return read_binding(reader, code);
  case LITERAL_BLOCK:
    assert(code);
    return code_value(read_code(reader, code, code));
  default:
    break;
  }
  ClassIndex class_index = (ClassIndex)read_number(reader);
  Format format = (Format)read_number(reader);
  Value literal = heap_new_pinned(&reader->vm->heap, class_index, format, read_number(reader), 0);
  as_object(literal)->header |= HEADER_IMMUTABLE;
  if (kind == LITERAL_RAW) {
    memcpy(object_bytes(literal), reader->next, object_byte_length(literal));
    reader->next += object_byte_length(literal);
  }
  for (size_t i = 0; i < object_pointer_count(literal); i++)
    object_slots(literal)[i] = read_literal_in(reader, code);
  return literal;
}

Value read_literal(Reader *reader) {
  return read_literal_in(reader, NULL);
}

void read_definition(Reader *reader, ClassDefinition *definition) {
  definition->format = (Format)read_number(reader);
  Value *fields[] = {&definition->variable_names,
                     &definition->class_side_variable_names,
                     &definition->class_variable_names,
                     &definition->pool_names,
                     &definition->comment,
                     &definition->category};
  for (size_t i = 0; i < COUNT_OF(fields); i++)
    *fields[i] = read_literal(reader);
}

// `description` gives what a method shares with its blocks.
static Code *read_code(Reader *reader, const Code *description, Code *outer) {
  uint32_t instruction_count = (uint32_t)read_number(reader);
  uint32_t site_count = (uint32_t)read_number(reader);
  Code *code = code_new(&reader->vm->heap, outer != NULL, instruction_count, site_count,
                        (uint16_t)read_number(reader));
  code->selector = description->selector;
  code->holder = description->holder;
  code->source = description->source;
  code->outer = outer;
  code->argument_count = (uint8_t)read_number(reader);
  code->primitive = (uint16_t)read_number(reader);
  code->frame_size = (uint16_t)read_number(reader);
  code->home_register = (Register)read_number(reader);
  for (size_t i = 0; i < code->capture_count; i++)
    code->capture_sources[i] = (Register)read_number(reader);
  for (uint32_t i = 0; i < instruction_count; i++) {
    Instruction *instruction = &code->instructions[i];
    instruction->opcode = (uint8_t)read_number(reader);
    instruction->a = (Register)read_number(reader);
    instruction->b = (Register)read_number(reader);
    instruction->c = (Register)read_number(reader);
    code->positions[i] = (uint32_t)read_number(reader);
    if (opcode_has(instruction->opcode, HAS_LITERAL)) {
      instruction->literal = read_literal_in(reader, code);
    } else {
      instruction->field = (uint32_t)read_number(reader);
      instruction->step = (int32_t)read_number(reader);
    }
  }
  for (uint32_t i = 0; i < site_count; i++) {
    code->sites[i].selector = read_symbol(reader);
    code->sites[i].window = (Register)read_number(reader);
    code->sites[i].argument_count = (uint8_t)read_number(reader);
  }
  code_announce(reader->vm, code);
  return code;
}

bool method_record_has_body(Reader reader) {
  for (int texts = 0; texts < 3; texts++) // protocol, file and source
    read_text(&reader);
  read_number(&reader);
  read_number(&reader);
  return reader.next < reader.end;
}

Code *read_method(Reader *reader, Class *class, Value selector) {
  Text protocol = read_text(reader);
  Code description = {.selector = selector, .holder = class, .source = read_source(reader)};
  Code *method;
  if (reader->next < reader->end) {
    method = read_code(reader, &description, NULL);
    method->pragmas = read_literal(reader);
  } else {
    method = compile_method(reader->vm, class, description.source, &(CompileError){0});
  }
  if (method && protocol.length > 0)
    method->protocol = symbol_from_utf8(reader->vm, protocol);
  return method;
}
