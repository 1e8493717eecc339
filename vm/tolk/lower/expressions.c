// Expressions and conditions, apart from calls and assignments.
#include "tolk/lower/lower.h"

void tolk_append(Routine *routine, Slots *slots, Slots more) {
  VECTOR_EACH (slot, more)
    PUSH(routine->compiler, *slots, *slot);
}

Slots tolk_single(Routine *routine, Slot *slot) {
  Slots slots = {NEW(routine->compiler, Slot *), 1, 1};
  slots.items[0] = slot;
  return slots;
}

Slots tolk_capture(Routine *routine, Slots slots, Effects effects) {
  Slots captured = {0};
  VECTOR_EACH (slot, slots)
    PUSH(routine->compiler, captured,
         may_write(effects, (*slot)->variable)
             ? tolk_move(routine, tolk_slot(routine, (*slot)->may_be_tuple), *slot)
             : *slot);
  return captured;
}

Effects *tolk_later_effects(Compiler *compiler, NodeList nodes) {
  Effects *later = ARENA_NEW(&compiler->arena, Effects, nodes.count);
  for (size_t i = nodes.count; i-- > 1;)
    later[i - 1] = effects_union(later[i], nodes.items[i]->effects);
  return later;
}

Slots tolk_lower_each(Routine *routine, NodeList nodes) {
  const Effects *later = tolk_later_effects(routine->compiler, nodes);
  Slots slots = {0};
  for (size_t i = 0; i < nodes.count; i++)
    tolk_append(routine, &slots,
                tolk_capture(routine, tolk_lower(routine, nodes.items[i]), later[i]));
  return slots;
}

static bool is_test(const Node *node) {
  return node->kind == NODE_IS_NULL || (node->kind == NODE_UNARY && node->operation == TOKEN_NOT) ||
         (node->kind == NODE_BINARY &&
          (is_logical(node->operation) || is_comparison(node->operation)));
}

static void branch_on_logic(Routine *routine, const Node *node, bool when, Label target) {
  bool decides = node->operation == TOKEN_OR;
  Label end = tolk_label(routine);
  tolk_branch(routine, child(node, 0), decides, decides == when ? target : end);
  tolk_branch(routine, child(node, 1), when, target);
  tolk_place_label(routine, end);
}

static Slot *lower_test(Routine *routine, const Node *node) {
  if (!is_test(node)) {
    Slot *value = tolk_lower_one(routine, node);
    return tolk_compare(routine, TOKEN_NOT_EQUAL, value, tolk_literal(routine, small_integer(0)));
  }
  Slots operands = tolk_lower_each(routine, node->children);
  routine->position = node->position;
  return tolk_compare(routine, node->operation, operands.items[0], operands.items[1]);
}

void tolk_branch(Routine *routine, const Node *condition, bool when, Label target) {
  unsigned mark = routine->registers_in_use;
  if (condition->kind == NODE_LITERAL) {
    if ((condition->value != small_integer(0)) == when)
      tolk_jump(routine, OP_JUMP, NULL, target);
  } else if (condition->kind == NODE_IS_NULL) {
    bool if_null = when == (condition->operation == TOKEN_EQUAL);
    tolk_jump(routine, if_null ? OP_JUMP_IF_NIL : OP_JUMP_IF_NOT_NIL,
              tolk_lower_one(routine, child(condition, 0)), target);
  } else if (is_test(condition) && condition->kind == NODE_UNARY) {
    tolk_branch(routine, child(condition, 0), !when, target);
  } else if (is_test(condition) && is_logical(condition->operation)) {
    branch_on_logic(routine, condition, when, target);
  } else {
    tolk_jump(routine, when ? OP_JUMP_IF_TRUE : OP_JUMP_IF_FALSE, lower_test(routine, condition),
              target);
  }
  routine->registers_in_use = mark;
}

static Slot *lower_operator(Routine *routine, const Node *node) {
  if (is_test(node)) {
    Label if_false = tolk_label(routine);
    tolk_branch(routine, node, false, if_false);
    return tolk_branch_value(routine, if_false);
  }
  Slots operands = tolk_lower_each(routine, node->children);
  routine->position = node->position;
  if (node->kind == NODE_BINARY)
    return tolk_operate(routine, node->operation, operands.items[0], operands.items[1]);
  if (node->operation == TOKEN_PLUS)
    return operands.items[0];
  Value minuend = small_integer(node->operation == TOKEN_BIT_NOT ? -1 : 0);
  return tolk_operate(routine, TOKEN_MINUS, tolk_literal(routine, minuend), operands.items[0]);
}

static void lower_into(Routine *routine, const Node *node, Slots results) {
  unsigned mark = routine->registers_in_use;
  Slots values = tolk_lower(routine, node);
  for (size_t i = 0; i < results.count; i++)
    tolk_move(routine, results.items[i], values.items[i]);
  routine->registers_in_use = mark;
}

static Slots lower_conditional(Routine *routine, const Node *node) {
  Label otherwise = tolk_label(routine);
  Label end = tolk_label(routine);
  Slots results = {0};
  tolk_add_slots(routine, &results, node->type);
  tolk_branch(routine, child(node, 0), false, otherwise);
  lower_into(routine, child(node, 1), results);
  tolk_jump(routine, OP_JUMP, NULL, end);
  tolk_place_label(routine, otherwise);
  lower_into(routine, child(node, 2), results);
  tolk_place_label(routine, end);
  return results;
}

static Slots lower_path(Routine *routine, const Node *node) {
  if (node->kind == NODE_VARIABLE && !node->variable->is_global)
    return slots_of(node->variable);
  Access access = {.routine = routine};
  Places places = tolk_locate(&access, node);
  routine->position = node->position;
  return tolk_read(&access, places);
}

Slots tolk_lower(Routine *routine, const Node *node) {
  routine->position = node->position;
  switch (node->kind) {
  case NODE_LITERAL:
    return tolk_single(routine, tolk_literal(routine, node->value));
  case NODE_VARIABLE:
  case NODE_INDEX:
    return lower_path(routine, node);
  case NODE_FUNCTION:
    return tolk_single(routine, tolk_lower_function_value(routine, node->function));
  case NODE_TENSOR:
    return tolk_lower_each(routine, node->children);
  case NODE_TUPLE:
    return tolk_single(routine, tolk_new_tuple(routine, tolk_lower_each(routine, node->children)));
  case NODE_UNARY:
  case NODE_BINARY:
  case NODE_IS_NULL:
    return tolk_single(routine, lower_operator(routine, node));
  case NODE_CONDITIONAL:
    return lower_conditional(routine, node);
  case NODE_CAST:
    return tolk_retype(routine, tolk_lower(routine, child(node, 0)), node->type);
  case NODE_ASSIGN:
    return tolk_lower_assignment(routine, node);
  case NODE_COMPOUND_ASSIGN:
    return tolk_lower_compound_assignment(routine, node);
  case NODE_CALL:
    return tolk_lower_call(routine, node, true);
  case NODE_CALL_VALUE:
    return tolk_lower_indirect_call(routine, node);
  default:
    assert(node->kind == NODE_EXPECT_TYPE);
    tolk_lower_for_effect(routine, child(node, 0));
    return (Slots){0};
  }
}

Slot *tolk_lower_one(Routine *routine, const Node *node) {
  return tolk_lower(routine, node).items[0];
}

void tolk_lower_for_effect(Routine *routine, const Node *node) {
  unsigned mark = routine->registers_in_use;
  if (node->kind == NODE_CAST)
    tolk_lower_for_effect(routine, child(node, 0));
  else if (node->kind == NODE_CALL)
    tolk_lower_call(routine, node, false);
  else
    tolk_lower(routine, node);
  routine->registers_in_use = mark;
}
