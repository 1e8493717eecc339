// What loading a path from source has produced so far. record.c fills it while the path loads, and
// content.c makes a unit's content of it at exit, when it is known what the run used.
#pragma once

#include "memo/cache.h"

typedef struct {
  uint32_t hash;
  size_t start, body, end; // offsets in the recording's `records`
} RecordedMethod;

typedef struct Group {
  Class *class; // only while its package is being recorded
  Text class_name;
  bool class_side, declared, defines_nil_test;
  const struct Group *superclass; // if the package declares both classes
  VECTOR(RecordedMethod) methods;
  DirectoryEntries entries;
  VECTOR(SavedLookup) lookups;
} Group;

struct Recording {
  Consumer consumer;
  Stamps *stamps;
  FacetResult result; // of what has run
  bool has_package;
  Buffer records, steps, content;
  VECTOR(Group *) groups; // superclasses first
  Arena arena;
};
