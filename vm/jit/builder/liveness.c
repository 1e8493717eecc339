#include "jit/builder/liveness.h"

#include "interpreter/handlers.h"
#include "support/bitset.h"

static void add_reads(const Instruction *pc, uint64_t *live) {
  if (opcode_has(pc->opcode, READS_RANGE)) {
    for (size_t i = 0; i < pc->c; i++)
      bitset_add(live, pc->b + i);
    return;
  }
  Register operands[MAX_ARGUMENTS + 1];
  for (unsigned i = instruction_operands(pc, operands); i-- > 0;)
    bitset_add(live, operands[i]);
  for (size_t i = 0; pc->opcode == OP_NEW_CLOSURE && i < as_code(pc->literal)->capture_count; i++)
    bitset_add(live, as_code(pc->literal)->capture_sources[i]);
}

static void add_walked(const Code *code, uint64_t *live) {
  if (code_is_block(code))
    return;
  size_t last_argument = code_marker(code) == MARKER_NONE ? 0 : code->argument_count;
  for (size_t i = 0; i <= last_argument; i++)
    bitset_add(live, i);
  bitset_add(live, code->home_register);
}

// Bytecode does not say which registers are variables, but those in scope lie below a callee's
// frame.
static size_t registers_below(const Site *site) {
  return site->window - (size_t)FRAME_HEADER_SIZE;
}

static size_t registers_below_all_sends(const Code *code) {
  size_t count = code->frame_size - 1U;
  for (uint32_t i = 0; i < code->site_count; i++)
    count = size_min(count, registers_below(&code->sites[i]));
  return count;
}

static void add_inspected(const Code *code, const Instruction *pc, size_t always, uint64_t *live) {
  size_t count = instruction_is_observed(pc)        ? code->frame_size - 1U
                 : opcode_has(pc->opcode, HAS_SITE) ? registers_below(instruction_site(pc))
                                                    : always;
  for (size_t i = 0; i < count; i++)
    bitset_add(live, i);
}

Liveness *liveness_of(Arena *arena, const Code *code, bool for_debugging) {
  size_t always_inspected = for_debugging ? registers_below_all_sends(code) : 0;
  size_t words = bitset_words(code->frame_size);
  Liveness *liveness = ARENA_NEW(arena, Liveness, 1);
  *liveness = (Liveness){code, words, ARENA_NEW(arena, uint64_t, words * code->instruction_count),
                         ARENA_NEW(arena, uint32_t, code->instruction_count)};
  uint64_t *live = ARENA_NEW(arena, uint64_t, words);
  for (bool again = true; again;) {
    again = false;
    for (uint32_t i = code->instruction_count; i-- > 0;) {
      const Instruction *pc = code->instructions + i;
      memset(live, 0, words * sizeof *live);
      if (!opcode_has(pc->opcode, ENDS_FLOW) && i + 1 < code->instruction_count)
        bitset_add_all(live, live_before(liveness, pc + 1), words);
      if (opcode_has(pc->opcode, HAS_JUMP) &&
          instruction_index(code, jump_target(pc)) < code->instruction_count)
        bitset_add_all(live, live_before(liveness, jump_target(pc)), words);
      if (opcode_has(pc->opcode, WRITES_A))
        bitset_remove(live, pc->a);
      add_reads(pc, live);
      add_walked(code, live);
      if (for_debugging)
        add_inspected(code, pc, always_inspected, live);
      again |= bitset_add_all(liveness->live + i * words, live, words) && pc->opcode == OP_LOOP;
      uint32_t *end = pc->opcode == OP_JUMP_BACK
                          ? &liveness->loop_ends[instruction_index(code, jump_target(pc))]
                          : NULL;
      if (end && *end == 0)
        *end = i;
    }
  }
  return liveness;
}
