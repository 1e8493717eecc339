// The JIT's SSA graph. Blocks lie in an order in which only loops jump backward. The successors of
// a branch have no other predecessor, and a loop is entered only from its header's first.
#pragma once

#include "jit/ir/operations.h"
#include "primitives/primitive.h"

typedef struct Node Node;
typedef struct Block Block;
typedef VECTOR(Node *) Nodes;

// Accesses with different aliases never touch the same memory. The rest are for named slots.
typedef uint8_t Alias;
typedef uint64_t AliasSet;
enum { ALIAS_IMMUTABLE, ALIAS_ELEMENT, ALIAS_RAW, ALIAS_BOX, FIXED_ALIASES, ALIAS_LIMIT = 64 };

typedef struct {
  uint32_t slot; // the field, or the number of named slots before the elements
  Alias alias;
  uint8_t shift;       // of an element's size
  ClassIndex declarer; // of an instance variable
} Access;

typedef struct {
  uint32_t mask;
  uint16_t offset, size; // in bytes
} BitField;

// What a node needs besides its inputs. Unused bytes are zero, so details compare as `bits`.
typedef union {
  uint64_t bits;
  Value value;
  double number;
  Code *code;
  Access access;
  BitField field;
  const Primitive *primitive;
  double (*function)(double);
} Detail;

typedef struct {
  Register index;
  Node *node;
} StateValue;

// An interpreted frame, before the instruction at `pc` or during the send there.
typedef struct FrameState {
  struct FrameState *caller; // of an inlined frame
  Code *code;
  const Instruction *pc;
  StateValue *values; // the live registers
  uint32_t count;
  uint32_t mark; // with `summary`, for the running pass
  uint64_t summary;
} FrameState;

// A VIRTUAL node at one point: either it has been allocated after all, or these are its slots.
typedef struct {
  Node *identity, *allocated;
  Node **slots;
} ObjectState;

// Why compiled code is left, which decides what is learned from it.
typedef enum {
  EXIT_CALL,      // no failure: the state during a call, in case the code is discarded meanwhile
  EXIT_POLL,      // no failure either
  EXIT_UNREACHED, // the instruction had never run
  EXIT_TYPE,      // the site's feedback was incomplete
  EXIT_SLOW_CASE, // a primitive's fast case did not apply
  EXIT_HOISTED,   // a guard failed that was moved out of its loop
  EXIT_FORCED,    // by --jit-stress
} ExitReason;

typedef struct {
  ExitReason reason;
  uint8_t signature; // of the site's feedback
  Site *site;
} ExitCause;

typedef struct {
  FrameState *state;
  ExitCause cause;
  bool follows_branch; // its state is right only if its guard fails
  VECTOR(const ObjectState *) objects;
} Exit;

struct Node {
  Operation operation;
  Type type; // narrowed while facts about the node apply
  bool is_raw_float;
  bool skips_barrier; // of a store
  bool is_settled;    // of an allocation: escape analysis is done with it
  bool needs_boolean; // of a condition: some user needs the value
  bool is_assumed;    // of a constant: it is among the graph's assumptions
  uint32_t number, input_count;
  uint32_t mark, index; // for the running pass
  Detail detail;
  Node **inputs;
  Block *block;
  Code *origin; // whose bytecode it comes from; NULL if a pass has made it
  Exit *exit;
  Node *replacement;
  struct LirValue *lowered;
};

struct Block {
  uint32_t number;
  bool is_placed, is_cold;
  Nodes phis, nodes; // the last node ends the block
  VECTOR(Block *) predecessors;
  Block *successors[2];
  uint64_t loop_key; // of a header: its place in the source and among the inlined calls
  // Set by find_loops.
  Block *dominator;
  uint32_t depth;      // in the dominator tree
  Block *loop, *outer; // the innermost header; of a header, the next one out
  uint32_t loop_last;  // of a header: the number of the loop's last block
  AliasSet loop_writes;
  struct LirBlock *lowered;
};

typedef VECTOR(uint64_t) LoopKeys;

typedef struct {
  Arena *arena;
  Vm *vm;
  VECTOR(Block *) blocks;
  uint32_t node_count, last_mark;
  bool may_hoist_guards;
  LoopKeys peeled; // loops whose first iteration is built apart
  struct ConstantTree *constants;
  VECTOR(uint64_t) alias_keys;
  bool is_for_debugging; // full-speed-debug mode: every variable stays live, and no object virtual
  ValueVector assumptions; // selectors and bindings
  ValueVector referenced;  // pinned objects that the code or its exits need
  ValueVector origins; // for perf: the code that each source mark of the low-level IR stands for
} Graph;

#define EACH_BLOCK(block, graph)                                                                   \
  for (Block **at_##block = (graph)->blocks.items, *block;                                         \
       at_##block < (graph)->blocks.items + (graph)->blocks.count && (block = *at_##block);        \
       at_##block++)

#define EACH_NODE(node, nodes)                                                                     \
  for (Node **at_##node = (nodes).items, *node;                                                    \
       (size_t)(at_##node - (nodes).items) < (nodes).count && (node = *at_##node); at_##node++)

static inline bool node_has(const Node *node, unsigned flags) {
  return operation_table[node->operation].flags & flags;
}

static inline Node *resolve(Node *node) {
  while (node->replacement)
    node = node->replacement;
  return node;
}

static inline void resolve_inputs(Node *node) {
  for (uint32_t i = 0; i < node->input_count; i++)
    node->inputs[i] = resolve(node->inputs[i]);
}

static inline bool is_constant(const Node *node) {
  return node->operation == NODE_CONSTANT;
}

static inline bool is_allocation_of(const Node *node, ClassIndex class_index) {
  return node->operation == NODE_ALLOCATE && node->type.class_index == class_index;
}

static inline bool is_back_edge(const Block *from, const Block *to) {
  return from->number >= to->number;
}

static inline Node *block_end(const Block *block) {
  return VECTOR_LAST(block->nodes);
}

// A value of `mark` that nothing has yet.
static inline uint32_t graph_new_mark(Graph *graph) {
  return ++graph->last_mark;
}

// In no block yet. `inputs` may be NULL, to be filled in.
Node *node_new(Graph *graph, Operation operation, Detail detail, Node *const *inputs, size_t count);
Node *graph_constant(Graph *graph, Value value);
Node *graph_float(Graph *graph, double number);
Node *phi_new(Graph *graph, Block *block);

// An exit with the same state, to which objects can be added separately.
Exit *exit_copy(Graph *graph, const Exit *exit, ExitCause cause);

// Keeps a pinned object alive for as long as the code is.
void graph_refer_to(Graph *graph, Value object);
void graph_assume(Graph *graph, Value assumption);

// The same key gives the same alias.
Alias graph_alias(Graph *graph, uint64_t key);
AliasSet node_writes(const Node *node);

void block_append(Graph *graph, Block *block, Node *node);
void block_insert_before_end(Graph *graph, Block *block, Node *node);
void block_link(Graph *graph, Block *from, size_t index, Block *to);
size_t block_predecessor_index(const Block *block, const Block *predecessor);
void block_remove_predecessor(Block *block, const Block *predecessor);

// A simpler node with the same value, or the node itself, which may have been simplified in
// place. The inputs must be resolved.
Node *fold(Graph *graph, Node *node);

// Removes phis with one value, and folds every node.
void fold_graph(Graph *graph);

void graph_append_listing(const Graph *graph, Buffer *buffer);
