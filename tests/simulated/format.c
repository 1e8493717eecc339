// Primitive 231: its C function on the test heap, and its generated code on each simulated CPU.
#include "generated.h"
#include "object/number.h"

static Code *method;

static int set_up(void **state) {
  fixture_set_up(state);
  method = method_with_primitive(PRIMITIVE_format, 0);
  return 0;
}

// The C function's answer, which all generated code must give too.
static Value format_of(Value receiver) {
  Value answer = primitive_format(fixture.vm, &receiver);
  for (const Target *const *target = jit_targets; *target; target++)
    for (Situation situation = 0; situation < SITUATION_COUNT; situation++)
      assert_ptr_equal(run_generated(*target, method, situation, &receiver), answer);
  return answer;
}

static void assert_format(Format format, size_t length, int64_t expected) {
  assert_ptr_equal(format_of(heap_new(&fixture.vm->heap, CLASS_ARRAY, format, length)),
                   small_integer(expected));
}

static void answers_the_format_of_pointer_objects(void **state) {
  assert_format(FORMAT_EMPTY, 0, 0);
  assert_format(FORMAT_FIXED, 2, 1);
  assert_format(FORMAT_INDEXABLE, 0, 2);
  assert_format(FORMAT_INDEXABLE, 300, 2);
  assert_format(FORMAT_FIXED_AND_INDEXABLE, 3, 3);
  assert_format(FORMAT_WEAK, 1, 4);
  assert_format(FORMAT_EPHEMERON, 2, 5);
}

static void counts_the_unused_elements_of_raw_objects(void **state) {
  for (size_t length = 0; length <= 17; length++) {
    int64_t unused = (int64_t)(24 - length);
    assert_format(FORMAT_64_BIT, length, 9);
    assert_format(FORMAT_32_BIT, length, 10 + unused % 2);
    assert_format(FORMAT_16_BIT, length, 12 + unused % 4);
    assert_format(FORMAT_BYTES, length, 16 + unused % 8);
  }
}

static void answers_for_what_only_the_vm_makes(void **state) {
  assert_ptr_equal(format_of(NIL), small_integer(0));
  assert_ptr_equal(format_of(TRUE_VALUE), small_integer(0));
  assert_ptr_equal(format_of(evaluate("Object >> #yourself")), small_integer(24));
}

static void ignores_the_rest_of_the_header(void **state) {
  Value object = heap_new(&fixture.vm->heap, CLASS_ARRAY, FORMAT_INDEXABLE, 1);
  as_object(object)->header |= ~((uint64_t)HEADER_FORMAT_MASK << HEADER_FORMAT_SHIFT | UINT16_MAX);
  assert_ptr_equal(format_of(object), small_integer(2));
}

static void fails_for_immediates(void **state) {
  assert_ptr_equal(format_of(small_integer(-1)), PRIMITIVE_FAILED);
  assert_ptr_equal(format_of(character('a')), PRIMITIVE_FAILED);
  assert_ptr_equal(format_of(small_float(1.5)), PRIMITIVE_FAILED);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(answers_the_format_of_pointer_objects),
      cmocka_unit_test(counts_the_unused_elements_of_raw_objects),
      cmocka_unit_test(answers_for_what_only_the_vm_makes),
      cmocka_unit_test(ignores_the_rest_of_the_header),
      cmocka_unit_test(fails_for_immediates),
  };
  return cmocka_run_group_tests(tests, set_up, fixture_tear_down);
}
