// Collects classes. The kernel's classes, and those that a global of their own name holds, are
// roots. Any other lives only while something reaches it: a reference, an instance, a subclass, or
// one of its methods. Caches do not count, and are emptied before an index is used again.
#pragma once

#include "object/class.h"

// The steps of a global collection, in order.
void unloading_choose_candidates(Vm *vm);

// `instantiated` is a bit set of the class indexes of all that is marked so far. Answers whether
// it has found more to mark.
bool unloading_visit_reached(Vm *vm, Visitor *visitor, const uint64_t *instantiated);
void unloading_remove_unreached(Vm *vm);
void unloading_finish(Vm *vm);
