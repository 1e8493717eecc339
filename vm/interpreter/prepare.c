#include "interpreter/prepare.h"

#include "primitives/primitive.h"
#include "runtime/raw_fields.h"
#include "runtime/strays.h"
#include "runtime/vm.h"

static const uint8_t test_and_jump[OPCODE_COUNT] = {
#define X(name, function) [OP_##name] = HANDLER_##name##_JUMP_IF_TRUE,
    TESTS(X)
#undef X
};

static bool is_perform(const Instruction *instruction) {
  static const char *const selectors[] = {"perform:", "perform:with:", "perform:with:with:"};
  return instruction->opcode >= OP_SEND_1 && instruction->opcode <= OP_SEND_3 &&
         text_is(object_text(instruction_site(instruction)->selector),
                 selectors[instruction->opcode - OP_SEND_1]);
}

// Whether it accesses a field that is raw, or that the receiver may lack.
static bool uses_special_field(const Code *code, const Instruction *instruction) {
  return opcode_has(instruction->opcode, HAS_FIELD) &&
         (field_is_raw(code->holder, instruction->field) || code_may_stray(code));
}

unsigned plain_handler(const Code *code, const Instruction *instruction) {
  if (uses_special_field(code, instruction) && code_may_stray(code))
    return HANDLER_STRAY_FIELD;
  if (uses_special_field(code, instruction))
    return instruction->opcode == OP_GET_FIELD ? HANDLER_GET_RAW_FIELD : HANDLER_SET_RAW_FIELD;
  if (instruction->opcode == OP_COUNT_UP || instruction->opcode == OP_COUNT_DOWN)
    return OP_LOOP; // which does nothing
  return instruction->opcode == OP_RETURN && code->observed ? HANDLER_OBSERVED_RETURN
                                                            : instruction->opcode;
}

static unsigned unprefixed_handler(const Code *code, const Instruction *instruction) {
  if (is_perform(instruction))
    return HANDLER_PERFORM_0 + (unsigned)(instruction->opcode - OP_SEND_1);
  if (instruction->opcode == OP_RETURN || uses_special_field(code, instruction))
    return plain_handler(code, instruction);
  if (!test_and_jump[instruction->opcode] || instruction[1].b != instruction->a)
    return instruction->opcode;
  if (instruction[1].opcode == OP_JUMP_IF_TRUE)
    return test_and_jump[instruction->opcode];
  return instruction[1].opcode == OP_JUMP_IF_FALSE ? test_and_jump[instruction->opcode] + 1U
                                                   : instruction->opcode;
}

static unsigned choose_handler(const Code *code, const Instruction *instruction) {
  bool is_field = instruction->opcode == OP_GET_FIELD || instruction->opcode == OP_GET_BOX;
  if ((is_field && !uses_special_field(code, instruction)) ||
      instruction->opcode == OP_LOAD_LITERAL) {
    unsigned next = unprefixed_handler(code, instruction + 1);
    if (next < UNPREFIXED_HANDLER_COUNT)
      return (is_field ? AFTER_GET_FIELD : AFTER_LOAD_LITERAL) + next;
  }
  return unprefixed_handler(code, instruction);
}

static CodeKind choose_kind(Code *code, bool needs_frame) {
  if (code_is_block(code))
    return CODE_BLOCK;
  const Primitive *primitive = primitive_of(code);
  if (primitive) {
    code->function = primitive->function;
    return CODE_PRIMITIVE;
  }
  const Instruction *body = code->instructions + 1;
  if (needs_frame || code->instruction_count != 3 || body[1].opcode != OP_RETURN ||
      uses_special_field(code, body))
    return CODE_METHOD;
  if (body->opcode == OP_LOAD_LITERAL && body[1].b == body->a) {
    code->constant = body->literal;
    return CODE_CONSTANT;
  }
  code->field = body->field;
  if (body->opcode == OP_GET_FIELD && body[1].b == body->a)
    return CODE_GETTER;
  return body->opcode == OP_SET_FIELD && body->c == 1 && body[1].b == 0 ? CODE_SETTER : CODE_METHOD;
}

// In code with an observed instruction, no handler runs more than its own.
void code_prepare(Code *code) {
  Instruction *end = code->instructions + code->instruction_count;
  bool debugged = false;
  for (const Instruction *pc = code->instructions; pc < end; pc++)
    debugged |= instruction_is_observed(pc);
  for (Instruction *pc = code->instructions; pc < end; pc++)
    if (!instruction_is_observed(pc))
      pc->handler = (uint8_t)(debugged ? plain_handler(code, pc) : choose_handler(code, pc));
  code->kind = (uint8_t)choose_kind(code, code->observed || debugged);
}

void code_announce(Vm *vm, Code *code) {
  if (code->frame_size > vm->largest_frame)
    vm->largest_frame = code->frame_size;
  // The addition that a count stands for may never run, and so leave no feedback of its own.
  for (const Instruction *pc = code->instructions;
       pc < code->instructions + code->instruction_count; pc++)
    if (pc->opcode == OP_COUNT_UP || pc->opcode == OP_COUNT_DOWN)
      jit_note(pc + 2, SEEN_INTEGERS);
  code_prepare(code);
  events_emit(&vm->events, vm, EVENT_CODE_CREATED, code_value(code));
}
