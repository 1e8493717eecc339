// Builds the graph by interpreting bytecode abstractly, with callees inlined. Paths that meet stay
// apart until an instruction needs them merged, so a branch on an inlined result costs nothing.
// Past the end of a path there is no current block, and whatever is emitted is dropped.
#pragma once

#include "jit/builder/liveness.h"
#include "jit/ir/facts.h"

// An unfinished block, with a frame's registers or with one result.
typedef struct {
  Block *block;
  const Fact *facts;
  Node **values;
} Path;

typedef VECTOR(Path) Paths;

typedef struct {
  Block *header;
  Node **phis; // by register; NULL where the loop changes nothing
  bool is_peeled;
} LoopHead;

// One activation: the root, or an inlined callee.
typedef struct Scope {
  struct Scope *caller;
  FrameState *caller_state;
  unsigned depth;
  Code *code;
  const Liveness *liveness;
  const Instruction *pc;
  Node **registers;
  FrameState *state_before; // of `pc`, once it is needed
  Paths *incoming;          // by instruction
  LoopHead *loops;          // likewise
  Node *home;
  Paths *results;
} Scope;

typedef struct {
  Graph *graph;
  Vm *vm;
  Block *block;
  Facts facts;
  Scope *scope;
  Paths *slow;  // where failed requirements go; NULL if they deoptimize
  bool is_wary; // it compiles even what has never run, and guesses no classes
  unsigned loop_depth;
  size_t inlined_instructions;
  VECTOR(const Liveness *) livenesses;
} Builder;

// A send whose target is being worked out.
typedef struct {
  Site *site; // NULL for the root's own primitive
  Code *target;
  Node **arguments; // the receiver first
  unsigned count;
  Paths *results;
} Call;

// Starts at the code's ENTER, or at a LOOP to replace a running frame.
void build_graph(Graph *graph, Code *code, const Instruction *pc, bool is_wary);

// nodes.c

Node *emit_node(Builder *builder, Operation operation, Detail detail, Node *const *inputs,
                size_t count);
Node *emit_1(Builder *builder, Operation operation, Node *input);
Node *emit_2(Builder *builder, Operation operation, Node *left, Node *right);
Node *emit_constant(Builder *builder, Value value);
Node *emit_integer(Builder *builder, int64_t number);
Node *emit_has_kind(Builder *builder, Node *value, unsigned kinds);
Node *emit_has_class(Builder *builder, Node *pointer, ClassIndex class_index);
Node *emit_load(Builder *builder, Node *object, size_t slot, Alias alias);
void emit_store(Builder *builder, Node *object, size_t slot, Alias alias, Node *value);
// Slots are unset if `slots` is NULL.
Node *emit_allocation(Builder *builder, ClassIndex class_index, unsigned format, Node *const *slots,
                      size_t count);

// The frames before the current instruction, and during the send that it makes.
Exit *exit_before(Builder *builder, ExitReason reason);
FrameState *state_during(Builder *builder);

void emit_guard(Builder *builder, Node *condition, ExitReason reason);
void emit_poll(Builder *builder, Operation operation); // POLL or LOOP_ENTRY
void emit_deoptimization(Builder *builder, ExitReason reason);

// Goes on only if the condition holds; otherwise to `builder->slow`, or back to the interpreter.
void require(Builder *builder, Node *condition, ExitReason reason);

// fields.c
Node *emit_get_field(Builder *builder, Class *holder, Node *object, size_t slot);
void emit_set_field(Builder *builder, Class *holder, Node *object, size_t slot, Node *value);
Node *emit_unset_field(Builder *builder, const Class *class, size_t slot);
// For a graph that has just been built. If it answers true, that graph is out of date.
bool make_float_fields_raw(const Graph *graph);

// paths.c

void begin_block(Builder *builder, Block *block);
void end_block(Builder *builder, Operation operation, Node *input);
void suspend(Builder *builder, Paths *paths, Node **values);
void suspend_with_result(Builder *builder, Paths *paths, Node *result);
void resume(Builder *builder, const Path *path);

// Sets aside the path on which the condition holds, and goes on with the other.
void branch_off(Builder *builder, Node *condition, Paths *taken, Node **values);

// Goes on where the paths meet, and empties the list. Of their `count` values, it merges the
// `live` ones, or all if that is NULL.
Node **join(Builder *builder, Paths *paths, size_t count, const uint64_t *live);

// Likewise, for paths without values that are rarely taken.
void join_cold(Builder *builder, Paths *paths);

// bytecode.c

Scope *scope_new(Builder *builder, Code *code, Paths *results);
void load_captures(Builder *builder);
// The value of an instruction that writes `a` and is no send.
Node *build_value(Builder *builder, const Instruction *pc);
// Sets the current path aside until the instruction is built.
void go_to(Builder *builder, const Instruction *pc);
// Builds the current scope from an instruction on.
void build_bytecode(Builder *builder, const Instruction *start);

// loops.c. For the current instruction, a LOOP or a JUMP_BACK.
void begin_loop(Builder *builder);
void jump_back(Builder *builder);

// masking.c. Answers where to go on, or NULL if it has built nothing.
const Instruction *build_masked_product(Builder *builder);

// sends.c

// Changes whenever the site learns something.
uint8_t feedback_signature(const Site *site);

// Whether a guess at the site has failed, and the feedback would suggest it again.
bool site_has_missed(const Builder *builder, const Site *site);

// For the current instruction. Every path that goes on ends up in `results`.
void build_send(Builder *builder, Paths *results);

// As are_identical, or with a false `sense` its opposite.
void build_identity_test(Builder *builder, Node *left, Node *right, bool sense, Paths *results);

// What a send runs, on the assumption that the selector's methods do not change. NULL if the two
// kinds of Float disagree.
Code *assume_lookup(Builder *builder, ClassIndex class_index, Value selector);

// calls.c

void build_call(Builder *builder, const Call *call);
void build_root_primitive(Builder *builder, const Call *call);

// `code` is any node that yields the code to run.
void emit_call(Builder *builder, const Call *call, Operation operation, Node *code);

// Requires that the primitive succeeds, and answers its result.
Node *emit_primitive(Builder *builder, const Primitive *primitive, Node *const *arguments,
                     size_t count, Type type);

// events.c. These emit nothing if the hook is ruled out.

void emit_method_entered(Builder *builder);
void emit_method_returning(Builder *builder, Node *result);
void emit_allocated(Builder *builder, Node *object);
void emit_observation(Builder *builder); // of the current instruction, by a debugging event

// Disables the events that nothing has claimed, before the graph relies on their absence.
void settle_events(Graph *graph);

// Whether a hook must see it when a frame of this code is unwound.
bool reports_unwinding(const Builder *builder, const Code *code);
bool needs_interpreter(Vm *vm, const Primitive *primitive);
