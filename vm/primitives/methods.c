// Compiling, finding, describing and removing methods.
#include "primitives/primitive.h"
#include "runtime/vm.h"
#include "smalltalk/compiler.h"
#include "smalltalk/literals.h"
#include "store/store.h"

static Source source_from_string(Vm *vm, Value string) {
  Buffer text = {0};
  string_append_utf8(string, &text);
  Source source = source_new(vm, symbol_named(vm, "<string>"), buffer_text(&text), 1, 1);
  free(text.items);
  return source;
}

static Value report_of(Vm *vm, const CompileError *error) {
  Buffer report = {0};
  compile_error_append(error, &report);
  report.count--; // the final newline
  return string_from_buffer(vm, &report);
}

// A compiler's answer: the method, or its report as a String.
static Value code_or_report(Vm *vm, const Code *code, const CompileError *error) {
  return code ? code_value(code) : report_of(vm, error);
}

static Value scan_literals(Scanner *scanner) {
  if (setjmp(scanner->on_error))
    return report_of(scanner->vm, scanner->error);
  return parse_bare_literals(scanner);
}

// Answers an Array, or a String that says what is wrong.
Value primitive_parse_literals(Vm *vm, Value *arguments) {
  if (!is_string(arguments[0]))
    return PRIMITIVE_FAILED;
  Arena arena = {0};
  CompileError error;
  Scanner scanner;
  scanner_init(&scanner, vm, &arena, source_from_string(vm, arguments[0]), &error);
  Value result = scan_literals(&scanner);
  arena_free(&arena);
  return result;
}

// compile:classified:
Value primitive_compile(Vm *vm, Value *arguments) {
  Class *class = class_from_object(vm, arguments[0]);
  if (!class || !is_string(arguments[1]) || !is_symbol(arguments[2]))
    return PRIMITIVE_FAILED;
  CompileError error;
  return code_or_report(
      vm,
      compile_and_install(vm, class, source_from_string(vm, arguments[1]), arguments[2], &error),
      &error);
}

Value primitive_compile_playground(Vm *vm, Value *arguments) {
  Class *class = class_from_object(vm, arguments[0]);
  if (!class || !is_string(arguments[1]))
    return PRIMITIVE_FAILED;
  CompileError error;
  return code_or_report(
      vm, compile_playground(vm, class, source_from_string(vm, arguments[1]), &error), &error);
}

// Takes a method of a trait, and the selector of its copy.
Value primitive_copy_method(Vm *vm, Value *arguments) {
  Class *class = class_from_object(vm, arguments[0]);
  if (!class || !is_instance(arguments[1], CLASS_COMPILED_METHOD) || !is_symbol(arguments[2]))
    return PRIMITIVE_FAILED;
  const Code *original = as_code(arguments[1]);
  if (!original->holder)
    return PRIMITIVE_FAILED;
  CompileError error;
  return code_or_report(vm, compile_copy(vm, class, original, arguments[2], &error), &error);
}

// withArgs:executeMethod:
Value primitive_execute_method(Vm *vm, Value *arguments) {
  if (!is_instance(arguments[2], CLASS_COMPILED_METHOD))
    return PRIMITIVE_FAILED;
  Code *method = as_code(arguments[2]);
  return class_inherits_from(class_of(vm, arguments[0]), method->holder)
             ? forward_with_array(vm, method, arguments, arguments[1])
             : PRIMITIVE_FAILED;
}

// NULL unless the receiver is a class and the argument a Symbol.
static Class *class_with_selector(Vm *vm, const Value *arguments) {
  return is_symbol(arguments[1]) ? class_from_object(vm, arguments[0]) : NULL;
}

static Value code_or_nil(const Code *code) {
  return code ? code_value(code) : NIL;
}

Value primitive_remove_selector(Vm *vm, Value *arguments) {
  Class *class = class_with_selector(vm, arguments);
  return class && !method_is_sealed(vm, class, arguments[1])
             ? boolean(class_remove_method(vm, class, arguments[1]))
             : PRIMITIVE_FAILED;
}

Value primitive_own_method(Vm *vm, Value *arguments) {
  Class *class = class_with_selector(vm, arguments);
  return class ? code_or_nil(class_own_method(vm, class, arguments[1])) : PRIMITIVE_FAILED;
}

Value primitive_lookup_selector(Vm *vm, Value *arguments) {
  const Class *class = class_with_selector(vm, arguments);
  if (!class)
    return PRIMITIVE_FAILED;
  const Code *target = lookup_for_perform(vm, class->index, arguments[1]);
  return target->holder ? code_value(target) : NIL;
}

Value primitive_own_methods(Vm *vm, Value *arguments) {
  Class *class = class_from_object(vm, arguments[0]);
  if (!class)
    return PRIMITIVE_FAILED;
  store_load_all_methods(vm, class);
  ValueVector methods = {0};
  TABLE_EACH (entry, class->methods)
    VECTOR_PUSH(methods, entry->value);
  return array_from_vector(vm, &methods);
}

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
