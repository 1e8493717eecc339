#include "object/binding.h"

#include "runtime/vm.h"
#include "store/store.h"

// Globals of the kernel that are not classes. Each starts as a blank instance.
static const struct {
  const char *name, *class_name;
} singletons[] = {
    {"Smalltalk", "SmalltalkImage"},
    {"Transcript", "TranscriptStream"},
    {"Processor", "ProcessorScheduler"},
};

Value binding_new(Vm *vm, Value name, BindingState state) {
  Value binding = heap_new_pinned(&vm->heap, CLASS_BINDING, FORMAT_FIXED, BINDING_SLOT_COUNT, 0);
  as_object(binding)->header |= HEADER_IMMUTABLE;
  object_slots(binding)[BINDING_NAME] = name;
  object_slots(binding)[BINDING_STATE] = small_integer(state);
  return binding;
}

static void change(Vm *vm, Value binding, Value value, BindingState state) {
  if (binding_state(binding) == BINDING_CONSTANT || state == BINDING_UNDECLARED)
    jit_invalidate(vm, binding);
  object_slots(binding)[BINDING_STATE] = small_integer(state);
  heap_store(&vm->heap, binding, BINDING_VALUE, value);
}

void binding_assign(Vm *vm, Value binding, Value value) {
  change(vm, binding, value,
         binding_state(binding) < BINDING_CONSTANT ? BINDING_CONSTANT : BINDING_VARIABLE);
}

static Value global_binding(Vm *vm, Value name) {
  Value binding = table_get(&vm->globals, name);
  if (!binding) {
    binding = binding_new(vm, name, BINDING_UNDECLARED);
    table_put(&vm->globals, name, binding);
  }
  return binding;
}

void global_define(Vm *vm, Value name, Value value) {
  Class *class = class_from_object(vm, value);
  if (class && class->name == name)
    class->was_named = true;
  binding_assign(vm, global_binding(vm, name), value);
}

void global_remove(Vm *vm, Value name) {
  Value binding = global_find(vm, name);
  if (binding)
    change(vm, binding, NIL, BINDING_UNDECLARED);
}

// An undeclared binding matters only to code that refers to it, unless it hides a kernel global.
static bool is_root(const Vm *vm, Value binding) {
  for (size_t i = 0; i < COUNT_OF(singletons); i++)
    if (text_is(object_text(binding_name(binding)), singletons[i].name))
      return true;
  return binding_state(binding) != BINDING_UNDECLARED ||
         table_get(&vm->stored_classes, binding_name(binding));
}

void globals_visit(Vm *vm, Visitor *visitor) {
  TABLE_EACH (entry, vm->globals)
    if (is_root(vm, entry->value))
      visit(visitor, &entry->value);
}

void globals_forget_unmarked(Vm *vm) {
  Table all = vm->globals;
  vm->globals = (Table){0};
  TABLE_EACH (entry, all)
    if (object_has(entry->value, HEADER_MARKED))
      table_put(&vm->globals, binding_name(entry->value), entry->value);
  free(all.entries);
}

static void load_global(Vm *vm, Value name) {
  if (store_load_class(vm, name))
    return;
  for (size_t i = 0; i < COUNT_OF(singletons); i++) {
    if (!text_is(object_text(name), singletons[i].name))
      continue;
    const Class *class = class_named(vm, symbol_named(vm, singletons[i].class_name));
    if (class)
      global_define(vm, name,
                    heap_new_pinned(&vm->heap, class->index, class->format, class->fixed_count, 0));
  }
}

Value global_find(Vm *vm, Value name) {
  if (!table_get(&vm->globals, name))
    load_global(vm, name);
  Value binding = table_get(&vm->globals, name);
  return binding && binding_state(binding) != BINDING_UNDECLARED ? binding : NULL;
}

static Value find_in_pools(Vm *vm, const Class *class, Value name) {
  for (size_t i = 0; i < object_slot_count(class->pool_names); i++) {
    for (Class *pool = class_named(vm, object_slots(class->pool_names)[i]); pool;
         pool = pool->superclass) {
      Value binding = table_get(&pool->class_variables, name);
      if (binding)
        return binding;
    }
  }
  return NULL;
}

Value binding_resolve(Vm *vm, Class *class, Value name) {
  for (class = class ? class_instance_side(class) : NULL; class; class = class->superclass) {
    Value binding = table_get(&class->class_variables, name);
    if (!binding)
      binding = find_in_pools(vm, class, name);
    if (binding)
      return binding;
  }
  Value global = global_find(vm, name);
  return global ? global : global_binding(vm, name);
}
