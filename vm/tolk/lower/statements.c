// Functions and their statements. A statement gives back the registers that it has taken, but for
// those of the variables that it declares.
#include "tolk/lower/lower.h"

static void declare(Routine *routine, const Node *target) {
  if (target->kind == NODE_DECLARATION)
    tolk_bind(routine, target->variable);
  else if (target->kind == NODE_TENSOR || target->kind == NODE_TUPLE)
    VECTOR_EACH (item, target->children)
      declare(routine, *item);
}

static void lower_statements(Routine *routine, const Node *block) {
  VECTOR_EACH (statement, block->children) {
    routine->position = (*statement)->position;
    if ((*statement)->kind == NODE_ASSIGN)
      declare(routine, child(*statement, 0));
    tolk_lower_statement(routine, *statement);
  }
}

static Slots mutated_parameters(Routine *routine) {
  Slots slots = {0};
  VECTOR_EACH (parameter, routine->function->parameters)
    if ((*parameter)->is_mutate)
      tolk_append(routine, &slots, slots_of(*parameter));
  return slots;
}

static void lower_return(Routine *routine, const Node *node) {
  Slots results = mutated_parameters(routine);
  if (routine->function->returns_self)
    tolk_lower_for_effect(routine, child(node, 0));
  else
    tolk_append(routine, &results, tolk_lower_each(routine, node->children));
  tolk_return(routine, results);
}

static void lower_if(Routine *routine, const Node *node) {
  Label otherwise = tolk_label(routine);
  Label end = tolk_label(routine);
  tolk_branch(routine, child(node, 0), false, otherwise);
  tolk_lower_statement(routine, child(node, 1));
  if (node->children.count > 2)
    tolk_jump(routine, OP_JUMP, NULL, end);
  tolk_place_label(routine, otherwise);
  if (node->children.count > 2)
    tolk_lower_statement(routine, child(node, 2));
  tolk_place_label(routine, end);
}

typedef struct {
  Label head, exit;
} Loop;

static Loop begin_loop(Routine *routine) {
  Loop loop;
  loop.head = tolk_label(routine);
  loop.exit = tolk_label(routine);
  tolk_place_label(routine, loop.head);
  tolk_step(routine, OP_LOOP, NULL, NULL, 0);
  return loop;
}

static void end_loop(Routine *routine, Loop loop) {
  tolk_jump(routine, OP_JUMP_BACK, NULL, loop.head);
  tolk_place_label(routine, loop.exit);
}

static void lower_while(Routine *routine, const Node *node) {
  Loop loop = begin_loop(routine);
  tolk_branch(routine, child(node, 0), false, loop.exit);
  tolk_lower_statement(routine, child(node, 1));
  end_loop(routine, loop);
}

// The condition sees the variables of the body.
static void lower_do_while(Routine *routine, const Node *node) {
  Loop loop = begin_loop(routine);
  lower_statements(routine, child(node, 0));
  tolk_branch(routine, child(node, 1), false, loop.exit);
  end_loop(routine, loop);
}

static void lower_repeat(Routine *routine, const Node *node) {
  Slot *left = tolk_slot(routine, false);
  unsigned mark = routine->registers_in_use;
  SEND(routine, left, "tolkRepeatCount", reading(tolk_lower_one(routine, child(node, 0))));
  Loop loop = begin_loop(routine);
  Slot *goes_on =
      tolk_compare(routine, TOKEN_GREATER, left, tolk_literal(routine, small_integer(0)));
  tolk_jump(routine, OP_JUMP_IF_FALSE, goes_on, loop.exit);
  tolk_move(routine, left,
            tolk_operate(routine, TOKEN_MINUS, left, tolk_literal(routine, small_integer(1))));
  routine->registers_in_use = mark;
  tolk_lower_statement(routine, child(node, 1));
  end_loop(routine, loop);
}

// As in the reference compiler, the argument of a throw is evaluated before its code.
static void lower_throw(Routine *routine, const Node *node) {
  const Node *code = child(node, 0);
  Slot *argument = NULL;
  if (node->children.count > 1)
    argument = tolk_capture(routine, tolk_lower(routine, child(node, 1)), code->effects).items[0];
  Slot *number = tolk_lower_one(routine, code);
  routine->position = node->position;
  tolk_throw(routine, number, argument);
}

// Likewise the code of an assertion comes first, and is evaluated even if the assertion holds.
static void lower_assert(Routine *routine, const Node *node) {
  Label holds = tolk_label(routine);
  const Node *code = child(node, 1);
  Slot *number = NULL;
  if (code->kind != NODE_LITERAL)
    number = tolk_capture(routine, tolk_lower(routine, code), child(node, 0)->effects).items[0];
  tolk_branch(routine, child(node, 0), true, holds);
  routine->position = node->position;
  tolk_throw(routine, number ?: tolk_literal(routine, code->value), NULL);
  tolk_place_label(routine, holds);
}

void tolk_lower_statement(Routine *routine, const Node *node) {
  static void (*const lowerings[])(Routine *, const Node *) = {[NODE_BLOCK] = lower_statements,
                                                               [NODE_RETURN] = lower_return,
                                                               [NODE_IF] = lower_if,
                                                               [NODE_WHILE] = lower_while,
                                                               [NODE_DO_WHILE] = lower_do_while,
                                                               [NODE_REPEAT] = lower_repeat,
                                                               [NODE_THROW] = lower_throw,
                                                               [NODE_ASSERT] = lower_assert,
                                                               [NODE_TRY] = tolk_lower_try};
  unsigned mark = routine->registers_in_use;
  routine->position = node->position;
  (lowerings[node->kind] ?: tolk_lower_for_effect)(routine, node);
  routine->registers_in_use = mark;
}

// The checker lets a loop that returns count as a return, though it may run no times. A function
// that gets to its end in that way answers nulls.
Routine *tolk_lower_function(Compiler *compiler, const Function *function) {
  Routine *routine = tolk_routine(compiler, tolk_selector(compiler, function), function->position);
  routine->function = function;
  tolk_enter_function(routine, function);
  tolk_lower_statement(routine, function->body);
  routine->position = function->end;
  Slots results = mutated_parameters(routine);
  for (size_t i = 0; i < function->result->width; i++)
    PUSH(compiler, results, tolk_literal(routine, NIL));
  tolk_return(routine, results);
  return routine;
}
