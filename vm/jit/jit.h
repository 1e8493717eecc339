// The JIT axis as the core sees it: feedback, counters, entry to compiled code, invalidation, and
// compiled frames. Without FACET_JIT all of it is nothing.
#pragma once

#include "interpreter/frame.h"

typedef struct {
  uint64_t compilations, compile_nanoseconds, code_bytes, deoptimizations, invalidations;
} JitCounters;

#if FACET_JIT

enum { SAVED_REGISTER_COUNT = 64 };

// The stubs in stubs_*.S know these offsets.
typedef struct {
  const void *collect, *remember, *exit, *primitive, *event, *send; // stubs, called through the VM
  struct Jit *private;
  const void *global_cache;
  Value arguments[MAX_ARGUMENTS + 1];       // those that do not fit in registers, at their index
  uint64_t registers[SAVED_REGISTER_COUNT]; // during a preserving call or a deoptimization
} JitState;

// What each event takes from a method's budget. A closure counts for much, so that the method
// that makes it is compiled, with its callees inlined, before those are compiled alone.
enum { HEAT_OF_ITERATION = 1, HEAT_OF_CALL = 4, HEAT_OF_CLOSURE = 12 };

static inline void jit_note(const Instruction *instruction, unsigned seen) {
  instruction_site(instruction)->seen |= (uint8_t)seen;
}

static inline void jit_note_block(Site *site, Code *block) {
  if (UNLIKELY(site->target != block) && !(site->seen & SEEN_MANY_CLASSES))
    site_add_entry(site, (CacheEntry){CACHE_BLOCK, block});
}

static inline void jit_note_closure(Code *code) {
  code->heat_budget -= HEAT_OF_CLOSURE;
}
static inline bool jit_is_hot_after_call(Code *code) {
  return (code->heat_budget -= HEAT_OF_CALL) < 0;
}
static inline bool jit_is_hot_after_iteration(Code *code) {
  return (code->heat_budget -= HEAT_OF_ITERATION) < 0;
}

bool jit_init(Vm *vm);
void jit_destroy(Vm *vm);
JitCounters jit_counters(const Vm *vm);

// At ENTER or LOOP of a hot frame: runs the rest of it as machine code. Answers its result, or
// PRIMITIVE_RESUMED if the interpreter must go on from `running`, or NULL if nothing ran.
Value jit_try_to_run(Vm *vm, Code *code, Value *frame, const Instruction *pc);

// Discards the code that relies on a selector or a binding, or all code if NULL. Its frames, in
// every fiber, deoptimize when they are returned to.
void jit_invalidate(Vm *vm, Value assumption);

void jit_visit_code(Code *code, Visitor *visitor);
void jit_release_code(Vm *vm, Code *code);
void jit_visit_frames(Vm *vm, void **native_exit, Visitor *visitor);

// For the frame walker. The second answers NULL unless the caller is the interpreter; then it
// answers the frame that the interpreter linked for the call.
bool jit_frame_first(Vm *vm, Frame *frame);
const Value *jit_frame_next(Vm *vm, Frame *frame);
Value jit_frame_register(Vm *vm, const Frame *frame, Register index);
_Noreturn void jit_return_from(Vm *vm, const Frame *frame, Value value);
_Noreturn void jit_resume_interpreter(Vm *vm, void **native_entry);

#else

typedef struct {
} JitState;

static inline void jit_note(const Instruction *instruction, unsigned seen) {}
static inline void jit_note_block(Site *site, Code *block) {}
static inline void jit_note_closure(Code *code) {}
static inline bool jit_is_hot_after_call(Code *code) {
  return false;
}
static inline bool jit_is_hot_after_iteration(Code *code) {
  return false;
}
static inline bool jit_init(Vm *vm) {
  return true;
}
static inline void jit_destroy(Vm *vm) {}
static inline JitCounters jit_counters(const Vm *vm) {
  return (JitCounters){0};
}
static inline Value jit_try_to_run(Vm *vm, Code *code, Value *frame, const Instruction *pc) {
  return NULL;
}
static inline void jit_invalidate(Vm *vm, Value assumption) {}
static inline void jit_visit_code(Code *code, Visitor *visitor) {}
static inline void jit_release_code(Vm *vm, Code *code) {}
static inline void jit_visit_frames(Vm *vm, void **native_exit, Visitor *visitor) {}
static inline bool jit_frame_first(Vm *vm, Frame *frame) {
  return false;
}
static inline const Value *jit_frame_next(Vm *vm, Frame *frame) {
  abort();
}
static inline Value jit_frame_register(Vm *vm, const Frame *frame, Register index) {
  abort();
}
static inline _Noreturn void jit_return_from(Vm *vm, const Frame *frame, Value value) {
  abort();
}
static inline _Noreturn void jit_resume_interpreter(Vm *vm, void **native_entry) {
  abort();
}

#endif
