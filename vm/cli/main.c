// The table of commands, and the way from the command line to one of them.
#include <errno.h>

#include "cli/cli.h"

static const Command commands[] = {
    {NULL, "[OPTION...] [FILE.st | -e EXPRESSION] [ARG...]",
     "Run a file or print an expression's value. With neither, read, evaluate and print.", NULL,
     run_program},
    {"test", "[OPTION...] [PATTERN...]",
     "Run the SUnit test classes whose names match, or all that were loaded.",
     "  --junit FILE              also write the results as JUnit XML\n"
     "  --verbose                 name every test, not only those that fail\n",
     run_tests},
    {"bench", "[OPTION...] [PATTERN...]",
     "Run the benchmarks whose names match, or all that were loaded, and print ReBench log lines.",
     "  --samples N               log lines for each benchmark (default 10)\n"
     "  --time MILLISECONDS       run each benchmark so long, whatever it asks for\n"
     "  --iterations N            make each sample N evaluations: fixed work instead of fixed "
     "time\n"
     "  --list                    print the names only\n",
     run_benchmarks},
    {"tolk", "FILE [OPTION...] [-- VALUE...]",
     "Call a function of a Tolk program. A value is an integer, null, or a slice such as x{CAFE}.",
     "  --call NAME|ID            the function, by name or method id (default main)\n"
     "  --listing                 print the bytecode and its live slots instead\n"
     "  --samples N               call it N times, and print a ReBench log line for each\n",
     run_tolk},
    {"asml", "FILE [OPTION...]", "Compile an ASML program and run it, or write it as GNU assembly.",
     "  --emit x86-64|aarch64|arm32\n"
     "                            write assembly for this CPU instead of running\n"
     "  --allocator basic|linear  the register allocator (default linear)\n"
     "  --listing                 write the program after register allocation instead\n"
     "  -o FILE                   write to this file, not to standard output\n"
     "Of the options below only --max-heap applies: 256M by default, and at most 1G.\n",
     run_asml},
};

const Command *command_named(const char *name) {
  for (size_t i = 0; i < COUNT_OF(commands); i++)
    if (commands[i].name && strcmp(commands[i].name, name) == 0)
      return &commands[i];
  return NULL;
}

static void print_usage(const Command *command) {
  if (command->name)
    printf("facet %s %s\n", command->name, command->synopsis);
  else
    printf("facet %s\n", command->synopsis);
  printf("    %s\n", command->summary);
}

static void print_help(const Command *command) {
  for (size_t i = 0; i < COUNT_OF(commands); i++)
    if (!command->name || command == &commands[i])
      print_usage(&commands[i]);
  if (command->own_options)
    printf("\nOptions of facet %s:\n%s", command->name, command->own_options);
  printf("\nOptions:\n");
  options_print_help();
  printf("\nExit status: 0 success; 1 compile error, unhandled error or failed test; 2 wrong "
         "usage.\n");
}

static int act_on(const Invocation *invocation) {
  if (invocation->help)
    print_help(invocation->command);
  else if (invocation->version)
    printf("facet %s\n", FACET_VERSION);
  else if (invocation->features)
    features_print();
  else
    return invocation->command->run(invocation);
  return STATUS_SUCCESS;
}

int main(int count, char **words) {
  Invocation invocation = {.command = &commands[0]};
  int status = options_parse(&invocation, words + 1) ? act_on(&invocation) : STATUS_USAGE;
  free(invocation.arguments.items);
  free(invocation.agents.items);
  free(invocation.natives.items);
  free(invocation.loads.items);
  if (fflush(stdout) == 0 && !ferror(stdout))
    return status;
  fprintf(stderr, "facet: cannot write to standard output: %s\n", strerror(errno));
  return status == STATUS_SUCCESS ? STATUS_FAILURE : status;
}
