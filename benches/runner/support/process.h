// Runs other programs, one at a time, and leaves no process of theirs behind.
#pragma once

#include "support/support.h"

// A descriptor that every program may write to, for results that must not mix with its output.
#define SIDE_DESCRIPTOR "3"

typedef struct {
  const Strings *arguments;
  char **environment; // NULL for that of facet-bench
  const char *folder; // NULL for the current one
  double timeout;     // in seconds; 0 for none
} Command;

typedef struct {
  char *problem; // such as "exited with status 1"; NULL on success
  char *output, *errors, *side;
  double seconds, peak_bytes;
} Outcome;

// Call this first, while the process is small.
void process_start_keeper(void);

Outcome *process_run(const Command *command);
void outcome_free(Outcome *outcome);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Outcome, outcome_free)

// The last lines of both streams.
char *outcome_excerpt(const Outcome *outcome);

// Both free `arguments` and give the output less its last newline. If the program fails, the first
// gives NULL and the second ends facet-bench.
char *process_ask(const char *folder, Strings *arguments);
char *process_require(const char *folder, Strings *arguments);

// Ends facet-bench unless the program is installed.
void require_program(const char *program, const char *debian_package);
