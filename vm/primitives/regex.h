// Regular expressions, by PCRE2, whose 32-bit library reads WideStrings as they are. A VM keeps
// the last few compiled patterns, so a matcher on the heap holds no C memory.
#pragma once

#include "object/value.h"

void regexes_destroy(Vm *vm);
