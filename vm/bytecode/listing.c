// Bytecode as text, for people.
#include "bytecode/code.h"
#include "object/binding.h"
#include "object/number.h"
#include "object/string.h"

void code_append_name(const Code *code, Buffer *buffer) {
  if (code_is_block(code))
    buffer_printf(buffer, "[] in ");
  if (code->holder) {
    class_append_name(code->holder, buffer);
    buffer_printf(buffer, ">>");
  }
  string_append_utf8(code->selector, buffer);
}

static void append_literal(Value literal, Buffer *buffer) {
  if (is_instance(literal, CLASS_BINDING)) {
    string_append_utf8(binding_name(literal), buffer);
  } else if (is_string(literal)) {
    buffer_printf(buffer, is_symbol(literal) ? "#'" : "'");
    string_append_utf8(literal, buffer);
    buffer_printf(buffer, "'");
  } else if (is_small_integer(literal)) {
    buffer_printf(buffer, "%lld", (long long)small_integer_value(literal));
  } else if (is_float(literal)) {
    buffer_printf(buffer, "%#g", float_value(literal));
  } else if (literal == NIL || is_boolean(literal)) {
    buffer_printf(buffer, literal == NIL ? "nil" : literal == TRUE_VALUE ? "true" : "false");
  } else {
    buffer_printf(buffer, is_code(literal) ? "[...]" : "(literal)");
  }
}

void instruction_append_listing(const Code *code, const Instruction *instruction, Buffer *buffer) {
  unsigned opcode = instruction->opcode;
  buffer_printf(buffer, "%4td %-15s", instruction - code->instructions, opcode_table[opcode].name);
  if (opcode_has(opcode, WRITES_A))
    buffer_printf(buffer, " r%u <-", instruction->a);
  Register operands[MAX_ARGUMENTS + 1];
  unsigned count = instruction_operands(instruction, operands);
  for (unsigned i = 0; i < count; i++)
    buffer_printf(buffer, " r%u", i <= MAX_ARGUMENTS ? operands[i] : instruction->b + i);
  if (opcode_has(opcode, HAS_FIELD))
    buffer_printf(buffer, " slot %u", instruction->field);
  if (opcode_has(opcode, HAS_JUMP))
    buffer_printf(buffer, " to %td", jump_target(instruction) - code->instructions);
  if (opcode_has(opcode, HAS_LITERAL | HAS_SITE)) {
    buffer_printf(buffer, " ");
    append_literal(opcode_has(opcode, HAS_SITE) ? instruction_site(instruction)->selector
                                                : instruction->literal,
                   buffer);
  }
}

void code_append_listing(const Code *code, Buffer *buffer) {
  code_append_name(code, buffer);
  buffer_printf(buffer, "\n");
  for (uint32_t i = 0; i < code->instruction_count; i++) {
    instruction_append_listing(code, &code->instructions[i], buffer);
    buffer_printf(buffer, "\n");
  }
  for (uint32_t i = 0; i < code->instruction_count; i++)
    if (code->instructions[i].opcode == OP_NEW_CLOSURE)
      code_append_listing(as_code(code->instructions[i].literal), buffer);
}
