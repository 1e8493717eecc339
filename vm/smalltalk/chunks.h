// Chunk file-outs: pieces of text that each end in a bang. Most are evaluated in turn, but one
// like `!Point methodsFor: 'accessing'!` makes those after it methods, up to an empty one.
#pragma once

#include "facet/facet.h"
#include "smalltalk/scanner.h"

// Whether a bang stands outside all strings, comments and literals. It moves the scanner.
bool looks_like_chunks(Scanner *scanner);

// `text` must not lie in the heap.
FacetResult run_chunks(Vm *vm, const char *file, Text text);
