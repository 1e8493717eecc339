// The low-level IR: machine-independent instructions over virtual registers, in SSA form. Blocks
// take parameters in place of phis. It knows nothing of objects, except that some values are
// references, whose places it reports wherever a collector may run.
#pragma once

#include "support/vector.h"

// General registers are numbered from 0 and float registers from FIRST_FLOAT_REGISTER.
typedef int8_t MachineRegister;
enum { NO_REGISTER = -1, FIRST_FLOAT_REGISTER = 32, MACHINE_REGISTER_LIMIT = 64 };

typedef enum { LIR_WORD, LIR_REFERENCE, LIR_FLOAT } LirKind;

// The last two are reserved registers: the client's state, and the stack pointer.
typedef enum { LIR_VARIABLE, LIR_CONSTANT, LIR_CONTEXT, LIR_STACK } LirOrigin;

typedef struct LirValue {
  LirKind kind;
  LirOrigin origin;
  int64_t bits;    // of a constant
  uint32_t number; // of a variable
  // The allocator's. A spilled value is stored once, where it is defined.
  MachineRegister current, hint;
  bool spilled;
  uint32_t slot;
  uint32_t start, end;      // positions that enclose its life
  struct LirValue *partner; // a block parameter that it is passed to
  VECTOR(uint32_t) uses;    // positions outside cold blocks, in order
} LirValue;

// A value at one point of the code. Without a register it is a constant, or lies in its slot.
typedef struct {
  LirValue *value;
  MachineRegister machine;
} Operand;

typedef VECTOR(Operand) Operands;

typedef struct {
  Operand to, from;
} Move;

// Only an instruction's last input may be a constant, except in selects, calls, jumps and returns.
#define LIR_OPERATIONS(X)                                                                          \
  X(MOVE)     /* also between kinds, keeping the bits */                                           \
  X(ADD)      /* with a state, these three exit on signed overflow */                              \
  X(SUBTRACT) /* they, and DIVIDE, also work on floats */                                          \
  X(MULTIPLY)                                                                                      \
  X(DIVIDE) /* signed, toward zero; the divisor is neither 0 nor -1 */                             \
  X(REMAINDER)                                                                                     \
  X(AND)                                                                                           \
  X(OR)                                                                                            \
  X(XOR)                                                                                           \
  X(SHIFT_LEFT) /* counts are less than the word's width */                                        \
  X(SHIFT_RIGHT)                                                                                   \
  X(SHIFT_RIGHT_SIGNED)                                                                            \
  X(ROTATE_RIGHT)                                                                                  \
  X(SCALE) /* (first << scale) + offset, plus the second if there is one */                        \
  X(SQUARE_ROOT)                                                                                   \
  X(ABSOLUTE) /* of a float */                                                                     \
  X(TO_FLOAT)                                                                                      \
  X(TRUNCATE)                                                                                      \
  X(LOAD)    /* base [, index]; extends with zeroes */                                             \
  X(STORE)   /* base [, index], value */                                                           \
  X(SELECT)  /* a test's two inputs, then the values if it holds and if not */                     \
  X(GUARD)   /* exits unless the test holds */                                                     \
  X(CALL_IF) /* if the test holds, calls a routine that preserves all registers */                 \
  X(CALL)    /* target, arguments; it preserves no register */                                     \
  X(JUMP)    /* arguments for the successor's parameters */                                        \
  X(BRANCH)  /* to the first successor if the test holds */                                        \
  X(RETURN)                                                                                        \
  X(EXIT)

typedef enum {
#define X(name) LIR_##name,
  LIR_OPERATIONS(X)
#undef X
} LirOperation;

// The BELOW and ABOVE families are unsigned. No relation holds of a NaN.
#define LIR_RELATIONS(X)                                                                           \
  X(EQUAL)                                                                                         \
  X(LESS)                                                                                          \
  X(LESS_EQUAL)                                                                                    \
  X(GREATER)                                                                                       \
  X(BELOW)                                                                                         \
  X(ABOVE)                                                                                         \
  X(SHARES_BITS)                                                                                   \
  X(SUM_OVERFLOWS)                                                                                 \
  X(DIFFERENCE_OVERFLOWS)                                                                          \
  X(PRODUCT_OVERFLOWS)

typedef enum {
#define X(name) LIR_##name,
  LIR_RELATIONS(X)
#undef X
} LirRelation;

// With a `size`, the left side is that many bytes of memory at `left` plus `offset`.
typedef struct {
  LirRelation relation;
  LirValue *left, *right;
  bool negated;
  uint8_t size;
  int32_t offset;
} LirTest;

typedef struct {
  LirValue *base, *index; // the index may be NULL
  uint8_t scale;          // a shift of the index
  int32_t offset;
} LirAddress;

// Where a call finds its address. The target is in a register of its own in each case.
typedef enum { CALL_TARGET, CALL_THROUGH_TARGET, CALL_THROUGH_CONTEXT } LirCallee;

// Variables whose places the client wants to know at an exit or during a call.
typedef struct {
  LirValue **values;
  size_t count;
  const void *tag;
} LirState;

// What the allocator found at an instruction with a state. Guards may share one.
typedef struct {
  const LirState *state;
  Operand *values;
  Operands references;
  uint32_t label; // 0 until the emitter needs one
} LirStop;

typedef struct {
  LirOperation operation;
  LirRelation relation;
  LirCallee callee;
  bool negated;
  uint8_t size, scale;
  int32_t offset;
  int32_t routine; // of CALL_IF: an offset in the context. It gets the test's left value.
  uint32_t position, input_count;
  Operand result;
  const LirState *state;
  LirStop *stop;
  VECTOR(LirValue *) last_uses;
  VECTOR(Move) moves; // made in parallel, before the instruction
  Operand inputs[];
} LirInstruction;

typedef struct LirBlock {
  bool cold; // rarely run; allocated and placed last
  Operands parameters;
  VECTOR(LirInstruction *) instructions;
  VECTOR(struct LirBlock *) predecessors;
  struct LirBlock *successors[2];
  // Set by lir_analyze.
  uint32_t number, start, end;
  uint32_t next_call;            // a position
  uint32_t loop_end;             // 0 unless this is a loop's header
  struct LirBlock *loop, *outer; // the innermost header; of a header, the next one out
  uint64_t *live_in, *live_out;
  // The allocator's and the emitter's.
  bool allocated;
  Operands entry, exit; // the values that are in registers
  uint32_t label;
} LirBlock;

// Blocks are begun in an order in which only loops jump backward, and loops are contiguous. The
// first block's parameters are the function's.
typedef struct {
  Arena *arena;
  VECTOR(LirBlock *) blocks;
  VECTOR(LirValue *) variables;
  LirBlock *current;
  LirValue *context, *stack;
  uint32_t reserved_slots; // the client's, at the bottom of a frame that makes calls
  int32_t exit_routine;    // an offset in the context; exits call it with all registers intact
  uint32_t slot_count;     // set by the allocator
} LirFunction;

void lir_init(LirFunction *function, Arena *arena);
LirBlock *lir_new_block(LirFunction *function);
LirBlock *lir_new_cold_block(LirFunction *function);
void lir_begin(LirFunction *function, LirBlock *block);
LirValue *lir_parameter(LirFunction *function, LirBlock *block, LirKind kind);

LirValue *lir_word(LirFunction *function, int64_t bits);
LirValue *lir_float(LirFunction *function, double number);

static inline bool lir_is_constant(const LirValue *value) {
  return value->origin == LIR_CONSTANT;
}

static inline LirTest lir_not(LirTest test) {
  test.negated = !test.negated;
  return test;
}

LirValue *lir_unary(LirFunction *function, LirOperation operation, LirKind kind, LirValue *input);
// `overflow` may be NULL.
LirValue *lir_checked(LirFunction *function, LirOperation operation, LirValue *left,
                      LirValue *right, const LirState *overflow);
LirValue *lir_binary(LirFunction *function, LirOperation operation, LirValue *left,
                     LirValue *right);
// The address itself. Its base may be NULL if it has an index.
LirValue *lir_scale(LirFunction *function, LirKind kind, LirAddress address);
LirValue *lir_load(LirFunction *function, LirKind kind, unsigned size, LirAddress address);
void lir_store(LirFunction *function, unsigned size, LirAddress address, LirValue *value);
LirValue *lir_select(LirFunction *function, LirTest test, LirValue *if_true, LirValue *if_false);
void lir_guard(LirFunction *function, LirTest test, const LirState *state);
// In both, `state` is NULL if no collector can run. The first of `inputs` is the target.
void lir_call_if(LirFunction *function, LirTest test, int32_t routine, const LirState *state);
LirValue *lir_call(LirFunction *function, LirKind kind, LirCallee callee, int32_t offset,
                   LirValue *const *inputs, size_t count, const LirState *state);

// These end the current block. A branch's successors have no parameters.
void lir_jump(LirFunction *function, LirBlock *target, LirValue *const *arguments);
void lir_branch(LirFunction *function, LirTest test, LirBlock *if_true, LirBlock *if_false);
void lir_return(LirFunction *function, LirValue *value);
void lir_exit(LirFunction *function, const LirState *state);

// Shows registers and moves too, once they are allocated.
void lir_append_listing(const LirFunction *function, Buffer *buffer);
