#include "smalltalk/package.h"

#include <stdio.h>

#include "runtime/reshape.h"
#include "runtime/vm.h"
#include "smalltalk/compiler.h"

FacetResult report_compile_error(Vm *vm, const CompileError *error) {
  Buffer report = {0};
  compile_error_append(error, &report);
  vm_write(vm, FACET_STDERR, buffer_text(&report));
  free(report.items);
  return FACET_ERROR;
}

FacetResult report_missing_class(Vm *vm, Source source, Value name) {
  CompileError error = {source, 0, ""};
  Arena arena = {0};
  snprintf(error.message, sizeof error.message, "there is no class named %s",
           string_to_utf8(name, &arena).bytes);
  arena_free(&arena);
  return report_compile_error(vm, &error);
}

// A copy of a part of the file. The parts must come in order.
static Source excerpt(Package *package, const Scanner *scanner, uint32_t start, size_t end) {
  package->place = place_after(package->place, (Text){scanner->text.bytes + package->placed_offset,
                                                      start - package->placed_offset});
  package->placed_offset = start;
  return source_new(package->vm, scanner->error->source.file,
                    (Text){scanner->text.bytes + start, end - start}, package->place.line,
                    package->place.column);
}

DeclaredClass *package_add_class(Package *package, const Scanner *scanner) {
  enum { LONGEST_LINE = 200 };
  Token token = scanner->token;
  const char *line_end = memchr(scanner->text.bytes + token.start, '\n',
                                size_min(scanner->text.length - token.start, LONGEST_LINE));
  DeclaredClass class = {
      .definition = class_definition(package->vm, NIL, NULL),
      .source = excerpt(package, scanner, token.start,
                        line_end ? (size_t)(line_end - scanner->text.bytes) : token.end),
      .position = token.start};
  ARENA_PUSH(&package->arena, package->classes, class);
  return &VECTOR_LAST(package->classes);
}

void package_add_method(Package *package, Scanner *scanner, DeclaredMethod method, uint32_t start,
                        uint32_t pattern_end) {
  uint32_t opening = scanner->token.start;
  method.source = excerpt(package, scanner, start, scanner_skip_brackets(scanner));
  for (uint8_t *c = object_bytes(method.source.text) + (pattern_end - start);
       c <= object_bytes(method.source.text) + (opening - start); c++)
    if (*c != '\n')
      *c = ' ';
  ARENA_PUSH(&package->arena, package->methods, method);
}

static bool fail_class(Package *package, const DeclaredClass *class, const char *reason,
                       Value detail) {
  CompileError error = {class->source, 0, ""};
  snprintf(error.message, sizeof error.message, "cannot define %s: %s%s",
           string_to_utf8(class->definition.name, &package->arena).bytes, reason,
           detail ? string_to_utf8(detail, &package->arena).bytes : "");
  report_compile_error(package->vm, &error);
  return false;
}

// `indexes` has the declared classes by name.
static bool define(Package *package, const Table *indexes, DeclaredClass *class) {
  if (class->class)
    return true;
  if (class->in_progress)
    return fail_class(package, class, "it inherits from itself", NULL);
  class->in_progress = true;
  if (class->superclass_name != NIL) {
    Value index = table_get(indexes, class->superclass_name);
    if (index && !define(package, indexes, &package->classes.items[small_integer_value(index)]))
      return false;
    class->definition.superclass = class_named(package->vm, class->superclass_name);
    if (!class->definition.superclass)
      return fail_class(package, class, "there is no superclass named ", class->superclass_name);
  }
  const char *error = NULL;
  class->class = class_define(package->vm, &class->definition, &error);
  if (class->class)
    ARENA_PUSH(&package->arena, package->defined, class);
  return class->class || fail_class(package, class, error, NULL);
}

bool package_define(Package *package) {
  Table indexes = {0};
  for (size_t i = 0; i < package->classes.count; i++)
    table_put(&indexes, package->classes.items[i].definition.name, small_integer((int64_t)i));
  bool defined = true;
  VECTOR_EACH (class, package->classes)
    defined = defined && define(package, &indexes, class);
  free(indexes.entries);
  return defined;
}

static void warn_of_missing_class(Package *package, const DeclaredMethod *method) {
  vm_report(package->vm,
            "%s:%u:%u: warning: there is no class named %s; its extension methods are left out\n",
            string_to_utf8(method->source.file, &package->arena).bytes, method->source.line,
            method->source.column, string_to_utf8(method->class_name, &package->arena).bytes);
}

static bool compile_into(Vm *vm, Class *class, DeclaredMethod *method) {
  CompileError error;
  method->code = compile_and_install(vm, method->class_side ? class->metaclass : class,
                                     method->source, method->protocol, &error);
  if (!method->code)
    report_compile_error(vm, &error);
  return method->code != NULL;
}

bool package_compile(Package *package) {
  Value warned_about = NULL;
  VECTOR_EACH (method, package->methods) {
    Class *class = class_named(package->vm, method->class_name);
    if (class) {
      if (!compile_into(package->vm, class, method))
        return false;
    } else if (package->needs_its_classes) {
      report_missing_class(package->vm, method->source, method->class_name);
      return false;
    } else if (method->class_name != warned_about) {
      warn_of_missing_class(package, method);
      warned_about = method->class_name;
    }
  }
  return true;
}

FacetResult package_initialize(Package *package) {
  Vm *vm = package->vm;
  FacetResult result = FACET_OK;
  VECTOR_EACH (entry, package->defined) {
    Class *class = (*entry)->class;
    if (result != FACET_OK || !vm->store || !(*entry)->initializes)
      continue;
    Code *initializer = class_own_method(vm, class->metaclass, symbol_named(vm, "initialize"));
    if (initializer)
      result = vm_run(vm, initializer, class->object, NULL);
  }
  return result;
}
