// The layout of a store: the embedded kernel, or a method cache. Numbers are little-endian, and
// nothing is aligned.
//
//   store      a StoreHeader, then entries: records and directories
//   directory  a count (32 bits), then DirectoryEntry structs sorted by hash
//   record     starts with its name, as a text
//   text       a number of bytes, then the bytes; names are UTF-8
//   number     seven bits a byte, least significant first; the high bit means that more follow
//
// An entry's checksum is in the reference to it, so the header vouches for the whole file, and yet
// each entry can be checked alone. writer.c and reader.c list a record's fields in the same order.
#pragma once

#include "object/object.h"

// Raise it when the meaning of any byte changes.
enum { STORE_VERSION = 1 };

typedef struct {
  uint32_t offset, length, checksum;
} Reference;

typedef struct {
  char magic[8];
  uint32_t version;
  uint32_t kernel; // of a method cache: the kernel's root checksum, which stands for the compiler
  Reference root;
} StoreHeader;

typedef struct {
  uint32_t hash; // of the Symbol that names the record
  Reference record;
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

uint32_t store_checksum(const void *bytes, size_t length);
