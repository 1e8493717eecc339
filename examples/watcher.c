// An agent that counts the reads and writes of an instance variable, and the calls of a method.
// It puts the JIT in full-speed-debug mode:
//
//   facet --agent 'watcher.so=Point.x,Object>>halt' program.st
#include <stdio.h>
#include <stdlib.h>

#include <facet/hooks.h>

static void count(FacetVm *vm, const FacetEvent *event, void *context) {
  size_t *counts = context;
  counts[event->kind]++;
}

static void report(FacetVm *vm, const FacetEvent *event, void *context) {
  size_t *counts = context;
  fprintf(stderr, "%zu reads, %zu writes, %zu calls\n", counts[FACET_EVENT_FIELD_GET],
          counts[FACET_EVENT_FIELD_PUT], counts[FACET_EVENT_BREAKPOINT]);
  free(counts);
}

int facet_agent_load(FacetVm *vm, const char *options) {
  char class_name[256], variable[256], method[256];
  if (sscanf(options, "%255[^.].%255[^,],%255s", class_name, variable, method) != 3)
    return 1;
  size_t *counts = calloc(FACET_EVENT_COUNT, sizeof(size_t));
  return !counts || facet_hook_register(vm, FACET_EVENT_VM_END, report, counts) ||
         facet_hook_register(vm, FACET_EVENT_FIELD_GET, count, counts) ||
         facet_hook_register(vm, FACET_EVENT_FIELD_PUT, count, counts) ||
         facet_hook_register(vm, FACET_EVENT_BREAKPOINT, count, counts) ||
         facet_watch_field(vm, class_name, variable, true) || facet_breakpoint(vm, method, 0, true);
}
