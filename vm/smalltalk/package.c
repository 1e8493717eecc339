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

DeclaredClass *package_add_class(Package *package, const Scanner *scanner) {
  DeclaredClass class = {.definition = class_definition(package->vm, NIL, NULL),
                         .source = scanner->error->source,
                         .position = scanner->token.start};
  ARENA_PUSH(&package->arena, package->classes, class);
  return &VECTOR_LAST(package->classes);
}

void package_add_method(Package *package, Scanner *scanner, DeclaredMethod method, uint32_t start,
                        uint32_t pattern_end) {
  uint32_t opening = scanner->token.start;
  uint32_t closing = scanner_skip_brackets(scanner);
  package->place = place_after(package->place, (Text){scanner->text.bytes + package->placed_offset,
                                                      start - package->placed_offset});
  package->placed_offset = start;
  method.source = source_new(package->vm, scanner->error->source.file,
                             (Text){scanner->text.bytes + start, closing - start},
                             package->place.line, package->place.column);
  for (uint8_t *c = object_bytes(method.source.text) + (pattern_end - start);
       c <= object_bytes(method.source.text) + (opening - start); c++)
    if (*c != '\n')
      *c = ' ';
  ARENA_PUSH(&package->arena, package->methods, method);
}

static bool fail_class(Package *package, const DeclaredClass *class, const char *reason,
                       Value detail) {
  CompileError error = {class->source, class->position, ""};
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

static bool define_classes(Package *package) {
  Table indexes = {0};
  for (size_t i = 0; i < package->classes.count; i++)
    table_put(&indexes, package->classes.items[i].definition.name, small_integer((int64_t)i));
  bool defined = true;
  VECTOR_EACH (class, package->classes)
    defined = defined && define(package, &indexes, class);
  free(indexes.entries);
  return defined;
}

static bool compile_methods(Package *package) {
  Vm *vm = package->vm;
  Value warned_about = NULL;
  VECTOR_EACH (method, package->methods) {
    Class *class = class_named(vm, method->class_name);
    CompileError error;
    if (class && !compile_and_install(vm, method->class_side ? class->metaclass : class,
                                      method->source, method->protocol, &error)) {
      report_compile_error(vm, &error);
      return false;
    }
    if (class || method->class_name == warned_about)
      continue;
    warned_about = method->class_name;
    vm_report(vm,
              "%s:%u:%u: warning: there is no class named %s; its extension methods are left out\n",
              string_to_utf8(method->source.file, &package->arena).bytes, method->source.line,
              method->source.column, string_to_utf8(method->class_name, &package->arena).bytes);
  }
  return true;
}

FacetResult package_install(Package *package) {
  Vm *vm = package->vm;
  if (!define_classes(package) || !compile_methods(package))
    return FACET_ERROR;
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
