// What a run records of the machine and its tools. It holds no host or user name.
#pragma once

#include "support/support.h"

// "kind" names the processor and its count: figures of different kinds are never mixed.
json_t *machine_record(void);

// "tools" has the versions of the compilers and the linker, and "packages" those of Debian's
// development packages. The result is shared.
json_t *toolchain_record(void);

// The value of the first line "key: value" in a file of /proc; NULL if there is none.
char *system_value(const char *path, const char *key);
