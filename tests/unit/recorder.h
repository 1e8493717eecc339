// Keeps events as lines of text, to compare with what a test expects.
#pragma once

#include "facet/hooks.h"
#include "fixture.h"

// A line is the event's name, then whichever it has of: method, object, name, names, `= value`,
// `unwound`. An event of a process other than the main one starts with the number.
void record_event(FacetVm *vm, const FacetEvent *event, void *context);
void record_text(const char *format, ...) PRINTF_LIKE(1, 2);

// Registers `record_event` for the events from `first` to `last`.
void record(FacetEventKind first, FacetEventKind last);

// The lines since the last call that contain `part`.
const char *take_events(const char *part);

// Runs the tests in the interpreter and, if there is a JIT, again in compiled code.
int run_in_both_tiers(const struct CMUnitTest *tests, size_t count);
int recorder_set_up(void **state);
bool is_compiling(void);

#define HOOK_TEST(function)                                                                        \
  cmocka_unit_test_setup_teardown(function, recorder_set_up, fixture_tear_down)
