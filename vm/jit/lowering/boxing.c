// Between raw floats and the values that stand for them, as in object/value.h.
#include "jit/lowering/lowering.h"

static void jump_with(LirFunction *lir, LirBlock *target, LirValue *value) {
  lir_jump(lir, target, &value);
}

static LirValue *rotate_right(const Lowering *lowering, LirValue *bits, int count) {
  return with_constant(lowering, LIR_ROTATE_RIGHT, bits, count);
}

static LirValue *as_float(const Lowering *lowering, LirValue *bits) {
  return lir_unary(lowering->lir, LIR_MOVE, LIR_FLOAT, bits);
}

// As in small_float.
static LirValue *magnitude_key(const Lowering *lowering, LirValue *rotated) {
  return lir_scale(lowering->lir, LIR_WORD, (LirAddress){rotated, rotated, 0, -1});
}

LirValue *lower_box(Lowering *lowering, LirValue *number, LirValue *holder) {
  LirFunction *lir = lowering->lir;
  LirBlock *done = lir_new_block(lir);
  LirValue *result = lir_parameter(lir, done, LIR_REFERENCE);
  LirValue *rotated =
      with_constant(lowering, LIR_ADD, lir_unary(lir, LIR_MOVE, LIR_WORD, number), EXPONENT_EXCESS);
  LirValue *key_limit = word(lowering, SMALL_FLOAT_KEY_LIMIT);
  LirBlock *unusual = unless(lir, relation(LIR_LESS, magnitude_key(lowering, rotated), key_limit));
  jump_with(lir, done, rotate_right(lowering, rotated, 64 - FLOAT_ROTATION));
  lir_begin(lir, unusual);
  LirValue *bits = with_constant(lowering, LIR_SUBTRACT, rotated, EXPONENT_EXCESS);
  LirValue *sign_last = rotate_right(lowering, bits, 63);
  LirBlock *boxed = unless(lir, relation(LIR_BELOW, sign_last, word(lowering, 2)));
  jump_with(lir, done,
            lir_scale(lir, LIR_WORD, (LirAddress){NULL, sign_last, TAG_BITS, TAG_FLOAT}));
  lir_begin(lir, boxed);
  ensure_room(lowering);
  LirValue *box = lower_allocation(
      lowering, header_make(CLASS_BOXED_FLOAT, FORMAT_32_BIT, 1) | HEADER_REMEMBERED, 1);
  lir_store(lir, WORD_SIZE, at_offset(box, offsetof(Object, slots)), bits);
  if (holder)
    lower_barrier(lowering, holder);
  jump_with(lir, done, box);
  lir_begin(lir, done);
  return result;
}

LirValue *lower_unbox(Lowering *lowering, LirValue *value, const Exit *guard) {
  LirFunction *lir = lowering->lir;
  LirBlock *done = lir_new_block(lir);
  LirValue *result = lir_parameter(lir, done, LIR_FLOAT);
  LirValue *rotated = rotate_right(lowering, value, FLOAT_ROTATION);
  LirBlock *unusual =
      unless(lir, relation(LIR_LESS, magnitude_key(lowering, rotated), word(lowering, 0)));
  jump_with(lir, done,
            as_float(lowering, with_constant(lowering, LIR_SUBTRACT, rotated, EXPONENT_EXCESS)));
  lir_begin(lir, unusual);
  LirBlock *boxed = unless(lir, relation(LIR_SHARES_BITS, value, word(lowering, TAG_FLOAT)));
  jump_with(lir, done, as_float(lowering, with_constant(lowering, LIR_AND, rotated, INT64_MIN)));
  lir_begin(lir, boxed);
  if (guard) {
    const LirState *state = lower_exit(lowering, guard);
    LirTest is_boxed = relation(LIR_EQUAL, value, word(lowering, CLASS_BOXED_FLOAT));
    lir_guard(lir, lir_not(relation(LIR_SHARES_BITS, value, word(lowering, TAG_MASK))), state);
    lir_guard(lir, in_memory(is_boxed, 0, sizeof(ClassIndex)), state);
  }
  jump_with(lir, done,
            lir_load(lir, LIR_FLOAT, WORD_SIZE, at_offset(value, offsetof(Object, slots))));
  lir_begin(lir, done);
  return result;
}
