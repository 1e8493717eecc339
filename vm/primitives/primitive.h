// Primitives are the methods written in C. Each gets the receiver and then the arguments, checks
// all of them, and changes nothing if it fails; the method's Smalltalk code then runs instead.
// A primitive never runs Smalltalk itself, and its allocations never collect.
#pragma once

#include "bytecode/code.h"

// Answers that are not values. A failed allocation is NULL too, and so fails the primitive.
#define PRIMITIVE_FAILED ((Value)NULL)
// Run `vm->forwarded` instead, on the receiver and arguments as they now are.
#define PRIMITIVE_FORWARDED ((Value)(uintptr_t)TAG_SIGNAL)
// Go on from `vm->running`.
#define PRIMITIVE_RESUMED ((Value)(uintptr_t)(1 << TAG_BITS | TAG_SIGNAL))

// What compiled code must expect of a primitive. Each includes those before it.
typedef enum {
  EFFECT_READS,
  EFFECT_ALLOCATES,
  EFFECT_WRITES,   // to existing objects, or to the outside world
  EFFECT_CONTROLS, // walks or changes stacks, collects, or invalidates code: needs the interpreter
} Effect;

// Only for EFFECT_CONTROLS. The count is that of `running_method`.
enum { ANY_ARGUMENTS = -1 };

typedef struct {
  const char *name;
  PrimitiveFunction function;
  int argument_count;
  Effect effect;
} Primitive;

enum {
#define PRIMITIVE(number, name, arguments, effect, generator) PRIMITIVE_##name = (number),
#include "primitives/table.def"
#undef PRIMITIVE
};

#define PRIMITIVE(number, name, arguments, effect, generator)                                      \
  Value primitive_##name(Vm *vm, Value *arguments_);
#include "primitives/table.def"
#undef PRIMITIVE

// NULL if the method names none, an unknown one, or one with another number of arguments.
const Primitive *primitive_of(const Code *method);

static inline Code *running_method(const Value *arguments) {
  return as_code(arguments[FRAME_CODE]);
}

static inline Value code_or_nil(const Code *code) {
  return code ? code_value(code) : NIL;
}

// Whether the value is a SmallInteger from `least` to `most`.
static inline bool is_integer_between(Value value, int64_t least, int64_t most) {
  return is_small_integer(value) && small_integer_value(value) >= least &&
         small_integer_value(value) <= most;
}

// Forwards to `target` with the Array's elements as arguments, or fails if they do not fit it.
Value forward_with_array(Vm *vm, Code *target, Value *arguments, Value array);

// What perform: would run, or NULL if the selector is no Symbol.
Code *perform_target(Vm *vm, Value receiver, Value selector);

// These free what they are given, and answer NULL if the heap has no room.
Value array_from_vector(Vm *vm, ValueVector *values);
Value string_from_buffer(Vm *vm, Buffer *utf8);
