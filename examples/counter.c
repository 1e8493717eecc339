// An agent that counts calls and allocations, and prints the totals when the VM ends:
//
//   facet --agent counter.so program.st
//   facet --agent counter.so=calls program.st     leaves allocations to run at full speed
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <facet/hooks.h>

typedef struct {
  size_t calls, objects, bytes;
} Counts;

static void count_call(FacetVm *vm, const FacetEvent *event, void *context) {
  Counts *counts = context;
  counts->calls++;
}

static void count_allocation(FacetVm *vm, const FacetEvent *event, void *context) {
  Counts *counts = context;
  counts->objects++;
  counts->bytes += event->bytes;
}

static void report(FacetVm *vm, const FacetEvent *event, void *context) {
  Counts *counts = context;
  fprintf(stderr, "%zu calls, %zu objects, %zu bytes\n", counts->calls, counts->objects,
          counts->bytes);
  free(counts);
}

int facet_agent_load(FacetVm *vm, const char *options) {
  bool calls_only = strcmp(options, "calls") == 0;
  if (*options && !calls_only)
    return 1;
  Counts *counts = calloc(1, sizeof(Counts));
  return !counts || facet_hook_register(vm, FACET_EVENT_VM_END, report, counts) ||
         facet_hook_register(vm, FACET_EVENT_METHOD_ENTER, count_call, counts) ||
         (!calls_only &&
          facet_hook_register(vm, FACET_EVENT_OBJECT_ALLOCATE, count_allocation, counts));
}
