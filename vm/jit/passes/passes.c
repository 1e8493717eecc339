#include "jit/passes/passes.h"

#include "runtime/vm.h"

static const struct {
  const char *name;
  void (*run)(Graph *graph);
} passes[] = {
    // In the order of the PASS_ bits.
    {"inlining", NULL},
    {"raw-fields", NULL},
    {"masking", NULL},
    {"peeling", NULL},
    // In the order in which they run.
    {"simplify", simplify},
    {"escape", remove_allocations},
    {"simplify", simplify},
    {"hoist", hoist_invariants},
    {"simplify", simplify},
    {"floats", unbox_float_phis},
};

static PassSet passes_named(Text name) {
  PassSet named = 0;
  for (size_t i = 0; i < COUNT_OF(passes); i++)
    named |= (PassSet)text_is(name, passes[i].name) << i;
  return named;
}

static void report_unknown(Vm *vm, Text name) {
  Buffer known = {0};
  for (size_t i = 0; i < COUNT_OF(passes); i++)
    if (__builtin_ctz(passes_named((Text){passes[i].name, strlen(passes[i].name)})) == (int)i)
      buffer_printf(&known, "%s%s", i ? ", " : "", passes[i].name);
  vm_report(vm, "the JIT has no pass '%.*s'; it has %.*s\n", TEXT_ARGUMENTS(name),
            TEXT_ARGUMENTS(buffer_text(&known)));
  free(known.items);
}

bool passes_parse(Vm *vm, const char *names, PassSet *set) {
  for (const char *next = names; next && *next; next += *next == ',') {
    Text name = {next, strcspn(next, ",")};
    PassSet named = passes_named(name);
    if (!named) {
      report_unknown(vm, name);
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
    if (!passes[i].run || passes_off >> i & 1 ||
        (graph->is_for_debugging && passes[i].run == remove_allocations))
      continue;
    passes[i].run(graph);
    dump_graph(graph, passes[i].name);
  }
  remove_dead_code(graph);
  dump_graph(graph, "dead-code");
}
