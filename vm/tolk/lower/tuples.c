// The steps that make, read and change tuples; see object/tuple.h.
#include "tolk/lower/lower.h"

// Fills consecutive registers, the first of them with `header`.
static Slot *new_array(Routine *routine, const Value *header, size_t header_size, Slots values) {
  Slot *array = tolk_slot(routine, true);
  unsigned mark = routine->registers_in_use;
  size_t count = header_size + values.count;
  Operand *operands = ARENA_NEW(&routine->compiler->arena, Operand, count);
  for (size_t i = 0; i < header_size; i++)
    operands[i] = reading(tolk_literal(routine, header[i]));
  for (size_t i = 0; i < values.count; i++)
    operands[header_size + i] =
        reading(tolk_move(routine, tolk_slot(routine, false), values.items[i]));
  tolk_step(routine, OP_NEW_ARRAY, array, operands, count);
  routine->registers_in_use = mark;
  return array;
}

Slot *tolk_new_array(Routine *routine, Slots values) {
  return new_array(routine, NULL, 0, values);
}

Slot *tolk_new_tuple(Routine *routine, Slots items) {
  const Value header[TUPLE_ITEMS] = {
      [TUPLE_SIZE] = small_integer((int64_t)items.count), [TUPLE_SHARED] = TUPLE_IS_UNIQUE};
  return new_array(routine, header, TUPLE_ITEMS, items);
}

Slot *tolk_get_item(Routine *routine, Slot *tuple, Slot *index, bool may_be_tuple) {
  Slot *item = tolk_slot(routine, may_be_tuple);
  if (may_be_tuple) {
    item->is_borrowed = true;
    item->lender = tuple;
    item->variable = tuple->variable;
  }
  return SEND(routine, item, may_be_tuple ? "tolkAt:" : "tolkScalarAt:", reading(tuple),
              reading(index));
}

Slot *tolk_set_item(Routine *routine, Slot *result, Slot *tuple, Slot *index, Slot *item) {
  return SEND(routine, result, "tolkAt:put:", keeping(tuple), reading(index), keeping(item));
}

void tolk_release_item(Routine *routine, Slot *tuple, Slot *item) {
  if (!item->is_borrowed)
    return;
  SEND(routine, NULL, "tolkRelease:", reading(tuple), reading(item));
  item->is_borrowed = false;
  item->lender = NULL;
}

void tolk_expect_size(Routine *routine, Slot *tuple, size_t size) {
  SEND(routine, NULL, "tolkExpectSize:", reading(tuple),
       reading(tolk_literal(routine, small_integer((int64_t)size))));
}

Slots tolk_retype(Routine *routine, Slots values, const Type *type) {
  Slots retyped = {0};
  for (unsigned i = 0; i < values.count; i++) {
    Slot *slot = values.items[i];
    if (slot->may_be_tuple && !type_may_be_tuple(tolk_slot_type(type, i)))
      slot = SEND(routine, NULL, "tolkShare", reading(slot));
    PUSH(routine->compiler, retyped, slot);
  }
  return retyped;
}
