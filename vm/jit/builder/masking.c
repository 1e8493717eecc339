// Hashes and random generators multiply past the SmallIntegers and then keep only low bits, as in
// `seed * 1103515245 + 12345 bitAnd: 16r7FFFFFFF`. Such a run of instructions is computed with
// wrapping arithmetic. It has no effects, so its guards all return to before the multiplication.
#include "jit/builder/builder.h"
#include "jit/compiled.h"
#include "runtime/vm.h"
#include "support/bitset.h"

enum { LONGEST_RUN = 12 };

// Operations whose low bits depend only on the low bits of their operands.
static const Operation modular[OPCODE_COUNT] = {
    [OP_ADD] = NODE_ADD,           [OP_SUBTRACT] = NODE_SUBTRACT, [OP_MULTIPLY] = NODE_MULTIPLY,
    [OP_BIT_OR] = NODE_BIT_OR,     [OP_BIT_XOR] = NODE_BIT_XOR,   [OP_BIT_AND] = NODE_BIT_AND,
    [OP_AMPERSAND] = NODE_BIT_AND, [OP_MODULO] = NODE_MODULO,     [OP_PERCENT] = NODE_MODULO};

static bool only_loads(const Instruction *pc) {
  return pc->opcode == OP_LOAD_LITERAL || pc->opcode == OP_GET_GLOBAL ||
         pc->opcode == OP_GET_FIELD || pc->opcode == OP_GET_BOX;
}

// Whether the instruction keeps only low bits of its receiver, by a literal just before it.
static bool masks(const Instruction *pc) {
  const Instruction *load = pc - 1;
  if (load->opcode != OP_LOAD_LITERAL || load->a != pc->c ||
      !is_integer_between(load->literal, 1, SMALL_INTEGER_MAX))
    return false;
  int64_t number = small_integer_value(load->literal);
  return modular[pc->opcode] == NODE_BIT_AND ||
         (modular[pc->opcode] == NODE_MODULO && (number & (number - 1)) == 0);
}

// The mask after which no wrapped value is needed any more, or NULL.
static const Instruction *find_mask(const Builder *builder) {
  const Scope *scope = builder->scope;
  size_t words = scope->liveness->words;
  uint64_t *wrapped = ARENA_NEW(builder->graph->arena, uint64_t, words);
  bitset_add(wrapped, scope->pc->a);
  for (const Instruction *pc = scope->pc + 1; pc < scope->pc + LONGEST_RUN; pc++) {
    if (scope->incoming[instruction_index(scope->code, pc)].count > 0)
      return NULL;
    if (only_loads(pc) || masks(pc))
      bitset_remove(wrapped, pc->a);
    else if (modular[pc->opcode] && modular[pc->opcode] != NODE_MODULO)
      bitset_add(wrapped, pc->a);
    else
      return NULL;
    bool is_needed = false;
    for (size_t i = 0; i < words; i++)
      is_needed |= (wrapped[i] & live_before(scope->liveness, pc + 1)[i]) != 0;
    if (!is_needed)
      return masks(pc) ? pc : NULL;
  }
  return NULL;
}

static Node *emit_wrapping(Builder *builder, const Instruction *pc) {
  Node *inputs[] = {builder->scope->registers[pc->b], builder->scope->registers[pc->c]};
  for (size_t i = 0; i < COUNT_OF(inputs); i++)
    emit_guard(builder, emit_has_kind(builder, inputs[i], KIND_INTEGER), EXIT_TYPE);
  Operation operation = modular[pc->opcode];
  Detail detail = {operation <= NODE_MULTIPLY ? OVERFLOW_WRAPS : 0};
  return emit_node(builder, operation, detail, inputs, COUNT_OF(inputs));
}

const Instruction *build_masked_product(Builder *builder) {
  Scope *scope = builder->scope;
  if (scope->pc->opcode != OP_MULTIPLY || builder->graph->is_for_debugging ||
      builder->vm->jit.private->passes_off & PASS_MASKING)
    return NULL;
  const Site *site = instruction_site(scope->pc);
  bool has_seen_integers = site->seen & SEEN_INTEGERS || site->class_index == CLASS_SMALL_INTEGER;
  const Instruction *mask =
      has_seen_integers && !site_has_missed(builder, site) ? find_mask(builder) : NULL;
  if (!mask)
    return NULL;
  exit_before(builder, EXIT_TYPE); // captures the state while the registers are unchanged
  for (const Instruction *pc = scope->pc; pc <= mask; pc++)
    scope->registers[pc->a] = (only_loads(pc) ? build_value : emit_wrapping)(builder, pc);
  return mask + 1;
}
