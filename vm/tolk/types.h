// Tolk's types. They are immutable trees, compared by structure. A value takes `width` slots:
// one, except for tensors and void.
#pragma once

#include "object/tuple.h"
#include "tolk/compiler.h"

typedef enum {
  TYPE_INT,
  TYPE_BOOL,
  TYPE_CELL,
  TYPE_SLICE,
  TYPE_BUILDER,
  TYPE_CONTINUATION,
  TYPE_TUPLE, // its items have no static types
  TYPE_VOID,
  TYPE_NULL,
  TYPE_UNKNOWN, // takes any value, and can be cast to anything
  SIMPLE_TYPE_COUNT,
  TYPE_TENSOR = SIMPLE_TYPE_COUNT,
  TYPE_TYPED_TUPLE,
  TYPE_FUNCTION,  // the items are the parameters and then the result
  TYPE_PARAMETER, // of a generic function
} TypeKind;

enum { MAX_TYPE_SIZE = 2000 };

typedef struct Type Type;
typedef VECTOR(const Type *) TypeList;

struct Type {
  TypeKind kind;
  const char *name; // of a simple type or a parameter
  unsigned width;
  unsigned size;  // the types in the tree
  unsigned index; // of a parameter
  bool has_parameter, has_unknown;
  TypeList items;
};

extern const Type tolk_simple_types[SIMPLE_TYPE_COUNT];

static inline const Type *simple_type(TypeKind kind) {
  return &tolk_simple_types[kind];
}

static inline bool type_may_be_tuple(const Type *type) {
  return type->kind == TYPE_TUPLE || type->kind == TYPE_TYPED_TUPLE || type->kind == TYPE_UNKNOWN;
}

const Type *tolk_compound_type(Compiler *compiler, Position position, TypeKind kind,
                               TypeList items);

bool tolk_types_equal(const Type *left, const Type *right);
bool tolk_type_accepts(const Type *target, const Type *source);
bool tolk_type_casts_to(const Type *source, const Type *target);

// A type that accepts both, or NULL.
const Type *tolk_common_type(Compiler *compiler, Position position, const Type *left,
                             const Type *right);

// The first slot of a tensor's item.
unsigned tolk_item_offset(const Type *tensor, unsigned index);

// The type of one slot of a value.
const Type *tolk_slot_type(const Type *type, unsigned slot);

const char *tolk_type_name(Compiler *compiler, const Type *type);
