#include "smalltalk/package.h"

#include <stdio.h>

#include "runtime/reshape.h"
#include "runtime/vm.h"
#include "smalltalk/compiler.h"
#include "smalltalk/traits.h"
#include "store/store.h"

FacetResult report_missing_class(Vm *vm, Source source, Value name) {
  CompileError error = {source, 0, ""};
  Arena arena = {0};
  snprintf(error.message, sizeof error.message, "there is no class named %s",
           string_to_utf8(name, &arena).bytes);
  arena_free(&arena);
  return report_compile_error(vm, &error);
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

static void warn_about(Package *package, const DeclaredClass *class, const char *kind,
                       Value missing, const char *consequence) {
  vm_report(package->vm, "%s:%u:%u: warning: there is no %s named %s; %s %s\n",
            string_to_utf8(class->source.file, &package->arena).bytes, class->source.line,
            class->source.column, kind, string_to_utf8(missing, &package->arena).bytes,
            string_to_utf8(class->definition.name, &package->arena).bytes, consequence);
}

static bool define(Package *package, const Table *indexes, DeclaredClass *class);

// Defines the class of this name first if the package declares it. `indexes` has those by name.
static bool define_named(Package *package, const Table *indexes, Value name) {
  enum { MOST_WAITING = 1000 }; // which bounds the recursion
  Value index = table_get(indexes, name);
  if (!index)
    return true;
  DeclaredClass *class = &package->classes.items[small_integer_value(index)];
  if (package->waiting == MOST_WAITING)
    return fail_class(package, class,
                      "1000 classes wait for it, one for another; it may inherit from itself",
                      NULL);
  package->waiting++;
  bool defined = define(package, indexes, class);
  package->waiting--;
  return defined;
}

// A library often has a few classes that build on tools that are not loaded. The rest still works.
static bool find_superclass(Package *package, const Table *indexes, DeclaredClass *class) {
  Vm *vm = package->vm;
  if (!define_named(package, indexes, class->superclass_name))
    return false;
  class->definition.superclass = class_named(vm, class->superclass_name);
  if (class->definition.superclass)
    return true;
  if (package->classes.count == 1 || !vm->store)
    return fail_class(package, class, "there is no superclass named ", class->superclass_name);
  warn_about(package, class, "class", class->superclass_name, "cannot be used");
  class->definition.superclass = store_load_class(vm, symbol_named(vm, "UnloadedClass"));
  return true;
}

static bool find_traits(Package *package, const Table *indexes, DeclaredClass *class) {
  ValueVector names = composition_trait_names(package, class->traits);
  VECTOR_EACH (name, names) {
    if (!define_named(package, indexes, *name))
      return false;
    const Class *trait = class_named(package->vm, *name);
    if (trait) {
      definition_add_trait_variables(package, &class->definition, trait);
      continue;
    }
    if (package->classes.count == 1)
      return fail_class(package, class, "there is no trait named ", *name);
    warn_about(package, class, "trait", *name, "gets no methods from its traits");
    class->lacks_traits = true;
  }
  return true;
}

static bool define(Package *package, const Table *indexes, DeclaredClass *class) {
  if (class->class)
    return true;
  if (class->in_progress)
    return fail_class(package, class, "it inherits from itself", NULL);
  class->in_progress = true;
  if ((class->superclass_name != NIL && !find_superclass(package, indexes, class)) ||
      !find_traits(package, indexes, class))
    return false;
  const char *error = NULL;
  class->class = class_define(package->vm, &class->definition, &error);
  if (class->class)
    ARENA_PUSH(&package->arena, package->defined, class);
  return class->class || fail_class(package, class, error, NULL);
}

static bool define_tree(Package *package, const Table *indexes, DeclaredClass *class) {
  bool defined = define(package, indexes, class);
  for (DeclaredClass *below = class->first_subclass; defined && below; below = below->next_sibling)
    defined = define_tree(package, indexes, below);
  return defined;
}

static void link_subclasses(Package *package, const Table *indexes) {
  for (size_t i = package->classes.count; i-- > 0;) {
    DeclaredClass *class = &package->classes.items[i];
    Value index = table_get(indexes, class->superclass_name);
    if (!index)
      continue;
    DeclaredClass *superclass = &package->classes.items[small_integer_value(index)];
    class->next_sibling = superclass->first_subclass;
    superclass->first_subclass = class;
  }
}

// Each class is followed by its subclasses. Pharo runs initializers in that order, and libraries
// rely on it. The second loop finds the classes that inherit from themselves.
bool package_define(Package *package) {
  Table indexes = {0};
  for (size_t i = 0; i < package->classes.count; i++)
    table_put(&indexes, package->classes.items[i].definition.name, small_integer((int64_t)i));
  link_subclasses(package, &indexes);
  bool defined = true;
  VECTOR_EACH (class, package->classes)
    if (!table_get(&indexes, class->superclass_name))
      defined = defined && define_tree(package, &indexes, class);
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
  return method->code || report_compile_error(vm, &error) == FACET_OK;
}

bool package_compile(Package *package) {
  size_t bytes_before = heap_tenured_bytes(&package->vm->heap);
  Value warned_about = NULL;
  VECTOR_EACH (method, package->methods) {
    Class *class = class_named(package->vm, method->class_name);
    if (class) {
      package_note_methods_for(package, class);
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
  heap_expect_survival(&package->vm->heap, bytes_before);
  return true;
}

// As with a missing superclass, one class whose initializer fails leaves the others usable.
static FacetResult initialize(Package *package, const DeclaredClass *declared) {
  Vm *vm = package->vm;
  Class *class = declared->class;
  events_emit(&vm->events, vm, EVENT_CLASS_PREINITIALIZE, class->object);
  Code *initializer = declared->initializes && !class_lacks_superclass(class)
                          ? class_own_method(vm, class->metaclass, symbol_named(vm, "initialize"))
                          : NULL;
  FacetResult result = initializer ? vm_run(vm, initializer, class->object, NULL) : FACET_OK;
  if (result == FACET_OK)
    events_emit(&vm->events, vm, EVENT_CLASS_INITIALIZE, class->object);
  if (result != FACET_ERROR || package->classes.count == 1)
    return result;
  vm_report(vm, "%s:%u:%u: warning: %s is loaded, but its initialize did not finish\n",
            string_to_utf8(declared->source.file, &package->arena).bytes, declared->source.line,
            declared->source.column, string_to_utf8(class->name, &package->arena).bytes);
  return FACET_OK;
}

// The handles keep a class that an initializer removes from being unloaded before its own turn.
FacetResult package_initialize(Package *package) {
  Vm *vm = package->vm;
  if (!vm->store)
    return FACET_OK;
  size_t handle_count = vm->handles.count;
  VECTOR_EACH (declared, package->defined)
    VECTOR_PUSH(vm->handles, (*declared)->class->object);
  FacetResult result = package_compose_traits(package);
  VECTOR_EACH (declared, package->defined)
    if (result == FACET_OK)
      result = initialize(package, *declared);
  vm->handles.count = handle_count;
  return result;
}
