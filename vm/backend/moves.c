// Parallel moves as a sequence. A cycle is broken with a scratch register.
#include "backend/backend.h"

static bool is_same_place(Operand a, Operand b) {
  if (a.machine != NO_REGISTER || b.machine != NO_REGISTER)
    return a.machine == b.machine;
  return !lir_is_constant(a.value) && !lir_is_constant(b.value) && a.value->slot == b.value->slot;
}

static bool is_read(const Move *moves, size_t count, Operand place) {
  for (size_t i = 0; i < count; i++)
    if (is_same_place(moves[i].from, place))
      return true;
  return false;
}

// A convention may pass a value in the general scratch register.
static void break_cycle(Assembler *assembler, const Target *target, Move *moves, size_t count,
                        bool is_scratch_free) {
  Operand saved = moves[0].from;
  bool uses_general = saved.value->kind != LIR_FLOAT && is_scratch_free;
  Operand scratch = {saved.value, uses_general ? target->scratch : target->float_scratch};
  target->move(assembler, scratch, saved);
  for (size_t i = 0; i < count; i++)
    if (is_same_place(moves[i].from, saved))
      moves[i].from = scratch;
}

void emit_parallel_moves(Assembler *assembler, const Target *target, Moves all) {
  size_t count = all.count;
  Move *moves = ARENA_NEW(assembler->arena, Move, count);
  bool is_scratch_free = true;
  for (size_t i = 0; i < count; i++) {
    moves[i] = all.items[i];
    is_scratch_free &= moves[i].to.machine != target->scratch;
  }
  while (count > 0) {
    size_t before = count;
    for (size_t i = count; i-- > 0;) {
      if (!is_same_place(moves[i].to, moves[i].from)) {
        if (is_read(moves, count, moves[i].to))
          continue;
        target->move(assembler, moves[i].to, moves[i].from);
      }
      moves[i] = moves[--count];
    }
    if (count == before)
      break_cycle(assembler, target, moves, count, is_scratch_free);
  }
}
