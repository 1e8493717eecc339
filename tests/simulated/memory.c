// The low-level IR's addresses, loads, stores and tests of memory on every machine.
#include "trial.h"

// On both sides of what each CPU's instructions can hold.
static const int32_t offsets[] = {0,    1,    -1,   8,     255,  -256,  -257,  256,
                                  1020, 1024, 4095, -4096, 4096, 32760, 32768, -70001};

enum { PLACE = DATA_BYTES / 2, INDEX = -3, SCALE_COUNT = 4, WITHOUT_INDEX = SCALE_COUNT };
static const int64_t pattern = (int64_t)0xF1E2D3C4B5A69788;

typedef struct {
  Machine machine;
  unsigned size, scale;
  int32_t offset;
} Access;

static void each_access(void (*check)(Access access)) {
  EACH_MACHINE (machine)
    for (unsigned size = 1; size <= machine->word_size; size *= 2)
      for (unsigned scale = 0; scale <= WITHOUT_INDEX; scale++)
        for (size_t i = 0; i < COUNT_OF(offsets); i++)
          check((Access){*machine, size, scale, offsets[i]});
}

// An address of that form for data[PLACE], whose neighbourhood is zero.
static LirAddress begin(Trial *trial, Access access) {
  memset(trial_memory.data + PLACE - 8, 0, 24);
  trial_begin(trial, access.machine, false);
  int64_t base = trial_address(access.machine, PLACE) - access.offset;
  if (access.scale == WITHOUT_INDEX)
    return (LirAddress){trial_input(trial, LIR_WORD, base), NULL, 0, access.offset};
  LirValue *index = trial_input(trial, LIR_WORD, INDEX);
  return (LirAddress){trial_input(trial, LIR_WORD, base - INDEX * (1 << access.scale)), index,
                      (uint8_t)access.scale, access.offset};
}

static int64_t first_bytes(Access access, int64_t bits) {
  uint64_t part = 0;
  memcpy(&part, &bits, access.size);
  return as_word(access.machine, part);
}

static void check_scale(Access access) {
  Trial trial;
  LirAddress address = begin(&trial, access);
  int64_t expected = trial_address(access.machine, PLACE);
  if (access.size == 1 && address.index) {
    address.base = NULL;
    expected = INDEX * (1 << access.scale) + access.offset;
  }
  assert_int_equal(trial_run(&trial, lir_scale(trial.lir, LIR_WORD, address)), expected);
}

static void check_load(Access access) {
  for (LirKind kind = LIR_REFERENCE;
       kind <= (access.size == access.machine.word_size ? LIR_FLOAT : LIR_REFERENCE); kind++) {
    Trial trial;
    LirAddress address = begin(&trial, access);
    memcpy(trial_memory.data + PLACE, &pattern, sizeof pattern);
    assert_int_equal(trial_run(&trial, lir_load(trial.lir, kind, access.size, address)),
                     first_bytes(access, pattern));
  }
}

static void check_store_of(Access access, LirKind kind, int64_t bits, bool is_constant) {
  Trial trial;
  LirAddress address = begin(&trial, access);
  LirValue *value = is_constant ? lir_word(trial.lir, bits) : trial_input(&trial, kind, bits);
  lir_store(trial.lir, access.size, address, value);
  trial_run(&trial, value);
  uint8_t expected[24] = {0};
  memcpy(expected + 8, &bits, access.size);
  assert_memory_equal(trial_memory.data + PLACE - 8, expected, sizeof expected);
}

static void check_store(Access access) {
  check_store_of(access, LIR_WORD, pattern, false);
  check_store_of(access, LIR_WORD, pattern, true);
  check_store_of(access, LIR_WORD, -2, true);
  if (access.size == access.machine.word_size)
    check_store_of(access, LIR_FLOAT, pattern, false);
}

static void check_test_of(Access access, LirRelation relation, int64_t right, bool expected) {
  Trial trial;
  LirAddress address = begin(&trial, access);
  memcpy(trial_memory.data + PLACE, &pattern, sizeof pattern);
  LirValue *operand =
      relation == LIR_ABOVE ? trial_input(&trial, LIR_WORD, right) : lir_word(trial.lir, right);
  LirTest test = {relation, address.base, operand, false, (uint8_t)access.size, address.offset};
  assert_int_equal(trial_run(&trial, lir_select(trial.lir, test, lir_word(trial.lir, 1),
                                                lir_word(trial.lir, 0))),
                   expected);
}

static void check_test(Access access) {
  if (access.scale != WITHOUT_INDEX)
    return;
  int64_t bits = first_bytes(access, pattern);
  check_test_of(access, LIR_EQUAL, bits, true);
  check_test_of(access, LIR_EQUAL, bits + 1, false);
  check_test_of(access, LIR_SHARES_BITS, 0x80, true);
  check_test_of(access, LIR_SHARES_BITS, first_bytes(access, ~pattern), false);
  if (access.size == 2)
    check_test_of(access, LIR_EQUAL, (int16_t)bits, true);
  if (access.size == access.machine.word_size) {
    check_test_of(access, LIR_ABOVE, 5, true);
    check_test_of(access, LIR_ABOVE, bits, false);
  }
}

static void computes_addresses(void **state) {
  each_access(check_scale);
}

static void loads(void **state) {
  each_access(check_load);
}

static void stores(void **state) {
  each_access(check_store);
}

static void tests_memory(void **state) {
  each_access(check_test);
}

int main(void) {
  const struct CMUnitTest tests[] = {cmocka_unit_test(computes_addresses), cmocka_unit_test(loads),
                                     cmocka_unit_test(stores), cmocka_unit_test(tests_memory)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
