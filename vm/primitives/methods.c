// Compiling, finding and removing methods.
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
