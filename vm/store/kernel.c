// The kernel as a store: its root is a directory of classes, and each class has a directory of
// methods for either side. It is part of the binary, so its checksums are not checked.
#include "object/binding.h"
#include "runtime/vm.h"
#include "store/reader.h"
#include "store/store.h"
#include "store/writer.h"

static Reference write_methods(Buffer *out, const Class *class) {
  DirectoryEntries entries = {0};
  TABLE_EACH (entry, class->methods) {
    size_t start = out->count;
    write_method_head(out, as_code(entry->value));
    write_method_body(out, as_code(entry->value));
    VECTOR_PUSH(entries, (DirectoryEntry){object_hash(entry->key), reference_since(out, start)});
  }
  Reference directory = write_directory(out, &entries);
  free(entries.items);
  return directory;
}

static Reference write_class(Vm *vm, Buffer *out, const Class *class) {
  Reference methods = write_methods(out, class);
  Reference class_side_methods = write_methods(out, class->metaclass);
  ClassDefinition definition = {
      .format = class->format,
      .variable_names = class->variable_names,
      .class_side_variable_names = class->metaclass->variable_names,
      .class_variable_names =
          heap_new(&vm->heap, CLASS_ARRAY, FORMAT_INDEXABLE, class->class_variables.count),
      .pool_names = class->pool_names,
      .comment = class->comment,
      .category = class->category};
  Value *next_name = object_slots(definition.class_variable_names);
  TABLE_EACH (entry, class->class_variables)
    *next_name++ = entry->key;

  size_t start = out->count;
  write_symbol(out, class->name);
  write_literal(out, class->superclass ? class->superclass->name : NIL);
  write_definition(out, &definition);
  write_reference(out, methods);
  write_reference(out, class_side_methods);
  return reference_since(out, start);
}

void store_write(Vm *vm, Buffer *out) {
  StoreHeader header = {.magic = "FacetKnl", .version = STORE_VERSION};
  buffer_append(out, &header, sizeof header);
  DirectoryEntries entries = {0};
  VECTOR_EACH (class, vm->classes)
    if (*class && !(*class)->sole_instance)
      VECTOR_PUSH(entries,
                  (DirectoryEntry){object_hash((*class)->name), write_class(vm, out, *class)});
  assert(entries.count <= MOST_KERNEL_CLASSES);
  header.root = write_directory(out, &entries);
  free(entries.items);
  memcpy(out->items, &header, sizeof header);
}

static Reference kernel_root(const Vm *vm) {
  StoreHeader header;
  memcpy(&header, vm->store, sizeof header);
  return header.root;
}

uint32_t store_kernel_checksum(const Vm *vm) {
  return kernel_root(vm).checksum;
}

static Directory class_directory(const Vm *vm) {
  return (Directory){vm->store, vm->store + kernel_root(vm).offset};
}

static Reader record_at(Vm *vm, Directory directory, size_t index) {
  return reader_of(vm, directory.base, directory_entry(directory, index).record);
}

static Value record_name(Vm *vm, Directory directory, size_t index) {
  Reader reader = record_at(vm, directory, index);
  return read_symbol(&reader);
}

// Leaves the reader just past the record's name.
static bool find_record(Vm *vm, Directory directory, Value name, Reader *reader) {
  for (size_t i = directory_search(directory, object_hash(name));
       directory_has_hash(directory, i, object_hash(name)); i++) {
    *reader = record_at(vm, directory, i);
    if (read_symbol(reader) == name)
      return true;
  }
  return false;
}

Code *store_load_method(Vm *vm, Class *class, Value selector) {
  Reader reader;
  if (!find_record(vm, (Directory){vm->store, class->stored_methods}, selector, &reader))
    return NULL;
  reader.reads_kernel = true;
  Code *method = read_method(&reader, class, selector);
  table_put(&class->methods, selector, code_value(method));
  return method;
}

void store_load_all_methods(Vm *vm, Class *class) {
  method_cache_load_all(vm, class);
  if (!class->stored_methods)
    return;
  Directory directory = {vm->store, class->stored_methods};
  for (size_t i = 0; i < directory_count(directory); i++)
    class_own_method(vm, class, record_name(vm, directory, i));
  class->stored_methods = NULL;
}

// A kernel class keeps its superclass and its index even if a program has rebound its name.
Class *store_load_class(Vm *vm, Value name) {
  Reader reader;
  if (!vm->store || !find_record(vm, class_directory(vm), name, &reader))
    return NULL;
  Value binding = table_get(&vm->stored_classes, name);
  if (binding)
    return class_from_object(vm, binding_value(binding));
  Value superclass_name = read_literal(&reader);
  ClassDefinition definition = {
      .name = name,
      .is_kernel = true,
      .superclass = superclass_name == NIL ? NULL : store_load_class(vm, superclass_name)};
  read_definition(&reader, &definition);
  const char *error = NULL;
  Class *class = checked(class_create(vm, &definition, &error));
  class->stored_methods = vm->store + read_reference(&reader).offset;
  class->metaclass->stored_methods = vm->store + read_reference(&reader).offset;
  binding = binding_new(vm, name, BINDING_UNASSIGNED);
  binding_assign(vm, binding, class->object);
  table_put(&vm->stored_classes, name, binding);
  if (!table_get(&vm->globals, name))
    global_define(vm, name, class->object);
  class_announce_initialized(vm, class);
  return class;
}

void store_load_all_classes(Vm *vm) {
  for (size_t i = 0; i < directory_count(class_directory(vm)); i++)
    store_load_class(vm, record_name(vm, class_directory(vm), i));
}

void store_load_subclasses(Vm *vm, const Class *class) {
  store_load_all_classes(vm);
  for (size_t i = 0; i < vm->classes.count; i++) {
    Class *other = vm->classes.items[i];
    if (other && class_inherits_from(class_instance_side(other), class))
      store_load_all_methods(vm, other);
  }
}
