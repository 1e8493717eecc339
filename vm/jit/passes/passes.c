#include "jit/passes/passes.h"

#include "runtime/vm.h"

static const struct {
  const char *name;
  void (*run)(Graph *graph);
} passes[] = {
    {"simplify", simplify},      {"escape", remove_allocations}, {"simplify", simplify},
    {"hoist", hoist_invariants}, {"simplify", simplify},         {"floats", unbox_float_phis},
};

bool passes_parse(Vm *vm, const char *names, PassSet *set) {
  for (const char *next = names; next && *next; next += *next == ',') {
    Text name = {next, strcspn(next, ",")};
    PassSet named = text_is(name, "inlining") ? PASS_INLINING : 0;
    for (size_t i = 0; i < COUNT_OF(passes); i++)
      named |= (PassSet)text_is(name, passes[i].name) << i;
    if (!named) {
      vm_report(vm,
                "the JIT has no pass '%.*s'; it has inlining, simplify, escape, hoist and floats\n",
                TEXT_ARGUMENTS(name));
      return false;
    }
    *set |= named;
    next += name.length;
  }
  return true;
}

void dump_graph(const Graph *graph, const char *stage) {
  if (!graph->vm->options.jit_dump)
    return;
  Buffer listing = {0};
  buffer_printf(&listing, "-- after %s\n", stage);
  graph_append_listing(graph, &listing);
  vm_write(graph->vm, FACET_STDERR, buffer_text(&listing));
  free(listing.items);
}

void run_passes(Graph *graph, PassSet passes_off) {
  for (size_t i = 0; i < COUNT_OF(passes); i++) {
    if (passes_off >> i & 1 || (graph->is_for_debugging && passes[i].run == remove_allocations))
      continue;
    passes[i].run(graph);
    dump_graph(graph, passes[i].name);
  }
  remove_dead_code(graph);
  dump_graph(graph, "dead-code");
}
