// The low-level IR's calls, exits, loops and long branches on every machine, and its encodings.
#include "backend/disassembly.h"
#include "trial.h"

enum { ROUNDS = 20, MOST_ARGUMENTS = 12, ANSWER = 4242 };

static LirValue *target_for(Trial *trial, LirCallee callee, int32_t *offset) {
  enum { INDEX = 3 };
  *offset = callee == CALL_THROUGH_TABLE ? -INDEX * (int32_t)trial->machine.target->word_size : 0;
  const int64_t targets[] = {[CALL_TARGET] = CPU_ROUTINE,
                             [CALL_THROUGH_TARGET] = (intptr_t)&trial_memory.routine,
                             [CALL_THROUGH_TABLE] = INDEX};
  return trial_input(trial, LIR_WORD, targets[callee]);
}

// The arguments are 100, 101 and so on, and then a float.
static void check_call(Machine machine, LirCallee callee, size_t count, bool is_tail) {
  const Convention *convention = &machine.target->platform;
  Trial trial;
  trial_begin(&trial, machine, false);
  int32_t offset;
  LirValue *inputs[MOST_ARGUMENTS + 2] = {target_for(&trial, callee, &offset)};
  for (size_t i = count + 1; i > 0; i--)
    inputs[i] = i % 3 || i > count
                    ? trial_input(&trial, i > count ? LIR_FLOAT : LIR_WORD, 99 + (int64_t)i)
                    : lir_word(trial.lir, 99 + (int64_t)i);
  if (is_tail)
    lir_tail_call(trial.lir, callee, offset, inputs, count + 2);
  LirValue *result =
      is_tail ? NULL : lir_call(trial.lir, LIR_WORD, callee, offset, inputs, count + 2, NULL);
  assert_int_equal(trial_start(&trial, result), CPU_ROUTINE);
  size_t in_registers = convention->arguments.count;
  for (size_t i = 0; i < count; i++)
    assert_int_equal(i < in_registers
                         ? as_word(machine, cpu_get(trial.cpu, convention->arguments.registers[i]))
                         : trial_read_stack(&trial, i - in_registers),
                     100 + i);
  assert_int_equal((uint32_t)cpu_get(trial.cpu, convention->float_arguments.registers[0]),
                   100 + count);
  cpu_act_as_callee(trial.cpu);
  cpu_set(trial.cpu, machine.target->result, ANSWER);
  assert_int_equal(cpu_return(trial.cpu), CPU_RETURNED);
  trial.input_count = is_tail ? 0 : trial.input_count;
  assert_int_equal(trial_finish(&trial, LIR_WORD), ANSWER);
}

static void calls_as_the_platform_does(void **state) {
  EACH_MACHINE (machine)
    for (LirCallee callee = CALL_TARGET; callee <= CALL_THROUGH_TABLE; callee++)
      for (size_t i = 0; i < 2 * (MOST_ARGUMENTS + 1); i++)
        check_call(*machine, callee, i / 2, i % 2);
}

static void reports_states_at_calls_and_exits(void **state) {
  EACH_MACHINE (machine) {
    for (int round = 0; round < ROUNDS; round++) {
      Trial trial;
      trial_begin(&trial, *machine, true);
      LirValue *values[] = {trial_input(&trial, LIR_REFERENCE, 1000),
                            trial_input(&trial, LIR_FLOAT, 2000)};
      LirState live = {values, COUNT_OF(values), &trial};
      LirValue *target = lir_word(trial.lir, 0);
      bool calls = round % 2;
      if (calls)
        lir_call(trial.lir, LIR_WORD, CALL_THROUGH_CONTEXT, 0, &target, 1, &live);
      else
        lir_exit(trial.lir, &live);
      assert_int_equal(trial_start(&trial, calls ? values[0] : NULL), CPU_ROUTINE);
      assert_ptr_equal(trial.code.stops.items->tag, &trial);
      assert_int_equal(trial.code.stops.items->reference_count, calls);
      assert_int_equal(trial_read_stop(&trial, 0), 1000);
      assert_int_equal(trial_read_stop(&trial, 1), 2000);
      // The frame's top word is the function's own return address.
      assert_int_equal(
          trial_read_stack(&trial, trial.code.frame_bytes / machine->target->word_size),
          CPU_RETURNED);
      arena_free(&trial.arena);
    }
  }
}

static void calls_a_routine_only_if_the_test_holds(void **state) {
  EACH_MACHINE (machine) {
    for (int round = 0; round < ROUNDS; round++) {
      Trial trial;
      trial_begin(&trial, *machine, true);
      LirValue *value = trial_input(&trial, LIR_WORD, round);
      lir_call_if(trial.lir, (LirTest){LIR_SHARES_BITS, value, lir_word(trial.lir, 1), false, 0, 0},
                  0, NULL);
      assert_int_equal(trial_start(&trial, value), round % 2 ? CPU_ROUTINE : CPU_RETURNED);
      if (round % 2) {
        assert_int_equal(cpu_get(trial.cpu, machine->target->scratch), round);
        assert_int_equal(cpu_return(trial.cpu), CPU_RETURNED);
      }
      assert_int_equal(trial_finish(&trial, LIR_WORD), round);
    }
  }
}

// Three times round a loop that swaps two values and takes so many steps on the first.
static void check_loop(Machine machine, int64_t steps) {
  enum { STEP = 0x12345679 };
  Trial trial;
  trial_begin(&trial, machine, false);
  LirFunction *lir = trial.lir;
  LirBlock *header = lir_new_block(lir);
  LirBlock *body = lir_new_block(lir);
  LirBlock *done = lir_new_block(lir);
  LirValue *left = lir_parameter(lir, header, LIR_WORD);
  LirValue *first = lir_parameter(lir, header, LIR_WORD);
  LirValue *second = lir_parameter(lir, header, LIR_WORD);
  lir_jump(lir, header,
           (LirValue *[]){lir_word(lir, 3), lir_word(lir, 10), trial_input(&trial, LIR_WORD, 20)});
  lir_begin(lir, header);
  lir_branch(lir, (LirTest){LIR_EQUAL, left, lir_word(lir, 0), false, 0, 0}, done, body);
  lir_begin(lir, body);
  LirValue *sum = first;
  for (int64_t i = 0; i < steps; i++)
    sum = lir_binary(lir, LIR_ADD, sum, lir_word(lir, STEP));
  lir_jump(lir, header,
           (LirValue *[]){lir_binary(lir, LIR_ADD, left, lir_word(lir, -1)), second, sum});
  lir_begin(lir, done);
  assert_int_equal(trial_run(&trial, second), as_word(machine, (uint64_t)(10 + 2 * steps * STEP)));
}

static void loops(void **state) {
  EACH_MACHINE (machine)
    for (int steps = 0; steps < ROUNDS; steps++)
      check_loop(*machine, steps / 4);
}

// Three instructions a step make more than the MiB that a conditional branch spans there.
static void branches_far_on_aarch64(void **state) {
  check_loop((Machine){&aarch64_target, 8}, 90000);
}

// (a, b) -> b + memory[a + 4 * b + 8] if that is less than 100, or else -1
static void assert_encoding(const Target *target, const char *expected) {
  Arena arena = {0};
  LirFunction lir;
  lir_init(&lir, &arena, &target->platform, target->word_size);
  LirValue *a = lir_argument(&lir, LIR_WORD);
  LirValue *b = lir_argument(&lir, LIR_WORD);
  LirValue *sum =
      lir_binary(&lir, LIR_ADD, lir_load(&lir, LIR_WORD, 4, (LirAddress){a, b, 2, 8}), b);
  LirTest is_small = {LIR_LESS, sum, lir_word(&lir, 100), false, 0, 0};
  lir_return(&lir, lir_select(&lir, is_small, sum, lir_word(&lir, -1)));
  lir_analyze(&lir);
  lir_allocate_linear(&lir, target);
  MachineCode code = lir_emit(&lir, target, &arena);
  Disassembly instructions = {0};
  assert_null(disassemble(target, code.bytes, 0, code.instruction_bytes, &arena, &instructions));
  Buffer text = {0};
  VECTOR_EACH (decoded, instructions)
    buffer_printf(&text, "%s %s; ", decoded->mnemonic, decoded->operands);
  VECTOR_PUSH(text, '\0');
  assert_string_equal(text.items, expected);
  free(text.items);
  arena_free(&arena);
}

static void encodes_what_capstone_reads(void **state) {
  assert_encoding(&x86_64_target,
                  "mov edi, dword ptr [rdi + rsi*4 + 8]; add rdi, rsi; cmp rdi, 0x64; "
                  "mov rax, -1; cmovl rax, rdi; ret ; ");
  assert_encoding(&aarch64_target, "add x16, x0, x1, lsl #2; ldr w0, [x16, #8]; add x0, x0, x1; "
                                   "cmp x0, #0x64; movn x17, #0; csel x0, x0, x17, lt; ret ; ");
  assert_encoding(&arm32_target, "add r12, r0, r1, lsl #2; ldr r0, [r12, #8]; add r0, r0, r1; "
                                 "cmp r0, #0x64; mvn r12, #0; movge r0, r12; bx lr; ");
}

int main(void) {
  const struct CMUnitTest tests[] = {
      cmocka_unit_test(calls_as_the_platform_does),
      cmocka_unit_test(reports_states_at_calls_and_exits),
      cmocka_unit_test(calls_a_routine_only_if_the_test_holds),
      cmocka_unit_test(loops),
      cmocka_unit_test(branches_far_on_aarch64),
      cmocka_unit_test(encodes_what_capstone_reads),
  };
  return cmocka_run_group_tests(tests, NULL, NULL);
}
