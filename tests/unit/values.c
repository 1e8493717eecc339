// The embedding API.
#include "fixture.h"

static void numbers_and_strings_go_both_ways(void **state) {
  Vm *vm = fixture.vm;
  const int64_t integers[] = {0, -1, SMALL_INTEGER_MAX + 1, INT64_MIN, INT64_MAX};
  int64_t integer;
  for (size_t i = 0; i < COUNT_OF(integers); i++) {
    facet_set_global(vm, "Input", facet_integer(vm, integers[i]));
    assert_true(facet_to_integer(evaluate("Input printString asNumber"), &integer));
    assert_int_equal(integer, integers[i]);
  }
  assert_false(facet_to_integer(evaluate("1 << 63"), &integer));
  double number;
  facet_set_global(vm, "Input", facet_float(vm, 0x1p1000));
  assert_true(facet_to_float(evaluate("Input / 2"), &number) && number == 0x1p999);
  assert_false(facet_to_float(evaluate("2"), &number));
  size_t length;
  facet_set_global(vm, "Input", facet_string(vm, "€'\0a", 6));
  assert_memory_equal(facet_to_string(vm, evaluate("Input reversed"), &length), "a\0'€", 7);
  assert_int_equal(length, 6);
  assert_null(facet_global(vm, "Absent"));
}

static void slots_are_checked(void **state) {
  Value point = evaluate("3 @ 4");
  assert_ptr_equal(facet_slot(fixture.vm, point, 1), small_integer(4));
  assert_null(facet_slot(fixture.vm, point, 2));
  assert_null(facet_slot(fixture.vm, small_integer(1), 0));
  assert_false(facet_set_slot(fixture.vm, evaluate("#(1)"), 0, NIL));
  assert_false(facet_set_slot(fixture.vm, evaluate("[ 1 ]"), 0, NIL));
}

static void any_value_has_a_description(void **state) {
  assert_evaluates_to("2.0", "2.0");
  assert_evaluates_to("$é", "$é");
  assert_evaluates_to("#at:", "#at:");
  assert_evaluates_to("{ }", "an Array");
  assert_evaluates_to("Point class", "Point class");
  assert_evaluates_to("Point >> #x", "Point>>x");
}

static FacetValue second_argument(FacetVm *vm, const FacetValue *arguments) {
  return arguments[2];
}

static FacetValue reenter(FacetVm *vm, const FacetValue *arguments) {
  return facet_boolean(facet_evaluate(vm, "inner", "1", false) == FACET_OK);
}

static void registered_natives_are_ordinary_methods(void **state) {
  Vm *vm = fixture.vm;
  evaluate("Object subclass: #Pair. Pair new perform: #respondsTo: with: #one:two:");
  assert_int_equal(facet_register_native(vm, "Pair", "one:two:", second_argument), FACET_OK);
  evaluate("Pair addInstVarNamed: #extra");
  assert_evaluates_to("Pair new perform: #one:two: with: 1 with: 2", "2");

  facet_register_native(vm, "Pair class", "reenter", reenter);
  assert_evaluates_to("Pair reenter", "false");
  assert_contains(take_errors(), "facet_evaluate cannot be called from a native method");

  assert_int_equal(facet_register_native(vm, "Absent", "a", reenter), FACET_ERROR);
  assert_contains(take_errors(), "no such class");
  assert_int_equal(facet_register_native(vm, "SmallInteger", "+", reenter), FACET_ERROR);
  assert_int_equal(facet_register_native(vm, "Pair", "a ^ 1. b", reenter), FACET_ERROR);
}

static void vms_are_independent_and_outlive_errors(void **state) {
  FacetVm *other = facet_new(&(FacetOptions){0});
  assert_int_equal(facet_evaluate(other, "other", "Object compile: 'only'. 1 / 0", false),
                   FACET_ERROR);
  assert_int_equal(facet_evaluate(other, "other", "1 only. Smalltalk exit: 4", false),
                   FACET_EXITED);
  assert_int_equal(facet_exit_status(other), 4);
  assert_evaluates_to("1 respondsTo: #only", "false");
  facet_free(other);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      VM_TEST(numbers_and_strings_go_both_ways),
      VM_TEST(slots_are_checked),
      VM_TEST(any_value_has_a_description),
      VM_TEST(registered_natives_are_ordinary_methods),
      VM_TEST(vms_are_independent_and_outlive_errors),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
