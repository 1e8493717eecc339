#include "smalltalk/traits.h"

#include "object/array.h"
#include "object/binding.h"
#include "runtime/vm.h"
#include "smalltalk/compiler.h"
#include "smalltalk/literals.h"

static void add_names(Scanner *scanner, ValueVector *names) {
  // A syntax error is reported later, when the composition is compiled.
  if (setjmp(scanner->on_error))
    return;
  for (scanner_advance(scanner); scanner->token.kind != TOKEN_END;)
    if (scanner->token.kind == TOKEN_IDENTIFIER)
      ARENA_PUSH(scanner->arena, *names, scanner_expect_identifier(scanner, "a trait"));
    else if (!parse_literal(scanner))
      scanner_advance(scanner);
}

ValueVector composition_trait_names(Package *package, Value composition) {
  ValueVector names = {0};
  if (composition == NIL)
    return names;
  Scanner scanner;
  scanner_init(
      &scanner, package->vm, &package->arena,
      source_new(package->vm, composition, string_to_utf8(composition, &package->arena), 1, 1),
      &(CompileError){0});
  add_names(&scanner, &names);
  return names;
}

static Value with_variables_of(Package *package, Value own, const Class *superclass,
                               const Class *trait) {
  ValueVector names = {0};
  for (size_t i = 0; i < object_slot_count(own); i++)
    ARENA_PUSH(&package->arena, names, object_slots(own)[i]);
  for (size_t i = 0; i < object_slot_count(trait->variable_names); i++) {
    Value name = object_slots(trait->variable_names)[i];
    bool known = class_variable_index(superclass, name) >= 0;
    VECTOR_EACH (other, names)
      known |= *other == name;
    if (!known)
      ARENA_PUSH(&package->arena, names, name);
  }
  return array_literal(&package->vm->heap, names.items, names.count);
}

void definition_add_trait_variables(Package *package, ClassDefinition *definition,
                                    const Class *trait) {
  const Class *superclass = definition->superclass;
  definition->variable_names =
      with_variables_of(package, definition->variable_names, superclass, trait);
  if (trait->metaclass)
    definition->class_side_variable_names =
        with_variables_of(package, definition->class_side_variable_names,
                          superclass ? superclass->metaclass : NULL, trait->metaclass);
}

// Code that gives its receiver the composition, or NULL after an error has been reported.
static Code *compile_composition(Vm *vm, const DeclaredClass *declared, Value composition) {
  Buffer text = {0};
  buffer_printf(&text, "self setTraitComposition: (");
  string_append_utf8(composition, &text);
  VECTOR_PUSH(text, ')');
  CompileError error;
  Code *code = compile_playground(
      vm, class_of(vm, NIL),
      source_new(vm, declared->source.file, buffer_text(&text), declared->source.line, 1), &error);
  free(text.items);
  if (!code)
    report_compile_error(vm, &error);
  return code;
}

// Pushes pairs of code and receiver on the handles. All are compiled before any runs, since running
// may collect what the package refers to.
static bool compile_compositions(Package *package) {
  Vm *vm = package->vm;
  VECTOR_EACH (entry, package->defined) {
    const Value compositions[] = {(*entry)->traits, (*entry)->class_traits};
    const Class *sides[] = {(*entry)->class, (*entry)->class->metaclass};
    for (size_t i = 0; i < COUNT_OF(sides); i++) {
      if (compositions[i] == NIL || (*entry)->lacks_traits)
        continue;
      const Code *code = compile_composition(vm, *entry, compositions[i]);
      if (!code)
        return false;
      VECTOR_PUSH(vm->handles, code_value(code));
      VECTOR_PUSH(vm->handles, sides[i]->object);
    }
  }
  return true;
}

// NULL until a program has used it. Without it there are no traits, and so no users.
static Class *trait_class(Vm *vm) {
  Value binding = table_get(&vm->stored_classes, symbol_named(vm, "Trait"));
  return binding ? class_from_object(vm, binding_value(binding)) : NULL;
}

// Users have copies of a trait's methods, and drop a requirement once they inherit a real method.
// A file-out has a package for each protocol, so the others must not cost a visit to every user.
void package_note_methods_for(Package *package, Class *class) {
  if (package->affects_traits || package->classes.count > 0)
    return;
  package->affects_traits =
      !class || class->subclasses.count > 0 ||
      class_inherits_from(class_instance_side(class), trait_class(package->vm));
}

FacetResult package_compose_traits(Package *package) {
  Vm *vm = package->vm;
  const Class *trait =
      package->affects_traits || package->classes.count > 0 ? trait_class(vm) : NULL;
  size_t first = vm->handles.count;
  FacetResult result = compile_compositions(package) ? FACET_OK : FACET_ERROR;
  if (result == FACET_OK && trait)
    result = vm_send(vm, trait->object, "updateAllUsers", NULL);
  for (size_t i = first; result == FACET_OK && i < vm->handles.count; i += 2)
    result = vm_run(vm, as_code(vm->handles.items[i]), vm->handles.items[i + 1], NULL);
  vm->handles.count = first;
  return result;
}
