// One run of a program by a facet command, in a process of its own, so that a crash is an outcome
// like any other and no run depends on an earlier one.
#pragma once

#include "program.h"

// A facet command and its options.
typedef struct {
  const char *words[16]; // up to a NULL
} Mode;

typedef struct {
  int status;    // as from waitpid
  Buffer output; // standard output, then standard error
} Outcome;

// The first picks the plainest way for the command to run. The second picks any other.
Mode mode_plain(const char *facet);
Mode mode_random(const char *facet, uint64_t *random);

void mode_append(const Mode *mode, Buffer *buffer);

// The process gets SIGPROF after so much CPU time. The caller frees the output.
Outcome trial_run(const Mode *mode, const char *library, const Phrase *program,
                  unsigned milliseconds);
