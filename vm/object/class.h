// Classes. What the VM relies on lies in a C struct that no program can damage; the class object
// holds only class-side variables, and its identity hash is the class index, as in Spur.
// Kernel classes and their methods are read from the store at first use.
#pragma once

#include "object/table.h"

typedef struct Class Class;
typedef VECTOR(Class *) ClassTable;

struct Class {
  Value object; // pinned
  ClassIndex index;
  uint8_t format;                // of instances
  bool instantiable;             // false where only the VM can make a sound instance
  bool is_kernel;                // programs may hide its name and those of its variables
  bool was_named;                // a global of its name has held it
  bool has_strays;               // see runtime/strays.h
  bool unreached, was_candidate; // see runtime/unloading.h
  uint32_t fixed_count;          // named slots, with inherited ones
  RawFields raw_fields;          // with inherited ones
  RawFields tagged_fields;       // its own that must never be raw
  uint64_t searched;             // a bit, by hash, for each selector that a lookup has asked it for
  Class *superclass;
  ClassTable subclasses;   // it does not keep them alive
  Class *metaclass;        // NULL in a metaclass
  Class *sole_instance;    // NULL unless this is a metaclass
  Value name;              // NIL in a metaclass
  Value variable_names;    // a literal Array of the Symbols that this class adds
  Value pool_names;        // a literal Array
  Value comment, category; // literal Strings
  Table methods;
  Table class_variables;                // bindings
  const uint8_t *stored_methods;        // a directory of methods that may not be in the table yet
  struct CachedMethods *cached_methods; // likewise, from the method cache
};

enum { CLASS_MAX_VARIABLES = UINT16_MAX, MOST_KERNEL_CLASSES = 700 };

// The lists are Arrays of Symbols.
typedef struct {
  Value name;
  Class *superclass;
  // FORMAT_FIXED takes the superclass's kind, and FORMAT_INDEXABLE allows named slots too.
  Format format;
  Value variable_names, class_side_variable_names, class_variable_names, pool_names;
  Value comment, category;
  bool is_kernel;
} ClassDefinition;

// A definition without variables.
ClassDefinition class_definition(Vm *vm, Value name, Class *superclass);

// A new class, whose name is not bound. On failure: NULL, with `error` pointing at the reason.
Class *class_create(Vm *vm, const ClassDefinition *definition, const char **error);

// NULL if there is no such class. The second takes any value.
Class *class_named(Vm *vm, Value name);
Class *class_from_object(const Vm *vm, Value object);

Class *class_at(Vm *vm, ClassIndex index);

static inline Class *class_of(Vm *vm, Value value) {
  return class_at(vm, class_index_of(value));
}

static inline Class *class_instance_side(Class *class) {
  return class->sole_instance ? class->sole_instance : class;
}

// The collectors know no classes, so the heap has a copy of the mask.
static inline void class_set_raw_fields(Heap *heap, Class *class, RawFields slots) {
  heap->raw_fields[class->index] = class->raw_fields = slots;
}

bool class_inherits_from(const Class *class, const Class *ancestor);

// Whether it was loaded without its superclass, and so has no instances.
bool class_lacks_superclass(const Class *class);

// The slot of an instance variable, or -1.
int class_variable_index(const Class *class, Value name);

// "Point" or "Point class".
void class_append_name(const Class *class, Buffer *buffer);

// Makes the classes that the definition of Class itself needs consistent, once it exists.
void class_finish_bootstrap(Vm *vm);

// For a new class that has no initializer to run.
void class_announce_initialized(Vm *vm, const Class *class);

void class_visit(Class *class, Visitor *visitor);
void class_free(Class *class);
void classes_visit(Vm *vm, Visitor *visitor);
void classes_destroy(Vm *vm);

// After `superclass` has been set or changed. `previous` may be NULL.
void class_link_to_superclass(Class *class, Class *previous);

// For reshape.c: works out a class's format and size from its superclass and its own variables.
const char *class_compute_layout(Class *class, Format wanted);
void class_apply_description(Vm *vm, Class *class, const ClassDefinition *definition);
