// A fresh VM for each cmocka test, with its output kept in buffers.
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include "facet/native.h"
#include "runtime/vm.h"

typedef struct {
  Vm *vm;
  Buffer output, errors;
} Fixture;

extern Fixture fixture;

int fixture_set_up(void **state);
int fixture_tear_down(void **state);

#define VM_TEST(function)                                                                          \
  cmocka_unit_test_setup_teardown(function, fixture_set_up, fixture_tear_down)

// Replaces the VM with one that has these options.
void fixture_restart(FacetOptions options);

// Both fail the test on an error. The text of a file is called test.st in reports.
Value evaluate(const char *source);
void load_text(const char *text);

Class *class_for(const char *name);

// What has been reported since the last call.
const char *take_errors(void);

#define assert_contains(text, part) assert_non_null(strstr(text, part))
#define assert_evaluates_to(source, description)                                                   \
  assert_string_equal(facet_describe(fixture.vm, evaluate(source)), description)
