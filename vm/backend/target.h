// A CPU as the back end sees it: a description of its registers, and an encoder. The code that
// an encoder writes can be placed at any address.
#pragma once

#include "backend/lir.h"

typedef uint64_t RegisterSet;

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

#define LABEL_UNBOUND UINT32_MAX

typedef struct {
  Arena *arena;
  VECTOR(uint8_t) bytes;
  VECTOR(uint32_t) labels;
  VECTOR(Fixup) fixups;
  VECTOR(PoolEntry) pool; // constants that follow the code
  uint32_t frame_bytes;   // from the stack pointer to the return address
} Assembler;

typedef struct {
  const MachineRegister *registers;
  size_t count;
} RegisterList;

typedef struct {
  const char *name;
  unsigned word_size;
  RegisterSet allocatable;
  RegisterList arguments, float_arguments;
  MachineRegister context, stack, call_target, result, float_result;
  MachineRegister scratch, float_scratch; // `move` preserves them; all else may use them

  // Sets `frame_bytes` and makes the frame.
  void (*enter)(Assembler *assembler, uint32_t slot_count, bool makes_calls);
  void (*move)(Assembler *assembler, Operand to, Operand from);
  // Any that neither jumps nor branches. With a state, it jumps to its stop's label on overflow.
  void (*instruction)(Assembler *assembler, const LirInstruction *instruction);
  // Jumps if the outcome of the instruction's test is `when`.
  void (*branch)(Assembler *assembler, const LirInstruction *instruction, bool when,
                 CodeLabel label);
  void (*jump)(Assembler *assembler, CodeLabel label);
  // For an exit or a CALL_IF. At an exit, it first restores any input that has been overwritten.
  void (*call_routine)(Assembler *assembler, const LirInstruction *instruction, int32_t routine);
  void (*align_loop)(Assembler *assembler);
  // Writes the pool and resolves the fixups.
  void (*finish)(Assembler *assembler);
} Target;

extern const Target x86_64_target;

static inline const Target *host_target(void) {
  return &x86_64_target;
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

// The low `size` bytes of `bits`, least significant first.
static inline void assembler_put(Assembler *assembler, uint64_t bits, unsigned size) {
  if (UNLIKELY(assembler->bytes.count + sizeof bits > assembler->bytes.capacity))
    assembler->bytes.items =
        vector_grow(assembler->arena, assembler->bytes.items, &assembler->bytes.capacity,
                    assembler->bytes.count + KIB, 1);
  memcpy(assembler->bytes.items + assembler->bytes.count, &bits, sizeof bits);
  assembler->bytes.count += size;
}

static inline CodeLabel assembler_pool_label(Assembler *assembler, int64_t bits) {
  VECTOR_EACH (entry, assembler->pool)
    if (entry->bits == bits)
      return entry->label;
  ARENA_PUSH(assembler->arena, assembler->pool, (PoolEntry){bits, assembler_new_label(assembler)});
  return VECTOR_LAST(assembler->pool).label;
}
