// Bump allocation in the nursery.
#include "jit/lowering/lowering.h"
#include "runtime/vm.h"

static LirAddress nursery_top(const Lowering *lowering) {
  return at_offset(lowering->lir->context, offsetof(Vm, heap.top));
}

// The nursery has room far past its limit, so one check serves all allocations up to the next
// call or merge.
void ensure_room(Lowering *lowering) {
  LirFunction *lir = lowering->lir;
  LirValue *top = lir_load(lir, LIR_WORD, WORD_SIZE, nursery_top(lowering));
  LirTest has_room = relation(LIR_ABOVE, lir->context, top);
  lir_call_if(lir, lir_not(in_memory(has_room, offsetof(Vm, heap.limit), WORD_SIZE)),
              offsetof(Vm, jit.collect), &no_frames);
  lowering->remembered = NULL;
}

static void ensure_room_once(Lowering *lowering) {
  if (!lowering->has_room)
    ensure_room(lowering);
  lowering->has_room = true;
}

LirValue *lower_allocation(Lowering *lowering, uint64_t header, size_t slot_count) {
  LirFunction *lir = lowering->lir;
  size_t prefix = prefix_words(slot_count) * WORD_SIZE;
  LirValue *object = lir_load(lir, LIR_REFERENCE, WORD_SIZE, nursery_top(lowering));
  lir_store(lir, WORD_SIZE, nursery_top(lowering),
            lir_scale(lir, LIR_WORD, at_offset(object, footprint_words(slot_count) * WORD_SIZE)));
  if (prefix) {
    lir_store(lir, WORD_SIZE, at_offset(object, 0),
              word(lowering, (int64_t)(header_make(0, 0, slot_count) | slot_count)));
    object = lir_scale(lir, LIR_REFERENCE, at_offset(object, prefix));
  }
  lir_store(lir, WORD_SIZE, at_offset(object, 0), word(lowering, (int64_t)header));
  return object;
}

LirValue *lower_object(Lowering *lowering, const Node *node) {
  for (uint32_t i = 0; i < node->input_count; i++)
    value_of(lowering, node->inputs[i]); // boxing may collect
  ensure_room_once(lowering);
  LirValue *object = lower_allocation(lowering, node->detail.bits, node->input_count);
  for (uint32_t i = 0; i < node->input_count; i++)
    lir_store(lowering->lir, WORD_SIZE, slot_address(object, i),
              value_of(lowering, node->inputs[i]));
  lowering->remembered = node;
  return object;
}

static unsigned header_format(uint64_t header) {
  return header >> HEADER_FORMAT_SHIFT & HEADER_FORMAT_MASK;
}

// As shape_for in heap.c. Answers the header, and turns `length` into the number of slots.
static LirValue *array_header(const Lowering *lowering, uint64_t base, LirValue **length) {
  LirFunction *lir = lowering->lir;
  LirValue *header = word(lowering, (int64_t)base);
  int shift = 3 - (int)format_element_shift(header_format(base));
  if (shift > 0) {
    LirValue *most_unused = word(lowering, (1 << shift) - 1);
    LirValue *rounded = lir_binary(lir, LIR_ADD, *length, most_unused);
    LirValue *unused =
        lir_binary(lir, LIR_XOR, lir_binary(lir, LIR_AND, rounded, most_unused), most_unused);
    unused = lir_binary(lir, LIR_SHIFT_LEFT, unused, word(lowering, HEADER_FORMAT_SHIFT));
    header = lir_binary(lir, LIR_OR, unused, header);
    *length = lir_binary(lir, LIR_SHIFT_RIGHT, rounded, word(lowering, shift));
  }
  LirValue *count = lir_binary(lir, LIR_SHIFT_LEFT, *length, word(lowering, HEADER_SLOTS_SHIFT));
  return lir_binary(lir, LIR_OR, count, header);
}

// An empty object has one slot all the same. Slots are filled several at a time; stores too many
// land above the nursery's top.
LirValue *lower_array(Lowering *lowering, const Node *node) {
  enum { SLOTS_AT_ONCE = 4 };
  LirFunction *lir = lowering->lir;
  LirValue *length = lower_untag(lowering, value_of(lowering, node->inputs[0]));
  LirValue *header = array_header(lowering, node->detail.bits, &length);
  Value filler = format_has_pointers(header_format(node->detail.bits)) ? NIL : NULL;
  ensure_room_once(lowering);
  LirValue *array = lir_load(lir, LIR_REFERENCE, WORD_SIZE, nursery_top(lowering));
  LirValue *slots =
      lir_select(lir, relation(LIR_EQUAL, length, word(lowering, 0)), word(lowering, 1), length);
  LirValue *last = lir_scale(lir, LIR_WORD, (LirAddress){array, slots, 3, 0});
  lir_store(lir, WORD_SIZE, nursery_top(lowering),
            lir_scale(lir, LIR_WORD, at_offset(last, WORD_SIZE)));
  lir_store(lir, WORD_SIZE, at_offset(array, 0), header);
  LirBlock *fill = lir_new_block(lir);
  LirBlock *again = lir_new_block(lir);
  LirBlock *done = lir_new_block(lir);
  LirValue *filled = lir_parameter(lir, fill, LIR_WORD);
  lir_jump(lir, fill, &array);
  lir_begin(lir, fill);
  for (size_t i = 0; i < SLOTS_AT_ONCE; i++)
    lir_store(lir, WORD_SIZE, slot_address(filled, i), word(lowering, (intptr_t)filler));
  filled = lir_scale(lir, LIR_WORD, at_offset(filled, SLOTS_AT_ONCE * (size_t)WORD_SIZE));
  lir_branch(lir, relation(LIR_BELOW, filled, last), again, done);
  lir_begin(lir, again);
  lir_jump(lir, fill, &filled);
  lir_begin(lir, done);
  return array;
}
