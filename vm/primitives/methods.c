// Compiling, finding, describing and removing methods.
#include "primitives/primitive.h"
#include "runtime/vm.h"
#include "smalltalk/compiler.h"
#include "store/store.h"

static Source source_from_string(Vm *vm, Value string) {
  Buffer text = {0};
  string_append_utf8(string, &text);
  Source source = source_new(vm, symbol_named(vm, "<string>"), buffer_text(&text), 1, 1);
  free(text.items);
  return source;
}

// A compiler's answer: the method, or its report as a String.
static Value code_or_report(Vm *vm, const Code *code, const CompileError *error) {
  if (code)
    return code_value(code);
  Buffer report = {0};
  compile_error_append(error, &report);
  report.count--; // the final newline
  return string_from_buffer(vm, &report);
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
  };
  for (size_t i = 0; i < COUNT_OF(properties); i++)
    if (text_is(name, properties[i].name))
      return properties[i].value;
  if (text_is(name, "source"))
    return string_from_utf8(&vm->heap, object_text(code->source.text));
  if (!text_is(name, "listing"))
    return PRIMITIVE_FAILED;
  Buffer listing = {0};
  code_append_listing(code, &listing);
  return string_from_buffer(vm, &listing);
}

// The line and column of an instruction, and the text of that line.
Value primitive_code_place(Vm *vm, Value *arguments) {
  const Code *code = as_code(arguments[0]);
  if (!is_code(arguments[0]) || !is_integer_between(arguments[1], 0, code->instruction_count - 1))
    return PRIMITIVE_FAILED;
  SourcePlace place =
      source_place(code->source, code->positions[small_integer_value(arguments[1])]);
  ValueVector parts = {0};
  VECTOR_PUSH(parts, small_integer(place.line));
  VECTOR_PUSH(parts, small_integer(place.column));
  VECTOR_PUSH(parts, string_from_utf8(&vm->heap, place.line_text) ?: NIL);
  return array_from_vector(vm, &parts);
}
