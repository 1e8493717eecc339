// Building the low-level IR.
#include "backend/lir.h"

static LirValue *new_value(LirFunction *function, LirKind kind, LirOrigin origin, int64_t bits) {
  LirValue *value = ARENA_NEW(function->arena, LirValue, 1);
  value->kind = kind;
  value->origin = origin;
  value->bits = bits;
  value->current = value->hint = NO_REGISTER;
  return value;
}

static Operand new_variable(LirFunction *function, LirKind kind) {
  LirValue *value = new_value(function, kind, LIR_VARIABLE, 0);
  value->number = (uint32_t)function->variables.count;
  ARENA_PUSH(function->arena, function->variables, value);
  return (Operand){value, NO_REGISTER};
}

void lir_init(LirFunction *function, Arena *arena, const Convention *convention,
              unsigned word_size) {
  *function = (LirFunction){.arena = arena, .convention = convention, .word_size = word_size};
  function->context = new_value(function, LIR_WORD, LIR_CONTEXT, 0);
  function->stack = new_value(function, LIR_WORD, LIR_STACK, 0);
  function->caller_stack = new_value(function, LIR_WORD, LIR_CALLER_STACK, 0);
  lir_begin(function, lir_new_block(function));
}

LirBlock *lir_new_block(LirFunction *function) {
  return ARENA_NEW(function->arena, LirBlock, 1);
}

LirBlock *lir_new_cold_block(LirFunction *function) {
  LirBlock *block = lir_new_block(function);
  block->cold = true;
  return block;
}

void lir_begin(LirFunction *function, LirBlock *block) {
  ARENA_PUSH(function->arena, function->blocks, block);
  function->current = block;
}

LirValue *lir_parameter(LirFunction *function, LirBlock *block, LirKind kind) {
  ARENA_PUSH(function->arena, block->parameters, new_variable(function, kind));
  return VECTOR_LAST(block->parameters).value;
}

static LirAddress stack_argument(LirFunction *function, LirValue *stack, uint32_t index) {
  function->uses_caller_stack |= stack == function->caller_stack;
  return (LirAddress){stack, NULL, 0, (int32_t)(index * function->convention->slot_size)};
}

LirValue *lir_argument(LirFunction *function, LirKind kind) {
  size_t words = 0;
  VECTOR_EACH (parameter, function->current->parameters)
    words += parameter->value->kind != LIR_FLOAT;
  if (kind == LIR_FLOAT || words < function->convention->arguments.count)
    return lir_parameter(function, function->current, kind);
  return lir_load(
      function, kind, function->word_size,
      stack_argument(function, function->caller_stack, function->stack_parameter_count++));
}

LirValue *lir_word(LirFunction *function, int64_t bits) {
  return new_value(function, LIR_WORD, LIR_CONSTANT,
                   function->word_size == sizeof(int32_t) ? (int32_t)bits : bits);
}

LirValue *lir_float(LirFunction *function, double number) {
  union {
    double wide;
    float narrow;
    int64_t wide_bits;
    int32_t narrow_bits;
  } view = {number};
  if (function->word_size == sizeof(double))
    return new_value(function, LIR_FLOAT, LIR_CONSTANT, view.wide_bits);
  view.narrow = (float)number;
  return new_value(function, LIR_FLOAT, LIR_CONSTANT, view.narrow_bits);
}

static LirInstruction *append(LirFunction *function, LirOperation operation,
                              LirValue *const *inputs, size_t count) {
  LirInstruction *instruction =
      arena_allocate(function->arena, sizeof(LirInstruction) + count * sizeof(Operand));
  instruction->operation = operation;
  instruction->source = function->source;
  instruction->input_count = (uint32_t)count;
  for (size_t i = 0; i < count; i++)
    instruction->inputs[i] = (Operand){inputs[i], NO_REGISTER};
  ARENA_PUSH(function->arena, function->current->instructions, instruction);
  return instruction;
}

static LirValue *define(LirFunction *function, LirInstruction *instruction, LirKind kind) {
  instruction->result = new_variable(function, kind);
  return instruction->result.value;
}

static LirValue *in_register(LirFunction *function, LirValue *value) {
  if (!lir_is_constant(value))
    return value;
  return define(function, append(function, LIR_MOVE, &value, 1), value->kind);
}

LirValue *lir_unary(LirFunction *function, LirOperation operation, LirKind kind, LirValue *input) {
  if (operation != LIR_MOVE)
    input = in_register(function, input);
  return define(function, append(function, operation, &input, 1), kind);
}

LirValue *lir_checked(LirFunction *function, LirOperation operation, LirValue *left,
                      LirValue *right, const LirState *overflow) {
  bool commutes = operation == LIR_ADD || operation == LIR_MULTIPLY ||
                  (operation >= LIR_AND && operation <= LIR_XOR);
  bool swap = commutes && lir_is_constant(left);
  LirValue *inputs[] = {in_register(function, swap ? right : left), swap ? left : right};
  LirInstruction *instruction = append(function, operation, inputs, 2);
  instruction->state = overflow;
  return define(function, instruction, left->kind == LIR_FLOAT ? LIR_FLOAT : LIR_WORD);
}

LirValue *lir_binary(LirFunction *function, LirOperation operation, LirValue *left,
                     LirValue *right) {
  return lir_checked(function, operation, left, right, NULL);
}

static LirInstruction *append_access(LirFunction *function, LirOperation operation,
                                     LirAddress address, LirValue *first, LirValue *second,
                                     LirValue *last) {
  LirValue *inputs[3] = {in_register(function, first)};
  size_t count = 1;
  if (second)
    inputs[count++] = in_register(function, second);
  if (last)
    inputs[count++] = last;
  LirInstruction *instruction = append(function, operation, inputs, count);
  instruction->scale = address.scale;
  instruction->offset = address.offset;
  return instruction;
}

LirValue *lir_scale(LirFunction *function, LirKind kind, LirAddress address) {
  LirValue *first = address.index ? address.index : address.base;
  LirValue *second = address.index ? address.base : NULL;
  return define(function, append_access(function, LIR_SCALE, address, first, second, NULL), kind);
}

LirValue *lir_load(LirFunction *function, LirKind kind, unsigned size, LirAddress address) {
  LirInstruction *load =
      append_access(function, LIR_LOAD, address, address.base, address.index, NULL);
  load->size = (uint8_t)size;
  return define(function, load, kind);
}

void lir_store(LirFunction *function, unsigned size, LirAddress address, LirValue *value) {
  append_access(function, LIR_STORE, address, address.base, address.index, value)->size =
      (uint8_t)size;
}

static LirInstruction *append_test(LirFunction *function, LirOperation operation, LirTest test,
                                   LirValue *if_true, LirValue *if_false) {
  LirValue *inputs[] = {in_register(function, test.left), test.right, if_true, if_false};
  LirInstruction *instruction = append(function, operation, inputs, if_true ? 4 : 2);
  instruction->relation = test.relation;
  instruction->negated = test.negated;
  instruction->size = test.size;
  instruction->offset = test.offset;
  return instruction;
}

LirValue *lir_select(LirFunction *function, LirTest test, LirValue *if_true, LirValue *if_false) {
  return define(function, append_test(function, LIR_SELECT, test, if_true, if_false),
                if_true->kind > if_false->kind ? if_true->kind : if_false->kind);
}

void lir_guard(LirFunction *function, LirTest test, const LirState *state) {
  append_test(function, LIR_GUARD, test, NULL, NULL)->state = state;
}

void lir_call_if(LirFunction *function, LirTest test, int32_t routine, const LirState *state) {
  LirInstruction *call = append_test(function, LIR_CALL_IF, test, NULL, NULL);
  function->current->has_call_if = true;
  call->routine = routine;
  call->state = state;
}

// Arguments that find no register become stores. Answers how many those were in `stored`.
static LirInstruction *append_call(LirFunction *function, LirOperation operation, LirValue *stack,
                                   LirValue *const *inputs, size_t count, uint32_t *stored) {
  LirValue *kept[MACHINE_REGISTER_LIMIT] = {inputs[0]};
  size_t kept_count = 1;
  size_t words = 0;
  *stored = 0;
  for (size_t i = 1; i < count; i++) {
    if (inputs[i]->kind == LIR_FLOAT || words++ < function->convention->arguments.count)
      kept[kept_count++] = inputs[i];
    else
      lir_store(function, function->word_size, stack_argument(function, stack, (*stored)++),
                inputs[i]);
  }
  return append(function, operation, kept, kept_count);
}

LirValue *lir_call(LirFunction *function, LirKind kind, LirCallee callee, int32_t offset,
                   LirValue *const *inputs, size_t count, const LirState *state) {
  uint32_t stored;
  LirInstruction *call = append_call(function, LIR_CALL, function->stack, inputs, count, &stored);
  function->current->has_call = true;
  if (stored > function->reserved_slots)
    function->reserved_slots = stored;
  call->callee = callee;
  call->offset = offset;
  call->state = state;
  return define(function, call, kind);
}

void lir_tail_call(LirFunction *function, LirCallee callee, int32_t offset, LirValue *const *inputs,
                   size_t count) {
  uint32_t stored;
  LirInstruction *call =
      append_call(function, LIR_TAIL_CALL, function->caller_stack, inputs, count, &stored);
  call->callee = callee;
  call->offset = offset;
}

static void link_to(LirFunction *function, size_t index, LirBlock *successor) {
  function->current->successors[index] = successor;
  ARENA_PUSH(function->arena, successor->predecessors, function->current);
}

void lir_jump(LirFunction *function, LirBlock *target, LirValue *const *arguments) {
  append(function, LIR_JUMP, arguments, arguments ? target->parameters.count : 0);
  link_to(function, 0, target);
}

void lir_branch(LirFunction *function, LirTest test, LirBlock *if_true, LirBlock *if_false) {
  append_test(function, LIR_BRANCH, test, NULL, NULL);
  link_to(function, 0, if_true);
  link_to(function, 1, if_false);
}

void lir_return(LirFunction *function, LirValue *value) {
  append(function, LIR_RETURN, &value, 1);
}

void lir_exit(LirFunction *function, const LirState *state) {
  append(function, LIR_EXIT, NULL, 0)->state = state;
}
