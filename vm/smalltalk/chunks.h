// Chunk file-outs: pieces of text that each end in a bang. Most are evaluated in turn, but one
// like `!Point methodsFor: 'accessing'!` makes those after it methods, up to an empty one.
#pragma once

#include "smalltalk/loader.h"

// Whether a bang stands outside all strings, comments and literals. It moves the scanner.
bool looks_like_chunks(Scanner *scanner);

// Methods that follow each other make one package. `text` must not lie in the heap.
FacetResult read_chunks(Consumer *consumer, const char *file, Text text);
