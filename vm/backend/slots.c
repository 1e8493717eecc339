// Stack slots for spilled values, by a linear scan over the spans that enclose their lives.
#include "backend/backend.h"
#include "support/bitset.h"

static void cover(LirValue *value, uint32_t position) {
  if (value->start == 0 || position < value->start)
    value->start = position;
  if (position > value->end)
    value->end = position;
}

static void cover_block(LirFunction *function, const LirBlock *block, const uint64_t *spilled) {
  for (size_t word = 0; word < bitset_words(function->variables.count); word++)
    for (uint64_t rest = block->live_out[word] & spilled[word]; rest; rest &= rest - 1)
      cover(function->variables.items[word * 64 + (size_t)__builtin_ctzll(rest)], block->end);
  // A parameter's slot may be written at the end of each predecessor.
  VECTOR_EACH (parameter, block->parameters) {
    cover(parameter->value, block->start);
    VECTOR_EACH (predecessor, block->predecessors)
      cover(parameter->value, (*predecessor)->end);
  }
}

static int compare_starts(const void *a, const void *b) {
  const LirValue *left = *(LirValue *const *)a;
  const LirValue *right = *(LirValue *const *)b;
  if (left->start != right->start)
    return left->start < right->start ? -1 : 1;
  return left->number < right->number ? -1 : 1;
}

void lir_assign_slots(LirFunction *function) {
  uint64_t *set = ARENA_NEW(function->arena, uint64_t, bitset_words(function->variables.count));
  VECTOR(LirValue *) spilled = {0};
  VECTOR_EACH (value, function->variables) {
    if (!(*value)->spilled)
      continue;
    bitset_add(set, (*value)->number);
    ARENA_PUSH(function->arena, spilled, *value);
  }
  if (spilled.count == 0)
    return;
  VECTOR_EACH (block, function->blocks)
    cover_block(function, *block, set);
  qsort(spilled.items, spilled.count, sizeof(LirValue *), compare_starts);
  uint32_t *busy_until = ARENA_NEW(function->arena, uint32_t, spilled.count);
  VECTOR_EACH (value, spilled) {
    uint32_t slot = 0;
    while (busy_until[slot] >= (*value)->start)
      slot++;
    cover(*value, (*value)->start);
    busy_until[slot] = (*value)->end;
    (*value)->slot = function->reserved_slots + slot;
    if ((*value)->slot >= function->slot_count)
      function->slot_count = (*value)->slot + 1;
  }
}
