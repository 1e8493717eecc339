// What a method or a block says about itself: its properties, source and listing.
#include "primitives/primitive.h"
#include "runtime/vm.h"
#include "smalltalk/scanner.h"

// Extensions of kernel classes do not count.
static bool is_kernel_code(const Code *code) {
  static const char folder[] = "kernel/";
  return code->holder && code->holder->is_kernel && is_symbol(code->source.file) &&
         object_length(code->source.file) > strlen(folder) &&
         memcmp(object_bytes(code->source.file), folder, strlen(folder)) == 0;
}

// A block shares the source of its method, and starts at its opening bracket.
static Text block_text(Vm *vm, const Code *block) {
  Scanner scanner;
  CompileError error;
  scanner_init(&scanner, vm, NULL, block->source, &error);
  if (setjmp(scanner.on_error))
    return object_text(block->source.text);
  scanner.token.end = block->positions[0];
  scanner_advance(&scanner);
  return (Text){scanner.text.bytes + block->positions[0],
                scanner_skip_brackets(&scanner) + 1 - block->positions[0]};
}

static Value code_source(Vm *vm, const Code *code) {
  if (!is_instance(code->source.text, CLASS_BYTE_ARRAY))
    return NIL;
  Text text = code_is_block(code) ? block_text(vm, code) : object_text(code->source.text);
  while (text.length > 0 && strchr(" \t\n", text.bytes[text.length - 1]))
    text.length--;
  return string_from_utf8(&vm->heap, text);
}

static Value code_listing(Vm *vm, const Code *code) {
  Buffer listing = {0};
  code_append_listing(code, &listing);
  return string_from_buffer(vm, &listing);
}

static Value code_literals(Vm *vm, const Code *code) {
  ValueVector literals = {0};
  for (uint32_t i = 0; i < code->instruction_count; i++)
    if (opcode_has(code->instructions[i].opcode, HAS_LITERAL))
      VECTOR_PUSH(literals, code->instructions[i].literal);
  return array_from_vector(vm, &literals);
}

static Value code_messages(Vm *vm, const Code *code) {
  ValueVector selectors = {0};
  for (uint32_t i = 0; i < code->site_count; i++)
    VECTOR_PUSH(selectors, code->sites[i].selector);
  return array_from_vector(vm, &selectors);
}

// Of a method, a block, or a closure's block. The argument is the property's name.
Value primitive_code_property(Vm *vm, Value *arguments) {
  Value receiver = is_instance(arguments[0], CLASS_CLOSURE) ? code_value(closure_code(arguments[0]))
                                                            : arguments[0];
  if (!is_code(receiver) || !is_symbol(arguments[1]))
    return PRIMITIVE_FAILED;
  const Code *code = as_code(receiver);
  Text name = object_text(arguments[1]);
  const struct {
    const char *name;
    Value value;
  } properties[] = {
      {"code", receiver},
      {"selector", code->selector},
      {"methodClass", code->holder ? code->holder->object : NIL},
      {"numArgs", small_integer(code->argument_count)},
      {"primitive", small_integer(code->primitive)},
      {"outerCode", code_or_nil(code->outer)},
      {"pragmas", code->pragmas},
      {"protocol", code->protocol},
      {"file", code->source.file},
      {"sourceBytes", code->source.text},
      {"isKernel", boolean(is_kernel_code(code))},
  };
  for (size_t i = 0; i < COUNT_OF(properties); i++)
    if (text_is(name, properties[i].name))
      return properties[i].value;
  static const struct {
    const char *name;
    Value (*compute)(Vm *vm, const Code *code);
  } computed[] = {{"source", code_source},
                  {"listing", code_listing},
                  {"literals", code_literals},
                  {"messages", code_messages}};
  for (size_t i = 0; i < COUNT_OF(computed); i++)
    if (text_is(name, computed[i].name))
      return computed[i].compute(vm, code);
  return PRIMITIVE_FAILED;
}

// The line and column of an instruction, the text of that line, and its part before the column.
Value primitive_code_place(Vm *vm, Value *arguments) {
  const Code *code = as_code(arguments[0]);
  if (!is_code(arguments[0]) || !is_integer_between(arguments[1], 0, code->instruction_count - 1))
    return PRIMITIVE_FAILED;
  if (!is_instance(code->source.text, CLASS_BYTE_ARRAY))
    return PRIMITIVE_FAILED;
  uint32_t offset = code->positions[small_integer_value(arguments[1])];
  SourcePlace place = source_place(code->source, offset);
  Text before = {place.line_text.bytes,
                 (size_t)(object_text(code->source.text).bytes + offset - place.line_text.bytes)};
  ValueVector parts = {0};
  VECTOR_PUSH(parts, small_integer(place.line));
  VECTOR_PUSH(parts, small_integer(place.column));
  VECTOR_PUSH(parts, string_from_utf8(&vm->heap, place.line_text) ?: NIL);
  VECTOR_PUSH(parts, string_from_utf8(&vm->heap, before) ?: NIL);
  return array_from_vector(vm, &parts);
}
