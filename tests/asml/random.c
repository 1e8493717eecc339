// usage: test-asml-random [COUNT [FIRST]]
// Random programs on three simulated CPUs with both allocators, against the reference evaluator.
#include <math.h>

#include "../simulated/cpu.h"
#include "asml/image.h"
#include "tree.h"

enum { TABLE_BYTES = 1 << 16, HEAP_BYTES = 64 << 20, FIRST_ROUTINE = 0x2000, ROUTINE_BYTES = 16 };

static unsigned program_count = 300, first_program = 1;
static _Alignas(sizeof(uint64_t)) uint8_t memory[2 * TABLE_BYTES + HEAP_BYTES + KIB];

static void serve(Cpu *cpu, AsmlSymbol routine, Buffer *output) {
  const Convention *convention = &cpu->target->platform;
  int32_t word = (int32_t)cpu_get(cpu, convention->arguments.registers[0]);
  union {
    uint32_t bits;
    float number;
  } real = {(uint32_t)cpu_get(cpu, convention->float_arguments.registers[0])};
  if (routine == SYMBOL_print_int)
    buffer_printf(output, "%d", word);
  else if (routine == SYMBOL_print_float)
    buffer_printf(output, "%g", real.number);
  else if (routine == SYMBOL_sin || routine == SYMBOL_cos)
    real.number = (routine == SYMBOL_sin ? sinf : cosf)(real.number);
  else
    fail_msg("%s: stopped at routine %d", cpu->target->name, routine);
  cpu_act_as_callee(cpu);
  cpu_set(cpu, cpu->target->float_result, real.bits);
}

static void simulate(const AsmlImage *image, Buffer *output) {
  const Target *target = image->target;
  Cpu *cpu = cpu_for(target);
  uint64_t code = cpu_load(
      cpu, &(MachineCode){.bytes = (uint8_t *)image->code.items, .size = image->code.count});
  uintptr_t routines[ASML_ROUTINE_COUNT];
  for (size_t i = 0; i < ASML_ROUTINE_COUNT; i++)
    routines[i] = FIRST_ROUTINE + i * ROUTINE_BYTES;
  asml_prepare_memory(image, memory + TABLE_BYTES, code, routines, HEAP_BYTES);
  RegisterSet preserved = target->platform.preserved | register_bit(target->context);
  cpu_fill(cpu, preserved);
  cpu_set(cpu, target->platform.arguments.registers[0], (uintptr_t)(memory + TABLE_BYTES));
  for (uint64_t place = cpu_call(cpu, code + image->units.items[SYMBOL_START].offset);
       place != CPU_RETURNED; place = cpu_return(cpu))
    serve(cpu, (AsmlSymbol)((place - FIRST_ROUTINE) / ROUTINE_BYTES), output);
  cpu_assert_restored(cpu, preserved);
}

static void check(unsigned number, Text text, Text expected) {
  Arena arena = {0};
  AsmlSource source = asml_source("random.asml", text);
  AsmlProgram program;
  if (!asml_parse(&program, &arena, &source))
    fail_msg("program %u: %.*s", number, TEXT_ARGUMENTS(buffer_text(&source.errors)));
  for (const Target *const *target = all_targets; *target; target++) {
    for (int is_basic = 0; is_basic <= 1; is_basic++) {
      AsmlImage image;
      Buffer output = {0};
      assert_true(asml_compile(&image, &program, *target,
                               is_basic ? lir_allocate_basic : lir_allocate_linear, NULL));
      simulate(&image, &output);
      if (!text_equals(buffer_text(&output), expected))
        fail_msg("program %u differs on %s with %s; see asml-program %u text", number,
                 (*target)->name, is_basic ? "basic" : "linear", number);
      free(output.items);
      asml_image_free(&image);
    }
  }
  asml_source_free(&source);
  arena_free(&arena);
}

static void all_agree_with_the_evaluator(void **state) {
  Buffer text = {0};
  Buffer expected = {0};
  for (unsigned number = first_program; number < first_program + program_count; number++) {
    random_program(number, &text, &expected);
    check(number, buffer_text(&text), buffer_text(&expected));
  }
  free(text.items);
  free(expected.items);
}

int main(int count, char **words) {
  if (count > 1)
    program_count = (unsigned)strtoul(words[1], NULL, 10);
  if (count > 2)
    first_program = (unsigned)strtoul(words[2], NULL, 10);
  const struct CMUnitTest tests[] = {cmocka_unit_test(all_agree_with_the_evaluator)};
  return cmocka_run_group_tests(tests, NULL, NULL);
}
