// `try` and `catch`. The body is a block that works on copies of the variables, so after a throw
// the originals are as they were; the globals that it may write are saved beforehand. It answers
// nil at its end, with its changed variables spilled, or true after a `return`, with the results.
#include "tolk/lower/lower.h"

typedef struct {
  Variable *variable;
  Slots outer, inner;
  bool is_written;
} Capture;

typedef struct {
  Variable *global;
  Slot *value;
} SavedGlobal;

typedef struct {
  Routine *routine;
  const Node *statement;
  VECTOR(Capture) captures;
  VECTOR(SavedGlobal) saved;
} Try;

// A variable of the body itself has no slots yet.
static void capture(Try *try, Variable *variable) {
  if (!variable->slots || variable->last_captured_by == try->statement)
    return;
  variable->last_captured_by = try->statement;
  bool is_written = may_write(child(try->statement, 0)->effects, variable) && variable->is_written;
  PUSH(try->routine->compiler, try->captures,
       (Capture){.variable = variable, .outer = slots_of(variable), .is_written = is_written});
}

static void find_captures(Try *try, const Node *node) {
  if (node->kind == NODE_VARIABLE)
    capture(try, node->variable);
  if (node->kind == NODE_RETURN)
    VECTOR_EACH (parameter, try->routine->function->parameters)
      if ((*parameter)->is_mutate)
        capture(try, *parameter);
  VECTOR_EACH (item, node->children)
    find_captures(try, *item);
}

static Slots written_slots(const Try *try, bool inner) {
  Slots slots = {0};
  VECTOR_EACH (capture, try->captures)
    if (capture->is_written)
      tolk_append(try->routine, &slots, inner ? capture->inner : capture->outer);
  return slots;
}

static void leave_body(Routine *block, Slots spilled, Value outcome) {
  tolk_spill(block, spilled);
  tolk_leave(block, tolk_single(block, tolk_literal(block, outcome)));
}

void tolk_return(Routine *routine, Slots results) {
  routine->has_return = true;
  if (routine->is_block)
    leave_body(routine, results, TRUE_VALUE);
  else
    tolk_leave(routine, results);
}

static Routine *lower_body(Try *try) {
  Routine *block = tolk_block(try->routine);
  VECTOR_EACH (capture, try->captures) {
    capture->inner = tolk_bind(block, capture->variable);
    VECTOR_EACH (slot, capture->inner)
      (*slot)->is_borrowed = !capture->is_written;
    tolk_append(block, &block->incoming, capture->inner);
  }
  tolk_lower_statement(block, child(try->statement, 0));
  leave_body(block, written_slots(try, true), NIL);
  VECTOR_EACH (capture, try->captures)
    capture->variable->slots = capture->outer.items;
  return block;
}

static Slot *run_body(const Try *try, Routine *block) {
  Routine *routine = try->routine;
  VECTOR(Operand) operands = {0};
  VECTOR_EACH (capture, try->captures)
    VECTOR_EACH (slot, capture->outer)
      PUSH(routine->compiler, operands, (Operand){*slot, capture->is_written});
  Slot *closure = tolk_new_closure(routine, block, operands.items, operands.count);
  return SEND(routine, NULL, "tolkTry", reading(closure));
}

static void return_if_body_did(Routine *routine, Slot *outcome) {
  Label has_thrown = tolk_label(routine);
  unsigned mark = routine->registers_in_use;
  tolk_jump(routine, OP_JUMP_IF_FALSE, tolk_test_identical(routine, outcome, TRUE_VALUE),
            has_thrown);
  Slots results = tolk_result_slots(routine, routine->function);
  tolk_unspill(routine, results);
  tolk_return(routine, results);
  routine->registers_in_use = mark;
  tolk_place_label(routine, has_thrown);
}

static void save_globals(Try *try) {
  Routine *routine = try->routine;
  VECTOR_EACH (global, routine->compiler->globals) {
    if (!(*global)->is_written || !may_write(child(try->statement, 0)->effects, *global))
      continue;
    Slot *value = tolk_get_global(routine, *global);
    PUSH(routine->compiler, try->saved,
         (SavedGlobal){*global, tolk_move(routine, tolk_slot(routine, false), value)});
  }
}

static void lower_catch(const Try *try, Slot *exception) {
  static const char *const selectors[] = {"code", "argument"};
  Routine *routine = try->routine;
  const Node *node = try->statement;
  VECTOR_EACH (saved, try->saved)
    tolk_set_global(routine, saved->global, saved->value);
  for (size_t i = 0; i < COUNT_OF(selectors); i++) {
    const Node *target = child(child(node, 1), i);
    if (target->kind == NODE_DECLARATION)
      SEND(routine, tolk_bind(routine, target->variable).items[0], selectors[i],
           reading(exception));
  }
  tolk_lower_statement(routine, child(node, 2));
}

void tolk_lower_try(Routine *routine, const Node *node) {
  Try try = {.routine = routine, .statement = node};
  Label has_ended = tolk_label(routine);
  Label end = tolk_label(routine);
  find_captures(&try, child(node, 0));
  Routine *block = lower_body(&try);
  save_globals(&try);
  Slot *outcome = run_body(&try, block);
  tolk_jump(routine, OP_JUMP_IF_NIL, outcome, has_ended);
  if (block->has_return)
    return_if_body_did(routine, outcome);
  lower_catch(&try, outcome);
  tolk_jump(routine, OP_JUMP, NULL, end);
  tolk_place_label(routine, has_ended);
  tolk_unspill(routine, written_slots(&try, false));
  tolk_place_label(routine, end);
}
