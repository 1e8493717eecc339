// What emitter.c and control.c share. Each expression is compiled for a destination, so that a
// conditional can return, branch or assign from each of its arms directly.
#pragma once

#include "bytecode/builder.h"
#include "smalltalk/syntax.h"

typedef struct {
  Scanner *scanner;
  Method *method;
  const Syntax *block; // of the function
  CodeBuilder builder;
  const Syntax *cascade; // the innermost one, whose receiver is in `cascade_receiver`
  Register cascade_receiver;
} Emitter;

typedef struct {
  enum { TO_NOWHERE, TO_REGISTER, TO_CALLER, TO_BRANCH } kind;
  Register target;
  bool jump_when; // TO_BRANCH jumps to `label` on this Boolean, and falls through on the other
  Label label;
} Destination;

static inline Destination to_nowhere(void) {
  return (Destination){.kind = TO_NOWHERE};
}
static inline Destination to_register(Register target) {
  return (Destination){.kind = TO_REGISTER, .target = target};
}
static inline Destination to_branch(bool jump_when, Label label) {
  return (Destination){.kind = TO_BRANCH, .jump_when = jump_when, .label = label};
}

void emit_expression(Emitter *emitter, const Syntax *syntax, Destination destination);

// A register that holds the value: a variable's own, unless `must_copy`, or else a new one.
Register emit_operand(Emitter *emitter, const Syntax *syntax, bool must_copy);

void deliver_register(Emitter *emitter, Register source, Destination destination);
void deliver_literal(Emitter *emitter, Value literal, Destination destination);

// The temporaries and statements of a block whose parameters have their registers.
void emit_body(Emitter *emitter, const Syntax *block, Destination destination);

// An operator with an opcode of its own. The callee's frame starts above the registers in use.
void emit_operator(Emitter *emitter, Opcode opcode, Register result, Register left, Register right);

void emit_control(Emitter *emitter, const Syntax *send, Destination destination);
