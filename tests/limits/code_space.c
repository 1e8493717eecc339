// With no room for machine code, programs go on in the interpreter.
#include "../unit/fixture.h"
#include "jit/compiled.h"

static const char sum[] = "(1 to: 5000) inject: 0 into: [ :sum :each | sum + (each * each) ]";

// Leaves so many bytes.
static void fill_code_space(size_t room) {
  evaluate("1 to: 5000 do: [ :each | each ]");
  CodeSpace *space = &fixture.vm->jit.private->space;
  assert_int_equal(space->free.count, 1);
  space->free.items[0].size = room;
}

static void a_full_code_space_changes_no_result(void **state) {
  fill_code_space(0);
  uint64_t before = jit_counters(fixture.vm).compilations;
  assert_evaluates_to(sum, "41679167500");
  assert_int_equal(jit_counters(fixture.vm).compilations, before);
}

static void discarded_code_makes_room(void **state) {
  enum { ROUNDS = 50 };
  fill_code_space(2 * KIB);
  uint64_t before = jit_counters(fixture.vm).compilations;
  for (int i = 0; i < ROUNDS; i++) {
    evaluate(
        "Object compile: 'total | sum | sum := 0. 1 to: 5000 do: [ :i | sum := sum + i ]. ^ sum'");
    assert_evaluates_to("nil total", "12502500");
    evaluate("(Array new: 1) become: (Array new: 1)"); // which discards all code
  }
  assert_true(jit_counters(fixture.vm).compilations >= before + ROUNDS);
}

int main(void) {
  const struct CMUnitTest tests[] = {VM_TEST(a_full_code_space_changes_no_result),
                                     VM_TEST(discarded_code_makes_room)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
