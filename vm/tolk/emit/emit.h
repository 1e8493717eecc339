// From routines to bytecode. Once its steps are settled, each step of a routine is one instruction,
// so the listing can show what the compiler knows beside the VM's own text.
#pragma once

#include "tolk/routine.h"

// Drops the steps that have no effect, and marks each tuple that gains a second reference.
void tolk_settle_steps(Routine *routine, bool keep_liveness);

// Sets `code`, in the routine and in its blocks. `listing` may be NULL.
void tolk_emit(Routine *routine, Class *holder, Buffer *listing);

// Each instruction, with the slots that are live after it.
void tolk_append_listing(const Routine *routine, Buffer *listing);
