#include "recorder.h"

#include <stdio.h>

static Buffer lines, taken;
static FacetJitMode jit_mode;

void record_text(const char *format, ...) {
  char text[256];
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(text, sizeof text, format, arguments);
  va_end(arguments);
  buffer_printf(&lines, "%s", text);
}

static void record_value(FacetVm *vm, const char *before, FacetValue value) {
  if (value)
    record_text("%s%s", before, facet_describe(vm, value));
}

void record_event(FacetVm *vm, const FacetEvent *event, void *context) {
  if (event->process)
    record_text("%u ", event->process);
  record_text("%s", facet_event_name(event->kind));
  record_value(vm, " ", event->method);
  record_value(vm, " ", event->object);
  if (event->name)
    record_text(" %s", event->name);
  for (size_t i = 0; event->names && i < event->count; i++)
    record_text(" %s", event->names[i]);
  record_value(vm, " = ", event->value);
  record_text("%s\n", event->unwound ? " unwound" : "");

  // Every callback may do this.
  FacetFrame frames[4];
  for (size_t depth = facet_stack(vm, frames, COUNT_OF(frames)); depth-- > 0;)
    for (size_t i = 0; i < frames[depth].variable_count; i++)
      facet_describe(vm, facet_frame_variable(vm, depth, i));
}

void record(FacetEventKind first, FacetEventKind last) {
  for (FacetEventKind kind = first; kind <= last; kind++)
    assert_int_equal(facet_hook_reopen(fixture.vm, kind)
                         ?: facet_hook_register(fixture.vm, kind, record_event, NULL),
                     0);
}

const char *take_events(const char *part) {
  VECTOR_PUSH(lines, '\0');
  taken.count = lines.count = 0;
  for (char *rest = lines.items, *line; (line = strsep(&rest, "\n"));)
    if (*line && strstr(line, part))
      buffer_printf(&taken, "%s\n", line);
  VECTOR_PUSH(taken, '\0');
  return taken.items;
}

int recorder_set_up(void **state) {
  lines.count = 0;
  fixture_restart((FacetOptions){.jit = jit_mode, .jit_threshold = 2});
  return 0;
}

bool is_compiling(void) {
  return jit_mode != FACET_JIT_OFF;
}

int run_in_both_tiers(const struct CMUnitTest *tests, size_t count) {
  const FacetJitMode modes[] = {FACET_JIT_OFF, FACET_JIT_AUTO, FACET_JIT_ALWAYS};
  int failures = 0;
  for (size_t i = 0; i < (FACET_JIT ? COUNT_OF(modes) : 1); i++) {
    jit_mode = modes[i];
    failures += _cmocka_run_group_tests("hooks", tests, count, NULL, NULL);
  }
  return failures != 0;
}
