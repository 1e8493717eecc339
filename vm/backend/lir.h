// The low-level IR: machine-independent instructions over virtual registers, in SSA form. Blocks
// take parameters in place of phis. It knows nothing of objects, except that some values are
// references, whose places it reports wherever a collector may run.
//
// A function's words and floats have 8 bytes, or 4 if it is narrow. Where pointers are wider than
// that, an address in a variable is an unsigned offset from the context.
#pragma once

#include "backend/set.h"

// General registers are numbered from 0 and float registers from FIRST_FLOAT_REGISTER.
typedef int8_t MachineRegister;
enum { NO_REGISTER = -1, FIRST_FLOAT_REGISTER = 32, MACHINE_REGISTER_LIMIT = 64 };

typedef uint64_t RegisterSet;

typedef struct {
  const MachineRegister *registers;
  size_t count;
} RegisterList;

#define REGISTER_LIST(array)                                                                       \
  { array, COUNT_OF(array) }

// How a function is called, and how it calls others. Words that find no register go on the stack.
typedef struct {
  RegisterList arguments, float_arguments;
  RegisterSet preserved; // none, if calls have states
  unsigned slot_size;
  bool passes_target; // the callee finds a call's target in `Target.call_target`
} Convention;

typedef enum { LIR_WORD, LIR_REFERENCE, LIR_FLOAT } LirKind;

// The last three are reserved registers: the client's state, the stack pointer, and what the stack
// pointer was in the caller. The last is only for addresses.
typedef enum { LIR_VARIABLE, LIR_CONSTANT, LIR_CONTEXT, LIR_STACK, LIR_CALLER_STACK } LirOrigin;

typedef struct LirValue {
  LirKind kind;
  LirOrigin origin;
  int64_t bits;     // of a constant
  const char *name; // for listings, or NULL
  uint32_t number;  // of a variable
  // The allocator's. A spilled value is stored once, where it is defined. If `current` is still a
  // register after allocation, a call's result is moved there.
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

typedef VECTOR(Move) Moves;

// Only an instruction's last input may be a constant, except in selects, calls, jumps and returns.
#define LIR_OPERATIONS(X)                                                                          \
  X(MOVE)     /* also between kinds, keeping the bits */                                           \
  X(ADD)      /* with a state, these three exit on signed overflow */                              \
  X(SUBTRACT) /* they, and DIVIDE, also work on floats */                                          \
  X(MULTIPLY)                                                                                      \
  X(DIVIDE) /* signed, toward zero; the divisor is neither 0 nor -1 */                             \
  X(REMAINDER)                                                                                     \
  X(MULTIPLY_HIGH) /* the upper word of the signed product */                                      \
  X(AND)                                                                                           \
  X(OR)                                                                                            \
  X(XOR)                                                                                           \
  X(SHIFT_LEFT) /* counts are less than the word's width */                                        \
  X(SHIFT_RIGHT)                                                                                   \
  X(SHIFT_RIGHT_SIGNED)                                                                            \
  X(ROTATE_RIGHT)                                                                                  \
  X(SCALE)  /* (first << scale) + offset, plus the second if there is one */                       \
  X(NEGATE) /* a word or a float */                                                                \
  X(SQUARE_ROOT)                                                                                   \
  X(ABSOLUTE) /* of a float */                                                                     \
  X(TO_FLOAT)                                                                                      \
  X(TRUNCATE)  /* the result must fit; narrow ones saturate instead, and NaN gives 0 */            \
  X(LOAD)      /* base [, index]; extends with zeroes */                                           \
  X(STORE)     /* base [, index], value */                                                         \
  X(SELECT)    /* a test's two inputs, then the words if it holds and if not */                    \
  X(GUARD)     /* exits unless the test holds */                                                   \
  X(CALL_IF)   /* if the test holds, calls a routine that preserves all registers */               \
  X(CALL)      /* target, arguments */                                                             \
  X(JUMP)      /* arguments for the successor's parameters */                                      \
  X(BRANCH)    /* to the first successor if the test holds */                                      \
  X(TAIL_CALL) /* its stack arguments overwrite those of this function */                          \
  X(RETURN)                                                                                        \
  X(EXIT)

typedef enum {
#define X(name) LIR_##name,
  LIR_OPERATIONS(X)
#undef X
} LirOperation;

// Among the inputs of a SELECT.
enum { SELECT_IF_TRUE = 2, SELECT_IF_FALSE };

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

// With a `size`, the left side is that many bytes of memory at `left` plus `offset`. Less than
// a word can only be compared with a constant, for equality or shared bits. Floats have only the
// first four relations.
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

// Where a call finds its address.
typedef enum {
  CALL_TARGET,          // the target itself
  CALL_THROUGH_TARGET,  // in memory, at the target plus the offset
  CALL_THROUGH_CONTEXT, // at the context plus the offset
  CALL_THROUGH_TABLE,   // in an array of pointers that starts there; the target is the index
  CALL_SYMBOL,          // the target is a constant that the client resolves; see `Target.link`
} LirCallee;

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
  uint32_t source;
  Operand result;
  const LirState *state;
  LirStop *stop;
  VECTOR(LirValue *) last_uses;
  Moves moves; // made in parallel, before the instruction
  Operand inputs[];
} LirInstruction;

typedef struct LirBlock {
  bool has_call, has_call_if;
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
  Set *live_in, *live_out;
  // The allocator's and the emitter's.
  bool allocated;
  Operands entry, exit; // the values that are in registers
  bool has_frame, makes_frame;
  const struct LirBlock *destination; // itself, unless it only jumps on
  uint32_t label;
} LirBlock;

// Blocks are begun in an order in which only loops jump backward, and loops are contiguous. The
// first block's parameters are the function's.
typedef struct {
  Arena *arena;
  const Convention *convention;
  unsigned word_size;
  VECTOR(LirBlock *) blocks;
  VECTOR(LirValue *) variables;
  LirBlock *current;
  uint32_t source; // the client's mark for the instructions that follow, or 0
  LirValue *context, *stack, *caller_stack;
  uint32_t stack_parameter_count;
  bool uses_caller_stack;
  uint32_t reserved_slots; // at the bottom of a frame that makes calls: arguments, or the client's
  int32_t exit_routine;    // an offset in the context; exits call it with all registers intact
  bool receives_context;   // as its only argument, so that C can call it
  // Set by lir_analyze.
  Set *across_calls; // the variables that are live during a call, if any register is preserved
  // Set by the allocator.
  Moves arrivals; // of the parameters, from where the caller has put them
  uint32_t slot_count;
} LirFunction;

void lir_init(LirFunction *function, Arena *arena, const Convention *convention,
              unsigned word_size);
LirBlock *lir_new_block(LirFunction *function);
LirBlock *lir_new_cold_block(LirFunction *function);
void lir_begin(LirFunction *function, LirBlock *block);
LirValue *lir_parameter(LirFunction *function, LirBlock *block, LirKind kind);

// The function's next parameter, from a register or from the stack. Only in the first block.
LirValue *lir_argument(LirFunction *function, LirKind kind);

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
void lir_tail_call(LirFunction *function, LirCallee callee, int32_t offset, LirValue *const *inputs,
                   size_t count);
void lir_return(LirFunction *function, LirValue *value);
void lir_exit(LirFunction *function, const LirState *state);
