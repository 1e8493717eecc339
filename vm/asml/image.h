// A compiled ASML program: the machine code of its functions, linked together, and the layout of
// the memory that they expect around the context register.
//
//   below the context   the routines' addresses, the entries' addresses, and an AsmlHeap
//   above it            a gap, the floats, and the heap
//
// On a 64-bit CPU an ASML address is an offset from the context, so the program can reach nothing
// else, and a function's label is its index among the entries, which each closure call checks.
// On ARM32 both are real addresses.
#pragma once

#include "asml/program.h"
#include "backend/backend.h"

enum { ASML_WORD = 4, ASML_FIRST_CODE = 0x70000000 };

#define ASML_DEFAULT_HEAP_BYTES (256 * MIB)
#define ASML_MOST_HEAP_BYTES (1024 * MIB)

typedef struct {
  uint32_t top;  // an ASML address
  uint32_t room; // in words
} AsmlHeap;

// What the runtime provides, under the platform's calling convention. The last two never return.
#define ASML_ROUTINES(X)                                                                           \
  X(print_int)     /* (int32_t) */                                                                 \
  X(print_char)    /* (int32_t) */                                                                 \
  X(print_float)   /* (float) */                                                                   \
  X(sin)           /* (float) */                                                                   \
  X(cos)           /* (float) */                                                                   \
  X(out_of_memory) /* (AsmlPlace, words asked for) */                                              \
  X(bad_call)      /* (AsmlPlace, what was called, number of arguments) */

// Functions are numbered after these.
typedef enum {
#define X(name) SYMBOL_##name,
  ASML_ROUTINES(X)
#undef X
      ASML_ROUTINE_COUNT,
  SYMBOL_START = ASML_ROUTINE_COUNT, // void (void *context), which runs the main function
  SYMBOL_FILL,
  FIRST_FUNCTION_SYMBOL,
} AsmlSymbol;

// The code of a symbol. That of a routine jumps to the address that the runtime has stored.
typedef struct {
  const char *name;
  uint32_t offset, size;
} AsmlUnit;

typedef struct {
  AsmlProgram *program;
  const Target *target;
  Buffer code;
  VECTOR(AsmlUnit) units; // by symbol
  Relocations calls;
  VECTOR(SourceMark) marks; // each source is an AsmlPlace
  uint32_t largest_frame;
} AsmlImage;

typedef void (*LirAllocator)(LirFunction *function, const Target *target);

// False after an error. `listing` may be NULL; it gets each function after allocation.
bool asml_compile(AsmlImage *image, AsmlProgram *program, const Target *target,
                  LirAllocator allocator, Buffer *listing);
void asml_image_free(AsmlImage *image);

// Runs an image for the host's CPU, with its output on stdout. False after an error.
bool asml_run(const AsmlImage *image, size_t heap_bytes);

// GNU assembly, with the runtime. False after an error.
bool asml_append_assembly(const AsmlImage *image, size_t heap_bytes, Buffer *text);

static inline bool asml_is_confined(const Target *target) {
  return target->word_size > ASML_WORD;
}

// These are offsets from the context.

static inline int32_t asml_entry_offset(const AsmlImage *image, size_t index) {
  return -(int32_t)(sizeof(AsmlHeap) +
                    (image->program->entries.count - index) * image->target->word_size);
}

static inline int32_t asml_routine_offset(const AsmlImage *image, AsmlSymbol routine) {
  return asml_entry_offset(image, 0) -
         (int32_t)((ASML_ROUTINE_COUNT - routine) * image->target->word_size);
}

// The gap is the largest size of a page, so that small numbers are no addresses.
static inline uint32_t asml_float_offset(const AsmlImage *image, size_t index) {
  return (uint32_t)((asml_is_confined(image->target) ? 64 * KIB : 0) + index * ASML_WORD);
}

// Fills in what lies around the context of an image whose code is at the given address.
void asml_prepare_memory(const AsmlImage *image, uint8_t *context, uintptr_t code,
                         const uintptr_t routines[ASML_ROUTINE_COUNT], size_t heap_bytes);
