// The low-level IR as text.
#include <inttypes.h>

#include "backend/backend.h"

#define X(name) #name,
static const char *const operation_names[] = {LIR_OPERATIONS(X)};
static const char *const relation_names[] = {LIR_RELATIONS(X)};
#undef X

static void append_operand(Buffer *buffer, const Target *target, Operand operand) {
  static const char kind_letters[] = {[LIR_WORD] = 'w', [LIR_REFERENCE] = 'p', [LIR_FLOAT] = 'f'};
  static const char *const reserved_names[] = {
      [LIR_CONTEXT] = "context", [LIR_STACK] = "stack", [LIR_CALLER_STACK] = "caller"};
  const LirValue *value = operand.value;
  if (value->name)
    buffer_printf(buffer, " %s", value->name);
  else if (value->origin == LIR_CONSTANT)
    buffer_printf(buffer, value->bits != (int16_t)value->bits ? " 0x%" PRIx64 : " %" PRId64,
                  value->bits);
  else if (value->origin == LIR_VARIABLE)
    buffer_printf(buffer, " %c%u", kind_letters[value->kind], value->number);
  else
    buffer_printf(buffer, " %s", reserved_names[value->origin]);
  if (operand.machine != NO_REGISTER) {
    buffer_printf(buffer, ":");
    target->append_register_name(buffer, operand.machine);
  } else if (value->spilled) {
    buffer_printf(buffer, ":slot%u", value->slot);
  }
}

static void append_moves(Buffer *buffer, const Target *target, Moves moves) {
  VECTOR_EACH (move, moves) {
    buffer_printf(buffer, "    ");
    append_operand(buffer, target, move->to);
    buffer_printf(buffer, " <-");
    append_operand(buffer, target, move->from);
    buffer_printf(buffer, "\n");
  }
}

static bool has_test(LirOperation operation) {
  return (operation >= LIR_SELECT && operation <= LIR_CALL_IF) || operation == LIR_BRANCH;
}

static void append_instruction(Buffer *buffer, const Target *target,
                               const LirInstruction *instruction) {
  append_moves(buffer, target, instruction->moves);
  buffer_printf(buffer, " ");
  if (instruction->result.value) {
    append_operand(buffer, target, instruction->result);
    buffer_printf(buffer, instruction->result.value->spilled ? " (spilled) =" : " =");
  }
  buffer_printf(buffer, " %s", operation_names[instruction->operation]);
  if (has_test(instruction->operation))
    buffer_printf(buffer, " %s%s", instruction->negated ? "NOT " : "",
                  relation_names[instruction->relation]);
  for (size_t i = 0; i < instruction->input_count; i++)
    append_operand(buffer, target, instruction->inputs[i]);
  if (instruction->size || instruction->offset)
    buffer_printf(buffer, " [size %u, offset %d]", instruction->size, instruction->offset);
  buffer_printf(buffer, "\n");
}

void lir_append_listing(const LirFunction *function, const Target *target, Buffer *buffer) {
  append_moves(buffer, target, function->arrivals);
  VECTOR_EACH (entry, function->blocks) {
    const LirBlock *block = *entry;
    buffer_printf(buffer, "L%u%s:", block->number, block->cold ? " (cold)" : "");
    VECTOR_EACH (parameter, block->parameters)
      append_operand(buffer, target, *parameter);
    buffer_printf(buffer, "\n");
    VECTOR_EACH (instruction, block->instructions)
      append_instruction(buffer, target, *instruction);
    for (size_t i = 0; i < 2 && block->successors[i]; i++)
      buffer_printf(buffer, "  -> L%u\n", block->successors[i]->number);
  }
}
