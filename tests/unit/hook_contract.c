// The states of an event, the contract with the JIT, and what callbacks may do.
#include "recorder.h"

static const FacetEventKind enter = FACET_EVENT_METHOD_ENTER;

static void count(FacetVm *vm, const FacetEvent *event, void *total) {
  ++*(int *)total;
}

static void count_steps(FacetVm *vm, const FacetEvent *event, void *total) {
  *(int *)total += strcmp(facet_describe(vm, event->method), "Integer>>step") == 0;
}

static void assert_state(FacetHookState state) {
  assert_int_equal(facet_hook_state(fixture.vm, enter), state);
}

static void an_event_has_four_states(void **state) {
  Vm *vm = fixture.vm;
  int total = 0;
  assert_state(FACET_HOOK_AVAILABLE);
  assert_int_equal(facet_hook_register(vm, enter, count, &total), 0);
  assert_state(FACET_HOOK_HOOKED);
  assert_int_not_equal(facet_hook_disable(vm, enter), 0);
  assert_int_not_equal(facet_hook_unregister(vm, enter, count, NULL), 0);
  assert_int_equal(facet_hook_unregister(vm, enter, count, &total), 0);
  assert_state(FACET_HOOK_AVAILABLE);

  assert_int_equal(facet_hook_disable(vm, enter), 0);
  assert_int_equal(facet_hook_disable(vm, enter), 0);
  assert_state(FACET_HOOK_DISABLED);
  take_errors();
  assert_int_not_equal(facet_hook_register(vm, enter, count, &total), 0);
  assert_string_equal(
      take_errors(),
      "facet_hook_register: method-enter is disabled; call facet_hook_reopen first\n");
  assert_int_not_equal(facet_hook_reserve(vm, enter), 0);

  assert_int_equal(facet_hook_reopen(vm, enter), 0);
  assert_int_equal(facet_hook_reserve(vm, enter), 0);
  assert_state(FACET_HOOK_RESERVED);
  assert_int_not_equal(facet_hook_disable(vm, enter), 0);
  assert_int_not_equal(facet_hook_register(vm, FACET_EVENT_COUNT, count, &total), 0);
  assert_contains(take_errors(), "there is no event");
}

static void warm_up(void) {
  evaluate("Integer compile: 'step ^ self + 1'; compile: 'unit ^ 1'; compile: "
           "'steps ^ (1 to: self) inject: 0 into: [ :sum :each | sum step * each unit ]'");
  assert_evaluates_to("1000 steps + 1000 steps", "2000");
}

static void a_tool_attaches_to_a_warm_vm(void **state) {
  int total = 0;
  warm_up();
  assert_state(is_compiling() ? FACET_HOOK_DISABLED : FACET_HOOK_AVAILABLE);
  assert_int_equal(facet_hook_reopen(fixture.vm, enter), 0);
  assert_int_equal(facet_hook_register(fixture.vm, enter, count_steps, &total), 0);
  evaluate("1000 steps + 1000 steps");
  assert_int_equal(total, 2000);
}

static void a_reserved_event_needs_no_new_code(void **state) {
  int total = 0;
  facet_hook_reserve(fixture.vm, enter);
  warm_up();
  uint64_t invalidations = jit_counters(fixture.vm).invalidations;
  assert_int_equal(facet_hook_register(fixture.vm, enter, count_steps, &total), 0);
  record(enter, enter);
  evaluate("1000 steps");
  assert_int_equal(total, 1000);
  assert_contains(take_events("Integer>>unit"), "method-enter Integer>>unit 1000\n");
  assert_int_equal(jit_counters(fixture.vm).invalidations, invalidations);
}

static void attach(FacetVm *vm, const FacetEvent *event, void *total) {
  facet_hook_reopen(vm, enter);
  facet_hook_register(vm, enter, count_steps, total);
}

static void a_tool_attaches_inside_a_hot_loop(void **state) {
  int total = 0;
  warm_up();
  facet_hook_register(fixture.vm, FACET_EVENT_GLOBAL_GC_END, attach, &total);
  evaluate("1 to: 1000 do: [ :each | each step = 901 ifTrue: [ Smalltalk garbageCollect ] ]");
  assert_int_equal(total, 100);
}

static void hand_over(FacetVm *vm, const FacetEvent *event, void *total) {
  *(int *)total += 100;
  facet_hook_unregister(vm, event->kind, hand_over, total);
  facet_hook_register(vm, event->kind, count, total);
}

static void callbacks_register_and_unregister(void **state) {
  int total = 0;
  facet_hook_register(fixture.vm, FACET_EVENT_GC_CYCLE_END, hand_over, &total);
  evaluate("3 timesRepeat: [ Smalltalk garbageCollect ]");
  assert_int_equal(total, 102);
}

static void misbehave(FacetVm *vm, const FacetEvent *event, void *refusals) {
  facet_free(vm);
  *(int *)refusals += (facet_evaluate(vm, "inner", "1", false) != FACET_OK) +
                      (facet_load(vm, "any.st") != FACET_OK) +
                      (facet_set_global(vm, "Any", facet_nil()) != FACET_OK) +
                      (facet_prepare_checkpoint(vm) != FACET_OK) +
                      (facet_pop_frames(vm, 1, facet_nil()) != 0) + (facet_watch_frame(vm, 0) != 0);
}

static void forbidden_calls_are_errors(void **state) {
  int refusals = 0;
  facet_hook_register(fixture.vm, FACET_EVENT_GC_CYCLE_START, misbehave, &refusals);
  facet_hook_register(fixture.vm, FACET_EVENT_CHECKPOINT, misbehave, &refusals);
  assert_evaluates_to("Smalltalk garbageCollect. 1 + 1", "2");
  facet_prepare_checkpoint(fixture.vm);
  assert_int_equal(refusals, 12);
  assert_contains(take_errors(), "facet_free cannot be called from a native method or a callback");
}

// Sums the receivers of the frames that `down` returns to.
static void add_caller(FacetVm *vm, const FacetEvent *event, void *sum) {
  FacetFrame frames[2];
  int64_t caller;
  if (facet_stack(vm, frames, 2) == 2 && facet_to_integer(frames[1].receiver, &caller) &&
      strcmp(facet_describe(vm, event->method), "Integer>>down") == 0)
    *(int64_t *)sum += caller;
}

static void callbacks_see_a_stack_that_grows(void **state) {
  int64_t sum = 0;
  facet_hook_register(fixture.vm, FACET_EVENT_METHOD_RETURN, add_caller, &sum);
  evaluate("Integer compile: 'down ^ self = 0 ifTrue: [ Smalltalk garbageCollect. 0 ] "
           "ifFalse: [ (self - 1) down + 1 ]'");
  assert_evaluates_to("100000 down", "100000");
  assert_int_equal(sum, 5000050000);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      HOOK_TEST(an_event_has_four_states),           HOOK_TEST(a_tool_attaches_to_a_warm_vm),
      HOOK_TEST(a_reserved_event_needs_no_new_code), HOOK_TEST(a_tool_attaches_inside_a_hot_loop),
      HOOK_TEST(callbacks_register_and_unregister),  HOOK_TEST(forbidden_calls_are_errors),
      HOOK_TEST(callbacks_see_a_stack_that_grows),
  };
  return run_in_both_tiers(tests, COUNT_OF(tests));
}
