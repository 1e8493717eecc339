// Each primitive's generated code against its C function, on every combination of some values.
#include <math.h>

#include "generated.h"
#include "object/number.h"

enum { MOST_OPERANDS = 5 };

// How much of what the C function answers the generated code must answer too.
typedef enum { COVERS_SOME, COVERS_ALL } Coverage;

typedef struct {
  const char *name;
  int number;
  Coverage coverage;
  const char *operands[MOST_OPERANDS]; // Smalltalk: an Array of values for each, the receiver first
} Row;

#define ROW(name, coverage, ...)                                                                   \
  {                                                                                                \
#name, PRIMITIVE_##name, coverage, {                                                           \
      __VA_ARGS__                                                                                  \
    }                                                                                              \
  }

#define IMMEDIATES "{0. -1. SmallInteger maxVal. $a. 1.5}"
#define OBJECTS                                                                                    \
  "{nil. 1 @ 2. Array new: 0. Array new: 300. WeakArray new: 1. DoubleWordArray new: 1. "          \
  "WordArray new: 3. DoubleByteArray new: 5. ByteArray new: 8. ByteArray new: 2049. Object >> "    \
  "#yourself}"
#define INTEGERS                                                                                   \
  "{0. 1. -1. 7. -7. 1 << 31. SmallInteger maxVal. SmallInteger minVal. 1 << 60. nil}"
#define FLOATS "{0.0. -0.0. -1.5. 1.0e300. 1.0e-310. 2.0 ** 60. Float infinity. Float nan}"
#define NUMBERS                                                                                    \
  "{0. -7. (1 << 53) + 1. SmallInteger maxVal. SmallInteger minVal. nil. 0.0. -7.0. 2.0 ** 53. "   \
  "1.0e300. Float nan}"
#define COUNTS "{0. 1. -1. 59. 60. -63. 63. -64. 64. nil}"
#define INDEXES "{0. 1. 3. 4. 300. 301. -1. SmallInteger minVal. 1.0}"
#define INDEXED                                                                                    \
  "{Array new: 0. {1. nil. $a}. Array new: 300. #(1 2 3). #[1 2 255] copy. WordArray new: 3. "     \
  "Object new. 3}"
#define STRINGS                                                                                    \
  "{''. 'abc' copy. 'abd'. 'abcdefgh'. 'abcdefghi'. 'abcdefghi' copy. 'ab€' copy. #abc. 3}"
#define CLASSES "{Object. Point. Array. ByteArray. WordArray. WeakArray. SmallInteger. 3}"
// A size, a mark if it is shared, and room for items.
#define TUPLES "{{0. nil}. {1. nil. 5. nil}. {2. nil. 5. {0. nil}}. {1. true. 5. nil}. 3}"
// One that is not inlined.
#define LONG_METHOD "Object compile: 'long: x x a; b; c; d; e; f; g; h; i; j; k; l; m; n'"

static const Row rows[] = {
    ROW(format, COVERS_ALL, OBJECTS ", " IMMEDIATES),
    ROW(add, COVERS_SOME, NUMBERS, NUMBERS),
    ROW(subtract, COVERS_SOME, NUMBERS, NUMBERS),
    ROW(multiply, COVERS_SOME, NUMBERS, NUMBERS),
    ROW(divide, COVERS_SOME, NUMBERS ", {7}", NUMBERS ", {7}"),
    ROW(less, COVERS_SOME, NUMBERS, NUMBERS),
    ROW(greater, COVERS_SOME, NUMBERS, NUMBERS),
    ROW(less_equal, COVERS_SOME, NUMBERS, NUMBERS),
    ROW(greater_equal, COVERS_SOME, NUMBERS, NUMBERS),
    ROW(equal, COVERS_SOME, NUMBERS, NUMBERS),
    ROW(not_equal, COVERS_SOME, NUMBERS, NUMBERS),
    ROW(modulo, COVERS_SOME, INTEGERS, INTEGERS),
    ROW(floor_divide, COVERS_SOME, INTEGERS, INTEGERS),
    ROW(quotient, COVERS_SOME, INTEGERS, INTEGERS),
    ROW(bit_and, COVERS_SOME, INTEGERS, INTEGERS),
    ROW(bit_or, COVERS_SOME, INTEGERS, INTEGERS),
    ROW(bit_xor, COVERS_SOME, INTEGERS, INTEGERS),
    ROW(bit_shift, COVERS_SOME, INTEGERS, COUNTS),
    ROW(shift_left, COVERS_SOME, INTEGERS, COUNTS),
    ROW(shift_right, COVERS_SOME, INTEGERS, COUNTS),
    ROW(as_float, COVERS_SOME, NUMBERS),
    ROW(truncated, COVERS_SOME, FLOATS ", {(2.0 ** 60) negated. (2.0 ** 60) - 128. 1}"),
    ROW(square_root, COVERS_SOME, FLOATS ", {1}"),
    ROW(sine, COVERS_ALL, FLOATS),
    ROW(cosine, COVERS_ALL, FLOATS),
    ROW(tangent, COVERS_ALL, FLOATS),
    ROW(arc_sine, COVERS_ALL, FLOATS),
    ROW(arc_cosine, COVERS_ALL, FLOATS),
    ROW(arc_tangent, COVERS_ALL, FLOATS),
    ROW(logarithm, COVERS_ALL, FLOATS),
    ROW(exponential, COVERS_ALL, FLOATS),
    ROW(magnitude, COVERS_ALL, FLOATS),
    ROW(size, COVERS_SOME, OBJECTS ", " IMMEDIATES),
    ROW(at, COVERS_SOME, INDEXED, INDEXES),
    ROW(at_put, COVERS_SOME, INDEXED, "{0. 3. 4. 300}", "{255. 256. -1. 1 << 32. Object new}"),
    ROW(string_at, COVERS_SOME, STRINGS, INDEXES),
    ROW(string_at_put, COVERS_SOME, STRINGS, "{0. 3. 4}", "{$ÿ. $€. 65}"),
    ROW(string_equal, COVERS_SOME, STRINGS, STRINGS),
    ROW(as_character, COVERS_SOME, "{0. 255. 16r10FFFF. 16r110000. 1 << 30. -1. $a}"),
    ROW(code_point, COVERS_ALL, "{$a. Character value: 0. Character value: 16r10FFFF. 65}"),
    ROW(new, COVERS_SOME, CLASSES),
    ROW(new_with_size, COVERS_SOME, CLASSES, "{0. 1. 7. 8. 9. 17. 254. 255. -1. nil}"),
    ROW(identity_hash, COVERS_SOME, OBJECTS ", " IMMEDIATES),
    ROW(identical, COVERS_ALL, IMMEDIATES ", {nil. #a}", IMMEDIATES ", {nil. #a}"),
    ROW(class, COVERS_SOME, OBJECTS ", " IMMEDIATES),
    ROW(is_kind_of, COVERS_SOME, "{3. nil. 1 @ 2}", "{Object. Integer. Point. 3}"),
    ROW(includes_behavior, COVERS_SOME, CLASSES, "{Object. Array. Collection. 3}"),
    ROW(is_kind_of, COVERS_SOME, OBJECTS ", " IMMEDIATES, "{Object. Array. Number. 3}"),
    ROW(block_arguments, COVERS_SOME, "{[]. [:a :b | a]. 3}"),
    ROW(value, COVERS_SOME, "{[:a | a]. []. 3}", "{7}"),
    ROW(opaque_value, COVERS_SOME, "{[:a | a]. []. 3}"),
    ROW(perform, COVERS_ALL, "{3. Object new}", "{" LONG_METHOD ". #unknown:. #yourself. 3}",
        "{7}"),
    ROW(announce_throw, COVERS_SOME, "{Error new}"),
    ROW(announce_catch, COVERS_SOME, "{Error new}"),
    ROW(tolk_add, COVERS_SOME, INTEGERS, INTEGERS),
    ROW(tolk_subtract, COVERS_SOME, INTEGERS, INTEGERS),
    ROW(tolk_multiply, COVERS_SOME, INTEGERS, INTEGERS),
    ROW(tolk_divide, COVERS_SOME, INTEGERS, INTEGERS),
    ROW(tolk_shift_left, COVERS_SOME, INTEGERS, COUNTS),
    ROW(tolk_shift_right, COVERS_SOME, INTEGERS, COUNTS),
    ROW(tuple_size, COVERS_SOME, TUPLES),
    ROW(tuple_at, COVERS_SOME, TUPLES, "{0. 1. 2. -1. nil}"),
    ROW(tuple_scalar_at, COVERS_SOME, TUPLES, "{0. 1. 2. -1. nil}"),
    ROW(tuple_at_put, COVERS_SOME, TUPLES, "{0. 1. 2. -1. nil}", "{7}"),
    ROW(tuple_push, COVERS_SOME, TUPLES, "{7}"),
    ROW(tuple_share, COVERS_SOME, TUPLES),
    ROW(tuple_release, COVERS_SOME, TUPLES, "{7}"),
};

// Without their hashes and the collector's flags.
static bool have_same_contents(Value a, Value b) {
  return is_pointer(a) && is_pointer(b) && object_class_index(a) == object_class_index(b) &&
         object_format(a) == object_format(b) && object_slot_count(a) == object_slot_count(b) &&
         memcmp(object_slots(a), object_slots(b), object_slot_count(a) * WORD_SIZE) == 0;
}

static bool are_alike(Value a, Value b) {
  bool are_nans = is_float(a) && is_float(b) && isnan(float_value(a)) && isnan(float_value(b));
  return a == b || are_nans || have_same_contents(a, b);
}

static Value twin_of(Value value) {
  if (!is_pointer(value) || object_has(value, HEADER_IMMUTABLE))
    return value;
  return heap_copy(&fixture.vm->heap, value);
}

// Answers whether the generated code had an answer.
static bool compare(const Row *row, const Target *target, Code *method, Situation situation,
                    const Value *operands) {
  const Primitive *primitive = primitive_of(method);
  Value for_c[MOST_OPERANDS];
  Value for_code[MOST_OPERANDS];
  memcpy(for_c, operands, sizeof for_c);
  memcpy(for_code, operands, sizeof for_code);
  if (primitive->effect == EFFECT_WRITES) {
    for_c[0] = twin_of(operands[0]);
    for_code[0] = twin_of(operands[0]);
  }
  Value actual = run_generated(target, method, situation, for_code);
  Value expected = run_c_function(method, for_c);
  bool agrees =
      actual ? expected && are_alike(actual, expected) && are_alike(for_code[0], for_c[0])
             : are_alike(for_code[0], operands[0]) && (!expected || row->coverage == COVERS_SOME);
  if (agrees)
    return actual;
  for (size_t i = 0; i <= method->argument_count; i++)
    print_error("operand %zu: %s\n", i, facet_describe(fixture.vm, operands[i]));
  print_error("C function: %s\n", expected ? facet_describe(fixture.vm, expected) : "fails");
  fail_msg("%s code in situation %d: %s", target->name, situation,
           actual ? facet_describe(fixture.vm, actual) : "fails");
  return false;
}

static Value evaluate_operands(const Row *row) {
  Buffer source = {0};
  for (size_t i = 0; i < MOST_OPERANDS && row->operands[i]; i++)
    buffer_printf(&source, "%s{%s}", i ? ", " : "", row->operands[i]);
  VECTOR_PUSH(source, '\0');
  Value lists = evaluate(source.items);
  free(source.items);
  return lists;
}

// Takes the combinations as the digits of `number`. False once they have run out.
static bool pick_operands(Value lists, size_t number, Value *operands) {
  for (size_t i = 0; i < object_length(lists); i++) {
    Value list = object_slots(lists)[i];
    operands[i] = object_slots(list)[number % object_length(list)];
    number /= object_length(list);
  }
  return number == 0;
}

static void agrees_with_the_c_function(void **state) {
  const Row *row = *state;
  size_t argument_count = 0;
  while (argument_count + 1 < MOST_OPERANDS && row->operands[argument_count + 1])
    argument_count++;
  Code *method = method_with_primitive(row->number, argument_count);
  Value lists = evaluate_operands(row);
  for (const Target *const *target = jit_targets; *target; target++) {
    size_t answers = 0;
    Value operands[MOST_OPERANDS] = {0};
    for (size_t number = 0; pick_operands(lists, number, operands); number++)
      for (Situation situation = 0; situation < SITUATION_COUNT; situation++)
        answers += compare(row, *target, method, situation, operands);
    assert_true(answers > 0);
  }
}

static bool has_row(int number) {
  for (size_t i = 0; i < COUNT_OF(rows); i++)
    if (rows[i].number == number)
      return true;
  return false;
}

static void every_generator_has_a_row(void **state) {
  static const struct {
    int number;
    const char *generator;
  } table[] = {
#define PRIMITIVE(number, name, arguments, effect, generator) {number, #generator},
#include "primitives/table.def"
#undef PRIMITIVE
  };
  for (size_t i = 0; i < COUNT_OF(table); i++)
    if (strcmp(table[i].generator, "none") != 0 && !has_row(table[i].number))
      fail_msg("Primitive %d has a generator, but no row in this file", table[i].number);
}

int main(void) {
  struct CMUnitTest tests[COUNT_OF(rows) + 1] = {cmocka_unit_test(every_generator_has_a_row)};
  for (size_t i = 0; i < COUNT_OF(rows); i++)
    tests[i + 1] = (struct CMUnitTest){rows[i].name, agrees_with_the_c_function, fixture_set_up,
                                       fixture_tear_down, (void *)&rows[i]};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
