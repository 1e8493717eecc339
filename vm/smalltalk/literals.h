// Turns the text of literals into objects. All but numbers are ordinary objects until the compiler
// pins them.
#pragma once

#include "smalltalk/scanner.h"

// Text between quotes, in which a doubled quote stands for one.
Value string_from_quoted(Scanner *scanner, Text quoted);

// Reads a literal if the scanner is at one, and otherwise answers NULL. nil, true and false count.
Value parse_literal(Scanner *scanner);

// Reads a whole text, from before its first token, as the inside of a literal Array.
Value parse_bare_literals(Scanner *scanner);
