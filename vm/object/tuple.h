// Tolk's tuples. One is an Array of its size, its mark, its items, and room for more. A tuple is a
// value, so only one that is not marked as shared may change in place. The compiler marks a tuple
// wherever a second reference to it arises, and the mark stays for good.
#pragma once

#include "object/object.h"

enum { TUPLE_SIZE, TUPLE_SHARED, TUPLE_ITEMS, MAX_TUPLE_ITEMS = 255 };

// The two values of TUPLE_SHARED.
#define TUPLE_IS_UNIQUE NIL
#define TUPLE_IS_SHARED TRUE_VALUE
