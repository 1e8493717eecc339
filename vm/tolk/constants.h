// Values that are known before a program runs: literals, and arithmetic on them. They are the
// VM's own values, and stay valid because the compiler never collects.
#pragma once

#include "object/number.h"
#include "tolk/syntax.h"

static inline Value tolk_boolean(bool condition) {
  return small_integer(condition ? -1 : 0);
}

// constants.c

// NULL unless the number fits in 257 signed bits. Clears the number.
Value tolk_take_integer(Compiler *compiler, mpz_ptr number);

// Decimal, or hexadecimal after 0x, with an optional minus sign. NULL if it is none or too large.
Value tolk_parse_integer(Compiler *compiler, Text text);

// NULL if the operation would throw. `right` is NULL for a unary one.
Value tolk_fold(Compiler *compiler, TokenKind operation, Value left, Value right);

// The value of a constant's expression.
Value tolk_evaluate(Compiler *compiler, const Node *node);

// strings.c

// A slice or an integer, as the suffix says.
Value tolk_string_value(Compiler *compiler, Position position, Text text, char suffix);

// Digits in base 2 or 16. After hexadecimal ones, `_` drops the last set bit and the zeros that
// follow it. NULL if the text is malformed or too long for a cell.
Value tolk_parse_slice(Compiler *compiler, Text digits, int base);
