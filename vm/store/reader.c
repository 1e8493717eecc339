#include "interpreter/prepare.h"
#include "object/binding.h"
#include "runtime/vm.h"
#include "store/format.h"
#include "store/store.h"

typedef struct {
  Vm *vm;
  const uint8_t *next;
} Reader;

static uint32_t load_32(const uint8_t *address) {
  uint32_t number;
  memcpy(&number, address, sizeof number);
  return number;
}

static uint64_t read_number(Reader *reader) {
  uint64_t number = 0;
  for (unsigned shift = 0;; shift += NUMBER_BITS) {
    uint8_t byte = *reader->next++;
    number |= (uint64_t)(byte & ~NUMBER_MORE) << shift;
    if (!(byte & NUMBER_MORE))
      return number;
  }
}

static Text read_text(Reader *reader) {
  size_t length = read_number(reader);
  reader->next += length;
  return (Text){(const char *)reader->next - length, length};
}

static Value read_symbol(Reader *reader) {
  return symbol_from_utf8(reader->vm, read_text(reader));
}

static DirectoryEntry directory_entry(const uint8_t *directory, size_t index) {
  DirectoryEntry entry;
  memcpy(&entry, directory + sizeof(uint32_t) + index * sizeof entry, sizeof entry);
  return entry;
}

// The record past its name, or NULL.
static const uint8_t *find_record(const Vm *vm, const uint8_t *directory, Value name) {
  size_t count = load_32(directory);
  size_t low = 0;
  for (size_t high = count; low < high;) {
    size_t middle = (low + high) / 2;
    if (directory_entry(directory, middle).hash < object_hash(name))
      low = middle + 1;
    else
      high = middle;
  }
  for (; low < count && directory_entry(directory, low).hash == object_hash(name); low++) {
    Reader reader = {NULL, vm->store + directory_entry(directory, low).offset};
    if (text_equals(read_text(&reader), object_text(name)))
      return reader.next;
  }
  return NULL;
}

static Value record_name(Vm *vm, const uint8_t *directory, size_t index) {
  return read_symbol(&(Reader){vm, vm->store + directory_entry(directory, index).offset});
}

static Code *read_code(Reader *reader, const Code *description, Code *outer);

// `code` is where the literal stands, or NULL.
static Value read_literal(Reader *reader, Code *code) {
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
    return binding_resolve(reader->vm, code ? code->holder : NULL, read_symbol(reader));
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
    object_slots(literal)[i] = read_literal(reader, code);
  return literal;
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
      instruction->literal = read_literal(reader, code);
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

Code *store_load_method(Vm *vm, Class *class, Value selector) {
  Reader reader = {vm, find_record(vm, class->stored_methods, selector)};
  if (!reader.next)
    return NULL;
  Value protocol = read_literal(&reader, NULL);
  Value pragmas = read_literal(&reader, NULL);
  Code description = {.selector = selector, .holder = class};
  description.source.file = read_literal(&reader, NULL);
  description.source.text = read_literal(&reader, NULL);
  description.source.line = (uint32_t)read_number(&reader);
  description.source.column = (uint32_t)read_number(&reader);
  Code *method = read_code(&reader, &description, NULL);
  method->protocol = protocol;
  method->pragmas = pragmas;
  table_put(&class->methods, selector, code_value(method));
  return method;
}

void store_load_all_methods(Vm *vm, Class *class) {
  if (!class->stored_methods)
    return;
  for (size_t i = 0; i < load_32(class->stored_methods); i++)
    class_own_method(vm, class, record_name(vm, class->stored_methods, i));
  class->stored_methods = NULL;
}

static const uint8_t *class_directory(const Vm *vm) {
  return vm->store + load_32(vm->store);
}

bool store_has_class(const Vm *vm, Value name) {
  return vm->store && find_record(vm, class_directory(vm), name);
}

// A kernel class keeps its superclass and its index even if a program has rebound its name.
Class *store_load_class(Vm *vm, Value name) {
  Reader reader = {vm, vm->store ? find_record(vm, class_directory(vm), name) : NULL};
  if (!reader.next)
    return NULL;
  Class *class = class_from_object(vm, table_get(&vm->stored_classes, name) ?: NIL);
  if (class)
    return class;
  Value superclass_name = read_literal(&reader, NULL);
  ClassDefinition definition = {
      .name = name,
      .superclass = superclass_name == NIL ? NULL : store_load_class(vm, superclass_name)};
  definition.format = (Format)read_number(&reader);
  Value *fields[] = {&definition.variable_names,
                     &definition.class_side_variable_names,
                     &definition.class_variable_names,
                     &definition.pool_names,
                     &definition.comment,
                     &definition.category};
  for (size_t i = 0; i < COUNT_OF(fields); i++)
    *fields[i] = read_literal(&reader, NULL);
  const char *error = NULL;
  class = checked(class_create(vm, &definition, &error));
  class->stored_methods = vm->store + read_number(&reader);
  class->metaclass->stored_methods = vm->store + read_number(&reader);
  table_put(&vm->stored_classes, name, class->object);
  if (!table_get(&vm->globals, name))
    global_define(vm, name, class->object);
  return class;
}

void store_load_all_classes(Vm *vm) {
  for (size_t i = 0; i < load_32(class_directory(vm)); i++)
    store_load_class(vm, record_name(vm, class_directory(vm), i));
}

void store_load_subclasses(Vm *vm, const Class *class) {
  store_load_all_classes(vm);
  for (size_t i = 0; i < vm->classes.count; i++) {
    Class *other = vm->classes.items[i];
    if (other && class_inherits_from(class_instance_side(other), class))
      store_load_all_methods(vm, other);
  }
}
