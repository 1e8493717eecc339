// The facet command. options.c turns the command line into an Invocation, a row of the table in
// main.c acts on it, and host.c gives that row a VM that is wired to the terminal.
#pragma once

#include <stdio.h>

#include "facet/facet.h"
#include "support/vector.h"

enum { STATUS_SUCCESS = 0, STATUS_FAILURE = 1, STATUS_USAGE = 2 };

typedef VECTOR(const char *) Strings;
typedef struct Command Command;

typedef struct {
  const Command *command;
  // What the shared options left over: FILE and its ARGs, or a subcommand's own options and
  // operands in their order, with any "--".
  Strings arguments;
  FacetOptions vm;
  Strings agents, natives, loads;
  const char *expression;
  bool stats, features, help, version;
} Invocation;

struct Command {
  const char *name;     // NULL for the command without a name
  const char *synopsis; // what follows "facet NAME"
  const char *summary;
  const char *own_options;                  // lines for --help, or NULL
  int (*run)(const Invocation *invocation); // answers the exit status
};

// NULL if there is none of this name.
const Command *command_named(const char *name);

// False after a usage error.
bool options_parse(Invocation *invocation, char **words);
void options_print_help(void);

// Reports "facet: MESSAGE" and answers STATUS_USAGE.
int usage_error(const char *format, ...) PRINTF_LIKE(1, 2);

// Whether this variant has an axis of variants/axes.cmake. If not, it reports that `what` needs it.
bool feature_require(const char *feature, const char *what);
void features_print(void);

// Makes a VM as the options say, loads every --load path, runs the action and prints --stats.
// `Smalltalk arguments` leaves out the first `skipped` arguments. Answers the exit status.
typedef FacetResult (*Action)(FacetVm *vm, const Invocation *invocation);
int host_run(const Invocation *invocation, size_t skipped, Action action);

// The commands that run Smalltalk.
int run_program(const Invocation *invocation);
int run_tests(const Invocation *invocation);
int run_benchmarks(const Invocation *invocation);

int run_tolk(const Invocation *invocation);
int run_asml(const Invocation *invocation);

FacetResult repl_run(FacetVm *vm, const Invocation *invocation);
