// Operators on integers. Those that have an opcode use it for its fast case, with a selector of
// Tolk's own for the rest: that checks the types and the 257 bits. See kernel/Tolk.
#include "tolk/constants.h"
#include "tolk/lower/lower.h"

static const struct {
  Opcode opcode;
  const char *selector;
} operators[] = {
    [TOKEN_BIT_AND] = {OP_BIT_AND, "tolkAnd:"},
    [TOKEN_BIT_OR] = {OP_BIT_OR, "tolkOr:"},
    [TOKEN_BIT_XOR] = {OP_BIT_XOR, "tolkXor:"},
    [TOKEN_EQUAL] = {OP_EQUAL, "tolkEqual:"},
    [TOKEN_NOT_EQUAL] = {OP_NOT_EQUAL, "tolkNotEqual:"},
    [TOKEN_LESS] = {OP_LESS, "tolkLess:"},
    [TOKEN_LESS_EQUAL] = {OP_LESS_EQUAL, "tolkLessEqual:"},
    [TOKEN_GREATER] = {OP_GREATER, "tolkGreater:"},
    [TOKEN_GREATER_EQUAL] = {OP_GREATER_EQUAL, "tolkGreaterEqual:"},
    [TOKEN_COMPARE] = {OP_SEND_1, "tolkCompare:"},
    [TOKEN_SHIFT_LEFT] = {OP_SHIFT_LEFT, "tolkShiftLeft:"},
    [TOKEN_SHIFT_RIGHT] = {OP_SHIFT_RIGHT, "tolkShiftRight:"},
    [TOKEN_SHIFT_ROUNDED] = {OP_SEND_1, "tolkShiftRounded:"},
    [TOKEN_SHIFT_CEILING] = {OP_SEND_1, "tolkShiftCeiling:"},
    [TOKEN_PLUS] = {OP_ADD, "tolkAdd:"},
    [TOKEN_MINUS] = {OP_SUBTRACT, "tolkSubtract:"},
    [TOKEN_TIMES] = {OP_MULTIPLY, "tolkMultiply:"},
    [TOKEN_DIVIDE] = {OP_FLOOR_DIVIDE, "tolkDivide:"},
    [TOKEN_MODULO] = {OP_MODULO, "tolkModulo:"},
    [TOKEN_DIVIDE_ROUNDED] = {OP_SEND_1, "tolkDivideRounded:"},
    [TOKEN_DIVIDE_CEILING] = {OP_SEND_1, "tolkDivideCeiling:"},
};

Slot *tolk_compare(Routine *routine, TokenKind operation, Slot *left, Slot *right) {
  return tolk_send(routine, operators[operation].opcode, operators[operation].selector, NULL,
                   OPERANDS(reading(left), reading(right)));
}

Slot *tolk_operate(Routine *routine, TokenKind operation, Slot *left, Slot *right) {
  Slot *result = tolk_compare(routine, operation, left, right);
  return is_comparison(operation) ? tolk_truth_value(routine, result) : result;
}

Slot *tolk_test_identical(Routine *routine, Slot *value, Value constant) {
  Slot *other = tolk_literal(routine, constant);
  Slot *test = tolk_slot(routine, false);
  tolk_step(routine, OP_IDENTICAL, test, OPERANDS(reading(value), reading(other)));
  return test;
}

Slot *tolk_branch_value(Routine *routine, Label if_false) {
  Label end = tolk_label(routine);
  Slot *result = tolk_literal(routine, tolk_boolean(true));
  tolk_jump(routine, OP_JUMP, NULL, end);
  tolk_place_label(routine, if_false);
  tolk_step(routine, OP_LOAD_LITERAL, result, NULL, 0)->literal = tolk_boolean(false);
  tolk_place_label(routine, end);
  return result;
}

Slot *tolk_truth_value(Routine *routine, Slot *test) {
  Label if_false = tolk_label(routine);
  tolk_jump(routine, OP_JUMP_IF_FALSE, test, if_false);
  return tolk_branch_value(routine, if_false);
}

void tolk_throw(Routine *routine, Slot *code, Slot *argument) {
  argument = argument ?: tolk_literal(routine, small_integer(0));
  Slot *result = SEND(routine, NULL, "tolkThrow:", reading(code), keeping(argument));
  tolk_step(routine, OP_RETURN, NULL, OPERANDS(reading(result)));
}
