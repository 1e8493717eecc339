// The states of events, and the contract with the JIT.
#include <stdarg.h>
#include <stdio.h>

#include "hooks/state.h"

const char *facet_event_name(FacetEventKind kind) {
  static const char *const names[FACET_EVENT_COUNT] = {
#define X(name, text) text,
      FACET_EVENTS(X)
#undef X
  };
  return kind < FACET_EVENT_COUNT ? names[kind] : NULL;
}

int hooks_refuse(Vm *vm, const char *function, const char *format, ...) {
  char message[256];
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(message, sizeof message, format, arguments);
  va_end(arguments);
  vm_report(vm, "%s: %s\n", function, message);
  return -1;
}

static int check_kind(Vm *vm, const char *function, FacetEventKind kind) {
  return kind < FACET_EVENT_COUNT ? 0 : hooks_refuse(vm, function, "there is no event %u", kind);
}

static int check_not_disabled(Vm *vm, const char *function, FacetEventKind kind) {
  if (facet_hook_state(vm, kind) != FACET_HOOK_DISABLED)
    return 0;
  return check_kind(vm, function, kind)
             ?: hooks_refuse(vm, function, "%s is disabled; call facet_hook_reopen first",
                             facet_event_name(kind));
}

FacetHookState facet_hook_state(const FacetVm *vm, FacetEventKind kind) {
  if (kind >= FACET_EVENT_COUNT || vm->hooks.state->disabled >> kind & 1)
    return FACET_HOOK_DISABLED;
  if (hooks_want(&vm->hooks, kind))
    return FACET_HOOK_HOOKED;
  return vm->hooks.state->reserved >> kind & 1 ? FACET_HOOK_RESERVED : FACET_HOOK_AVAILABLE;
}

static void set_hooked(Vm *vm, FacetEventKind kind, bool hooked) {
  uint64_t bit = (uint64_t)1 << kind;
  if (hooks_want(&vm->hooks, kind) == hooked)
    return;
  vm->hooks.hooked ^= bit;
  if (bit & (DEBUGGING_EVENTS | EVENT_BIT(METHOD_ENTER) | EVENT_BIT(METHOD_RETURN)))
    observe_all_code(vm);
  hooks_update_polling(vm);
}

// A delivery walks the list by index, so its gaps can close only outside one.
static void close_gaps(HookState *state, FacetEventKind kind) {
  if (state->current && state->current->kind == kind)
    return;
  VECTOR_KEEP(state->registrations[kind], registration, registration->callback);
}

int facet_hook_register(FacetVm *vm, FacetEventKind kind, FacetCallback callback, void *context) {
  if (check_not_disabled(vm, __func__, kind))
    return -1;
  if (!callback)
    return hooks_refuse(vm, __func__, "the callback is NULL");
  close_gaps(vm->hooks.state, kind);
  VECTOR_PUSH(vm->hooks.state->registrations[kind], (Registration){callback, context});
  set_hooked(vm, kind, true);
  return 0;
}

int facet_hook_unregister(FacetVm *vm, FacetEventKind kind, FacetCallback callback, void *context) {
  if (check_kind(vm, __func__, kind))
    return -1;
  bool found = false;
  bool others = false;
  VECTOR_EACH (registration, vm->hooks.state->registrations[kind]) {
    if (!found && callback && registration->callback == callback &&
        registration->context == context) {
      registration->callback = NULL;
      found = true;
    }
    others |= registration->callback != NULL;
  }
  if (!found)
    return hooks_refuse(vm, __func__, "this callback is not registered for %s",
                        facet_event_name(kind));
  close_gaps(vm->hooks.state, kind);
  set_hooked(vm, kind, others);
  return 0;
}

int facet_hook_reserve(FacetVm *vm, FacetEventKind kind) {
  if (check_not_disabled(vm, __func__, kind))
    return -1;
  vm->hooks.state->reserved |= (uint64_t)1 << kind;
  observe_all_code(vm);
  return 0;
}

static int disable_all(Vm *vm, uint64_t events) {
  if (events & (vm->hooks.hooked | vm->hooks.state->reserved))
    return -1;
  vm->hooks.state->disabled |= events;
  return 0;
}

int facet_hook_disable(FacetVm *vm, FacetEventKind kind) {
  return kind < FACET_EVENT_COUNT ? disable_all(vm, (uint64_t)1 << kind) : -1;
}

bool hooks_rule_out_debugging(Vm *vm) {
  return disable_all(vm, DEBUGGING_EVENTS) == 0;
}

int facet_hook_reopen(FacetVm *vm, FacetEventKind kind) {
  if (check_kind(vm, __func__, kind))
    return -1;
  if (facet_hook_state(vm, kind) != FACET_HOOK_DISABLED)
    return 0;
  vm->hooks.state->disabled &= ~((uint64_t)1 << kind);
  jit_invalidate(vm, NULL);
  return 0;
}
