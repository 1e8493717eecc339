// The source text that code keeps, and the line and column of an offset in it. Every front end
// reports its places through these.
#pragma once

#include "object/object.h"
#include "support/vector.h"

// Where some text lies in a file.
typedef struct {
  Value file;            // a Symbol
  Value text;            // a literal ByteArray of UTF-8
  uint32_t line, column; // of its first character, from 1
} Source;

typedef struct {
  uint32_t line, column;
  Text line_text;
} SourcePlace;

// A CR is one that lay inside a String of a Tonel or FileTree method.
static inline bool is_line_end(char c) {
  return c == '\n' || c == '\r';
}

// Copies UTF-8 text that starts at this place of a file.
Source source_new(Vm *vm, Value file, Text text, uint32_t line, uint32_t column);

// Where the text ends, if it starts at `place`.
SourcePlace place_after(SourcePlace place, Text text);
SourcePlace source_place(Source source, size_t offset);

// For an error: the line, and a caret under the offset. Nothing if the line is very long.
void source_append_quote(Source source, size_t offset, Buffer *buffer);
