// The grammar from which programs are generated, as read from a file. Its notation is described
// at the top of grammar.txt.
#pragma once

#include "support/vector.h"

typedef struct Sort Sort;

typedef enum {
  PART_TEXT,
  PART_HOLE,  // `sort`
  PART_BIND,  // `+sort`
  PART_KNOW,  // `=sort name`
  PART_HIDE,  // `-sort`
  PART_PICK,  // `@sort`
  PART_NEED,  // `?sort`
  PART_AGAIN, // `1`
} PartKind;

typedef struct {
  PartKind kind;
  Sort *sort;
  Text text;
} Part;

typedef struct {
  unsigned weight, number;
  VECTOR(Part) parts;
} Production;

struct Sort {
  Text name;
  unsigned size;
  VECTOR(Production) productions;
};

typedef struct {
  Arena arena;
  VECTOR(Sort *) sorts; // the first is that of a whole program
  unsigned production_count;
} Grammar;

// Reports a fault in the file, and exits.
void grammar_read(Grammar *grammar, const char *path);
