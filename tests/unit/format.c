// The C function of primitive 231.
#include "fixture.h"
#include "object/number.h"
#include "primitives/primitive.h"

static Value format_of(Value receiver) {
  return primitive_format(fixture.vm, &receiver);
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
  as_object(object)->header |= ~((uint64_t)HEADER_FORMAT_MASK << HEADER_FORMAT_SHIFT);
  assert_ptr_equal(format_of(object), small_integer(2));
}

static void fails_for_immediates(void **state) {
  assert_ptr_equal(format_of(small_integer(-1)), PRIMITIVE_FAILED);
  assert_ptr_equal(format_of(character('a')), PRIMITIVE_FAILED);
  assert_ptr_equal(format_of(small_float(1.5)), PRIMITIVE_FAILED);
}

int main(void) {
  const struct CMUnitTest tests[] = {
      VM_TEST(answers_the_format_of_pointer_objects),
      VM_TEST(counts_the_unused_elements_of_raw_objects),
      VM_TEST(answers_for_what_only_the_vm_makes),
      VM_TEST(ignores_the_rest_of_the_header),
      VM_TEST(fails_for_immediates),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
