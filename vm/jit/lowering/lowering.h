// From the graph to the low-level IR. This is where tags, headers and the heap's layout become
// arithmetic, and frame states become recipes.
#pragma once

#include "jit/compiled.h"

typedef struct {
  Graph *graph;
  LirFunction *lir;
  Arena *kept;             // for recipes, which outlive the compilation
  Nodes boxes;             // those made in the current block
  bool has_room;           // the nursery's limit has been checked since the last call or merge
  const Node *remembered;  // an object whose barrier has run since the last safepoint
  const Node *just_loaded; // a field that only tests have followed
  LirValue **arguments;    // those that came in registers
  const Exit *last_exit;   // with the next, the most recent translation
  const LirState *last_state;
} Lowering;

// For safepoints that only the collector sees.
extern const LirState no_frames;

void lower_graph(Graph *graph, LirFunction *function, Arena *kept);

// The value of a node that is already lowered.
LirValue *value_of(Lowering *lowering, Node *node);

static inline LirKind kind_of(const Node *node) {
  if (node->is_raw_float)
    return LIR_FLOAT;
  return node->type.kinds & KIND_MOVABLE ? LIR_REFERENCE : LIR_WORD;
}

static inline LirValue *word(const Lowering *lowering, int64_t bits) {
  return lir_word(lowering->lir, bits);
}

static inline LirValue *with_constant(const Lowering *lowering, LirOperation operation,
                                      LirValue *value, int64_t constant) {
  return lir_binary(lowering->lir, operation, value, word(lowering, constant));
}

static inline LirAddress at_offset(LirValue *base, size_t offset) {
  return (LirAddress){base, NULL, 0, (int32_t)offset};
}

static inline LirAddress slot_address(LirValue *object, size_t slot) {
  return at_offset(object, offsetof(Object, slots) + slot * WORD_SIZE);
}

static inline LirTest relation(LirRelation kind, LirValue *left, LirValue *right) {
  return (LirTest){kind, left, right, false, 0, 0};
}

static inline LirTest in_memory(LirTest test, size_t offset, unsigned size) {
  test.offset = (int32_t)offset;
  test.size = (uint8_t)size;
  return test;
}

// Whether a header has one of the flags of object.h.
static inline LirTest has_flag(const Lowering *lowering, LirValue *object, uint64_t flag) {
  unsigned byte = (unsigned)__builtin_ctzll(flag) / 8;
  return in_memory(relation(LIR_SHARES_BITS, object, word(lowering, (int64_t)(flag >> 8 * byte))),
                   byte, 1);
}

// Stores the arguments from `first` on in the VM.
void store_arguments(const Lowering *lowering, LirValue *const *arguments, size_t first,
                     size_t count);

// stress.c. The first goes before a node that has an exit, and the second after a call.
void lower_forced_exit(Lowering *lowering, const Node *node);
LirValue *lower_forced_return(Lowering *lowering, const Node *call, LirValue *result);

// Goes on where the test holds, and answers the block for where it does not.
static inline LirBlock *unless(LirFunction *lir, LirTest test) {
  LirBlock *usual = lir_new_block(lir);
  LirBlock *rare = lir_new_cold_block(lir);
  lir_branch(lir, test, usual, rare);
  lir_begin(lir, usual);
  return rare;
}

// recipes.c
const LirState *lower_exit(Lowering *lowering, const Exit *exit);

// conditions.c
void lower_guard(Lowering *lowering, Node *guard);
void lower_branch(Lowering *lowering, Node *condition, LirBlock *if_true, LirBlock *if_false);
LirValue *lower_boolean(Lowering *lowering, Node *condition);

// numbers.c
LirValue *lower_tag(const Lowering *lowering, LirValue *number);
LirValue *lower_untag(const Lowering *lowering, LirValue *integer);
// The two machine operands of ADD, SUBTRACT or MULTIPLY.
void lower_operands(Lowering *lowering, Operation operation, Node *const *inputs,
                    LirValue *operands[2]);
LirValue *lower_number(Lowering *lowering, Node *node);

// boxing.c
// If the result is about to be stored in `holder`, this runs the barrier where it needs one.
LirValue *lower_box(Lowering *lowering, LirValue *number, LirValue *holder);
// With a `guard`, the value need not be a Float.
LirValue *lower_unbox(Lowering *lowering, LirValue *value, const Exit *guard);

// allocation.c
// The slots must be filled before the next safepoint.
LirValue *lower_allocation(Lowering *lowering, uint64_t header, size_t slot_count);
void ensure_room(Lowering *lowering);
LirValue *lower_object(Lowering *lowering, const Node *node);
LirValue *lower_array(Lowering *lowering, const Node *node);

// memory.c
void lower_barrier(const Lowering *lowering, LirValue *object);
LirValue *lower_memory(Lowering *lowering, Node *node);
