// The nine debugging events. Each test warms its code up first, so that with a JIT it stops in
// compiled and inlined frames.
#include "recorder.h"

static const char account[] =
    "Class { #name : 'Account', #superclass : 'Object', #instVars : [ 'balance', 'other' ],\n"
    "  #classVars : [ 'Fee' ] }\n"
    "Account >> deposit: amount [\n"                                 // 3
    "  | net |\n"                                                    // 4
    "  net := amount * 0.5 @ (Fee := 1).\n"                          // 5
    "  other := Fee.\n"                                              // 6
    "  ^ balance := self balance + net x ]\n"                        // 7
    "Account >> balance [ ^ balance ]\n"                             // 8
    "Account >> fill: count [\n"                                     // 9
    "  balance := 0.\n"                                              // 10
    "  ^ (1 to: count) inject: 0 into: [ :sum :each |\n"             // 11
    "    sum + (self deposit: each) ] ]\n"                           // 12
    "Account >> escape [ #(1) do: [ :each | self run: [ ^ 5 ] ] ]\n" // 13
    "Account >> run: aBlock [ ^ aBlock value ]\n";                   // 14

static void prepare(void) {
  facet_hook_reserve(fixture.vm, FACET_EVENT_BREAKPOINT);
  load_text(account);
  evaluate("20 timesRepeat: [ Account new fill: 20; escape ]");
}

static void on(FacetEventKind kind, FacetCallback callback, void *context) {
  assert_int_equal(facet_hook_register(fixture.vm, kind, callback, context), 0);
}

static void inspect(FacetVm *vm, const FacetEvent *event, void *compiled) {
  FacetFrame frames[2];
  assert_int_equal(facet_stack(vm, frames, 2), 2);
  record_text("%s", facet_describe(vm, frames[0].receiver));
  record_text(" line %u from line %u:", frames[0].line, frames[1].line);
  record_text(" %s", facet_describe(vm, facet_frame_variable(vm, 0, 0)));
  record_text(" %s", facet_describe(vm, facet_slot(vm, facet_frame_variable(vm, 0, 1), 0)));
  record_text(" %s\n", facet_describe(vm, facet_frame_variable(vm, 1, 1)));
  *(bool *)compiled |= frames[0].compiled;
}

static void a_breakpoint_sees_every_variable(void **state) {
  bool compiled = false;
  prepare();
  on(FACET_EVENT_BREAKPOINT, inspect, &compiled);
  facet_breakpoint(fixture.vm, "test.st", 6, true);
  facet_breakpoint(fixture.vm, "est.st", 7, true);
  for (int i = 0; i < 20; i++) {
    evaluate("Account new fill: 2");
    assert_string_equal(take_events(""), "an Account line 6 from line 12: 1 0.5 1\n"
                                         "an Account line 6 from line 12: 2 1.0 2\n");
  }
  assert_int_equal(compiled, is_compiling());
  assert_int_equal(facet_breakpoint(fixture.vm, "test.st", 6, false), 0);
  assert_int_not_equal(facet_breakpoint(fixture.vm, "test.st", 6, false), 0);
  record(FACET_EVENT_BREAKPOINT, FACET_EVENT_BREAKPOINT);
  evaluate("Account new fill: 2");
  assert_string_equal(take_events(""), "");
}

static void watches_see_fields_and_statics(void **state) {
  prepare();
  record(FACET_EVENT_FIELD_GET, FACET_EVENT_STATIC_PUT);
  facet_watch_field(fixture.vm, "Account", "balance", true);
  facet_watch_static(fixture.vm, "Fee", true);
  for (int i = 0; i < 20; i++) {
    evaluate("Account new fill: 1");
    assert_string_equal(take_events(""), "field-put Account>>fill: an Account balance = 0\n"
                                         "static-put Account>>deposit: Fee = 1\n"
                                         "static-get Account>>deposit: Fee = 1\n"
                                         "field-get Account>>balance an Account balance = 0\n"
                                         "field-put Account>>deposit: an Account balance = 0.5\n");
  }
}

// From the breakpoint in the last deposit to the end of the run.
static void start_stepping(FacetVm *vm, const FacetEvent *event, void *context) {
  if (facet_frame_variable(vm, 0, 0) == small_integer(50))
    facet_single_step(vm, true);
}

static void record_line(FacetVm *vm, const FacetEvent *event, void *last) {
  FacetFrame frame;
  facet_stack(vm, &frame, 1);
  if (strstr(facet_describe(vm, event->method), "Account") && frame.line != *(unsigned *)last)
    record_text("%u ", *(unsigned *)last = frame.line);
}

static void stepping_starts_at_a_breakpoint(void **state) {
  unsigned last = 0;
  prepare();
  on(FACET_EVENT_BREAKPOINT, start_stepping, NULL);
  on(FACET_EVENT_SINGLE_STEP, record_line, &last);
  facet_breakpoint(fixture.vm, "Account>>deposit:", 6, true);
  assert_evaluates_to("Account new fill: 50", "11050.0");
  assert_string_equal(take_events(""), "6 7 8 7 12 11 \n");
}

static void watch_top_frame(FacetVm *vm, const FacetEvent *event, void *argument) {
  if (!argument || facet_frame_variable(vm, 0, 0) == argument)
    assert_int_equal(facet_watch_frame(vm, 0), 0);
}

static void record_top_line(FacetVm *vm, const FacetEvent *event, void *context) {
  FacetFrame frame;
  facet_stack(vm, &frame, 1);
  record_text("at %u\n", frame.line);
}

static void a_watched_frame_reports_its_end(void **state) {
  prepare();
  on(FACET_EVENT_BREAKPOINT, watch_top_frame, small_integer(40));
  record(FACET_EVENT_FRAME_POP, FACET_EVENT_FRAME_POPPED);
  on(FACET_EVENT_FRAME_POP, record_top_line, NULL);
  on(FACET_EVENT_FRAME_POPPED, record_top_line, NULL);
  facet_breakpoint(fixture.vm, "Account>>deposit:", 0, true);
  evaluate("Account new fill: 50");
  assert_string_equal(take_events(""), "frame-pop Account>>deposit: = 410.0\nat 7\n"
                                       "frame-popped Account>>deposit: = 410.0\nat 12\n");
}

static void a_watched_frame_reports_being_unwound(void **state) {
  prepare();
  on(FACET_EVENT_BREAKPOINT, watch_top_frame, NULL);
  record(FACET_EVENT_FRAME_POP, FACET_EVENT_FRAME_POP);
  facet_breakpoint(fixture.vm, "Account>>run:", 0, true);
  for (int i = 0; i < 20; i++) {
    assert_evaluates_to("Account new escape", "5");
    assert_string_equal(take_events(""), "frame-pop Account>>run: = nil unwound\n");
  }
}

static void pop_at_forty(FacetVm *vm, const FacetEvent *event, void *count) {
  if (facet_frame_variable(vm, 0, 0) != small_integer(40))
    return;
  assert_int_not_equal(facet_pop_frames(vm, 1000, facet_nil()), 0);
  assert_int_equal(facet_pop_frames(vm, *(size_t *)count, facet_float(vm, -1e300)), 0);
}

static void frames_are_popped(void **state) {
  size_t count = 1;
  prepare();
  on(FACET_EVENT_BREAKPOINT, pop_at_forty, &count);
  record(FACET_EVENT_POP_FRAMES_INTERRUPT, FACET_EVENT_POP_FRAMES_INTERRUPT);
  facet_breakpoint(fixture.vm, "test.st", 7, true);
  assert_evaluates_to("account := Account new. account fill: 50", "-1e+300");
  assert_evaluates_to("account balance", "617.5");
  assert_string_equal(take_events(""), "pop-frames-interrupt Account>>deposit: = -1e+300\n");
  count = 2;
  assert_evaluates_to("account fill: 40", "-1e+300");
  assert_contains(take_events("pop-frames-interrupt"), "[] in Account>>fill:");
}

int main(void) {
  const struct CMUnitTest tests[] = {
      HOOK_TEST(a_breakpoint_sees_every_variable),      HOOK_TEST(watches_see_fields_and_statics),
      HOOK_TEST(stepping_starts_at_a_breakpoint),       HOOK_TEST(a_watched_frame_reports_its_end),
      HOOK_TEST(a_watched_frame_reports_being_unwound), HOOK_TEST(frames_are_popped),
  };
  return run_in_both_tiers(tests, COUNT_OF(tests));
}
