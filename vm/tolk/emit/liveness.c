// Finds the live registers, and uses them. A kept tuple is only handed on if that was the last use
// of its slot; otherwise it is marked as shared first.
#include "support/bitset.h"
#include "tolk/emit/emit.h"

typedef struct {
  Routine *routine;
  size_t words;
  uint64_t **at_labels; // NULL while the set is empty
  uint64_t *live;       // at the point that the walk, which goes backward, has reached
} Liveness;

static bool ends_flow(const Step *step) {
  return step->opcode != STEP_LABEL && opcode_has(step->opcode, ENDS_FLOW);
}

static void remove_unreachable(Routine *routine) {
  bool *is_target = ARENA_NEW(&routine->compiler->arena, bool, routine->label_count);
  bool is_reached = true;
  size_t kept = 0;
  VECTOR_EACH (step, routine->steps) {
    is_reached |= step->opcode == STEP_LABEL && is_target[step->label.index];
    if (!is_reached)
      continue;
    if (step->opcode != STEP_LABEL && opcode_has(step->opcode, HAS_JUMP))
      is_target[step->label.index] = true;
    is_reached = !ends_flow(step);
    routine->steps.items[kept++] = *step;
  }
  routine->steps.count = kept;
}

static uint64_t *new_set(const Liveness *liveness) {
  return ARENA_NEW(&liveness->routine->compiler->arena, uint64_t, liveness->words);
}

// Moves the walk to just after the step. Answers whether a label's set has grown.
static bool arrive(Liveness *liveness, const Step *step) {
  if (ends_flow(step))
    memset(liveness->live, 0, liveness->words * sizeof(uint64_t));
  if (step->opcode != STEP_LABEL && !opcode_has(step->opcode, HAS_JUMP))
    return false;
  uint64_t **at_label = &liveness->at_labels[step->label.index];
  *at_label = *at_label ?: new_set(liveness);
  if (step->opcode == STEP_LABEL)
    return bitset_add_all(*at_label, liveness->live, liveness->words);
  bitset_add_all(liveness->live, *at_label, liveness->words);
  return false;
}

static bool is_dead(const Liveness *liveness, const Step *step) {
  bool is_pure =
      step->opcode == OP_MOVE || step->opcode == OP_LOAD_LITERAL || step->opcode == OP_GET_GLOBAL;
  return is_pure && !bitset_has(liveness->live, step->result->home);
}

static void add_use(Liveness *liveness, const Slot *slot) {
  for (; slot; slot = slot->lender)
    bitset_add(liveness->live, slot->home);
}

static void pass_result_and_reads(Liveness *liveness, const Step *step) {
  if (step->result)
    bitset_remove(liveness->live, step->result->home);
  VECTOR_EACH (operand, step->operands)
    if (!operand->is_kept)
      add_use(liveness, operand->slot);
}

// A dead step makes nothing live. So a chain of moves in a loop would take a pass for each link;
// after a few, all steps count.
static void find_liveness(Liveness *liveness) {
  enum { MOST_EXACT_PASSES = 16 };
  unsigned passes = 0;
  const Routine *routine = liveness->routine;
  for (bool changed = true; changed; passes++) {
    changed = false;
    for (size_t i = routine->steps.count; i-- > 0;) {
      const Step *step = &routine->steps.items[i];
      changed |= arrive(liveness, step);
      if (passes < MOST_EXACT_PASSES && is_dead(liveness, step))
        continue;
      pass_result_and_reads(liveness, step);
      VECTOR_EACH (operand, step->operands)
        add_use(liveness, operand->slot);
    }
  }
}

static bool needs_mark(const Liveness *liveness, Operand operand) {
  return operand.is_kept && operand.slot->may_be_tuple &&
         (operand.slot->is_borrowed || bitset_has(liveness->live, operand.slot->home));
}

static Step marking(const Routine *routine, const Step *user, Slot *slot) {
  Compiler *compiler = routine->compiler;
  Step step = {.opcode = OP_SEND_0,
               .result = slot,
               .literal = symbol_named(compiler->vm, "tolkShare"),
               .first_free = user->first_free,
               .offset = user->offset};
  PUSH(compiler, step.operands, reading(slot));
  return step;
}

// `t = a + b; x = t` becomes `x = a + b` if nothing else needs `t`.
static bool absorb_move(const Liveness *liveness, Step *before, const Step *move) {
  const Slot *from = move->opcode == OP_MOVE ? move->operands.items[0].slot : NULL;
  if (!from || before->result != from || bitset_has(liveness->live, from->home) ||
      (from->may_be_tuple && from->is_borrowed) || move->result->lender)
    return false;
  before->result = move->result;
  before->first_free =
      before->first_free > move->first_free ? before->first_free : move->first_free;
  return true;
}

static const uint64_t *copy_of_live(const Liveness *liveness) {
  return memcpy(new_set(liveness), liveness->live, liveness->words * sizeof(uint64_t));
}

// The kept operands count as uses one by one, so that a step that keeps a slot twice marks it.
static void rewrite(Liveness *liveness, bool keep_liveness) {
  Routine *routine = liveness->routine;
  VECTOR(Step) reversed = {0};
  for (size_t i = routine->steps.count; i-- > 0;) {
    Step *step = &routine->steps.items[i];
    arrive(liveness, step);
    if (is_dead(liveness, step) || (i > 0 && absorb_move(liveness, step - 1, step)))
      continue;
    step->live_after = keep_liveness ? copy_of_live(liveness) : NULL;
    VECTOR_PUSH(reversed, *step);
    size_t first_mark = reversed.count;
    pass_result_and_reads(liveness, step);
    VECTOR_EACH (operand, step->operands) {
      if (needs_mark(liveness, *operand))
        VECTOR_PUSH(reversed, marking(routine, step, operand->slot));
      add_use(liveness, operand->slot);
    }
    for (size_t j = first_mark; keep_liveness && j < reversed.count; j++)
      reversed.items[j].live_after = copy_of_live(liveness);
  }
  routine->steps.count = 0;
  while (reversed.count > 0)
    PUSH(routine->compiler, routine->steps, reversed.items[--reversed.count]);
  free(reversed.items);
}

void tolk_settle_steps(Routine *routine, bool keep_liveness) {
  Liveness liveness = {.routine = routine, .words = bitset_words(routine->most_registers)};
  liveness.at_labels = ARENA_NEW(&routine->compiler->arena, uint64_t *, routine->label_count);
  liveness.live = new_set(&liveness);
  remove_unreachable(routine);
  find_liveness(&liveness);
  rewrite(&liveness, keep_liveness);
}
