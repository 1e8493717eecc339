#include "runtime/unloading.h"

#include "object/binding.h"
#include "runtime/vm.h"
#include "support/bitset.h"

static bool is_root(Vm *vm, const Class *class) {
  Value binding = table_get(&vm->globals, class->name);
  return class->is_kernel || (binding && binding_value(binding) == class->object);
}

static bool holds_candidate(const Vm *vm, const Site *site) {
  CacheEntry entries[MAX_POLYMORPHISM];
  for (unsigned i = site_entries(site, entries); i-- > 0;) {
    const Class *receiver = vm->classes.items[entries[i].class_index];
    const Class *holder = entries[i].target->holder;
    if ((receiver && receiver->unreached) || (holder && holder->unreached))
      return true;
  }
  return false;
}

static void clear_sites(Vm *vm) {
  VECTOR_EACH (object, vm->heap.pinned)
    for (uint32_t i = 0; is_code(*object) && i < as_code(*object)->site_count; i++)
      if (holds_candidate(vm, &as_code(*object)->sites[i]))
        site_clear(&as_code(*object)->sites[i]);
}

// Compiled code keeps the classes that it uses. It is discarded once for each class that loses its
// name, and not at every collection, which a program that keeps such a class could not afford.
void unloading_choose_candidates(Vm *vm) {
  bool any = false;
  bool any_new = false;
  VECTOR_EACH (entry, vm->classes) {
    Class *class = *entry;
    if (!class || class->sole_instance || is_root(vm, class))
      continue;
    class->unreached = class->metaclass->unreached = any = true;
    any_new |= !class->was_candidate;
    class->was_candidate = true;
  }
  if (any_new)
    events_emit(&vm->events, vm, EVENT_CLASS_UNLOADING_START, NIL);
  if (any)
    clear_sites(vm);
}

bool unloading_visit_reached(Vm *vm, Visitor *visitor, const uint64_t *instantiated) {
  bool found = false;
  VECTOR_EACH (entry, vm->classes) {
    Class *side = *entry;
    if (!side || !side->unreached ||
        !(bitset_has(instantiated, side->index) || object_has(side->object, HEADER_MARKED)))
      continue;
    for (Class *class = class_instance_side(side); class && class->unreached;
         class = class->superclass) {
      class->unreached = class->metaclass->unreached = false;
      class_visit(class, visitor);
      class_visit(class->metaclass, visitor);
    }
    found = true;
  }
  return found;
}

void unloading_remove_unreached(Vm *vm) {
  VECTOR_EACH (class, vm->classes)
    if (*class && (*class)->unreached && !(*class)->sole_instance)
      events_emit(&vm->events, vm, EVENT_CLASS_UNLOAD, (*class)->object);
  VECTOR_EACH (class, vm->classes) {
    if (*class)
      VECTOR_KEEP((*class)->subclasses, subclass, !(*subclass)->unreached);
    if (*class && (*class)->unreached) {
      VECTOR_PUSH(vm->unloaded_classes, *class);
      *class = NULL;
    }
  }
}

// Their methods have been released by now, so nothing points at the structs.
void unloading_finish(Vm *vm) {
  if (vm->unloaded_classes.count == 0)
    return;
  VECTOR_EACH (class, vm->unloaded_classes) {
    VECTOR_PUSH(vm->free_class_indexes, (*class)->index);
    class_free(*class);
  }
  vm->unloaded_classes.count = 0;
  lookup_forget_all(vm);
  events_emit(&vm->events, vm, EVENT_CLASS_UNLOADING_END, NIL);
}
