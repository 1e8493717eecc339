// Bytecode for variables, sends, closures and returns.
#include "smalltalk/emitter.h"

#include "interpreter/prepare.h"
#include "object/array.h"
#include "runtime/vm.h"

static void emit(Emitter *emitter, Instruction instruction) {
  builder_emit(&emitter->builder, instruction);
}
static Register take_register(Emitter *emitter) {
  return builder_take_registers(&emitter->builder, 1);
}

static Register result_register(Emitter *emitter, Destination destination) {
  return destination.kind == TO_REGISTER ? destination.target : take_register(emitter);
}

void deliver_register(Emitter *emitter, Register source, Destination destination) {
  if (destination.kind == TO_REGISTER && destination.target != source)
    emit(emitter, (Instruction){.opcode = OP_MOVE, .a = destination.target, .b = source});
  else if (destination.kind == TO_CALLER)
    emit(emitter, (Instruction){.opcode = OP_RETURN, .b = source});
  else if (destination.kind == TO_BRANCH)
    builder_emit_jump(
        &emitter->builder,
        (Instruction){.opcode = destination.jump_when ? OP_JUMP_IF_TRUE : OP_JUMP_IF_FALSE,
                      .b = source},
        destination.label);
}

// Emits an instruction that writes `a`.
static void deliver(Emitter *emitter, Instruction instruction, Destination destination) {
  instruction.a = result_register(emitter, destination);
  emit(emitter, instruction);
  deliver_register(emitter, instruction.a, destination);
}

void deliver_literal(Emitter *emitter, Value literal, Destination destination) {
  if (destination.kind == TO_BRANCH && is_boolean(literal)) {
    if (literal == boolean(destination.jump_when))
      builder_emit_jump(&emitter->builder, (Instruction){.opcode = OP_JUMP}, destination.label);
  } else if (destination.kind != TO_NOWHERE) {
    deliver(emitter,
            (Instruction){.opcode = OP_LOAD_LITERAL,
                          .literal = heap_make_literal(&emitter->scanner->vm->heap, literal)},
            destination);
  }
}

// It holds the variable's box, if it has one.
static Register variable_register(const Emitter *emitter, const Variable *variable) {
  const Function *function = emitter->block->function;
  if (variable->owner == function)
    return variable->home;
  size_t index = 0;
  while (function->captures.items[index] != variable)
    index++;
  return (Register)(1 + emitter->block->parameters.count + index);
}

static bool is_plain_variable(const Syntax *syntax) {
  return syntax->kind == SYNTAX_VARIABLE && !syntax->variable->boxed;
}

Register emit_operand(Emitter *emitter, const Syntax *syntax, bool must_copy) {
  if (!syntax)
    return emitter->cascade_receiver;
  const Syntax *named = syntax->kind == SYNTAX_ASSIGNMENT ? syntax->receiver : syntax;
  if (is_plain_variable(named) && !(must_copy && named->variable->assignable)) {
    emit_expression(emitter, syntax, to_nowhere());
    return variable_register(emitter, named->variable);
  }
  // The expression may use this same register for its own operands.
  Register result = take_register(emitter);
  emitter->builder.registers_in_use -= syntax->kind == SYNTAX_SEND && !syntax->control;
  emit_expression(emitter, syntax, to_register(result));
  emitter->builder.registers_in_use = result + 1U;
  return result;
}

static void emit_assignment(Emitter *emitter, const Syntax *assignment, Destination destination) {
  const Syntax *target = assignment->receiver;
  if (is_plain_variable(target)) {
    emit_expression(emitter, assignment->operand, to_register(target->variable->home));
    deliver_register(emitter, target->variable->home, destination);
    return;
  }
  Register value = emit_operand(emitter, assignment->operand, false);
  if (target->kind == SYNTAX_GLOBAL)
    emit(emitter, (Instruction){.opcode = OP_SET_GLOBAL, .b = value, .literal = target->value});
  else
    emit(emitter, (Instruction){.opcode = target->kind == SYNTAX_FIELD ? OP_SET_FIELD : OP_SET_BOX,
                                .b = variable_register(emitter, target->variable),
                                .c = value,
                                .field = target->field});
  deliver_register(emitter, value, destination);
}

static Register next_window(const Emitter *emitter) {
  return (Register)(emitter->builder.registers_in_use + FRAME_HEADER_SIZE);
}

void emit_operator(Emitter *emitter, Opcode opcode, Register result, Register left,
                   Register right) {
  Value selector = symbol_named(
      emitter->scanner->vm, opcode == OP_RETURN_HOME ? "return:" : opcode_table[opcode].selector);
  builder_emit_send(&emitter->builder,
                    (Instruction){.opcode = (uint8_t)opcode, .a = result, .b = left, .c = right},
                    selector, 1, next_window(emitter));
}

// Evaluates into consecutive new registers.
static void emit_in_row(Emitter *emitter, const Syntax *syntax) {
  Register target = take_register(emitter);
  if (syntax)
    emit_expression(emitter, syntax, to_register(target));
  else
    deliver_register(emitter, emitter->cascade_receiver, to_register(target));
}

static bool assigns_from(const SyntaxList *list, size_t first) {
  for (size_t i = first; i < list->count; i++)
    if (list->items[i]->assigns)
      return true;
  return false;
}

static void emit_send(Emitter *emitter, const Syntax *send, Destination destination) {
  enum { MOST_DIRECT_ARGUMENTS = 3 };
  unsigned mark = emitter->builder.registers_in_use;
  unsigned count = (unsigned)send->children.count;
  bool is_super = (send->receiver ? send->receiver : emitter->cascade->receiver)->is_super;
  Instruction instruction = {.opcode = (uint8_t)opcode_for_selector(send->value)};
  if (is_super || count > MOST_DIRECT_ARGUMENTS) {
    instruction = (Instruction){.opcode = is_super ? OP_SEND_SUPER : OP_SEND_MANY,
                                .b = next_window(emitter),
                                .c = (Register)(count + 1)};
    builder_take_registers(&emitter->builder, FRAME_HEADER_SIZE);
    emit_in_row(emitter, send->receiver);
    VECTOR_EACH (argument, send->children)
      emit_in_row(emitter, *argument);
  } else {
    if (instruction.opcode == OPCODE_COUNT)
      instruction.opcode = (uint8_t)(OP_SEND_0 + count);
    Register *fields[] = {&instruction.b, &instruction.c, &instruction.d, &instruction.e};
    for (unsigned i = 0; i <= count; i++)
      *fields[i] = emit_operand(emitter, i ? send->children.items[i - 1] : send->receiver,
                                assigns_from(&send->children, i));
  }
  // The callee's frame overwrites the operands, so nothing dead stays below it.
  emitter->builder.registers_in_use = mark;
  emitter->builder.position = send->position;
  Register window = next_window(emitter);
  instruction.a = result_register(emitter, destination);
  if (opcode_has(instruction.opcode, HAS_SITE))
    builder_emit_send(&emitter->builder, instruction, send->value, count, window);
  else
    emit(emitter, instruction);
  deliver_register(emitter, instruction.a, destination);
}

static void emit_cascade(Emitter *emitter, const Syntax *cascade, Destination destination) {
  Register receiver = emit_operand(emitter, cascade->receiver, cascade->assigns);
  const Syntax *outer = emitter->cascade;
  Register outer_receiver = emitter->cascade_receiver;
  emitter->cascade = cascade;
  emitter->cascade_receiver = receiver;
  VECTOR_EACH (message, cascade->children)
    emit_expression(emitter, *message,
                    message == &VECTOR_LAST(cascade->children) ? destination : to_nowhere());
  emitter->cascade = outer;
  emitter->cascade_receiver = outer_receiver;
}

static void emit_return(Emitter *emitter, const Syntax *statement) {
  Destination caller = {.kind = TO_CALLER};
  if (!statement->variable) {
    emit_expression(emitter, statement->operand, caller);
    return;
  }
  Register value = emit_operand(emitter, statement->operand, false);
  Register result = take_register(emitter);
  emitter->builder.position = statement->position;
  emit_operator(emitter, OP_RETURN_HOME, result, variable_register(emitter, statement->variable),
                value);
  deliver_register(emitter, result, caller);
}

static Code *emit_function(Scanner *scanner, Method *method, const Syntax *block);

static void emit_closure(Emitter *emitter, const Syntax *block, Destination destination) {
  Code *code = emit_function(emitter->scanner, emitter->method, block);
  for (size_t i = 0; i < code->capture_count; i++)
    code->capture_sources[i] = variable_register(emitter, block->function->captures.items[i]);
  deliver(emitter, (Instruction){.opcode = OP_NEW_CLOSURE, .literal = code_value(code)},
          destination);
}

static void emit_braces(Emitter *emitter, const Syntax *braces, Destination destination) {
  Register first = (Register)emitter->builder.registers_in_use;
  VECTOR_EACH (element, braces->children)
    emit_in_row(emitter, *element);
  deliver(emitter,
          (Instruction){.opcode = OP_NEW_ARRAY, .b = first, .c = (Register)braces->children.count},
          destination);
}

static void emit_variable(Emitter *emitter, const Syntax *syntax, Destination destination) {
  Register holder = variable_register(emitter, syntax->variable);
  if (is_plain_variable(syntax))
    deliver_register(emitter, holder, destination);
  else if (destination.kind != TO_NOWHERE)
    deliver(emitter,
            (Instruction){.opcode = syntax->kind == SYNTAX_FIELD ? OP_GET_FIELD : OP_GET_BOX,
                          .b = holder,
                          .field = syntax->field},
            destination);
}

void emit_expression(Emitter *emitter, const Syntax *syntax, Destination destination) {
  unsigned mark = emitter->builder.registers_in_use;
  emitter->builder.position = syntax->position;
  switch (syntax->kind) {
  case SYNTAX_LITERAL:
    deliver_literal(emitter, syntax->value, destination);
    break;
  case SYNTAX_GLOBAL:
    deliver(emitter, (Instruction){.opcode = OP_GET_GLOBAL, .literal = syntax->value}, destination);
    break;
  case SYNTAX_ASSIGNMENT:
    emit_assignment(emitter, syntax, destination);
    break;
  case SYNTAX_SEND:
    (syntax->control ? emit_control : emit_send)(emitter, syntax, destination);
    break;
  case SYNTAX_CASCADE:
    emit_cascade(emitter, syntax, destination);
    break;
  case SYNTAX_BLOCK:
    emit_closure(emitter, syntax, destination);
    break;
  case SYNTAX_RETURN:
    emit_return(emitter, syntax);
    break;
  case SYNTAX_BRACES:
    emit_braces(emitter, syntax, destination);
    break;
  default:
    emit_variable(emitter, syntax, destination);
    break;
  }
  emitter->builder.registers_in_use = mark;
}

void emit_body(Emitter *emitter, const Syntax *block, Destination destination) {
  unsigned mark = emitter->builder.registers_in_use;
  VECTOR_EACH (entry, block->temporaries) {
    Variable *variable = *entry;
    variable->home = take_register(emitter);
    if (variable->needs_nil || variable->boxed)
      deliver_literal(emitter, NIL, to_register(variable->home));
    if (variable->boxed)
      emit(emitter, (Instruction){.opcode = OP_NEW_BOX, .a = variable->home, .b = variable->home});
  }
  VECTOR_EACH (statement, block->children)
    emit_expression(emitter, *statement,
                    statement == &VECTOR_LAST(block->children) ? destination : to_nowhere());
  if (block->children.count == 0)
    deliver_literal(emitter, NIL, destination);
  emitter->builder.registers_in_use = mark;
}

static Code *emit_function(Scanner *scanner, Method *method, const Syntax *block) {
  Emitter emitter = {.scanner = scanner, .method = method, .block = block};
  bool is_block = block != method->body;
  size_t capture_count = block->function->captures.count;
  builder_init(&emitter.builder, scanner->arena,
               (unsigned)(1 + block->parameters.count + capture_count), block->position);
  for (size_t i = 0; i < block->parameters.count; i++)
    block->parameters.items[i]->home = (Register)(1 + i);
  if (!is_block && (method->home.mentioned || method->primitive == MARKER_HANDLER)) {
    method->home.home = take_register(&emitter);
    emit(&emitter, (Instruction){.opcode = OP_NEW_HOME, .a = method->home.home});
  }
  bool answers_self =
      !is_block && !method->is_playground &&
      !(block->children.count && VECTOR_LAST(block->children)->kind == SYNTAX_RETURN);
  emit_body(&emitter, block, (Destination){.kind = answers_self ? TO_NOWHERE : TO_CALLER});
  if (answers_self)
    emit(&emitter, (Instruction){.opcode = OP_RETURN, .b = 0});
  if (emitter.builder.most_registers > MAX_REGISTERS)
    scanner_fail(scanner, block->position,
                 "this code needs more than %d variables and intermediate values", MAX_REGISTERS);

  Code *code =
      builder_finish(&emitter.builder, &scanner->vm->heap, is_block, (uint16_t)capture_count);
  code->argument_count = (uint8_t)block->parameters.count;
  code->selector = method->selector;
  code->holder = method->holder;
  code->source = scanner->error->source;
  for (uint32_t i = 0; i < code->instruction_count; i++)
    if (code->instructions[i].opcode == OP_NEW_CLOSURE)
      as_code(code->instructions[i].literal)->outer = code;
  if (!is_block) {
    code->primitive = method->primitive;
    code->home_register = method->home.home;
  }
  code_announce(scanner->vm, code);
  return code;
}

Code *emit_method(Scanner *scanner, Method *method) {
  Heap *heap = &scanner->vm->heap;
  Code *code = emit_function(scanner, method, method->body);
  if (method->pragmas.count)
    code->pragmas = array_literal(heap, method->pragmas.items, method->pragmas.count);
  return code;
}
