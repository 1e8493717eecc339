// The low-level IR as text.
#include <inttypes.h>

#include "backend/lir.h"

#define X(name) #name,
static const char *const operation_names[] = {LIR_OPERATIONS(X)};
static const char *const relation_names[] = {LIR_RELATIONS(X)};
#undef X

static void append_operand(Buffer *buffer, Operand operand) {
  static const char kind_letters[] = {[LIR_WORD] = 'w', [LIR_REFERENCE] = 'p', [LIR_FLOAT] = 'f'};
  const LirValue *value = operand.value;
  if (value->origin == LIR_CONSTANT)
    buffer_printf(buffer, " 0x%" PRIx64, (uint64_t)value->bits);
  else if (value->origin == LIR_VARIABLE)
    buffer_printf(buffer, " %c%u", kind_letters[value->kind], value->number);
  else
    buffer_printf(buffer, value->origin == LIR_CONTEXT ? " context" : " stack");
  if (operand.machine >= FIRST_FLOAT_REGISTER)
    buffer_printf(buffer, ":d%d", operand.machine - FIRST_FLOAT_REGISTER);
  else if (operand.machine != NO_REGISTER)
    buffer_printf(buffer, ":r%d", operand.machine);
  else if (value->spilled)
    buffer_printf(buffer, ":slot%u", value->slot);
}

static bool has_test(LirOperation operation) {
  return (operation >= LIR_SELECT && operation <= LIR_CALL_IF) || operation == LIR_BRANCH;
}

static void append_instruction(Buffer *buffer, const LirInstruction *instruction) {
  VECTOR_EACH (move, instruction->moves) {
    buffer_printf(buffer, "    ");
    append_operand(buffer, move->to);
    buffer_printf(buffer, " <-");
    append_operand(buffer, move->from);
    buffer_printf(buffer, "\n");
  }
  buffer_printf(buffer, " ");
  if (instruction->result.value) {
    append_operand(buffer, instruction->result);
    buffer_printf(buffer, instruction->result.value->spilled ? " (spilled) =" : " =");
  }
  buffer_printf(buffer, " %s", operation_names[instruction->operation]);
  if (has_test(instruction->operation))
    buffer_printf(buffer, " %s%s", instruction->negated ? "NOT " : "",
                  relation_names[instruction->relation]);
  for (size_t i = 0; i < instruction->input_count; i++)
    append_operand(buffer, instruction->inputs[i]);
  if (instruction->size || instruction->offset)
    buffer_printf(buffer, " [size %u, offset %d]", instruction->size, instruction->offset);
  buffer_printf(buffer, "\n");
}

void lir_append_listing(const LirFunction *function, Buffer *buffer) {
  VECTOR_EACH (entry, function->blocks) {
    const LirBlock *block = *entry;
    buffer_printf(buffer, "L%u%s:", block->number, block->cold ? " (cold)" : "");
    VECTOR_EACH (parameter, block->parameters)
      append_operand(buffer, *parameter);
    buffer_printf(buffer, "\n");
    VECTOR_EACH (instruction, block->instructions)
      append_instruction(buffer, *instruction);
    for (size_t i = 0; i < 2 && block->successors[i]; i++)
      buffer_printf(buffer, "  -> L%u\n", block->successors[i]->number);
  }
}
