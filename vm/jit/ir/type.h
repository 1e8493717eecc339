// What the compiler knows of a value: a set of kinds, and perhaps the class of its OBJECT part.
// Both kinds of Float count as the one class CLASS_FLOAT, since arithmetic may yield either.
#pragma once

#include "object/object.h"

enum {
  KIND_INTEGER = 1 << 0,
  KIND_CHARACTER = 1 << 1,
  KIND_SMALL_FLOAT = 1 << 2,
  KIND_BOXED_FLOAT = 1 << 3,
  KIND_NIL = 1 << 4,
  KIND_TRUE = 1 << 5,
  KIND_FALSE = 1 << 6,
  KIND_OBJECT = 1 << 7, // any other

  KIND_NONE = 0,
  KIND_ANY = 0xFF,
  KIND_FLOAT = KIND_SMALL_FLOAT | KIND_BOXED_FLOAT,
  KIND_BOOLEAN = KIND_TRUE | KIND_FALSE,
  KIND_MOVABLE = KIND_BOXED_FLOAT | KIND_OBJECT,
  KIND_POINTER = KIND_MOVABLE | KIND_NIL | KIND_BOOLEAN,
};

typedef struct {
  uint8_t kinds;
  ClassIndex class_index;
} Type;

static inline Type type_of_kinds(unsigned kinds) {
  return (Type){(uint8_t)kinds, CLASS_NONE};
}

static inline Type type_of_class(ClassIndex class_index) {
  switch (class_index) {
  case CLASS_SMALL_INTEGER:
    return type_of_kinds(KIND_INTEGER);
  case CLASS_CHARACTER:
    return type_of_kinds(KIND_CHARACTER);
  case CLASS_FLOAT:
  case CLASS_SMALL_FLOAT:
  case CLASS_BOXED_FLOAT:
    return type_of_kinds(KIND_FLOAT);
  case CLASS_UNDEFINED_OBJECT:
    return type_of_kinds(KIND_NIL);
  case CLASS_TRUE:
    return type_of_kinds(KIND_TRUE);
  case CLASS_FALSE:
    return type_of_kinds(KIND_FALSE);
  default:
    return (Type){KIND_OBJECT, class_index};
  }
}

// CLASS_NONE unless there is just one.
static inline ClassIndex type_class(Type type) {
  switch (type.kinds) {
  case KIND_INTEGER:
    return CLASS_SMALL_INTEGER;
  case KIND_CHARACTER:
    return CLASS_CHARACTER;
  case KIND_FLOAT:
  case KIND_SMALL_FLOAT:
  case KIND_BOXED_FLOAT:
    return CLASS_FLOAT;
  case KIND_NIL:
    return CLASS_UNDEFINED_OBJECT;
  case KIND_TRUE:
    return CLASS_TRUE;
  case KIND_FALSE:
    return CLASS_FALSE;
  case KIND_OBJECT:
    return type.class_index;
  default:
    return CLASS_NONE;
  }
}

static inline bool type_is(Type type, unsigned kinds) {
  return (type.kinds & ~kinds) == 0;
}

static inline bool type_equals(Type a, Type b) {
  return a.kinds == b.kinds && a.class_index == b.class_index;
}

static inline Type type_union(Type a, Type b) {
  Type both = type_of_kinds(a.kinds | b.kinds);
  if (!(a.kinds & KIND_OBJECT))
    both.class_index = b.class_index;
  else if (!(b.kinds & KIND_OBJECT) || a.class_index == b.class_index)
    both.class_index = a.class_index;
  return both;
}

static inline Type type_intersection(Type a, Type b) {
  bool classes_differ = a.class_index && b.class_index && a.class_index != b.class_index;
  Type common = type_of_kinds(a.kinds & b.kinds &
                              (unsigned)(classes_differ ? KIND_ANY - KIND_OBJECT : KIND_ANY));
  if (common.kinds & KIND_OBJECT)
    common.class_index = a.class_index ? a.class_index : b.class_index;
  return common;
}

static inline bool types_overlap(Type a, Type b) {
  return type_intersection(a, b).kinds != KIND_NONE;
}
