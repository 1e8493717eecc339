#include "lookup/lookup.h"

#include "bytecode/builder.h"
#include "interpreter/prepare.h"
#include "primitives/primitive.h"
#include "runtime/vm.h"
#include "store/store.h"

Code *class_own_method(Vm *vm, Class *class, Value selector) {
  Code *method = as_code(table_get(&class->methods, selector));
  if (!method && class->stored_methods)
    method = store_load_method(vm, class, selector);
  if (!method && class_has_cached_methods(class))
    method = method_cache_find(vm, class, selector);
  return method;
}

static uint64_t search_bit(Value selector) {
  return (uint64_t)1 << object_hash(selector) % 64;
}

Code *lookup_method(Vm *vm, Class *class, Value selector) {
  vm->lookup.full_lookups++;
  if (class && class_has_cached_methods(class))
    class = method_cache_resolve(vm, class, selector);
  for (; class; class = class->superclass) {
    class->searched |= search_bit(selector);
    Code *method = class_own_method(vm, class, selector);
    if (!method && vm->natives.libraries.count > 0)
      method = native_find(vm, class, selector);
    if (method)
      return method;
  }
  return NULL;
}

static Code *not_understood_method(Vm *vm, Value selector) {
  Code *method = as_code(table_get(&vm->lookup.not_understood, selector));
  if (method)
    return method;
  Arena arena = {0};
  CodeBuilder builder;
  unsigned argument_count = (unsigned)size_min(selector_argument_count(selector), MAX_ARGUMENTS);
  builder_init(&builder, &arena, 1 + argument_count, 0);
  builder_emit(&builder, (Instruction){.opcode = OP_RETURN});
  method = builder_finish(&builder, &vm->heap, false, 0);
  arena_free(&arena);
  method->selector = selector;
  method->argument_count = (uint8_t)argument_count;
  method->primitive = PRIMITIVE_not_understood;
  code_announce(vm, method);
  table_put(&vm->lookup.not_understood, selector, code_value(method));
  return method;
}

Code *lookup_target(Vm *vm, Class *class, Value selector) {
  as_object(selector)->header |= HEADER_LOOKED_UP;
  Code *method = lookup_method(vm, class, selector);
  if (!method)
    return not_understood_method(vm, selector);
  method->header |= HEADER_LOOKED_UP;
  return method;
}

Code *lookup_cached(Vm *vm, ClassIndex class_index, Value selector) {
  GlobalCacheEntry *entry = &vm->lookup.global_cache[global_cache_index(class_index, selector)];
  if (entry->selector == selector && entry->class_index == class_index)
    vm->lookup.global_cache_hits++;
  else
    *entry = (GlobalCacheEntry){selector, class_index,
                                lookup_target(vm, class_at(vm, class_index), selector), 0};
  return entry->target;
}

Code *lookup_at_site(Vm *vm, Code *code, Site *site, ClassIndex class_index) {
  Code *target = lookup_cached(vm, class_index, site->selector);
  if ((site->seen & SEEN_MANY_CLASSES) && site->class_index != CLASS_NONE)
    return target;
  bool was_full = site->seen & SEEN_MANY_CLASSES;
  site_add_entry(site, (CacheEntry){class_index, target});
  if (!was_full && site->seen & SEEN_MANY_CLASSES)
    events_emit(&vm->events, vm, EVENT_PROFILE_FULL, code_value(code));
  if (!code->has_caches)
    VECTOR_PUSH(vm->lookup.code_with_caches, code);
  code->has_caches = true;
  return target;
}

Code *lookup_for_perform(Vm *vm, ClassIndex class_index, Value selector) {
  Code *target = memo_find(&vm->memo, class_index, selector);
  if (target)
    return target;
  target = lookup_target(vm, class_at(vm, class_index), selector);
  memo_remember(&vm->memo, class_index, selector, target);
  return target;
}

// All selectors if `selector` is NULL.
static void clear_caches(Vm *vm, Value selector) {
  VECTOR_EACH (code, vm->lookup.code_with_caches)
    for (uint32_t i = 0; i < (*code)->site_count; i++)
      if (!selector || (*code)->sites[i].selector == selector)
        site_clear(&(*code)->sites[i]);
  for (size_t i = 0; i < GLOBAL_CACHE_SIZE; i++)
    if (!selector || vm->lookup.global_cache[i].selector == selector)
      vm->lookup.global_cache[i].selector = NULL;
  memo_forget(&vm->memo, selector);
  jit_invalidate(vm, selector);
}

// Most methods are defined before their selector is ever sent, which keeps loading linear.
static void forget_selector(Vm *vm, Value selector) {
  if (!object_has(selector, HEADER_LOOKED_UP))
    return;
  as_object(selector)->header &= ~HEADER_LOOKED_UP;
  clear_caches(vm, selector);
}

void lookup_forget_all(Vm *vm) {
  method_cache_forget_lookups(vm);
  clear_caches(vm, NULL);
}

bool method_is_sealed(Vm *vm, Class *class, Value selector) {
  Opcode opcode = opcode_for_selector(selector);
  if (!vm->store || opcode == OPCODE_COUNT)
    return false;
  if (opcode == OP_IS_NIL || opcode == OP_NOT_NIL)
    return false;
  switch (class->index) {
  case CLASS_INTEGER:
  case CLASS_SMALL_INTEGER:
    return opcode >= OP_ADD && opcode <= OP_NOT_EQUAL;
  case CLASS_FLOAT:
  case CLASS_SMALL_FLOAT:
    return (opcode >= OP_ADD && opcode <= OP_DIVIDE) ||
           (opcode >= OP_LESS && opcode <= OP_NOT_EQUAL);
  case CLASS_TRUE:
  case CLASS_FALSE:
    return opcode == OP_NOT;
  case CLASS_ARRAY:
    return opcode >= OP_SIZE && opcode <= OP_AT_PUT;
  case CLASS_CLOSURE:
    return opcode >= OP_VALUE_0;
  default:
    return false;
  }
}

bool selector_is_nil_test(Value selector) {
  return text_is(object_text(selector), "isNil") || text_is(object_text(selector), "notNil");
}

void lookup_note_nil_test(Vm *vm) {
  if (!vm->store || vm->lookup.nil_tests_overridden)
    return;
  vm->lookup.nil_tests_overridden = true;
  jit_invalidate(vm, NULL);
}

static void method_changed(Vm *vm, const Class *class, Value selector) {
  if (selector_is_nil_test(selector))
    lookup_note_nil_test(vm);
  if (class_has_cached_methods(class))
    method_cache_forget_lookups(vm);
  // Only a lookup that came through this class can be affected, unless a saved one has skipped it.
  if (class->searched & search_bit(selector) || class_has_cached_methods(class))
    forget_selector(vm, selector);
}

void class_install_method(Vm *vm, Class *class, Code *method) {
  table_put(&class->methods, method->selector, code_value(method));
  method_changed(vm, class, method->selector);
}

bool class_remove_method(Vm *vm, Class *class, Value selector) {
  store_load_all_methods(vm, class);
  if (!table_remove(&class->methods, selector))
    return false;
  method_changed(vm, class, selector);
  return true;
}

void lookup_forget_unmarked(Lookup *lookup) {
  VECTOR_KEEP(lookup->code_with_caches, code, object_has(code_value(*code), HEADER_MARKED));
  for (GlobalCacheEntry *entry = lookup->global_cache;
       entry < lookup->global_cache + GLOBAL_CACHE_SIZE; entry++)
    if (entry->selector && !object_has(code_value(entry->target), HEADER_MARKED))
      entry->selector = NULL;
  free(lookup->not_understood.entries);
  lookup->not_understood = (Table){0};
}

void lookup_destroy(Lookup *lookup) {
  free(lookup->code_with_caches.items);
  free(lookup->not_understood.entries);
}
