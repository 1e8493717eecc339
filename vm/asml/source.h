// An ASML file, and messages about places in it.
#pragma once

#include "support/vector.h"

// One more than an offset in the text. 0 is nowhere.
typedef uint32_t AsmlPlace;

enum { ASML_MOST_SOURCE_BYTES = 1 << 28 };

typedef struct {
  const char *path;
  Text text; // followed by a NUL
  VECTOR(uint32_t) line_starts;
  Buffer errors;
} AsmlSource;

// The text is the caller's. A byte order mark is skipped.
AsmlSource asml_source(const char *path, Text text);
void asml_source_free(AsmlSource *source);

// Counted from 1.
size_t asml_line_number(const AsmlSource *source, AsmlPlace place);

// The rest of the line, up to about so many bytes.
Text asml_excerpt(const AsmlSource *source, AsmlPlace place, size_t most);

// Adds "path:line:column: message" to `errors`, with the line. Answers false.
bool asml_error(AsmlSource *source, AsmlPlace place, const char *format, ...) PRINTF_LIKE(3, 4);
