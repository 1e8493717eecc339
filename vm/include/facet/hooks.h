// Hooks: callbacks for the VM's events, in the variants that have them. This is the one header that
// an agent needs. docs/hooks.md has each event's payload, and what its callback may do.
//
// An event is available, reserved, hooked or disabled. The JIT leaves out an event's code only
// after it has disabled the event, and registering for a disabled event is refused. So register or
// reserve before the program gets hot, or reopen the event.
#pragma once

#include "facet/native.h"

// The first nine put the JIT in full-speed-debug mode.
#define FACET_EVENTS(X)                                                                            \
  X(BREAKPOINT, "breakpoint")                                                                      \
  X(SINGLE_STEP, "single-step")                                                                    \
  X(FIELD_GET, "field-get")                                                                        \
  X(FIELD_PUT, "field-put")                                                                        \
  X(STATIC_GET, "static-get")                                                                      \
  X(STATIC_PUT, "static-put")                                                                      \
  X(POP_FRAMES_INTERRUPT, "pop-frames-interrupt")                                                  \
  X(FRAME_POP, "frame-pop")                                                                        \
  X(FRAME_POPPED, "frame-popped")                                                                  \
  X(METHOD_ENTER, "method-enter")                                                                  \
  X(METHOD_RETURN, "method-return")                                                                \
  X(OBJECT_ALLOCATE, "object-allocate")                                                            \
  X(EXCEPTION_THROW, "exception-throw")                                                            \
  X(EXCEPTION_CATCH, "exception-catch")                                                            \
  X(GC_CYCLE_START, "gc-cycle-start")                                                              \
  X(LOCAL_GC_START, "local-gc-start")                                                              \
  X(LOCAL_GC_END, "local-gc-end")                                                                  \
  X(GLOBAL_GC_START, "global-gc-start")                                                            \
  X(GLOBAL_GC_END, "global-gc-end")                                                                \
  X(GC_CYCLE_END, "gc-cycle-end")                                                                  \
  X(CLASS_LOAD, "class-load")                                                                      \
  X(CLASS_PREINITIALIZE, "class-preinitialize")                                                    \
  X(CLASS_INITIALIZE, "class-initialize")                                                          \
  X(CLASS_UNLOAD, "class-unload")                                                                  \
  X(CLASSES_UNLOAD, "classes-unload")                                                              \
  X(ANONYMOUS_CLASSES_UNLOAD, "anonymous-classes-unload")                                          \
  X(PACKAGES_UNLOAD, "packages-unload")                                                            \
  X(PACKAGE_UNLOAD, "package-unload")                                                              \
  X(CLASS_UNLOADING_END, "class-unloading-end")                                                    \
  X(PROCESS_CREATED, "process-created")                                                            \
  X(PROCESS_STARTED, "process-started")                                                            \
  X(PROCESS_CRASH, "process-crash")                                                                \
  X(PROCESS_END, "process-end")                                                                    \
  X(PROCESS_DESTROY, "process-destroy")                                                            \
  X(PROCESS_WALK, "process-walk")                                                                  \
  X(NATIVE_LOOKUP, "native-lookup")                                                                \
  X(NATIVE_REGISTERED, "native-registered")                                                        \
  X(METHOD_INITIALIZE, "method-initialize")                                                        \
  X(PROFILE_BUFFER_FULL, "profile-buffer-full")                                                    \
  X(COMPILATION, "compilation")                                                                    \
  X(COMPILATION_INTERRUPTED, "compilation-interrupted")                                            \
  X(DEOPTIMIZATION, "deoptimization")                                                              \
  X(CHECKPOINT, "checkpoint")                                                                      \
  X(RESTORE, "restore")                                                                            \
  X(VM_END, "vm-end")

typedef enum {
#define X(name, text) FACET_EVENT_##name,
  FACET_EVENTS(X)
#undef X
      FACET_EVENT_COUNT
} FacetEventKind;

// Valid during the callback only. What an event does not have is zero.
typedef struct {
  FacetEventKind kind;
  unsigned process;  // the one that the event is about, or else the running one; 0 is the main one
  FacetValue method; // a method or a block's code
  FacetValue object; // the receiver, the object allocated, the exception, the class
  FacetValue value;  // the result, or the variable's value: the new one for a put
  const char *name;  // of the variable, the native function, or what was unloaded
  const char *const *names; // of all that were unloaded
  size_t count;             // of `names`, or of frames to pop
  size_t bytes;             // of the object allocated; in use outside the nursery for a collection
  bool unwound;             // the frame is left by a non-local return, an exception or a pop
} FacetEvent;

typedef void (*FacetCallback)(FacetVm *vm, const FacetEvent *event, void *context);

// An agent is a shared library that defines this function. `options` is what follows = in
// `--agent LIB.so=OPTIONS`, or "". Unless it answers 0, the VM does not start.
int facet_agent_load(FacetVm *vm, const char *options);

// The functions that answer an int answer 0 on success. All but facet_hook_disable report the
// reason for a failure on FACET_STDERR.

typedef enum {
  FACET_HOOK_AVAILABLE,
  FACET_HOOK_RESERVED,
  FACET_HOOK_HOOKED,
  FACET_HOOK_DISABLED
} FacetHookState;

FacetHookState facet_hook_state(const FacetVm *vm, FacetEventKind kind);

// Callbacks run in the order of their registration. Both fail for a disabled event.
int facet_hook_register(FacetVm *vm, FacetEventKind kind, FacetCallback callback, void *context);
int facet_hook_reserve(FacetVm *vm, FacetEventKind kind); // it can never be disabled after this

int facet_hook_unregister(FacetVm *vm, FacetEventKind kind, FacetCallback callback, void *context);

// 0 if the event is or becomes disabled; not 0 if it is hooked or reserved.
int facet_hook_disable(FacetVm *vm, FacetEventKind kind);

// Makes a disabled event available again, by discarding the compiled code.
int facet_hook_reopen(FacetVm *vm, FacetEventKind kind);

// NULL if there is no such event.
const char *facet_event_name(FacetEventKind kind);

// The stack, for callbacks. A depth of 0 is the innermost frame.

typedef struct {
  FacetValue method, receiver; // a block's receiver reads as nil
  FacetValue file;             // a Symbol
  unsigned line, column;
  unsigned argument_count, variable_count;
  bool compiled;
} FacetFrame;

// Fills in up to `capacity` frames, and answers how many.
size_t facet_stack(FacetVm *vm, FacetFrame *frames, size_t capacity);
size_t facet_stack_depth(FacetVm *vm);

// The arguments from 0, then a block's captured variables, then the temporaries in the order of
// their declaration, then intermediate values. NULL if there is none. Outside full-speed-debug
// mode, a compiled frame's may read as nil.
FacetValue facet_frame_variable(FacetVm *vm, size_t depth, size_t index);

// Debugging. These choose where the debugging events occur; they also apply to code loaded later.

// `place` is a file's path or its last components, or a method as in "Point>>x". Line 0 is the
// start of a method. The last argument sets or clears it.
int facet_breakpoint(FacetVm *vm, const char *place, unsigned line, bool on);

// An instance variable, by the class that declares it; a class variable or a global. NULL stands
// for any name.
int facet_watch_field(FacetVm *vm, const char *class_name, const char *name, bool on);
int facet_watch_static(FacetVm *vm, const char *name, bool on);

int facet_single_step(FacetVm *vm, bool on);

// The last two are only for callbacks of breakpoint, single-step and the field and static events.

// Asks for frame-pop and frame-popped when this frame is left.
int facet_watch_frame(FacetVm *vm, size_t depth);

// Once the callback returns, drops so many frames, and the last of them answers the value. No
// ensure: blocks run.
int facet_pop_frames(FacetVm *vm, size_t count, FacetValue value);
