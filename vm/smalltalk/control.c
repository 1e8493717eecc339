// Bytecode for the open-coded conditionals and loops.
#include "smalltalk/emitter.h"

static void emit_jump(Emitter *emitter, Opcode opcode, Register tested, Label target) {
  builder_emit_jump(&emitter->builder, (Instruction){.opcode = (uint8_t)opcode, .b = tested},
                    target);
}

static const Syntax *argument(const Syntax *send, size_t index) {
  return index < send->children.count ? send->children.items[index] : NULL;
}

// Ends the first arm of a conditional and starts the second.
static void begin_other_arm(Emitter *emitter, const Syntax *first, Destination destination,
                            Label other, Label end) {
  bool returned = destination.kind == TO_CALLER ||
                  (first->children.count && VECTOR_LAST(first->children)->kind == SYNTAX_RETURN);
  if (!returned)
    emit_jump(emitter, OP_JUMP, 0, end);
  builder_place_label(&emitter->builder, other);
}

static void emit_conditional(Emitter *emitter, const Syntax *send, Destination destination) {
  bool sense = send->control->sense;
  const Syntax *second = argument(send, 1);
  Value otherwise = send->control->kind == CONTROL_AND_OR ? boolean(!sense) : NIL;
  Label end = builder_new_label(&emitter->builder);
  // Where the other arm would be empty or a bare jump, the test goes straight to its target.
  bool branches = destination.kind == TO_BRANCH && is_boolean(otherwise);
  bool has_other_arm = second || !(branches || destination.kind == TO_NOWHERE);
  Label other = has_other_arm                                ? builder_new_label(&emitter->builder)
                : branches && destination.jump_when != sense ? destination.label
                                                             : end;
  emit_expression(emitter, send->receiver, to_branch(!sense, other));
  emit_body(emitter, argument(send, 0), destination);
  if (has_other_arm) {
    begin_other_arm(emitter, argument(send, 0), destination, other, end);
    if (second)
      emit_body(emitter, second, destination);
    else
      deliver_literal(emitter, otherwise, destination);
  }
  builder_place_label(&emitter->builder, end);
}

static void emit_nil_test(Emitter *emitter, const Syntax *send, Destination destination) {
  bool may_change_under_parameter = false;
  VECTOR_EACH (block, send->children)
    may_change_under_parameter |= (*block)->parameters.count && (*block)->assigns;
  Register tested = emit_operand(emitter, send->receiver, may_change_under_parameter);
  VECTOR_EACH (block, send->children)
    if ((*block)->parameters.count)
      (*block)->parameters.items[0]->home = tested;
  const Syntax *second = argument(send, 1);
  Label other = builder_new_label(&emitter->builder);
  Label end = builder_new_label(&emitter->builder);
  bool has_other_arm = second || destination.kind != TO_NOWHERE;
  emit_jump(emitter, send->control->sense ? OP_JUMP_IF_NOT_NIL : OP_JUMP_IF_NIL, tested,
            has_other_arm ? other : end);
  emit_body(emitter, argument(send, 0), destination);
  if (has_other_arm)
    begin_other_arm(emitter, argument(send, 0), destination, other, end);
  if (second)
    emit_body(emitter, second, destination);
  else
    deliver_register(emitter, tested, destination);
  builder_place_label(&emitter->builder, end);
}

static Label begin_loop(Emitter *emitter, const Syntax *send) {
  Label head = builder_new_label(&emitter->builder);
  builder_place_label(&emitter->builder, head);
  emitter->builder.position = send->position;
  builder_emit(&emitter->builder, (Instruction){.opcode = OP_LOOP});
  return head;
}

static void emit_while(Emitter *emitter, const Syntax *send, Destination destination) {
  Label head = begin_loop(emitter, send);
  Label end = builder_new_label(&emitter->builder);
  emit_body(emitter, send->receiver,
            send->control->kind == CONTROL_REPEAT ? to_nowhere()
                                                  : to_branch(!send->control->sense, end));
  if (argument(send, 0))
    emit_body(emitter, argument(send, 0), to_nowhere());
  emit_jump(emitter, OP_JUMP_BACK, 0, head);
  builder_place_label(&emitter->builder, end);
  deliver_literal(emitter, NIL, destination);
}

static void emit_count(Emitter *emitter, const Syntax *send, Destination destination) {
  CodeBuilder *builder = &emitter->builder;
  const Syntax *block = VECTOR_LAST(send->children);
  int64_t step = send->children.count == 3 ? small_integer_value(argument(send, 1)->value) : 1;
  Register start = builder_take_registers(builder, 1);
  emit_expression(emitter, send->receiver, to_register(start));
  Register index = destination.kind == TO_NOWHERE ? start : builder_take_registers(builder, 1);
  deliver_register(emitter, start, to_register(index));
  Register limit = emit_operand(emitter, argument(send, 0), block->assigns);
  block->parameters.items[0]->home = index;

  Label head = begin_loop(emitter, send);
  Label body = builder_new_label(builder);
  Label end = builder_new_label(builder);
  Register scratch = builder_take_registers(builder, 1);
  builder->registers_in_use--;
  emit_operator(emitter, step > 0 ? OP_LESS_EQUAL : OP_GREATER_EQUAL, scratch, index, limit);
  emit_jump(emitter, OP_JUMP_IF_FALSE, scratch, end);
  builder_place_label(builder, body);
  emit_body(emitter, block, to_nowhere());

  builder->position = send->position;
  builder_emit_jump(builder,
                    (Instruction){.opcode = step > 0 ? OP_COUNT_UP : OP_COUNT_DOWN,
                                  .b = index,
                                  .c = limit,
                                  .step = (int32_t)(step * (1 << TAG_BITS))},
                    body);
  deliver_literal(emitter, small_integer(step), to_register(scratch));
  emit_operator(emitter, OP_ADD, index, index, scratch);
  emit_jump(emitter, OP_JUMP_BACK, 0, head);
  builder_place_label(builder, end);
  deliver_register(emitter, start, destination);
}

void emit_control(Emitter *emitter, const Syntax *send, Destination destination) {
  static void (*const emitters[])(Emitter *, const Syntax *, Destination) = {
      [CONTROL_IF] = emit_conditional,  [CONTROL_AND_OR] = emit_conditional,
      [CONTROL_IF_NIL] = emit_nil_test, [CONTROL_WHILE] = emit_while,
      [CONTROL_REPEAT] = emit_while,    [CONTROL_COUNT] = emit_count,
  };
  emitters[send->control->kind](emitter, send, destination);
}
