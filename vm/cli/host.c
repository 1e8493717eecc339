// The life of the command's VM: its streams, what it loads first, and its counters.
#include <inttypes.h>

#include "cli/cli.h"
#include "facet/native.h"

// Standard output is buffered, so it goes first if both streams end in one place.
static void write_stream(void *context, FacetStream stream, const char *bytes, size_t length) {
  if (stream == FACET_STDERR || length == 0)
    fflush(stdout);
  if (length > 0)
    fwrite(bytes, 1, length, stream == FACET_STDOUT ? stdout : stderr);
}

static void append_counter(void *json, const char *name, uint64_t count) {
  buffer_printf(json, "%s\"%s\": %" PRIu64, ((Buffer *)json)->count == 0 ? "{" : ", ", name, count);
}

static void print_stats(const FacetVm *vm) {
  Buffer json = {0};
  facet_each_counter(vm, append_counter, &json);
  buffer_printf(&json, "}\n");
  write_stream(NULL, FACET_STDERR, json.items, json.count);
  free(json.items);
}

static FacetResult load_each(FacetVm *vm, const Strings *paths,
                             FacetResult (*load)(FacetVm *, const char *)) {
  FacetResult result = FACET_OK;
  for (size_t i = 0; i < paths->count && result == FACET_OK; i++)
    result = load(vm, paths->items[i]);
  return result;
}

static int run_action(FacetVm *vm, const Invocation *invocation, Action action) {
  FacetResult result = load_each(vm, &invocation->natives, facet_load_natives);
  if (result == FACET_OK)
    result = load_each(vm, &invocation->loads, facet_load);
  if (result == FACET_OK)
    result = action(vm, invocation);
  if (result == FACET_EXITED)
    return facet_exit_status(vm);
  return result == FACET_OK ? STATUS_SUCCESS : STATUS_FAILURE;
}

int host_run(const Invocation *invocation, size_t skipped, Action action) {
  FacetOptions options = invocation->vm;
  options.write = write_stream;
  options.argument_count = invocation->arguments.count - skipped;
  options.arguments = options.argument_count ? invocation->arguments.items + skipped : NULL;
  options.agents = invocation->agents.items;
  options.agent_count = invocation->agents.count;
  if (!options.trace && (options.trace_file || options.trace_format))
    return usage_error("--trace-file and --trace-format need --trace");
  // Never freed: leaving that to the end of the process is much quicker for a large program.
  static FacetVm *volatile vm;
  vm = facet_new(&options);
  if (!vm)
    return STATUS_USAGE;
  int status = run_action(vm, invocation, action);
  if (facet_finish(vm) != FACET_OK && status == STATUS_SUCCESS)
    status = STATUS_FAILURE;
  if (invocation->stats)
    print_stats(vm);
  return status;
}
