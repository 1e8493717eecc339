// Compiled methods and blocks, and their send sites. A Code is a pinned object in one piece of
// memory with its instructions and sites, and everything that it refers to is pinned too, so
// instructions, caches and machine code can hold plain addresses.
#pragma once

#include "bytecode/opcodes.h"
#include "bytecode/source.h"
#include "object/class.h"

typedef struct Code Code;

enum { MAX_ARGUMENTS = 15, MAX_REGISTERS = 65000 };

// The words below a frame's register 0; see interpreter/frame.h.
enum { FRAME_CODE = -3, FRAME_RETURN_PC = -2, FRAME_CALLER = -1, FRAME_HEADER_SIZE = 3 };

// Operands that an opcode dealt with by itself, without its cache.
enum {
  SEEN_INTEGERS = 1 << 0,
  SEEN_INTEGER_AND_FLOAT = 1 << 1,
  SEEN_FLOAT_AND_INTEGER = 1 << 2,
  SEEN_FLOATS = 1 << 3,
  SEEN_BUILT_IN = 1 << 4, // an Array for at:, a Boolean for not, anything for isNil
  SEEN_MANY_CLASSES = 1 << 5,
  SEEN_FAILURE = 1 << 6,   // a primitive failed here, or a guess of the JIT did
  SEEN_UNWINDING = 1 << 7, // the callee's frame was returned from by unwinding
};

// In place of a class: the entry's target is a block that this site has evaluated, or a method that
// it has performed.
enum { CACHE_BLOCK = 3, MAX_POLYMORPHISM = 6 };

typedef struct {
  ClassIndex class_index;
  Code *target;
} CacheEntry;

typedef struct {
  ClassIndex class_index; // with `target`, the first entry of the inline cache
  Register window;        // where the callee's frame starts
  uint8_t argument_count;
  uint8_t seen;
  uint8_t missed; // the JIT's summary of the feedback that last led it to a wrong guess
  Code *target;
  Value selector;
  CacheEntry *more; // further entries up to a CLASS_NONE, or NULL
} Site;

// How a send runs a method. All but the first two need no frame.
typedef enum {
  CODE_METHOD,
  CODE_BLOCK,
  CODE_GETTER,
  CODE_SETTER,
  CODE_CONSTANT,
  CODE_PRIMITIVE
} CodeKind;

// Primitive numbers that only mark a method's frames for the exception system.
typedef enum {
  MARKER_NONE = 0,
  MARKER_RUNS_HANDLER = 197,
  MARKER_GUARD = 198,
  MARKER_HANDLER = 199
} Marker;

// The receiver and arguments lie at `arguments`; see primitives/primitive.h.
typedef Value (*PrimitiveFunction)(Vm *vm, Value *arguments);

struct Code {
  uint64_t header;
  const void *entry;   // what machine code calls
  int32_t heat_budget; // counts down to compilation
  uint8_t kind;
  uint8_t argument_count;
  uint16_t capture_count; // of a block; the captures follow the arguments in its frame
  union {
    size_t field;
    Value constant;
    PrimitiveFunction function;
  };
  uint16_t primitive;
  uint16_t frame_size;
  Register home_register; // holds the token that blocks return to, unless it is 0
  bool observed;          // it must have a frame and report its returns
  bool has_caches;        // it is in the VM's list of code with filled caches
  uint32_t instruction_count, site_count;
  Value selector; // of the method; a block has its method's
  Class *holder;
  Code *outer;   // of a block
  Value pragmas; // a literal Array of Arrays: selector, then arguments
  Value protocol;
  Source source;
  Site *sites;
  uint32_t *positions;       // for each instruction, an offset in the source
  Register *capture_sources; // registers of the outer code
  struct JitProfile *profile;
  Instruction instructions[];
};

// A closure is its Code and then its captures.
enum { CLOSURE_CODE, CLOSURE_CAPTURES };

static inline bool is_code(Value value) {
  return is_pointer(value) && object_format(value) == FORMAT_METHOD;
}
static inline Code *as_code(Value value) {
  return (Code *)value;
}
static inline Value code_value(const Code *code) {
  return (Value)code;
}
static inline bool code_is_block(const Code *code) {
  return object_class_index(code_value(code)) == CLASS_COMPILED_BLOCK;
}
static inline Code *closure_code(Value closure) {
  return as_code(object_slots(closure)[CLOSURE_CODE]);
}

static inline Marker code_marker(const Code *code) {
  return code->primitive >= MARKER_RUNS_HANDLER && code->primitive <= MARKER_HANDLER
             ? (Marker)code->primitive
             : MARKER_NONE;
}

static inline Site *instruction_site(const Instruction *instruction) {
  return (Site *)((const char *)instruction + instruction->site);
}

// Blank code of these sizes.
Code *code_new(Heap *heap, bool is_block, uint32_t instruction_count, uint32_t site_count,
               uint16_t capture_count);
void code_visit(Code *code, Visitor *visitor);
void code_release(Code *code);

// Writes the registers that a send or NEW_ARRAY reads, in order, if there are at most
// MAX_ARGUMENTS + 1. Answers their number.
unsigned instruction_operands(const Instruction *instruction, Register *registers);

// The entries of a site's cache. Answers their number.
unsigned site_entries(const Site *site, CacheEntry entries[MAX_POLYMORPHISM]);
void site_add_entry(Site *site, CacheEntry entry);
void site_clear(Site *site);

void code_append_name(const Code *code, Buffer *buffer);
void instruction_append_listing(const Code *code, const Instruction *instruction, Buffer *buffer);
void code_append_listing(const Code *code, Buffer *buffer);
