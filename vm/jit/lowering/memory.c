// Loads, stores and the write barrier.
#include "jit/lowering/lowering.h"
#include "runtime/vm.h"

// A tagged index is eight times the index, plus one.
static LirAddress element_address(Lowering *lowering, const Node *node) {
  Access access = node->detail.access;
  LirValue *index = value_of(lowering, node->inputs[1]);
  LirAddress address = slot_address(value_of(lowering, node->inputs[0]), access.slot);
  address.offset -= 1 << access.shift;
  if (lir_is_constant(index) && index->bits == (int32_t)index->bits &&
      index->bits < INT32_MAX / 2) {
    address.offset += (int32_t)(index->bits >> TAG_BITS) * (1 << access.shift);
  } else if (access.shift == TAG_BITS) {
    address.index = index;
    address.offset -= TAG_INTEGER;
  } else {
    address.index = lower_untag(lowering, index);
    address.scale = access.shift;
  }
  return address;
}

void lower_barrier(const Lowering *lowering, LirValue *object) {
  lir_call_if(lowering->lir, lir_not(has_flag(lowering, object, HEADER_REMEMBERED)),
              offsetof(Vm, jit.remember), NULL);
}

// As heap_write_barrier.
static void lower_element_barrier(const Lowering *lowering, LirValue *array, LirAddress element) {
  LirFunction *lir = lowering->lir;
  LirBlock *done = lir_new_block(lir);
  LirBlock *old = unless(lir, has_flag(lowering, array, HEADER_REMEMBERED));
  lir_jump(lir, done, NULL);
  lir_begin(lir, old);
  LirBlock *uncarded = unless(lir, has_flag(lowering, array, HEADER_HAS_CARDS));
  LirValue *card = lir_binary(lir, LIR_SHIFT_RIGHT, lir_scale(lir, LIR_WORD, element),
                              word(lowering, CARD_SHIFT));
  LirValue *table =
      lir_load(lir, LIR_WORD, WORD_SIZE, at_offset(lir->context, offsetof(Vm, heap.cards.table)));
  lir_store(lir, 1, (LirAddress){table, card, 0, 0}, word(lowering, 1));
  lir_jump(lir, done, NULL);
  lir_begin(lir, uncarded);
  lower_barrier(lowering, array);
  lir_jump(lir, done, NULL);
  lir_begin(lir, done);
}

static void lower_store(Lowering *lowering, const Node *store) {
  LirFunction *lir = lowering->lir;
  Node *stored = store->inputs[store->input_count - 1];
  LirValue *object = value_of(lowering, store->inputs[0]);
  bool boxes = stored->operation == NODE_BOX && !stored->lowered;
  LirValue *value = boxes ? lower_box(lowering, value_of(lowering, stored->inputs[0]), object)
                          : value_of(lowering, stored);
  Access access = store->detail.access;
  if (store->operation == NODE_STORE_FIELD)
    lir_store(lir, WORD_SIZE, slot_address(object, access.slot), value);
  else
    lir_store(lir, 1U << access.shift, element_address(lowering, store),
              access.alias == ALIAS_RAW ? lower_untag(lowering, value) : value);
  if (boxes || store->skips_barrier || value->kind != LIR_REFERENCE || access.alias == ALIAS_RAW ||
      lowering->remembered == store->inputs[0])
    return;
  if (store->operation == NODE_STORE_ELEMENT) {
    lower_element_barrier(lowering, object, element_address(lowering, store));
    return;
  }
  lower_barrier(lowering, object);
  lowering->remembered = store->inputs[0];
}

static LirValue *load_bits(const Lowering *lowering, LirValue *object, BitField field) {
  LirValue *bits = lir_load(lowering->lir, LIR_WORD, field.size, at_offset(object, field.offset));
  return field.mask == ((uint64_t)1 << 8 * field.size) - 1
             ? bits
             : lir_binary(lowering->lir, LIR_AND, bits, word(lowering, field.mask));
}

// As object_length, less the named slots.
static LirValue *lower_length(const Lowering *lowering, LirValue *object, Access access) {
  LirFunction *lir = lowering->lir;
  LirValue *small = lir_load(lir, LIR_WORD, 1, at_offset(object, HEADER_SLOTS_SHIFT / 8));
  LirValue *large = lir_load(lir, LIR_WORD, 4, (LirAddress){object, NULL, 0, -WORD_SIZE});
  LirValue *length = lir_select(
      lir, relation(LIR_EQUAL, small, word(lowering, HEADER_SLOTS_OVERFLOW)), large, small);
  if (access.shift < 3) {
    uint32_t per_word = (uint32_t)WORD_SIZE >> access.shift;
    LirValue *unused =
        load_bits(lowering, object, (BitField){per_word - 1, HEADER_FORMAT_SHIFT / 8, 1});
    length = lir_binary(lir, LIR_SHIFT_LEFT, length, word(lowering, 3 - access.shift));
    length = lir_binary(lir, LIR_SUBTRACT, length, unused);
  }
  int32_t offset = TAG_INTEGER - (int32_t)(access.slot << TAG_BITS);
  return lir_scale(lir, LIR_WORD, (LirAddress){NULL, length, TAG_BITS, offset});
}

static LirValue *lower_load(Lowering *lowering, const Node *node) {
  LirValue *object = value_of(lowering, node->inputs[0]);
  Access access = node->detail.access;
  switch (node->operation) {
  case NODE_LOAD_FIELD:
    return lir_load(lowering->lir, kind_of(node), WORD_SIZE, slot_address(object, access.slot));
  case NODE_LENGTH:
    return lower_length(lowering, object, access);
  case NODE_LOAD_BITS:
    return lower_tag(lowering, load_bits(lowering, object, node->detail.field));
  default: {
    LirValue *element =
        lir_load(lowering->lir, kind_of(node), 1U << access.shift, element_address(lowering, node));
    return access.alias == ALIAS_RAW ? lower_tag(lowering, element) : element;
  }
  }
}

LirValue *lower_memory(Lowering *lowering, Node *node) {
  switch (node->operation) {
  case NODE_ALLOCATE:
    return lower_object(lowering, node);
  case NODE_NEW_ARRAY:
    return lower_array(lowering, node);
  case NODE_STORE_FIELD:
  case NODE_STORE_ELEMENT:
    lower_store(lowering, node);
    return NULL;
  default:
    return lower_load(lowering, node);
  }
}
