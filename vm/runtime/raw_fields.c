#include "runtime/raw_fields.h"

#include "interpreter/prepare.h"
#include "runtime/family.h"
#include "runtime/vm.h"
#include "support/bitset.h"

// Changing a field looks at every object, which is not worth it in a heap larger than this.
#define LARGEST_HEAP_TO_SCAN (256 * MIB)
// Past this much in all, scans must keep pace with allocation, or many classes would be quadratic.
#define FREE_SCANNED_BYTES GIB

static bool claim_scan(Vm *vm) {
  const Heap *heap = &vm->heap;
  size_t tenured = heap_tenured_bytes(heap);
  uint64_t total =
      vm->scanned_for_raw_fields + tenured + (size_t)(heap->top - heap->eden) * WORD_SIZE;
  if (tenured > LARGEST_HEAP_TO_SCAN || total > FREE_SCANNED_BYTES + heap_allocated_bytes(heap))
    return false;
  vm->scanned_for_raw_fields = total;
  return true;
}

// A class and its subclasses.
static void find_family(Vm *vm, const Class *root, Family *family) {
  *family = (Family){0};
  VECTOR_EACH (class, vm->classes)
    if (class_inherits_from(*class, root))
      bitset_add(family->classes, (*class)->index);
  family_find_members(&vm->heap, family);
}

// Turns the raw ones among the slots into tagged ones, and the tagged into raw.
static void convert(Vm *vm, Family *family, RawFields slots) {
  Heap *heap = &vm->heap;
  VECTOR_EACH (instance, family->instances) {
    EACH_BIT (slot, slots) {
      Value value = object_slots(*instance)[slot];
      if (heap_raw_fields(heap, *instance) >> slot & 1)
        heap_store(heap, *instance, slot, raw_field_decode(heap, value));
      else if (value != NIL)
        object_slots(*instance)[slot] = raw_field_encode(value);
    }
  }
  BITSET_EACH (index, family->classes, COUNT_OF(family->classes))
    class_set_raw_fields(heap, vm->classes.items[index],
                         vm->classes.items[index]->raw_fields ^ slots);
  for (size_t i = 0; slots && i < family->codes.count; i++)
    code_prepare(as_code(family->codes.items[i]));
  family_free(family);
}

Class *field_declarer(Class *class, size_t slot) {
  while (class->superclass && class->superclass->fixed_count > slot)
    class = class->superclass;
  return class;
}

bool fields_make_raw(Vm *vm, Class *declarer, RawFields slots) {
  slots &= ~(declarer->raw_fields | declarer->tagged_fields);
  bool is_ordinary = declarer->index >= FIRST_ORDINARY_CLASS && declarer->instantiable;
  if (!slots || !is_ordinary || !claim_scan(vm))
    return false;
  // First, because it turns virtual objects into instances.
  jit_invalidate(vm, declarer->object);
  Family family;
  find_family(vm, declarer, &family);
  VECTOR_EACH (instance, family.instances)
    EACH_BIT (slot, slots)
      if (object_slots(*instance)[slot] != NIL && !fits_raw_field(object_slots(*instance)[slot]))
        declarer->tagged_fields |= (RawFields)1 << slot;
  slots &= ~declarer->tagged_fields;
  convert(vm, &family, slots);
  return slots != 0;
}

static void make_tagged(Vm *vm, Class *declarer, RawFields slots) {
  declarer->tagged_fields |= slots;
  slots &= declarer->raw_fields & ~(declarer->superclass ? declarer->superclass->raw_fields : 0);
  if (!slots)
    return;
  jit_invalidate(vm, NULL);
  Family family;
  find_family(vm, declarer, &family);
  convert(vm, &family, slots);
}

void field_make_tagged(Vm *vm, Class *class, size_t slot) {
  make_tagged(vm, field_declarer(class, slot), (RawFields)1 << slot);
}

void fields_make_all_tagged(Vm *vm, Class *class) {
  for (; class; class = class->superclass)
    make_tagged(vm, class, ~(RawFields)0);
}

Value field_load(Vm *vm, Value object, size_t slot) {
  Value value = object_slots(object)[slot];
  return field_is_raw(class_of(vm, object), slot) ? raw_field_decode(&vm->heap, value) : value;
}

void field_store(Vm *vm, Value object, size_t slot, Value value) {
  Class *class = class_of(vm, object);
  if (field_is_raw(class, slot) && !fits_raw_field(value))
    field_make_tagged(vm, class, slot);
  heap_store(&vm->heap, object, slot, field_is_raw(class, slot) ? raw_field_encode(value) : value);
}
