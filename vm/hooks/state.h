// What the files of the hooks axis share.
#pragma once

#include "runtime/vm.h"

#define EVENT_BIT(name) ((uint64_t)1 << FACET_EVENT_##name)

// Those that precede an instruction, and all nine.
#define INSTRUCTION_EVENTS (EVENT_BIT(POP_FRAMES_INTERRUPT) - 1)
#define DEBUGGING_EVENTS (EVENT_BIT(METHOD_ENTER) - 1)

_Static_assert(FACET_EVENT_COUNT <= 64, "a set of events is one word");

typedef struct {
  FacetCallback callback; // NULL if it was unregistered during a delivery
  void *context;
} Registration;

// A breakpoint has a place and a line, a field a class and a name, a static only a name.
typedef struct {
  enum { POINT_BREAK, POINT_FIELD, POINT_STATIC } kind;
  unsigned line;
  Value place, name; // Symbols, or NIL for any
} Point;

typedef struct {
  uint32_t process;
  size_t height; // how many frames are below it
  Code *code;
} WatchedFrame;

typedef struct {
  VECTOR(Point) points;
  VECTOR(WatchedFrame) frames;
  bool stepping;
  size_t pop_count;
  Value pop_value;
  const Instruction *reported; // by compiled code, which the interpreter is taking over from
  Buffer variable_name;
} Debugging;

typedef VECTOR(const char *) Names;

// During one collection.
typedef struct {
  Names classes, anonymous, packages;
} Unloaded;

typedef struct HookState {
  uint64_t reserved, disabled;
  VECTOR(Registration) registrations[FACET_EVENT_COUNT];
  const FacetEvent *current; // the one being delivered
  FacetEvent entry;          // kept, since filling in all of it at each call would be slow
  size_t hidden_frames;      // that the current event's callbacks must not see
  VECTOR(FacetEvent) queue;
  Arena texts; // of the queue's events
  Unloaded unloaded;
  Debugging debugging;
  Libraries agents;
  struct Trace *trace;
} HookState;

static inline unsigned running_process(const Vm *vm) {
  return vm->fibers.current ? vm->fibers.current->number : MAIN_FIBER;
}

// registry.c

// Reports "FUNCTION: MESSAGE" and answers -1.
int hooks_refuse(Vm *vm, const char *function, const char *format, ...) PRINTF_LIKE(3, 4);

// delivery.c

// Both do nothing unless the event is hooked. The first delivers those that wait, and then this.
void hooks_deliver(Vm *vm, const FacetEvent *event);
void hooks_defer(Vm *vm, const FacetEvent *event);
void hooks_update_polling(Vm *vm);

// runtime_events.c and unloading_events.c

void hooks_listen_to_runtime(Vm *vm);
void hooks_listen_to_unloading(Vm *vm);

// observation.c

// Each chooses the handlers of methods and blocks. The last two discard compiled code if any
// instruction's observation has changed.
void observe_new_code(Vm *vm, Code *code);
void observe_code(Vm *vm, Code *code);
void observe_all_code(Vm *vm);

// The name of the variable that the instruction reads or writes, if a watch covers it. Or NULL.
Value watched_variable(Vm *vm, const Code *code, const Instruction *instruction,
                       FacetEventKind *kind);

// debugging.c

// Delivers frame-pop and frame-popped if the frame at this depth is watched.
void debugging_frame_left(Vm *vm, size_t depth, size_t height, Value result, bool unwound);
void debugging_process_ended(Vm *vm, uint32_t process);

// stack.c

// Of the stack that the current callback sees.
bool stack_frame_at(Vm *vm, size_t depth, Frame *frame);

// trace.c

bool trace_start(Vm *vm);
void trace_destroy(Vm *vm);
