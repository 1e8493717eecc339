// Decodes the parts of a store. It trusts the bytes: check an entry of a file before reading it.
#pragma once

#include "bytecode/code.h"
#include "store/format.h"

typedef struct {
  Vm *vm;
  const uint8_t *next, *end;
  bool reads_kernel;
} Reader;

// Offsets count from `base`.
typedef struct {
  const uint8_t *base, *start;
} Directory;

static inline Reader reader_of(Vm *vm, const uint8_t *base, Reference entry) {
  return (Reader){vm, base + entry.offset, base + entry.offset + entry.length, false};
}

// Whether the entry lies within `size` bytes and has its checksum.
bool entry_is_intact(const uint8_t *base, size_t size, Reference entry);

uint64_t read_number(Reader *reader);
Text read_text(Reader *reader);
Value read_symbol(Reader *reader);
Value read_literal(Reader *reader);
Source read_source(Reader *reader);
Reference read_reference(Reader *reader);
void read_definition(Reader *reader, ClassDefinition *definition);

// Both from just past the record's name. NULL if it has no body and its source does not compile.
bool method_record_has_body(Reader reader);
Code *read_method(Reader *reader, Class *class, Value selector);

static inline bool directory_is_empty(Reference directory) {
  return directory.length == sizeof(uint32_t);
}

static inline size_t directory_count(Directory directory) {
  uint32_t count;
  memcpy(&count, directory.start, sizeof count);
  return count;
}

static inline DirectoryEntry directory_entry(Directory directory, size_t index) {
  DirectoryEntry entry;
  memcpy(&entry, directory.start + sizeof(uint32_t) + index * sizeof entry, sizeof entry);
  return entry;
}

// The index of the first entry whose hash is not less.
size_t directory_search(Directory directory, uint32_t hash);

static inline bool directory_has_hash(Directory directory, size_t index, uint32_t hash) {
  return index < directory_count(directory) && directory_entry(directory, index).hash == hash;
}
