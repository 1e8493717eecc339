// Redefinition of a class: new layouts for it and its subclasses, instances migrated by variable
// name, and methods adapted to the new slots.
#include "runtime/reshape.h"

#include "interpreter/prepare.h"
#include "lookup/lookup.h"
#include "object/binding.h"
#include "runtime/family.h"
#include "runtime/raw_fields.h"
#include "runtime/strays.h"
#include "runtime/vm.h"
#include "smalltalk/compiler.h"
#include "store/store.h"
#include "support/bitset.h"

typedef struct {
  Value name; // NULL for a spare slot of a class object
  const Class *owner;
  int new_index; // or -1 if it is dropped
} Slot;

typedef struct {
  Class *class;
  Class before;
  Slot *old_slots;
} Change;

typedef struct {
  Vm *vm;
  Arena arena;
  VECTOR(Change) changes; // superclasses first
  Change **by_index;
  Family family;
} Reshape;

static bool same_names(Value a, Value b) {
  return text_equals(object_text(a), object_text(b));
}

static void note_change(Reshape *reshape, Class *class) {
  method_cache_load_all(reshape->vm, class); // while they still fit its layout
  fields_make_all_tagged(reshape->vm, class);
  Change change = {class, *class, ARENA_NEW(&reshape->arena, Slot, class->fixed_count)};
  for (const Class *owner = class; owner; owner = owner->superclass) {
    size_t count = object_slot_count(owner->variable_names);
    for (size_t i = 0; i < count; i++)
      change.old_slots[owner->fixed_count - count + i] =
          (Slot){object_slots(owner->variable_names)[i], owner, -1};
  }
  ARENA_PUSH(&reshape->arena, reshape->changes, change);
}

static void note_subclasses(Reshape *reshape, const Class *class) {
  for (size_t i = 0; i < class->subclasses.count; i++)
    note_change(reshape, class->subclasses.items[i]);
}

static void collect_changes(Reshape *reshape, Class *class) {
  note_change(reshape, class);
  note_change(reshape, class->metaclass);
  for (size_t i = 0; i < reshape->changes.count; i++)
    note_subclasses(reshape, reshape->changes.items[i].class);
}

static const char *compute_layouts(Reshape *reshape, Format format) {
  VECTOR_EACH (change, reshape->changes) {
    Class *class = change->class;
    const char *error = class_compute_layout(
        class, change == reshape->changes.items ? format : change->before.format);
    if (error)
      return error;
    bool was_plain = change->before.format <= FORMAT_FIXED_AND_INDEXABLE &&
                     class->format <= FORMAT_FIXED_AND_INDEXABLE;
    bool same_kind =
        was_plain ? format_is_indexable(class->format) == format_is_indexable(change->before.format)
                  : class->format == change->before.format;
    if (!same_kind || class->instantiable != change->before.instantiable)
      return "its kind of layout cannot change";
    if (class->index < FIRST_ORDINARY_CLASS)
      return "the VM depends on its layout";
  }
  return NULL;
}

static int new_index(const Change *change, Slot slot) {
  if (!slot.name)
    return -1;
  // A variable of the kernel may be hidden by a program's of the same name.
  bool stays_put = slot.owner->is_kernel && class_inherits_from(change->class, slot.owner);
  return class_variable_index(stays_put ? slot.owner : change->class, slot.name);
}

static void find_affected(Reshape *reshape) {
  Vm *vm = reshape->vm;
  reshape->by_index = ARENA_NEW(&reshape->arena, Change *, vm->classes.count);
  VECTOR_EACH (change, reshape->changes) {
    reshape->by_index[change->class->index] = change;
    bitset_add(reshape->family.classes, change->class->index);
    for (size_t i = 0; i < change->before.fixed_count; i++)
      change->old_slots[i].new_index = new_index(change, change->old_slots[i]);
  }
  family_find_members(&vm->heap, &reshape->family);
}

// Old and new instances exist side by side. Small ones may pass the heap's limit for that long, by
// as much as its reserve safely holds.
static bool new_instances_fit(const Reshape *reshape) {
  enum { OVERHEAD_WORDS = 4 }; // at most, for an object of any kind
  size_t bytes = 0;
  bool any_large = false;
  VECTOR_EACH (old, reshape->family.instances) {
    const Change *change = reshape->by_index[object_class_index(*old)];
    if (!format_has_pointers(change->class->format))
      continue;
    size_t slot_count =
        object_slot_count(*old) - change->before.fixed_count + change->class->fixed_count;
    if (slot_count > OBJECT_MAX_SLOTS)
      return false;
    bytes += (slot_count + OVERHEAD_WORDS) * WORD_SIZE;
    any_large |= slot_count >= LARGE_OBJECT_SLOTS;
  }
  return (!any_large && bytes <= YOUNG_SPACE_BYTES) || heap_has_room(&reshape->vm->heap, bytes);
}

static Value migrate(Reshape *reshape, Value old) {
  Heap *heap = &reshape->vm->heap;
  const Change *change = reshape->by_index[object_class_index(old)];
  const Class *class = change->class;
  if (!format_has_pointers(class->format))
    return old;
  size_t indexed = object_slot_count(old) - change->before.fixed_count;
  Value new =
      class->sole_instance
          ? heap_new_pinned(heap, class->index, FORMAT_FIXED, class->fixed_count, 0)
          : checked(heap_new(heap, class->index, class->format, class->fixed_count + indexed));
  object_set_hash(new, object_hash(old));
  for (size_t i = 0; i < change->before.fixed_count; i++)
    if (change->old_slots[i].new_index >= 0)
      heap_store(heap, new, (size_t)change->old_slots[i].new_index, object_slots(old)[i]);
  for (size_t i = 0; i < indexed; i++)
    heap_store(heap, new, class->fixed_count + i,
               object_slots(old)[change->before.fixed_count + i]);
  // The old object stays in the heap until it is collected, and must not be found again.
  as_object(old)->header = (as_object(old)->header & ~(uint64_t)CLASS_INDEX_LIMIT) | CLASS_BOX;
  return new;
}

// Code that is running, or that a closure refers to, outlives recompilation.
static void renumber_fields(const Change *change, Code *code) {
  for (uint32_t i = 0; i < code->instruction_count; i++) {
    Instruction *instruction = &code->instructions[i];
    if (instruction->opcode != OP_GET_FIELD && instruction->opcode != OP_SET_FIELD)
      continue;
    int slot = change->old_slots[instruction->field].new_index;
    if (slot >= 0)
      instruction->field = (uint32_t)slot;
    else if (instruction->opcode == OP_GET_FIELD)
      *instruction = (Instruction){.opcode = OP_LOAD_LITERAL, .a = instruction->a, .literal = NIL};
    else
      *instruction = (Instruction){.opcode = OP_JUMP, .jump = sizeof(Instruction)};
  }
  code_prepare(code);
}

static void migrate_all(Reshape *reshape) {
  const ValueVector *instances = &reshape->family.instances;
  Replacement *replacements = ARENA_NEW(&reshape->arena, Replacement, instances->count);
  for (size_t i = 0; i < instances->count; i++)
    replacements[i] = (Replacement){instances->items[i], migrate(reshape, instances->items[i])};
  VECTOR_EACH (code, reshape->family.codes)
    renumber_fields(reshape->by_index[as_code(*code)->holder->index], as_code(*code));
  vm_replace_references(reshape->vm, replacements, instances->count);
}

static bool has_class_variables(const Class *class, Value names) {
  for (size_t i = 0; i < object_slot_count(names); i++)
    if (!table_get(&class->class_variables, object_slots(names)[i]))
      return false;
  return class->class_variables.count == object_slot_count(names);
}

static const char *change_layout(Reshape *reshape, Class *class,
                                 const ClassDefinition *definition) {
  Vm *vm = reshape->vm;
  Class *superclass = definition->superclass;
  if (superclass && (superclass->sole_instance || class_inherits_from(superclass, class)))
    return "that cannot be its superclass";
  jit_invalidate(vm, NULL); // which makes virtual objects, while their old layout still holds
  fields_make_all_tagged(vm, superclass);
  if (class->superclass) {
    strays_foresee(vm, NULL, class->superclass, superclass);
    strays_foresee(vm, NULL, class->metaclass->superclass,
                   superclass ? superclass->metaclass : NULL);
  }
  class->superclass = superclass;
  class->metaclass->superclass = superclass ? superclass->metaclass : class_at(vm, CLASS_CLASS);
  class->variable_names = heap_make_literal(&vm->heap, definition->variable_names);
  class->metaclass->variable_names =
      heap_make_literal(&vm->heap, definition->class_side_variable_names);
  const char *error = compute_layouts(reshape, definition->format);
  if (!error) {
    find_affected(reshape);
    error = new_instances_fit(reshape) ? NULL : "the heap has no room to convert its instances";
  }
  VECTOR_EACH (change, reshape->changes) {
    if (error)
      *change->class = change->before;
    else
      class_link_to_superclass(change->class, change->before.superclass);
  }
  if (!error)
    migrate_all(reshape);
  return error;
}

Class *class_redefine(Vm *vm, Class *class, const ClassDefinition *definition, const char **error) {
  Class probe = *class;
  bool same_layout =
      class->superclass == definition->superclass &&
      same_names(class->variable_names, definition->variable_names) &&
      same_names(class->metaclass->variable_names, definition->class_side_variable_names) &&
      !class_compute_layout(&probe, definition->format) && probe.format == class->format;
  bool same_scope = has_class_variables(class, definition->class_variable_names) &&
                    same_names(class->pool_names, definition->pool_names);
  *error = NULL;
  Reshape reshape = {.vm = vm};
  if (!same_layout || !same_scope) {
    // Stored methods are compiled for the stored layout.
    if (class->is_kernel && vm->store)
      store_load_subclasses(vm, class);
    collect_changes(&reshape, class);
  }
  if (!same_layout)
    *error = change_layout(&reshape, class, definition);
  if (!*error) {
    class_apply_description(vm, class, definition);
    VECTOR_EACH (change, reshape.changes)
      recompile_methods(vm, change->class);
    if (!same_layout)
      lookup_forget_all(vm);
  }
  family_free(&reshape.family);
  arena_free(&reshape.arena);
  return *error ? NULL : class;
}

Class *class_define(Vm *vm, const ClassDefinition *definition, const char **error) {
  Class *class = class_named(vm, definition->name);
  if (class && class->name == definition->name && !class->is_kernel)
    return class_redefine(vm, class, definition, error);
  class = class_create(vm, definition, error);
  if (class)
    global_define(vm, class->name, class->object);
  return class;
}
