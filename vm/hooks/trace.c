// --trace: a callback that writes events as JSON Lines, or in Chrome's trace event format. JSON
// Lines have no times, so two runs can be compared with diff.
#include <errno.h>
#include <stdio.h>

#include "hooks/state.h"

typedef struct Trace {
  FILE *file; // NULL for the host's FACET_STDERR
  uint64_t events;
  uint64_t started;
  bool has_written;
  Buffer line;
} Trace;

// Chrome shows these pairs as spans.
static const struct {
  FacetEventKind begin, end;
  const char *name; // NULL for the method's
} spans[] = {
    {FACET_EVENT_METHOD_ENTER, FACET_EVENT_METHOD_RETURN, NULL},
    {FACET_EVENT_GC_CYCLE_START, FACET_EVENT_GC_CYCLE_END, "gc-cycle"},
    {FACET_EVENT_LOCAL_GC_START, FACET_EVENT_LOCAL_GC_END, "local-gc"},
    {FACET_EVENT_GLOBAL_GC_START, FACET_EVENT_GLOBAL_GC_END, "global-gc"},
};

static void append(Buffer *line, const char *text) {
  buffer_append(line, text, strlen(text));
}

static void append_string(Buffer *line, const char *text) {
  VECTOR_PUSH(*line, '"');
  for (; *text; text++) {
    if ((uint8_t)*text < ' ' || *text == '"' || *text == '\\')
      buffer_printf(line, "\\u%04x", *text);
    else
      VECTOR_PUSH(*line, *text);
  }
  VECTOR_PUSH(*line, '"');
}

static void append_member(Buffer *line, const char *key, const char *text) {
  if (!text)
    return;
  append(line, ", ");
  append_string(line, key);
  append(line, ": ");
  append_string(line, text);
}

static void append_value(Vm *vm, Buffer *line, const char *key, Value value) {
  append_member(line, key, value ? facet_describe(vm, value) : NULL);
}

static void append_event(Vm *vm, Buffer *line, const FacetEvent *event) {
  buffer_printf(line, "{\"event\": \"%s\", \"process\": %u", facet_event_name(event->kind),
                event->process);
  append_value(vm, line, "method", event->method);
  append_value(vm, line, "object", event->object);
  append_member(line, "name", event->name);
  append_value(vm, line, "value", event->value);
  for (size_t i = 0; event->names && i < event->count; i++) {
    append(line, i == 0 ? ", \"names\": [" : ", ");
    append_string(line, event->names[i]);
  }
  append(line, event->names ? "]" : "");
  if (event->count)
    buffer_printf(line, ", \"count\": %zu", event->count);
  if (event->bytes)
    buffer_printf(line, ", \"bytes\": %zu", event->bytes);
  append(line, event->unwound ? ", \"unwound\": true" : "");
  FacetFrame frame;
  if (INSTRUCTION_EVENTS >> event->kind & 1 && facet_stack(vm, &frame, 1))
    buffer_printf(line, ", \"line\": %u, \"column\": %u", frame.line, frame.column);
  append(line, "}");
}

static void append_chrome_event(Vm *vm, Trace *trace, const FacetEvent *event) {
  const char *name = facet_event_name(event->kind);
  char phase = 'i';
  for (size_t i = 0; i < COUNT_OF(spans); i++) {
    bool has_both = (trace->events >> spans[i].begin & trace->events >> spans[i].end) & 1;
    if (has_both && (event->kind == spans[i].begin || event->kind == spans[i].end)) {
      phase = event->kind == spans[i].begin ? 'B' : 'E';
      name = spans[i].name ?: facet_describe(vm, event->method);
    }
  }
  unsigned long long time = clock_nanoseconds(CLOCK_MONOTONIC) - trace->started;
  buffer_printf(&trace->line, "%s{\"ph\": \"%c\", \"ts\": %llu.%03llu, \"pid\": 1, \"tid\": %u",
                trace->has_written ? ",\n" : "", phase, time / 1000, time % 1000,
                event->process + 1);
  append_member(&trace->line, "name", name);
  append(&trace->line, ", \"args\": ");
  append_event(vm, &trace->line, event);
  append(&trace->line, "}");
}

static void write_out(Vm *vm, Trace *trace, Text text) {
  if (trace->file)
    fwrite(text.bytes, 1, text.length, trace->file);
  else
    vm_write(vm, FACET_STDERR, text);
}

static bool is_chrome(const Vm *vm) {
  return vm->options.trace_format == FACET_TRACE_CHROME;
}

static void write_event(FacetVm *vm, const FacetEvent *event, void *context) {
  Trace *trace = context;
  trace->line.count = 0;
  if (is_chrome(vm)) {
    append_chrome_event(vm, trace, event);
  } else {
    append_event(vm, &trace->line, event);
    append(&trace->line, "\n");
  }
  trace->has_written = true;
  write_out(vm, trace, buffer_text(&trace->line));
}

// A child of fork must not write again what its parent has buffered.
static void on_checkpoint(Vm *vm, EventKind kind, Value subject) {
  if (vm->hooks.state->trace->file)
    fflush(vm->hooks.state->trace->file);
}

static void on_end(Vm *vm, EventKind kind, Value subject) {
  Trace *trace = vm->hooks.state->trace;
  if (is_chrome(vm))
    write_out(vm, trace, text_of("\n]\n"));
  if (trace->file && (fflush(trace->file) != 0 || ferror(trace->file))) {
    vm_report(vm, "%s: cannot write the trace: %s\n", vm->options.trace_file, strerror(errno));
    vm->lost_output = true;
  }
}

static uint64_t events_named(Text name) {
  uint64_t events = 0;
  for (FacetEventKind kind = 0; kind < FACET_EVENT_COUNT; kind++)
    if (text_is(name, "all") || text_is(name, facet_event_name(kind)))
      events |= (uint64_t)1 << kind;
  return events;
}

static void report_unknown(Vm *vm, Text name) {
  Buffer known = {0};
  for (FacetEventKind kind = 0; kind < FACET_EVENT_COUNT; kind++)
    buffer_printf(&known, ", %s", facet_event_name(kind));
  vm_report(vm, "there is no event '%.*s' to trace; the choices are all%.*s\n",
            TEXT_ARGUMENTS(name), TEXT_ARGUMENTS(buffer_text(&known)));
  free(known.items);
}

// Zero after reporting an unknown name.
static uint64_t parse_events(Vm *vm, const char *list) {
  for (uint64_t events = 0;; list++) {
    list += strspn(list, " ");
    Text name = {list, strcspn(list, ",")};
    if (!events_named(name)) {
      report_unknown(vm, name);
      return 0;
    }
    events |= events_named(name);
    list += name.length;
    if (!*list)
      return events;
  }
}

// The debugging events occur only where they are asked for, so a trace asks everywhere.
static void observe_everything(Vm *vm, uint64_t events) {
  if (events & (EVENT_BIT(FIELD_GET) | EVENT_BIT(FIELD_PUT)))
    facet_watch_field(vm, NULL, NULL, true);
  if (events & (EVENT_BIT(STATIC_GET) | EVENT_BIT(STATIC_PUT)))
    facet_watch_static(vm, NULL, true);
  if (events & EVENT_BIT(SINGLE_STEP))
    facet_single_step(vm, true);
}

bool trace_start(Vm *vm) {
  Trace *trace = vm->hooks.state->trace = allocate_zeroed(1, sizeof(Trace));
  trace->events = parse_events(vm, vm->options.trace);
  if (!trace->events)
    return false;
  if (vm->options.trace_file && !(trace->file = fopen(vm->options.trace_file, "we"))) {
    vm_report(vm, "%s: cannot write the trace: %s\n", vm->options.trace_file, strerror(errno));
    return false;
  }
  trace->started = clock_nanoseconds(CLOCK_MONOTONIC);
  if (is_chrome(vm))
    write_out(vm, trace, text_of("[\n"));
  for (FacetEventKind kind = 0; kind < FACET_EVENT_COUNT; kind++)
    if (trace->events >> kind & 1)
      facet_hook_register(vm, kind, write_event, trace);
  observe_everything(vm, trace->events);
  events_listen(&vm->events, EVENT_CHECKPOINT, on_checkpoint);
  events_listen(&vm->events, EVENT_VM_END, on_end);
  return true;
}

void trace_destroy(Vm *vm) {
  Trace *trace = vm->hooks.state->trace;
  if (!trace)
    return;
  if (trace->file)
    fclose(trace->file);
  free(trace->line.items);
  free(trace);
}
