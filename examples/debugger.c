// A small debugger as an agent. Its options are commands, separated by commas. At each stop it
// reads more from standard input; once that ends, it reports stops and goes on.
//
//   facet --agent 'debugger.so=break program.st:12,watch Point.x' program.st
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <facet/hooks.h>

typedef struct {
  // Stepping stops on another line or in another frame, but not deeper than `deepest`.
  unsigned line, process;
  size_t depth, deepest;
} Debugger;

typedef enum { STAY, GO_ON, FAILED } Outcome;

static void print_frame(FacetVm *vm, const FacetFrame *frame) {
  fprintf(stderr, "%s ", facet_describe(vm, frame->method));
  fprintf(stderr, "at %s:%u\n", facet_to_string(vm, frame->file, NULL), frame->line);
}

static Outcome set_breakpoint(FacetVm *vm, Debugger *debugger, char *place) {
  char *colon = strrchr(place, ':');
  unsigned line = colon ? (unsigned)strtoul(colon + 1, NULL, 10) : 0;
  if (line > 0)
    *colon = '\0';
  return facet_breakpoint(vm, place, line, true) == 0 ? STAY : FAILED;
}

static Outcome watch(FacetVm *vm, Debugger *debugger, char *name) {
  char *dot = strchr(name, '.');
  if (dot)
    *dot = '\0';
  int status =
      dot ? facet_watch_field(vm, name, dot + 1, true) : facet_watch_static(vm, name, true);
  return status == 0 ? STAY : FAILED;
}

static Outcome print_stack(FacetVm *vm, Debugger *debugger, char *ignored) {
  enum { MOST_FRAMES = 20 };
  FacetFrame frames[MOST_FRAMES];
  for (size_t i = 0, count = facet_stack(vm, frames, MOST_FRAMES); i < count; i++)
    print_frame(vm, &frames[i]);
  return STAY;
}

static Outcome print_variable(FacetVm *vm, Debugger *debugger, char *number) {
  FacetValue value = facet_frame_variable(vm, 0, strtoul(number, NULL, 10));
  fprintf(stderr, "%s\n", value ? facet_describe(vm, value) : "there is no such variable");
  return STAY;
}

static Outcome step_until(FacetVm *vm, Debugger *debugger, size_t deepest) {
  debugger->deepest = deepest;
  facet_single_step(vm, true);
  return GO_ON;
}

static Outcome step_into(FacetVm *vm, Debugger *debugger, char *ignored) {
  return step_until(vm, debugger, SIZE_MAX);
}

static Outcome step_over(FacetVm *vm, Debugger *debugger, char *ignored) {
  return step_until(vm, debugger, debugger->depth);
}

static Outcome finish(FacetVm *vm, Debugger *debugger, char *ignored) {
  return facet_watch_frame(vm, 0) == 0 ? GO_ON : FAILED;
}

static Outcome force_return(FacetVm *vm, Debugger *debugger, char *number) {
  return facet_pop_frames(vm, 1, facet_integer(vm, strtoll(number, NULL, 10))) == 0 ? GO_ON
                                                                                    : FAILED;
}

static Outcome go_on(FacetVm *vm, Debugger *debugger, char *ignored) {
  return GO_ON;
}

static const struct {
  const char *name, *help;
  Outcome (*run)(FacetVm *vm, Debugger *debugger, char *argument);
} commands[] = {
    {"break", "FILE:LINE or CLASS>>SELECTOR", set_breakpoint},
    {"watch", "CLASS.VARIABLE or GLOBAL: stop before it is assigned", watch},
    {"where", "prints the stack", print_stack},
    {"print", "N: an argument or temporary, from 0", print_variable},
    {"step", "to the next line, into sends", step_into},
    {"next", "to the next line, over sends", step_over},
    {"finish", "runs until this frame has returned", finish},
    {"return", "INTEGER: drops this frame at once", force_return},
    {"continue", "runs to the next stop", go_on},
};

static Outcome run_command(FacetVm *vm, Debugger *debugger, char *line) {
  char *argument = line + strcspn(line, " ");
  if (*argument)
    *argument++ = '\0';
  for (size_t i = 0; i < sizeof commands / sizeof *commands; i++)
    if (strcmp(line, commands[i].name) == 0)
      return commands[i].run(vm, debugger, argument);
  for (size_t i = 0; i < sizeof commands / sizeof *commands; i++)
    fprintf(stderr, "%-9s %s\n", commands[i].name, commands[i].help);
  return FAILED;
}

static void stop(FacetVm *vm, const FacetEvent *event, Debugger *debugger) {
  FacetFrame frame;
  facet_stack(vm, &frame, 1);
  fflush(stdout);
  fprintf(stderr, "%s in ", facet_event_name(event->kind));
  print_frame(vm, &frame);
  if (event->name)
    fprintf(stderr, "%s := %s\n", event->name, facet_describe(vm, event->value));
  *debugger =
      (Debugger){.line = frame.line, .process = event->process, .depth = facet_stack_depth(vm)};
  facet_single_step(vm, false);
  char line[512];
  while (fgets(line, sizeof line, stdin)) {
    line[strcspn(line, "\r\n")] = '\0';
    if (run_command(vm, debugger, line) == GO_ON)
      break;
  }
}

static void on_point(FacetVm *vm, const FacetEvent *event, void *context) {
  stop(vm, event, context);
}

static void on_step(FacetVm *vm, const FacetEvent *event, void *context) {
  Debugger *debugger = context;
  FacetFrame frame;
  facet_stack(vm, &frame, 1);
  size_t depth = facet_stack_depth(vm);
  if (event->process == debugger->process && depth <= debugger->deepest &&
      (depth != debugger->depth || frame.line != debugger->line))
    stop(vm, event, debugger);
}

static void on_frame_popped(FacetVm *vm, const FacetEvent *event, void *context) {
  fprintf(stderr, "returned %s\n", facet_describe(vm, event->value));
  *(Debugger *)context = (Debugger){.process = event->process};
  step_until(vm, context, facet_stack_depth(vm));
}

static void on_end(FacetVm *vm, const FacetEvent *event, void *context) {
  free(context);
}

int facet_agent_load(FacetVm *vm, const char *options) {
  Debugger *debugger = calloc(1, sizeof(Debugger));
  char *copy = strdup(options);
  bool failed = !debugger || !copy ||
                facet_hook_register(vm, FACET_EVENT_VM_END, on_end, debugger) ||
                facet_hook_register(vm, FACET_EVENT_BREAKPOINT, on_point, debugger) ||
                facet_hook_register(vm, FACET_EVENT_FIELD_PUT, on_point, debugger) ||
                facet_hook_register(vm, FACET_EVENT_STATIC_PUT, on_point, debugger) ||
                facet_hook_register(vm, FACET_EVENT_SINGLE_STEP, on_step, debugger) ||
                facet_hook_register(vm, FACET_EVENT_FRAME_POPPED, on_frame_popped, debugger);
  for (char *rest = *options ? copy : NULL; rest && !failed;)
    failed = run_command(vm, debugger, strsep(&rest, ",")) == FAILED;
  free(copy);
  return failed;
}
