// Assignments. The value comes first, and is also the value of the whole expression.
#include "tolk/lower/lower.h"

static void unpack(Access *access, const Node *pattern, Slot *tuple) {
  Routine *routine = access->routine;
  tolk_expect_size(routine, tuple, pattern->children.count);
  for (size_t i = 0; i < pattern->children.count; i++) {
    const Node *target = child(pattern, i);
    if (target->kind == NODE_UNDERSCORE)
      continue;
    Slot *item = tolk_get_item(routine, tuple, tolk_literal(routine, small_integer((int64_t)i)),
                               type_may_be_tuple(tolk_slot_type(target->type, 0)));
    tolk_store(access, target, tolk_single(routine, item));
  }
}

void tolk_store(Access *access, const Node *target, Slots values) {
  if (target->kind == NODE_CAST) {
    tolk_store(access, child(target, 0), values);
  } else if (target->kind == NODE_TUPLE) {
    unpack(access, target, values.items[0]);
  } else if (target->kind == NODE_TENSOR) {
    size_t first = 0;
    VECTOR_EACH (item, target->children) {
      tolk_store(access, *item, slots_from(values, first, (*item)->type->width));
      first += (*item)->type->width;
    }
  } else if (target->kind != NODE_UNDERSCORE) {
    tolk_write(access, tolk_locate(access, target), values);
  }
}

// Whether the target is written by one move, which nothing can come between.
static bool is_one_local_slot(const Node *target) {
  if (target->type->width != 1)
    return false;
  while (target->kind == NODE_INDEX && child(target, 0)->type->kind == TYPE_TENSOR)
    target = child(target, 0);
  return target->kind == NODE_VARIABLE && !target->variable->is_global;
}

// As in the reference compiler, a local variable in the result is read after the assignment: the
// value of `(a, b) = (b, a)` is the new (b, a).
static Slots assign(Routine *routine, const Node *node, Slots values) {
  const Node *target = child(node, 0);
  Effects effects = effects_union(target->effects, tolk_target_effects(target));
  Slots captured =
      tolk_capture(routine, values, is_one_local_slot(target) ? (Effects){0} : effects);
  routine->position = node->position;
  Access access = {.routine = routine};
  tolk_store(&access, target, captured);
  tolk_write_back(&access);
  Slots result = {0};
  for (size_t i = 0; i < values.count; i++)
    PUSH(routine->compiler, result, (values.items[i]->is_named ? values : captured).items[i]);
  return result;
}

Slots tolk_lower_assignment(Routine *routine, const Node *node) {
  return assign(routine, node, tolk_lower(routine, child(node, 1)));
}

// The path is followed only once, unless the operand may change what it leads through.
Slots tolk_lower_compound_assignment(Routine *routine, const Node *node) {
  const Node *operand = child(node, 1);
  const Node *root = path_root(child(node, 0));
  Access access = {.routine = routine};
  Places places = tolk_locate(&access, child(node, 0));
  Slot *left = tolk_capture(routine, tolk_read(&access, places), operand->effects).items[0];
  Slot *right = tolk_lower_one(routine, operand);
  routine->position = node->position;
  Slots result = tolk_single(routine, tolk_operate(routine, node->operation, left, right));
  if (root->kind != NODE_VARIABLE || may_write(operand->effects, root->variable))
    return assign(routine, node, result);
  tolk_write(&access, places, result);
  tolk_write_back(&access);
  return result;
}
