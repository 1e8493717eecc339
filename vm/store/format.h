// The layout of a store. Numbers are little-endian, and nothing is aligned.
//
//   store      the offset of the class directory (32 bits), then records and directories
//   directory  a count, then (hash of name, offset of record) sorted by hash; 32 bits each
//   record     starts with its name, as a text
//   text       a number of bytes, then the bytes
//   number     seven bits a byte, least significant first; the high bit means that more follow
//
// writer.c and reader.c list the fields of class and method records in the same order.
#pragma once

#include "object/object.h"

typedef struct {
  uint32_t hash, offset;
} DirectoryEntry;

typedef enum {
  LITERAL_IMMEDIATE,
  LITERAL_NIL,
  LITERAL_TRUE,
  LITERAL_FALSE,
  LITERAL_SYMBOL,
  LITERAL_BINDING, // by name, resolved in the method's class
  LITERAL_BLOCK,
  LITERAL_RAW,      // class index, format, bytes
  LITERAL_POINTERS, // class index, format, count, literals
} LiteralKind;

enum { NUMBER_BITS = 7, NUMBER_MORE = 0x80 };
