// Stack slots for spilled values, by a linear scan over the spans that enclose their lives.
#include "backend/backend.h"

static void cover(LirValue *value, uint32_t position) {
  if (value->start == 0 || position < value->start)
    value->start = position;
  if (position > value->end)
    value->end = position;
}

static void cover_block(const LirFunction *function, const LirBlock *block) {
  if (block->loop_end)
    SET_EACH (number, block->live_in)
      cover(function->variables.items[number], block->loop_end);
  // A parameter's slot may be written at the end of each predecessor.
  VECTOR_EACH (parameter, block->parameters) {
    cover(parameter->value, block->start);
    VECTOR_EACH (predecessor, block->predecessors)
      cover(parameter->value, (*predecessor)->end);
  }
}

// Chains, for each position, the spilled values whose spans start or end there.
typedef struct Link {
  LirValue *value;
  const struct Link *next;
} Link;

static void prepend(Arena *arena, const Link **chain, LirValue *value) {
  Link *link = ARENA_NEW(arena, Link, 1);
  *link = (Link){value, *chain};
  *chain = link;
}

void lir_assign_slots(LirFunction *function) {
  Arena *arena = function->arena;
  VECTOR(LirValue *) spilled = {0};
  VECTOR_EACH (value, function->variables)
    if ((*value)->spilled)
      ARENA_PUSH(arena, spilled, *value);
  if (spilled.count == 0)
    return;
  VECTOR_EACH (block, function->blocks)
    cover_block(function, *block);
  size_t positions = VECTOR_LAST(function->blocks)->end + 1;
  const Link **starting = ARENA_NEW(arena, const Link *, positions);
  const Link **ending = ARENA_NEW(arena, const Link *, positions);
  VECTOR_EACH (value, spilled) {
    cover(*value, (*value)->start);
    prepend(arena, &starting[(*value)->start], *value);
    prepend(arena, &ending[(*value)->end], *value);
  }
  VECTOR(uint32_t) unused = {0};
  function->slot_count = function->reserved_slots;
  for (size_t position = 0; position < positions; position++) {
    for (const Link *link = starting[position]; link; link = link->next)
      link->value->slot = unused.count ? unused.items[--unused.count] : function->slot_count++;
    for (const Link *link = ending[position]; link; link = link->next)
      ARENA_PUSH(arena, unused, link->value->slot);
  }
}
