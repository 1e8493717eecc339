// Generators for Tolk's integers and tuples.
#include "jit/generators/generator.h"
#include "object/tuple.h"
#include "runtime/vm.h"

// On SmallIntegers, Tolk's arithmetic is Smalltalk's.
bool generate_tolk_arithmetic(Builder *builder, const Call *call) {
  static const char *const selectors[] = {"+", "-", "*", "//", "<<", ">>"}; // in the table's order
  for (size_t i = 0; i < call->count; i++)
    if (!(call->arguments[i]->type.kinds & KIND_INTEGER))
      return false;
  Call plain = *call;
  const char *selector = selectors[call->target->primitive - PRIMITIVE_tolk_add];
  plain.target = assume_lookup(builder, CLASS_SMALL_INTEGER, symbol_named(builder->vm, selector));
  if (!generator_of(plain.target))
    return false;
  for (size_t i = 0; i < call->count; i++)
    require_kind(builder, call->arguments[i], KIND_INTEGER);
  return !builder->block || generator_of(plain.target)(builder, &plain);
}

// The size and the mark each have an alias of their own, so that a store to an item leaves their
// tests loop-invariant.
static Alias header_alias(Builder *builder, size_t slot) {
  return graph_alias(builder->graph, header_make(CLASS_ARRAY, FORMAT_INDEXABLE, slot));
}

static Detail items_access(Alias alias) {
  Detail detail = {0};
  detail.access.slot = TUPLE_ITEMS;
  detail.access.alias = alias;
  detail.access.shift = (uint8_t)format_element_shift(FORMAT_INDEXABLE);
  return detail;
}

static Node *emit_capacity(Builder *builder, Node *tuple) {
  return emit_node(builder, NODE_LENGTH, items_access(ALIAS_IMMUTABLE), &tuple, 1);
}

// Smalltalk code may pass any Array, so the slots are reached as elements, after a test of bounds.
static Node *emit_header_slot(Builder *builder, Node *tuple, size_t slot, Node *new_value) {
  Detail access = items_access(ALIAS_IMMUTABLE);
  access.access.slot = 0;
  Node *inputs[] = {tuple, emit_integer(builder, (int64_t)slot + 1), new_value};
  Node *length = emit_node(builder, NODE_LENGTH, access, &tuple, 1);
  require(builder, emit_2(builder, NODE_IN_BOUNDS, inputs[1], length), EXIT_SLOW_CASE);
  access.access.alias = header_alias(builder, slot);
  return new_value ? emit_node(builder, NODE_STORE_ELEMENT, access, inputs, 3)
                   : emit_node(builder, NODE_LOAD_ELEMENT, access, inputs, 2);
}

static Node *emit_size(Builder *builder, Node *tuple) {
  Node *size = emit_header_slot(builder, tuple, TUPLE_SIZE, NULL);
  require_kind(builder, size, KIND_INTEGER);
  return size;
}

static void require_unique(Builder *builder, Node *tuple) {
  require(builder, emit_1(builder, NODE_IS_MUTABLE, tuple), EXIT_SLOW_CASE);
  Node *mark = emit_header_slot(builder, tuple, TUPLE_SHARED, NULL);
  require(builder, emit_has_kind(builder, mark, KIND_NIL), EXIT_SLOW_CASE);
}

// Elements count from 1.
static Node *emit_position(Builder *builder, Node *index) {
  require_below(builder, index, MAX_TUPLE_ITEMS);
  return emit_2(builder, NODE_ADD, index, emit_integer(builder, 1));
}

static Node *require_item(Builder *builder, Node *tuple, Node *index) {
  Node *size = emit_size(builder, tuple);
  Node *position = emit_position(builder, index);
  require(builder, emit_2(builder, NODE_LESS, index, size), EXIT_SLOW_CASE);
  require(builder, emit_2(builder, NODE_IN_BOUNDS, position, emit_capacity(builder, tuple)),
          EXIT_SLOW_CASE);
  return position;
}

static bool is_on_array(const Call *call) {
  return type_class(call->arguments[0]->type) == CLASS_ARRAY;
}

bool generate_tuple_size(Builder *builder, const Call *call) {
  return is_on_array(call) && answer(builder, call, emit_size(builder, call->arguments[0]));
}

// Where an item has been anything but a SmallInteger, only a tuple takes the slow path.
static void require_scalar(Builder *builder, Node *item) {
  if (!builder->slow) {
    require(builder, emit_has_kind(builder, item, KIND_INTEGER), EXIT_SLOW_CASE);
    return;
  }
  Paths scalars = {0};
  branch_off(builder, emit_has_kind(builder, item, KIND_INTEGER), &scalars, NULL);
  require_kind(builder, item, KIND_POINTER);
  require(builder, emit_1(builder, NODE_NOT, emit_has_class(builder, item, CLASS_ARRAY)),
          EXIT_SLOW_CASE);
  suspend(builder, &scalars, NULL);
  join(builder, &scalars, 0, NULL);
}

bool generate_tuple_at(Builder *builder, const Call *call) {
  if (!is_on_array(call))
    return false;
  Node *tuple = call->arguments[0];
  Node *inputs[] = {tuple, require_item(builder, tuple, call->arguments[1])};
  Node *item = emit_node(builder, NODE_LOAD_ELEMENT, items_access(ALIAS_ELEMENT), inputs, 2);
  if (call->target->primitive == PRIMITIVE_tuple_scalar_at)
    require_scalar(builder, item);
  return answer(builder, call, item);
}

static void emit_item_store(Builder *builder, Node *tuple, Node *position, Node *item) {
  emit_node(builder, NODE_STORE_ELEMENT, items_access(ALIAS_ELEMENT),
            (Node *[]){tuple, position, item}, 3);
}

bool generate_tuple_at_put(Builder *builder, const Call *call) {
  if (!is_on_array(call))
    return false;
  Node *tuple = call->arguments[0];
  Node *position = require_item(builder, tuple, call->arguments[1]);
  require_unique(builder, tuple);
  emit_item_store(builder, tuple, position, call->arguments[2]);
  return answer(builder, call, tuple);
}

// Growing is the usual life of a tuple, and so no reason to deoptimize.
bool generate_tuple_push(Builder *builder, const Call *call) {
  if (!is_on_array(call))
    return false;
  Node *tuple = call->arguments[0];
  Paths *slow = builder->slow;
  Paths copying = {0};
  builder->slow = &copying;
  Node *position = emit_position(builder, emit_size(builder, tuple));
  require(builder, emit_2(builder, NODE_IN_BOUNDS, position, emit_capacity(builder, tuple)),
          EXIT_SLOW_CASE);
  require_unique(builder, tuple);
  emit_header_slot(builder, tuple, TUPLE_SIZE, position);
  emit_item_store(builder, tuple, position, call->arguments[1]);
  answer(builder, call, tuple);
  builder->slow = slow;
  join_cold(builder, &copying);
  return answer_by_calling(builder, call, type_of_class(CLASS_ARRAY));
}

bool generate_tuple_share(Builder *builder, const Call *call) {
  Node *value = call->arguments[0];
  if (type_class(value->type) == CLASS_NONE)
    return false;
  if (is_on_array(call)) {
    require(builder, emit_1(builder, NODE_IS_MUTABLE, value), EXIT_SLOW_CASE);
    emit_header_slot(builder, value, TUPLE_SHARED, emit_constant(builder, TUPLE_IS_SHARED));
  }
  return answer(builder, call, value);
}

bool generate_tuple_release(Builder *builder, const Call *call) {
  if (!is_on_array(call))
    return false;
  require_unique(builder, call->arguments[0]);
  return answer(builder, call, call->arguments[1]);
}
