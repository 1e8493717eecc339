#include "object/class.h"

#include "object/binding.h"
#include "runtime/vm.h"
#include "store/store.h"

static const char *const known_class_names[FIRST_ORDINARY_CLASS] = {
#define X(name, text, index) [index] = (text),
    KNOWN_CLASSES(X)
#undef X
};

// Classes whose instances only the VM makes. So are their subclasses.
static const bool made_by_vm[FIRST_ORDINARY_CLASS] = {
    [CLASS_SMALL_INTEGER] = true,
    [CLASS_CHARACTER] = true,
    [CLASS_UNDEFINED_OBJECT] = true,
    [CLASS_BOOLEAN] = true,
    [CLASS_BYTE_SYMBOL] = true,
    [CLASS_WIDE_SYMBOL] = true,
    [CLASS_FLOAT] = true,
    [CLASS_LARGE_POSITIVE] = true,
    [CLASS_LARGE_NEGATIVE] = true,
    [CLASS_CLOSURE] = true,
    [CLASS_COMPILED_METHOD] = true,
    [CLASS_COMPILED_BLOCK] = true,
    [CLASS_BOX] = true,
    [CLASS_HOME] = true,
    [CLASS_BINDING] = true,
    [CLASS_CLASS] = true,
    [CLASS_METACLASS] = true,
};

// Slots of every metaclass object, and the least that a class object has: room for the variables
// of Behavior and its subclasses, which are needed before those classes exist.
enum { BEHAVIOR_SLOTS = 4 };

ClassDefinition class_definition(Vm *vm, Value name, Class *superclass) {
  Value none = heap_new(&vm->heap, CLASS_ARRAY, FORMAT_INDEXABLE, 0);
  Value blank = heap_new(&vm->heap, CLASS_BYTE_STRING, FORMAT_BYTES, 0);
  return (ClassDefinition){name, superclass, FORMAT_FIXED, none,  none,
                           none, none,       blank,        blank, !vm->store};
}

Class *class_from_object(const Vm *vm, Value object) {
  if (!is_pointer(object) || object_hash(object) >= vm->classes.count)
    return NULL;
  Class *class = vm->classes.items[object_hash(object)];
  return class && class->object == object ? class : NULL;
}

Class *class_named(Vm *vm, Value name) {
  Value binding = global_find(vm, name);
  return binding ? class_from_object(vm, binding_value(binding)) : NULL;
}

Class *class_at(Vm *vm, ClassIndex index) {
  Class *class = vm->classes.items[index];
  return class ? class : store_load_class(vm, symbol_named(vm, known_class_names[index]));
}

bool class_inherits_from(const Class *class, const Class *ancestor) {
  while (class && class != ancestor)
    class = class->superclass;
  return class != NULL;
}

bool class_lacks_superclass(const Class *class) {
  while (class && !class->is_kernel)
    class = class->superclass;
  return class &&
         text_is(object_text(class->sole_instance ? class->sole_instance->name : class->name),
                 "UnloadedClass");
}

int class_variable_index(const Class *class, Value name) {
  for (; class; class = class->superclass) {
    size_t count = object_slot_count(class->variable_names);
    for (size_t i = 0; i < count; i++)
      if (object_slots(class->variable_names)[i] == name)
        return (int)(class->fixed_count - count + i);
  }
  return -1;
}

void class_append_name(const Class *class, Buffer *buffer) {
  string_append_utf8(class->sole_instance ? class->sole_instance->name : class->name, buffer);
  if (class->sole_instance)
    buffer_printf(buffer, " class");
}

// A program cannot know the private variables of the kernel, so those do not count against it.
static bool is_inherited(const Class *class, Value name) {
  const Class *ancestor = class->superclass;
  while (ancestor && ancestor->is_kernel == class->is_kernel) {
    for (size_t i = 0; i < object_slot_count(ancestor->variable_names); i++)
      if (object_slots(ancestor->variable_names)[i] == name)
        return true;
    ancestor = ancestor->superclass;
  }
  return false;
}

static const char *check_variable_names(const Class *class) {
  const Value *names = object_slots(class->variable_names);
  for (size_t i = 0; i < object_slot_count(class->variable_names); i++) {
    if (is_inherited(class, names[i]))
      return "a superclass already has one of its variables";
    for (size_t j = 0; j < i; j++)
      if (names[j] == names[i])
        return "it declares a variable twice";
  }
  return NULL;
}

const char *class_compute_layout(Class *class, Format wanted) {
  const Class *superclass = class->superclass;
  unsigned inherited = superclass ? superclass->format : FORMAT_EMPTY;
  size_t fixed_count =
      (superclass ? superclass->fixed_count : 0) + object_slot_count(class->variable_names);
  if (inherited == FORMAT_FIXED_AND_INDEXABLE)
    inherited = FORMAT_INDEXABLE;
  unsigned format = wanted <= FORMAT_FIXED                 ? inherited
                    : wanted == FORMAT_FIXED_AND_INDEXABLE ? FORMAT_INDEXABLE
                                                           : wanted;
  if (inherited > FORMAT_FIXED && format != inherited &&
      !(inherited == FORMAT_INDEXABLE && format == FORMAT_WEAK))
    return "its layout differs from that of its superclass";
  if (fixed_count > CLASS_MAX_VARIABLES)
    return "it has more than 65535 instance variables";
  if (fixed_count > 0 && format > FORMAT_INDEXABLE)
    return "weak, byte and word classes cannot have instance variables";
  if (format <= FORMAT_FIXED)
    format = fixed_count ? FORMAT_FIXED : FORMAT_EMPTY;
  if (format == FORMAT_INDEXABLE && fixed_count)
    format = FORMAT_FIXED_AND_INDEXABLE;
  class->format = (uint8_t)format;
  class->fixed_count = (uint32_t)fixed_count;
  class->instantiable = (!superclass || superclass->instantiable) && !class->sole_instance &&
                        !(class->index < FIRST_ORDINARY_CLASS && made_by_vm[class->index]) &&
                        format != FORMAT_FORWARDER && format != FORMAT_METHOD;
  return check_variable_names(class);
}

// `shape` is the class of the new object, or NULL for that of a metaclass.
static void class_make_object(Vm *vm, Class *class, const Class *shape) {
  class->object = heap_new_pinned(&vm->heap, shape ? shape->index : CLASS_METACLASS, FORMAT_FIXED,
                                  shape ? shape->fixed_count : BEHAVIOR_SLOTS, 0);
  object_set_hash(class->object, class->index);
}

void class_apply_description(Vm *vm, Class *class, const ClassDefinition *definition) {
  class->pool_names = heap_make_literal(&vm->heap, definition->pool_names);
  class->comment = heap_make_literal(&vm->heap, definition->comment);
  class->category = heap_make_literal(&vm->heap, definition->category);
  Table previous = class->class_variables;
  class->class_variables = (Table){0};
  for (size_t i = 0; i < object_slot_count(definition->class_variable_names); i++) {
    Value name = object_slots(definition->class_variable_names)[i];
    Value binding = table_get(&previous, name);
    table_put(&class->class_variables, name,
              binding ? binding : binding_new(vm, name, BINDING_UNASSIGNED));
  }
  free(previous.entries);
}

static ClassIndex known_index(const Vm *vm, Value name) {
  for (size_t index = 0; index < FIRST_ORDINARY_CLASS; index++)
    if (known_class_names[index] && !vm->classes.items[index] &&
        text_is(object_text(name), known_class_names[index]))
      return (ClassIndex)index;
  return CLASS_NONE;
}

void class_link_to_superclass(Class *class, Class *previous) {
  if (previous == class->superclass)
    return;
  if (previous)
    VECTOR_KEEP(previous->subclasses, sibling, *sibling != class);
  if (class->superclass)
    VECTOR_PUSH(class->superclass->subclasses, class);
}

static void enter(Vm *vm, Class *class) {
  if (class->index == CLASS_NONE && vm->free_class_indexes.count > 0)
    class->index = vm->free_class_indexes.items[--vm->free_class_indexes.count];
  if (class->index == CLASS_NONE) {
    class->index = (ClassIndex)vm->classes.count;
    VECTOR_PUSH(vm->classes, class);
  }
  vm->classes.items[class->index] = class;
  class_link_to_superclass(class, NULL);
  if (FACET_JIT)
    class_set_raw_fields(&vm->heap, class, class->superclass ? class->superclass->raw_fields : 0);
}

static Class *new_side(Vm *vm, Class *superclass, Value variable_names) {
  Class *class = allocate_zeroed(1, sizeof(Class));
  class->name = class->pool_names = class->comment = class->category = NIL;
  class->superclass = superclass;
  class->variable_names = heap_make_literal(&vm->heap, variable_names);
  return class;
}

// How many more classes a program can make. As they run out, collections look for some to unload.
// The kernel's are read at first use, which cannot fail, so room is kept for them.
static size_t claim_room(Vm *vm) {
  size_t unused = (CLASS_INDEX_LIMIT - vm->classes.count + vm->free_class_indexes.count) / 2;
  size_t room = unused - size_min(unused, MOST_KERNEL_CLASSES);
  if (room == 1024 || room == 32 || room <= 1)
    heap_request_global_collection(&vm->heap);
  return room;
}

Class *class_create(Vm *vm, const ClassDefinition *definition, const char **error) {
  Class *superclass = definition->superclass;
  Class *class = new_side(vm, superclass, definition->variable_names);
  Class *metaclass =
      new_side(vm, superclass ? superclass->metaclass : vm->classes.items[CLASS_CLASS],
               definition->class_side_variable_names);
  class->name = definition->name;
  class->is_kernel = metaclass->is_kernel = definition->is_kernel;
  class->index = class->is_kernel ? known_index(vm, class->name) : CLASS_NONE;
  class->metaclass = metaclass;
  metaclass->sole_instance = class;
  if (claim_room(vm) == 0 && !class->is_kernel)
    *error = "there are too many classes";
  else if (superclass && superclass->sole_instance)
    *error = "a metaclass cannot be its superclass";
  else
    *error = class_compute_layout(class, definition->format);
  if (!*error)
    *error = class_compute_layout(metaclass, FORMAT_FIXED);
  if (*error) {
    free(class);
    free(metaclass);
    return NULL;
  }
  if (!metaclass->superclass)
    metaclass->fixed_count += BEHAVIOR_SLOTS;
  enter(vm, class);
  enter(vm, metaclass);
  class_make_object(vm, class, metaclass);
  class_make_object(vm, metaclass, NULL);
  class_apply_description(vm, class, definition);
  events_emit(&vm->events, vm, EVENT_CLASS_LOAD, class->object);
  return class;
}

void class_announce_initialized(Vm *vm, const Class *class) {
  events_emit(&vm->events, vm, EVENT_CLASS_PREINITIALIZE, class->object);
  events_emit(&vm->events, vm, EVENT_CLASS_INITIALIZE, class->object);
}

void class_finish_bootstrap(Vm *vm) {
  Class *class_class = class_at(vm, CLASS_CLASS);
  assert(class_class->fixed_count <= BEHAVIOR_SLOTS &&
         class_at(vm, CLASS_METACLASS)->fixed_count <= BEHAVIOR_SLOTS);
  VECTOR_EACH (class, vm->classes) {
    if (*class && (*class)->sole_instance && !(*class)->superclass) {
      (*class)->superclass = class_class;
      class_link_to_superclass(*class, NULL);
    }
  }
}

void class_visit(Class *class, Visitor *visitor) {
  Value *fields[] = {&class->object,     &class->name,    &class->variable_names,
                     &class->pool_names, &class->comment, &class->category};
  for (size_t i = 0; i < COUNT_OF(fields); i++)
    visit(visitor, fields[i]);
  if (class->superclass)
    visit(visitor, &(Value){class->superclass->object});
  table_visit(&class->methods, visitor);
  table_visit(&class->class_variables, visitor);
  method_cache_visit(class, visitor);
}

void classes_visit(Vm *vm, Visitor *visitor) {
  VECTOR_EACH (class, vm->classes)
    if (*class && !(*class)->unreached)
      class_visit(*class, visitor);
}

void class_free(Class *class) {
  method_cache_release(class);
  free(class->subclasses.items);
  free(class->methods.entries);
  free(class->class_variables.entries);
  free(class);
}

void classes_destroy(Vm *vm) {
  VECTOR_EACH (class, vm->classes)
    if (*class)
      class_free(*class);
  free(vm->classes.items);
  free(vm->free_class_indexes.items);
  free(vm->unloaded_classes.items);
}
