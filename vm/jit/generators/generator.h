// A generator emits the fast case of a primitive. It states what that case needs with `require`,
// and gives its results with `answer`; all other cases are left to the primitive's C function.
// It may instead decline, by answering false before it has emitted anything.
#pragma once

#include "jit/builder/builder.h"

typedef bool (*Generator)(Builder *builder, const Call *call);

#define PRIMITIVE(number, name, arguments, effect, generator)                                      \
  bool generate_##generator(Builder *builder, const Call *call);
#include "primitives/table.def"
#undef PRIMITIVE

// NULL if the method's generator is turned off in this build.
Generator generator_of(const Code *method);

// Ends the current path with a result.
static inline bool answer(Builder *builder, const Call *call, Node *result) {
  suspend_with_result(builder, call->results, result);
  return true;
}

// With the C function, for cases in which the generator knows only the result's type.
static inline bool answer_by_calling(Builder *builder, const Call *call, Type type) {
  return answer(
      builder, call,
      emit_primitive(builder, primitive_of(call->target), call->arguments, call->count, type));
}

static inline void require_kind(Builder *builder, Node *value, unsigned kinds) {
  require(builder, emit_has_kind(builder, value, kinds), EXIT_TYPE);
}

// That the value is a SmallInteger, at least 0 and less than `limit`.
static inline void require_below(Builder *builder, Node *value, int64_t limit) {
  require_kind(builder, value, KIND_INTEGER);
  require(builder, emit_2(builder, NODE_BELOW, value, emit_integer(builder, limit)),
          EXIT_SLOW_CASE);
}

// NULL unless it is known.
static inline const Class *receiver_class(const Builder *builder, const Call *call) {
  ClassIndex class_index = type_class(call->arguments[0]->type);
  return class_index && class_index != CLASS_FLOAT ? class_at(builder->vm, class_index) : NULL;
}

static inline Node *emit_bits(Builder *builder, Node *object, BitField field) {
  return emit_node(builder, NODE_LOAD_BITS, (Detail){.field = field}, &object, 1);
}
