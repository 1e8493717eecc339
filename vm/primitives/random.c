// The step of Random: O'Neill's PCG32 (XSH RR) on its default stream, which Pharo has too.
#include "primitives/primitive.h"

static const uint64_t MULTIPLIER = 6364136223846793005U, INCREMENT = 1442695040888963407U;

// The argument is one 64-bit word, the state. Answers the low 31 bits of the output.
Value primitive_next_random(Vm *vm, Value *arguments) {
  Value holder = arguments[1];
  if (!is_pointer(holder) || object_format(holder) != FORMAT_64_BIT || object_length(holder) != 1 ||
      object_has(holder, HEADER_IMMUTABLE))
    return PRIMITIVE_FAILED;
  uint64_t state;
  memcpy(&state, object_bytes(holder), sizeof state);
  uint64_t next = state * MULTIPLIER + INCREMENT;
  memcpy(object_bytes(holder), &next, sizeof next);
  uint32_t mixed = (uint32_t)(((state >> 18) ^ state) >> 27);
  unsigned rotation = (unsigned)(state >> 59);
  return small_integer(((mixed >> rotation) | (mixed << (-rotation & 31))) & INT32_MAX);
}
