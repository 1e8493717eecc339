// Instance variables, tagged or raw. See runtime/raw_fields.h.
#include "jit/builder/builder.h"
#include "runtime/raw_fields.h"
#include "runtime/strays.h"
#include "runtime/vm.h"

// A slot is told apart by the class that declares it.
static Detail access_to(Builder *builder, Class *holder, size_t slot) {
  const Class *declarer = field_declarer(holder, slot);
  graph_assume(builder->graph, declarer->object);
  return (Detail){
      .access = {.slot = (uint32_t)slot,
                 .alias = graph_alias(builder->graph, (uint64_t)declarer->index << 48 | slot),
                 .declarer = declarer->index}};
}

Node *emit_unset_field(Builder *builder, const Class *class, size_t slot) {
  return field_is_raw(class, slot) ? graph_float(builder->graph, double_from_bits(value_bits(NIL)))
                                   : emit_constant(builder, NIL);
}

// The interpreter makes the field tagged if a guard fails.
static void guard_is_set(Builder *builder, Node *number) {
  Node *is_unset = emit_1(builder, NODE_IS_UNSET, number);
  emit_guard(builder, emit_1(builder, NODE_NOT, is_unset), EXIT_TYPE);
}

// These two take the object and the slot, and then the value.
static Value load_checked(Vm *vm, Value *arguments) {
  return stray_load(vm, arguments[0], (size_t)small_integer_value(arguments[1]));
}

// Making a field tagged is left to the interpreter.
static Value store_checked(Vm *vm, Value *arguments) {
  size_t slot = (size_t)small_integer_value(arguments[1]);
  if (field_is_raw(class_of(vm, arguments[0]), slot) && !fits_raw_field(arguments[2]))
    return PRIMITIVE_FAILED;
  stray_store(vm, arguments[0], slot, arguments[2]);
  return NIL;
}

// A load if there is no value.
static Node *emit_checked_access(Builder *builder, Node *object, size_t slot, Node *value) {
  static const Primitive load = {"stray-load", load_checked, 1, EFFECT_ALLOCATES};
  static const Primitive store = {"stray-store", store_checked, 2, EFFECT_WRITES};
  Node *arguments[] = {object, emit_integer(builder, (int64_t)slot), value};
  return emit_primitive(builder, value ? &store : &load, arguments, value ? 3 : 2,
                        type_of_kinds(KIND_ANY));
}

Node *emit_get_field(Builder *builder, Class *holder, Node *object, size_t slot) {
  if (holder->has_strays)
    return emit_checked_access(builder, object, slot, NULL);
  Node *load = emit_node(builder, NODE_LOAD_FIELD, access_to(builder, holder, slot), &object, 1);
  if (!field_is_raw(holder, slot))
    return load;
  load->is_raw_float = true;
  load->type = type_of_kinds(KIND_NONE);
  guard_is_set(builder, load);
  return emit_1(builder, NODE_BOX, load);
}

void emit_set_field(Builder *builder, Class *holder, Node *object, size_t slot, Node *value) {
  if (holder->has_strays) {
    emit_checked_access(builder, object, slot, value);
    return;
  }
  if (field_is_raw(holder, slot)) {
    emit_guard(builder, emit_has_kind(builder, value, KIND_FLOAT), EXIT_TYPE);
    value = emit_1(builder, NODE_UNBOX, value);
    guard_is_set(builder, value);
  }
  emit_node(builder, NODE_STORE_FIELD, access_to(builder, holder, slot), (Node *[]){object, value},
            2);
}

// The access to a field that this node shows to hold a Float, or NULL.
static const Access *float_access(const Node *node) {
  if (node->operation == NODE_STORE_FIELD && type_class(node->inputs[1]->type) == CLASS_FLOAT)
    return &node->detail.access;
  return node->operation == NODE_UNBOX && node->inputs[0]->operation == NODE_LOAD_FIELD
             ? &node->inputs[0]->detail.access
             : NULL;
}

bool make_float_fields_raw(const Graph *graph) {
  Vm *vm = graph->vm;
  RawFields *wanted = NULL; // by declarer
  EACH_BLOCK (block, graph) {
    EACH_NODE (node, block->nodes) {
      const Access *access = float_access(node);
      if (!access || !access->declarer || access->slot >= MOST_RAW_FIELDS)
        continue;
      wanted = wanted ?: ARENA_NEW(graph->arena, RawFields, vm->classes.count);
      wanted[access->declarer] |= (RawFields)1 << access->slot;
    }
  }
  bool changed = false;
  for (size_t i = 0; wanted && i < vm->classes.count; i++)
    changed |= wanted[i] && fields_make_raw(vm, vm->classes.items[i], wanted[i]);
  return changed;
}
