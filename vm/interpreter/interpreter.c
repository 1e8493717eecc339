// The dispatch loop. It only wires the operations together, by computed goto.
#include "interpreter/interpreter.h"

#include "interpreter/control_operations.h"
#include "interpreter/prepare.h"

// A call from C returns to the first as to any send, and goes on with the second.
const Instruction base_instructions[2] = {{.opcode = OP_MOVE, .a = BASE_RESULT},
                                          {.handler = HANDLER_EXIT}};

#define DISPATCH() goto *handlers[machine.pc->handler]

#define RUN(operation, on_floats)                                                                  \
  switch (operation) {                                                                             \
  case NEXT:                                                                                       \
    DISPATCH();                                                                                    \
  case INVOKE:                                                                                     \
    goto invoke;                                                                                   \
  case TRY_FLOATS:                                                                                 \
    goto on_floats;                                                                                \
  case SEND_UNARY:                                                                                 \
    goto plain_SEND_0;                                                                             \
  case SEND_BINARY:                                                                                \
    goto plain_SEND_1;                                                                             \
  case SEND_TERNARY:                                                                               \
    goto plain_SEND_2;                                                                             \
  case POLL:                                                                                       \
    goto poll;                                                                                     \
  }

// A handler alone, and after each prefix.
#define HANDLER(name, operation, on_floats)                                                        \
  plain_##name : RUN(operation, on_floats)                                                         \
  field_##name : execute_get_field(&machine);                                                      \
  RUN(operation, on_floats)                                                                        \
  literal_##name : execute_load_literal(&machine);                                                 \
  RUN(operation, on_floats)

#define HANDLER_ADDRESSES(number, name)                                                            \
  [number] = &&plain_##name, [AFTER_GET_FIELD + (number)] = &&field_##name,                        \
  [AFTER_LOAD_LITERAL + (number)] = &&literal_##name,

// Starts by invoking `target` if there is one, and otherwise where the fiber left off.
// NOLINTNEXTLINE(readability-function-size): the handlers must be labels of one function
static Value interpret(Vm *vm, Code *target, Value *callee) {
  static const void *const handlers[HANDLER_COUNT] = {[HANDLER_OBSERVED_RETURN] = &&observed_return,
                                                      [HANDLER_PERFORM_0] = &&perform_0,
                                                      [HANDLER_PERFORM_1] = &&perform_1,
                                                      [HANDLER_PERFORM_2] = &&perform_2,
                                                      [HANDLER_OBSERVED] = &&observed,
                                                      [HANDLER_BREAKPOINT] = &&observed,
                                                      [HANDLER_GET_RAW_FIELD] = &&get_raw_field,
                                                      [HANDLER_SET_RAW_FIELD] = &&set_raw_field,
                                                      [HANDLER_STRAY_FIELD] = &&stray_field,
                                                      [HANDLER_EXIT] = &&exit,
#define X(name, function, operands, selector) HANDLER_ADDRESSES(OP_##name, name)
                                                      OPCODES(X)
#undef X
#define X(name, function)                                                                          \
  HANDLER_ADDRESSES(HANDLER_##name##_JUMP_IF_TRUE, name##_IF_TRUE)                                 \
  HANDLER_ADDRESSES(HANDLER_##name##_JUMP_IF_FALSE, name##_IF_FALSE)
                                                          TESTS(X)
#undef X
  };
  Machine machine = {vm, vm->running.pc, vm->running.frame, callee, target};
  if (!target)
    DISPATCH();

invoke:
  RUN(invoke(&machine), invoke)
poll:
  RUN(poll(&machine), poll)

#define X(name, function, operands, selector)                                                      \
  HANDLER(name, execute_##function(&machine), floats_##name)                                       \
  floats_##name : RUN(float_operation(&machine, OP_##name), plain_SEND_1)
  OPCODES(X)
#undef X

#define X(name, function)                                                                          \
  HANDLER(name##_IF_TRUE, execute_##function##_and_jump(&machine, true), floats_##name##_IF_TRUE)  \
  HANDLER(name##_IF_FALSE, execute_##function##_and_jump(&machine, false),                         \
          floats_##name##_IF_FALSE)                                                                \
  floats_##name##_IF_TRUE : RUN(compare_floats_and_jump(&machine, OP_##name, true), plain_SEND_1)  \
  floats_##name##_IF_FALSE : RUN(compare_floats_and_jump(&machine, OP_##name, false), plain_SEND_1)
  TESTS(X)
#undef X

get_raw_field:
  RUN(get_raw_field(&machine), invoke)
set_raw_field:
  RUN(set_raw_field(&machine), invoke)
stray_field:
  RUN(access_stray_field(&machine), invoke)
perform_0:
  RUN(perform(&machine, 0), invoke)
perform_1:
  RUN(perform(&machine, 1), invoke)
perform_2:
  RUN(perform(&machine, 2), invoke)

observed:
  publish(&machine, frame_end(&machine));
  if (!hooks_observe_instruction(vm))
    goto *handlers[plain_handler(frame_code(machine.frame), machine.pc)];
  RUN(resume(&machine), invoke)

observed_return:
  publish(&machine, frame_end(&machine));
  hooks_method_returning(vm, &vm->hooks, frame_code(machine.frame), operand_b(&machine));
  goto plain_RETURN;

exit:
  vm->running.top = machine.frame;
  return machine.frame[BASE_RESULT];
}

Value *interpreter_push_base(Vm *vm, void **native_exit) {
  Value *base = vm->running.top;
  base[BASE_NATIVE_EXIT] = disguise(native_exit);
  vm->running.frame = base;
  vm->running.pc = (Instruction *)base_instructions;
  return base;
}

Value interpreter_call(Vm *vm, Code *code, const Value *arguments) {
  Value *callee = base_callee(interpreter_push_base(vm, vm->running.native_exit));
  for (size_t i = 0; i <= code->argument_count; i++)
    callee[i] = arguments[i];
  return interpret(vm, code, callee);
}

Value interpreter_resume(Vm *vm) {
  return interpret(vm, NULL, NULL);
}
