// A CPU as the back end sees it: a description of its registers, and an encoder. The code that
// an encoder writes can be placed at any address.
#pragma once

#include "backend/lir.h"

#define GENERAL_REGISTERS (((RegisterSet)1 << FIRST_FLOAT_REGISTER) - 1)
#define REGISTER_RANGE(first, last) (((RegisterSet)2 << (last)) - ((RegisterSet)1 << (first)))

#define EACH_REGISTER(machine, set)                                                                \
  for (RegisterSet rest_ = (set); rest_; rest_ &= rest_ - 1)                                       \
    for (MachineRegister machine = first_register(rest_); machine >= 0; machine = NO_REGISTER)

static inline MachineRegister first_register(RegisterSet set) {
  return (MachineRegister)__builtin_ctzll(set);
}

static inline unsigned register_count(RegisterSet set) {
  return (unsigned)__builtin_popcountll(set);
}

static inline bool is_float_register(MachineRegister machine) {
  return machine >= FIRST_FLOAT_REGISTER;
}

static inline bool operand_is_constant(Operand operand) {
  return operand.machine == NO_REGISTER && lir_is_constant(operand.value);
}

static inline RegisterSet register_bit(MachineRegister machine) {
  return machine == NO_REGISTER ? 0 : (RegisterSet)1 << machine;
}

// An index in `Assembler.labels`; never 0.
typedef uint32_t CodeLabel;

// A place in the code that refers to a label. The encoder gives `kind` its meaning.
typedef struct {
  uint32_t offset;
  CodeLabel label;
  uint32_t kind;
} Fixup;

typedef struct {
  int64_t bits;
  CodeLabel label;
} PoolEntry;

// An encoder may add an offset below this to a narrow address without wrapping around. So the
// client must leave that much unused at the start of the range, and after its end.
enum { UNWRAPPED_OFFSET_LIMIT = 4096 };

#define LABEL_UNBOUND UINT32_MAX

// From the top down: the return address, the saved registers, and the slots.
typedef struct {
  RegisterSet saved;
  uint32_t slot_count;
  bool makes_calls;
  uint32_t bytes; // from the stack pointer to the return address
} FrameLayout;

// A CALL_SYMBOL that is still to be linked.
typedef struct {
  uint32_t offset; // of the instruction
  uint32_t symbol;
} Relocation;

typedef VECTOR(Relocation) Relocations;

typedef struct {
  Arena *arena;
  unsigned word_size;
  FrameLayout frame;
  bool has_frame; // at this point of the code
  bool is_large;  // conditional branches must reach as far as jumps
  VECTOR(uint8_t) bytes;
  VECTOR(uint32_t) labels;
  VECTOR(Fixup) fixups;
  VECTOR(PoolEntry) pool; // constants that follow the code
  Relocations relocations;
} Assembler;

typedef struct {
  const char *name;
  unsigned word_size;
  RegisterSet allocatable;
  // The JIT's own, which preserves no register, and the one of C on Linux.
  Convention internal, platform;
  MachineRegister context, stack, call_target, result, float_result;
  // `move` preserves these; all else may use them. The routine of a CALL_IF gets its argument in
  // the first.
  MachineRegister scratch, float_scratch;
  uint32_t pushed_by_call; // bytes
  size_t reach;            // of a jump, in bytes

  void (*append_register_name)(Buffer *buffer, MachineRegister machine);
  // Sets `bytes`, and may save more registers.
  void (*lay_out_frame)(FrameLayout *frame);
  void (*make_frame)(Assembler *assembler);
  void (*move)(Assembler *assembler, Operand to, Operand from);
  // Any that computes, loads or stores. With a state, it jumps to its stop's label on overflow.
  void (*instruction)(Assembler *assembler, const LirInstruction *instruction);
  // Jumps if the outcome of the instruction's test is `when`.
  void (*branch)(Assembler *assembler, const LirInstruction *instruction, bool when,
                 CodeLabel label);
  void (*jump)(Assembler *assembler, CodeLabel label);
  void (*call)(Assembler *assembler, const LirInstruction *call); // or a tail call
  void (*return_to_caller)(Assembler *assembler);
  // For an exit or a CALL_IF. At an exit, it first restores any input that has been overwritten.
  void (*call_routine)(Assembler *assembler, const LirInstruction *instruction, int32_t routine);
  void (*align_loop)(Assembler *assembler); // or NULL
  // Writes the pool and resolves the fixups. False if that takes `is_large`.
  bool (*finish)(Assembler *assembler);
  // Points the instruction of a relocation at what lies so many bytes past its start.
  void (*link)(uint8_t *instruction, int32_t distance);
} Target;

extern const Target x86_64_target, aarch64_target, arm32_target;

static inline const Target *host_target(void) {
#ifdef __aarch64__
  return &aarch64_target;
#else
  return &x86_64_target;
#endif
}

static inline bool assembler_is_narrow(const Assembler *assembler) {
  return assembler->word_size == sizeof(int32_t);
}

static inline CodeLabel assembler_new_label(Assembler *assembler) {
  if (assembler->labels.count == 0)
    ARENA_PUSH(assembler->arena, assembler->labels, LABEL_UNBOUND);
  ARENA_PUSH(assembler->arena, assembler->labels, LABEL_UNBOUND);
  return (CodeLabel)assembler->labels.count - 1;
}

static inline uint32_t assembler_offset(const Assembler *assembler) {
  return (uint32_t)assembler->bytes.count;
}

static inline void assembler_bind(Assembler *assembler, CodeLabel label) {
  assembler->labels.items[label] = assembler_offset(assembler);
}

// Answers where the next instruction goes.
static inline uint8_t *assembler_make_room(Assembler *assembler) {
  enum { LONGEST_INSTRUCTION = 16 };
  if (UNLIKELY(assembler->bytes.count + LONGEST_INSTRUCTION > assembler->bytes.capacity))
    assembler->bytes.items =
        vector_grow(assembler->arena, assembler->bytes.items, &assembler->bytes.capacity,
                    assembler->bytes.count + KIB, 1);
  return assembler->bytes.items + assembler->bytes.count;
}

// The low `size` bytes of `bits`, least significant first.
static inline void assembler_put(Assembler *assembler, uint64_t bits, unsigned size) {
  memcpy(assembler_make_room(assembler), &bits, sizeof bits);
  assembler->bytes.count += size;
}

// For the instruction that comes next.
static inline void assembler_relocate(Assembler *assembler, const LirInstruction *call) {
  ARENA_PUSH(assembler->arena, assembler->relocations,
             (Relocation){assembler_offset(assembler), (uint32_t)call->inputs[0].value->bits});
}

// In a huge pool, a constant may stand again rather than be searched for.
static inline CodeLabel assembler_pool_label(Assembler *assembler, int64_t bits) {
  enum { MOST_SEARCHED = 256 };
  size_t count = assembler->pool.count;
  for (size_t i = count - size_min(count, MOST_SEARCHED); i < count; i++)
    if (assembler->pool.items[i].bits == bits)
      return assembler->pool.items[i].label;
  ARENA_PUSH(assembler->arena, assembler->pool, (PoolEntry){bits, assembler_new_label(assembler)});
  return VECTOR_LAST(assembler->pool).label;
}
