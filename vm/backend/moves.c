#include "backend/moves.h"

// A register or a slot, and the moves that are still to be made to and from it.
typedef struct MovePlace {
  const Move *writer;
  size_t reader_count;
} MovePlace;

// The registers come first. All constants count as one place, which nothing writes.
enum { CONSTANT_PLACE = MACHINE_REGISTER_LIMIT, FIRST_SLOT_PLACE };

Mover mover_new(const LirFunction *function, const Target *target, Assembler *assembler) {
  return (Mover){assembler, target,
                 ARENA_NEW(function->arena, MovePlace, FIRST_SLOT_PLACE + function->slot_count)};
}

static MovePlace *place_of(const Mover *mover, Operand operand) {
  if (operand.machine != NO_REGISTER)
    return &mover->places[operand.machine];
  if (lir_is_constant(operand.value))
    return &mover->places[CONSTANT_PLACE];
  assert(operand.value->spilled);
  return &mover->places[FIRST_SLOT_PLACE + operand.value->slot];
}

// Writes the place unless it is still to be read, then that move's source likewise, and so on.
// Answers how many moves it has made.
static inline size_t emit_chain(const Mover *mover, MovePlace *place) {
  size_t count = 0;
  for (; place->writer && place->reader_count == 0; count++) {
    const Move *move = place->writer;
    mover->target->move(mover->assembler, move->to, move->from);
    place->writer = NULL;
    place = place_of(mover, move->from);
    place->reader_count--;
  }
  return count;
}

static void emit_cycle(const Mover *mover, const Move *move, bool is_scratch_free) {
  const Target *target = mover->target;
  bool uses_general = move->from.value->kind != LIR_FLOAT && is_scratch_free;
  Operand scratch = {move->from.value, uses_general ? target->scratch : target->float_scratch};
  MovePlace *source = place_of(mover, move->from);
  target->move(mover->assembler, scratch, move->from);
  place_of(mover, move->to)->writer = NULL;
  source->reader_count--;
  emit_chain(mover, source);
  target->move(mover->assembler, move->to, scratch);
}

void emit_parallel_moves(const Mover *mover, Moves moves) {
  size_t pending = 0;
  VECTOR_EACH (move, moves) {
    MovePlace *to = place_of(mover, move->to);
    MovePlace *from = place_of(mover, move->from);
    if (to == from)
      continue;
    assert(!to->writer);
    to->writer = move;
    from->reader_count++;
    pending++;
  }
  // A convention may pass a value in the general scratch register.
  bool is_scratch_free = !mover->places[mover->target->scratch].writer;
  for (size_t i = moves.count; i-- > 0 && pending > 0;)
    pending -= emit_chain(mover, place_of(mover, moves.items[i].to));
  for (size_t i = 0; i < moves.count && pending > 0; i++)
    if (place_of(mover, moves.items[i].to)->writer)
      emit_cycle(mover, &moves.items[i], is_scratch_free);
}
