// The syntax of numbers, for the compiler and for programs that parse text: any radix, Floats,
// exponents and scaled decimals. A Float is the one nearest to its text.
#pragma once

#include "memory/heap.h"

// How many bytes of the text, which starts with a digit, make a number.
size_t number_length(Text text);

// The number that the whole text spells, or NULL with `error` pointing at the reason.
Value number_from_text(Heap *heap, Text text, bool negative, const char **error);
