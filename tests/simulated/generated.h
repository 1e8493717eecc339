// Compiles one primitive's generator alone, and runs the code on a simulated CPU against the
// fixture's heap. Where the code would fall back to the primitive's method, it fails instead.
#pragma once

#include "cpu.h"
#include "primitives/primitive.h"

// What the generator knows, and where its failed requirements go.
typedef enum {
  AS_OWN_METHOD,  // nothing; it branches
  WITH_GUARDS,    // the receiver's class, as at a send; it exits
  WITH_SLOW_PATH, // the same; it branches
  WITH_CONSTANTS, // that, and the values of the arguments that never move
  SITUATION_COUNT,
} Situation;

// Those that the JIT can generate code for, and then NULL.
extern const Target *const jit_targets[];

// A new method that has this primitive and nothing else. Skips the test if its generator is off.
Code *method_with_primitive(int number, size_t argument_count);

// Both give the answer for a receiver and arguments, or PRIMITIVE_FAILED. Code that the primitive
// goes on to is not run; the answer is then an Array of that code, its receiver and its arguments.
Value run_c_function(Code *method, const Value *arguments);
Value run_generated(const Target *target, Code *method, Situation situation, Value *arguments);
