// Turns the text of literals into objects. All but numbers are ordinary objects until the compiler
// pins them.
#pragma once

#include "smalltalk/scanner.h"

// How many bytes of the text, which starts with a digit, make a number.
size_t number_length(Text text);

// The number that the whole text spells, or NULL with `error` pointing at the reason.
Value number_from_text(Heap *heap, Text text, bool negative, const char **error);

// Text between quotes, in which a doubled quote stands for one.
Value string_from_quoted(Scanner *scanner, Text quoted);

// Reads a literal if the scanner is at one, and otherwise answers NULL. nil, true and false count.
Value parse_literal(Scanner *scanner);

// Reads a whole text, from before its first token, as the inside of a literal Array.
Value parse_bare_literals(Scanner *scanner);
