#include "smalltalk/compiler.h"

#include "runtime/vm.h"
#include "smalltalk/syntax.h"

FacetResult report_compile_error(Vm *vm, const CompileError *error) {
  Buffer report = {0};
  compile_error_append(error, &report);
  vm_write(vm, FACET_STDERR, buffer_text(&report));
  free(report.items);
  return FACET_ERROR;
}

static Code *run_passes(Scanner *scanner, Class *class, void (*parse)(Scanner *, Method *),
                        Value alias) {
  if (setjmp(scanner->on_error))
    return NULL;
  Method method = {.holder = class};
  scanner_advance(scanner);
  parse(scanner, &method);
  if (alias && selector_argument_count(alias) != method.body->parameters.count)
    scanner_fail(scanner, 0, "this is not a method with as many arguments as its new selector");
  if (alias)
    method.selector = alias;
  if (!method.is_playground && method_is_sealed(scanner->vm, class, method.selector))
    scanner_fail(scanner, method.body->position,
                 "this method is built into the VM and cannot be changed");
  resolve_method(scanner, &method);
  return emit_method(scanner, &method);
}

static Code *compile(Vm *vm, Class *class, Source source, void (*parse)(Scanner *, Method *),
                     Value alias, CompileError *error) {
  Arena arena = {0};
  Scanner scanner;
  scanner_init(&scanner, vm, &arena, source, error);
  Code *code = run_passes(&scanner, class, parse, alias);
  arena_free(&arena);
  return code;
}

Code *compile_method(Vm *vm, Class *class, Source source, CompileError *error) {
  vm->counts.compiled_methods++;
  return compile(vm, class, source, parse_method, NULL, error);
}

Code *compile_method_with_body(Vm *vm, Class *class, Value selector, const char *file,
                               const char *body) {
  Buffer text = {0};
  unsigned named = 0;
  for (size_t i = 0; i < object_length(selector); i++) {
    code_point_append_utf8(string_at(selector, i), &text);
    if (string_at(selector, i) == ':' ||
        (i + 1 == object_length(selector) && named < selector_argument_count(selector)))
      buffer_printf(&text, " argument%u ", ++named);
  }
  buffer_printf(&text, "\n\t%s", body);
  Source source = source_new(vm, symbol_named(vm, file), buffer_text(&text), 1, 1);
  free(text.items);
  Code *method = compile_method(vm, class, source, &(CompileError){0});
  return method && method->selector == selector ? method : NULL;
}

static Code *install(Vm *vm, Class *class, Code *method, Value protocol) {
  if (!method)
    return NULL;
  method->protocol = protocol;
  class_install_method(vm, class, method);
  return method;
}

Code *compile_and_install(Vm *vm, Class *class, Source source, Value protocol,
                          CompileError *error) {
  return install(vm, class, compile_method(vm, class, source, error), protocol);
}

Code *compile_copy(Vm *vm, Class *class, const Code *original, Value selector,
                   CompileError *error) {
  return install(vm, class, compile(vm, class, original->source, parse_method, selector, error),
                 original->protocol);
}

Code *compile_playground(Vm *vm, Class *class, Source source, CompileError *error) {
  return compile(vm, class, source, parse_playground, NULL, error);
}

void recompile_methods(Vm *vm, Class *class) {
  ValueVector methods = {0};
  TABLE_EACH (entry, class->methods)
    VECTOR_PUSH(methods, entry->value);
  CompileError ignored;
  VECTOR_EACH (method, methods)
    compile_copy(vm, class, as_code(*method), as_code(*method)->selector, &ignored);
  free(methods.items);
}
