// Compiled code and what the runtime keeps with it: its assumptions, and for each return address
// a safepoint, which tells the collector where references are and the deoptimizer how to rebuild
// the interpreter's frames. Discarded code stays until no frame runs it.
#pragma once

#include "backend/backend.h"
#include "jit/code_space.h"
#include "jit/jit.h"
#include "jit/passes/passes.h"

typedef enum { FROM_CONSTANT, FROM_FLOAT_CONSTANT, FROM_VALUE, FROM_FLOAT, FROM_OBJECT } Origin;

// How to get one register or slot: `index` is among the safepoint's values or the recipe's objects.
typedef struct {
  Origin origin;
  Register target;
  union {
    uint32_t index;
    Value constant;
    double number;
  };
} Ingredient;

typedef struct RecipeFrame {
  const struct RecipeFrame *caller;
  Code *code;
  const Instruction *pc;
  uint32_t count;
  Ingredient registers[];
} RecipeFrame;

typedef struct {
  uint64_t header;
  uint32_t count;
  Ingredient *slots;
} RecipeObject;

// The tag of a safepoint at which the program's frames can be seen.
typedef struct {
  const RecipeFrame *innermost;
  const RecipeObject *objects;
  uint32_t object_count;
  ExitCause cause;
} Recipe;

typedef struct Compiled Compiled;

typedef struct Safepoint {
  Compiled *compiled;
  CodeStop stop;
} Safepoint;

struct Compiled {
  Arena arena; // holds this struct and all that it points to
  Code *root;
  const Instruction *start; // ENTER, or the LOOP at which it replaces a frame
  RecipeFrame *outline;     // what the frame walker sees at a safepoint without a recipe
  CodeRange range;
  uint32_t frame_words;
  bool is_discarded, is_invalid, has_frames;
  ValueVector assumptions, referenced;
  VECTOR(Safepoint) safepoints;
};

typedef struct JitProfile {
  VECTOR(Compiled *) versions;
  uint32_t failures;       // guards that have failed in its versions
  uint32_t hot_iterations; // since it became hot without being called
  uint32_t hoisting_failures;
} JitProfile;

typedef struct Jit {
  CodeSpace space;
  VECTOR(Compiled *) all;
  size_t discarded_count;
  const Safepoint **safepoints; // open addressing, by return address
  size_t safepoint_count, safepoint_capacity;
  bool has_unpatched_frame; // of invalid code, at a safepoint without a recipe
  int32_t full_budget;
  PassSet passes_off;
  JitCounters counters;
} Jit;

// The first slot of a frame that makes calls. If its code has become invalid, the slot holds a
// record: the true return address, and then the frame's virtual objects.
enum { RESERVED_SLOTS = 1, PATCH_RETURN_ADDRESS = 0, PATCH_OBJECTS = 1 };

// compiler.c

JitProfile *profile_of(Code *code);

// NULL if the code is too large, or the code space is full.
Compiled *compile(Vm *vm, Code *code, const Instruction *start);

// heat.c

void start_counting_heat(Vm *vm);

// Machine code for a frame at ENTER or LOOP, compiled now if it is hot. NULL if there is none.
const void *code_to_run(Vm *vm, Code *code, const Instruction *pc);

// Whether the code has run often enough for its feedback to be worth inlining.
bool is_warm(const Vm *vm, const Code *code);

// Learns from an exit, and discards the code if it would take that exit again and again.
void note_exit(Vm *vm, Compiled *compiled, const Recipe *recipe);
void cool_down(const Vm *vm, Code *code);

// compiled.c

bool install(Vm *vm, Compiled *compiled, const MachineCode *code);
void listen_for_housekeeping(Vm *vm);
void discard(Vm *vm, Compiled *compiled);
void release_compiled(Compiled *compiled);
const Safepoint *find_safepoint(const Jit *jit, const void *return_address);

// perf_map.c. Source marks count the origins from 1.

void add_to_perf_map(Vm *vm, const Compiled *compiled, const MachineCode *code,
                     ValueVector origins);

// frames.c. A frame is named by where the return address of its current call lies.

const Safepoint *safepoint_of(const Vm *vm, void **native);

static inline void **caller_of(void **native, const Safepoint *safepoint) {
  return native + 1 + safepoint->compiled->frame_words;
}

void deoptimize_on_return(Vm *vm, void **native);

// Sets `has_frames` where it is true, and makes the frames of invalid code deoptimize on return.
void find_frames(Vm *vm);

// deoptimize.c

// Reads values out of a compiled frame. Each virtual object is made at most once.
typedef struct {
  Vm *vm;
  void **native;
  const Safepoint *safepoint;
  Value *objects;
} FrameReader;

FrameReader frame_reader(Vm *vm, void **native, const Safepoint *safepoint);
Value read_ingredient(FrameReader *reader, Ingredient ingredient);
uint64_t *locate(Vm *vm, void **native, Location location);

// Replaces a compiled frame by interpreted ones, from `innermost` outward, and runs them. With a
// `result`, the innermost goes on after its send.
_Noreturn void deoptimize(FrameReader *reader, const RecipeFrame *innermost, Value result);
