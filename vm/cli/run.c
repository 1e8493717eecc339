// The commands that run Smalltalk. `facet test` and `facet bench` are classes of the kernel, which
// read their own options from `Smalltalk arguments`.
#include "cli/cli.h"

static FacetResult evaluate_expression(FacetVm *vm, const Invocation *invocation) {
  return facet_evaluate(vm, "-e", invocation->expression, true);
}

static FacetResult run_file(FacetVm *vm, const Invocation *invocation) {
  return facet_load(vm, invocation->arguments.items[0]);
}

int run_program(const Invocation *invocation) {
  if (invocation->expression)
    return host_run(invocation, 0, evaluate_expression);
  if (invocation->arguments.count > 0)
    return host_run(invocation, 1, run_file);
  return host_run(invocation, 0, repl_run);
}

static FacetResult run_test_command(FacetVm *vm, const Invocation *invocation) {
  return facet_evaluate(vm, "facet test", "TestCommand run", false);
}

int run_tests(const Invocation *invocation) {
  return host_run(invocation, 0, run_test_command);
}

static FacetResult run_bench_command(FacetVm *vm, const Invocation *invocation) {
  return facet_evaluate(vm, "facet bench", "BenchCommand run", false);
}

int run_benchmarks(const Invocation *invocation) {
  return host_run(invocation, 0, run_bench_command);
}
