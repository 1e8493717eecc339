// The life of a VM's hooks, and the agents that start with it.
#include <dlfcn.h>

#include "hooks/state.h"

// `agent` is LIB.so or LIB.so=OPTIONS.
static bool start_agent(Vm *vm, const char *agent) {
  size_t length = strcspn(agent, "=");
  char *path = checked(strndup(agent, length));
  void *library = libraries_open(vm, &vm->hooks.state->agents, path);
  __typeof__(facet_agent_load) *load = library ? dlsym(library, "facet_agent_load") : NULL;
  int status = load ? load(vm, agent + length + (agent[length] != '\0')) : -1;
  if (library && !load)
    vm_report(vm, "%s: this is not an agent: it has no facet_agent_load\n", path);
  else if (load && status != 0)
    vm_report(vm, "%s: the agent did not start: it answered %d\n", path, status);
  free(path);
  return status == 0;
}

void hooks_init(Vm *vm) {
  vm->hooks.state = allocate_zeroed(1, sizeof(HookState));
  vm->hooks.state->entry.kind = FACET_EVENT_METHOD_ENTER;
  hooks_listen_to_runtime(vm);
  hooks_listen_to_unloading(vm);
}

bool hooks_start_tools(Vm *vm) {
  bool started = !vm->options.trace || trace_start(vm);
  for (size_t i = 0; started && i < vm->options.agent_count; i++)
    started = start_agent(vm, vm->options.agents[i]);
  return started;
}

void hooks_visit(Vm *vm, Visitor *visitor) {
  HookState *state = vm->hooks.state;
  visit(visitor, &state->debugging.pop_value);
  if (!visitor->wants_all)
    return;
  VECTOR_EACH (point, state->debugging.points) {
    visit(visitor, &point->place);
    visit(visitor, &point->name);
  }
  VECTOR_EACH (watch, state->debugging.frames)
    visit(visitor, &(Value){code_value(watch->code)});
  VECTOR_EACH (event, state->queue) {
    visit(visitor, &event->method);
    visit(visitor, &event->object);
  }
}

void hooks_destroy(Vm *vm) {
  HookState *state = vm->hooks.state;
  trace_destroy(vm);
  for (size_t kind = 0; kind < FACET_EVENT_COUNT; kind++)
    free(state->registrations[kind].items);
  free(state->queue.items);
  free(state->debugging.points.items);
  free(state->debugging.frames.items);
  free(state->debugging.variable_name.items);
  arena_free(&state->texts);
  libraries_close(&state->agents);
  free(state);
}
