// Shared libraries that extend a VM: native methods and agents. They call the VM through the
// facet_ functions, which the executable must export.
#pragma once

#include "object/value.h"
#include "support/vector.h"

typedef VECTOR(void *) Libraries;

// Adds the library at a path to the list, and answers its handle. NULL after reporting why not.
void *libraries_open(Vm *vm, Libraries *libraries, const char *path);
void libraries_close(Libraries *libraries);
