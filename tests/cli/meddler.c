// An agent that does, in the callbacks of all events, everything that a callback may do short of
// changing the program's values. So the program's output must stay the same. Its option is a seed.
#include <stdlib.h>

#include <facet/hooks.h>

enum { EVENTS_PER_CHANGE = 150, MOST_EVENTS = 20000, FRAMES_READ = 4 };

static unsigned seed;
static size_t events;
static bool is_registered[FACET_EVENT_COUNT], is_watching, is_stepping;

static unsigned below(unsigned limit) {
  return (unsigned)rand_r(&seed) % limit;
}

static void require(bool holds) {
  if (!holds)
    abort();
}

static void inspect(FacetVm *vm, const FacetEvent *event) {
  const FacetValue payload[] = {event->object ?: facet_nil(), event->value ?: facet_nil(),
                                facet_string(vm, "seen", 4), facet_float(vm, 1e300)};
  facet_array(vm, payload, sizeof payload / sizeof *payload);
  FacetFrame frames[FRAMES_READ];
  for (size_t depth = facet_stack(vm, frames, FRAMES_READ); depth-- > 0;) {
    facet_describe(vm, frames[depth].receiver);
    for (size_t i = 0; i < frames[depth].variable_count; i++)
      facet_describe(vm, facet_frame_variable(vm, depth, i));
  }
}

static void meddle(FacetVm *vm, const FacetEvent *event, void *context);

static void set_registered(FacetVm *vm, FacetEventKind kind, bool on) {
  if (on && !is_registered[kind])
    require(facet_hook_reopen(vm, kind) == 0 && facet_hook_register(vm, kind, meddle, NULL) == 0);
  else if (!on && is_registered[kind])
    require(facet_hook_unregister(vm, kind, meddle, NULL) == 0);
  is_registered[kind] = on;
}

static void change_something(FacetVm *vm, const FacetEvent *event) {
  // The events up to the exceptions are those that compiled code can leave out.
  set_registered(vm, below(FACET_EVENT_EXCEPTION_CATCH + 1), below(3) == 0);
  if (below(4) == 0)
    require(facet_single_step(vm, is_stepping = !is_stepping) == 0);
  if (below(4) == 0)
    require(facet_watch_field(vm, NULL, NULL, is_watching = !is_watching) == 0);
  if (event->kind <= FACET_EVENT_STATIC_PUT)
    require(facet_watch_frame(vm, 0) == 0);
}

static void meddle(FacetVm *vm, const FacetEvent *event, void *context) {
  inspect(vm, event);
  if (++events > MOST_EVENTS)
    set_registered(vm, event->kind, false);
  else if (below(event->kind <= FACET_EVENT_OBJECT_ALLOCATE ? EVENTS_PER_CHANGE : 4) == 0)
    change_something(vm, event);
}

int facet_agent_load(FacetVm *vm, const char *options) {
  seed = (unsigned)strtoul(options, NULL, 10);
  for (FacetEventKind kind = FACET_EVENT_EXCEPTION_THROW; kind < FACET_EVENT_COUNT; kind++)
    set_registered(vm, kind, true);
  return 0;
}
