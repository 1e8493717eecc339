// Operations that change the flow: jumps, sends, block evaluation and returns.
#pragma once

#include "interpreter/data_operations.h"
#include "interpreter/handlers.h"

OPERATION execute_enter(Machine *machine) {
  return POLL;
}

// Goes on after the LOOP instruction at `head`, or stops there to poll.
OPERATION iterate(Machine *machine, Instruction *head, Instruction *next) {
  if (UNLIKELY(jit_is_hot_after_iteration(frame_code(machine->frame)) ||
               must_poll(machine, machine->frame))) {
    machine->pc = head;
    return POLL;
  }
  machine->pc = next;
  return NEXT;
}

OPERATION execute_loop(Machine *machine) {
  return advance(machine);
}

OPERATION execute_jump(Machine *machine) {
  machine->pc = jump_target(machine->pc);
  return NEXT;
}

OPERATION execute_jump_back(Machine *machine) {
  return iterate(machine, jump_target(machine->pc), jump_target(machine->pc) + 1);
}

OPERATION jump_if(Machine *machine, bool condition) {
  if (!condition)
    return advance(machine);
  // Keeps the compiler from choosing `pc` by a conditional move, which no predictor can see past.
  __asm__ volatile("");
  return execute_jump(machine);
}

OPERATION jump_on_boolean(Machine *machine, Value taken, Value not_taken) {
  Value condition = operand_b(machine);
  if (condition == taken)
    return execute_jump(machine);
  return LIKELY(condition == not_taken) ? advance(machine)
                                        : trap(machine, condition, "mustBeBoolean");
}

OPERATION execute_jump_if_true(Machine *machine) {
  return jump_on_boolean(machine, TRUE_VALUE, FALSE_VALUE);
}
OPERATION execute_jump_if_false(Machine *machine) {
  return jump_on_boolean(machine, FALSE_VALUE, TRUE_VALUE);
}
OPERATION execute_jump_if_nil(Machine *machine) {
  return jump_if(machine, operand_b(machine) == NIL);
}
OPERATION execute_jump_if_not_nil(Machine *machine) {
  return jump_if(machine, operand_b(machine) != NIL);
}

#define X(name, function)                                                                          \
  OPERATION execute_##function(Machine *machine) {                                                 \
    bool holds = false;                                                                            \
    Outcome outcome = test_##function(machine, &holds);                                            \
    return outcome == NEXT ? answer(machine, boolean(holds)) : outcome;                            \
  }                                                                                                \
  OPERATION execute_##function##_and_jump(Machine *machine, bool jump_when) {                      \
    bool holds = false;                                                                            \
    Outcome outcome = test_##function(machine, &holds);                                            \
    if (outcome != NEXT)                                                                           \
      return outcome;                                                                              \
    if (holds == jump_when) {                                                                      \
      answer(machine, boolean(jump_when));                                                         \
      return jump_if(machine, true);                                                               \
    }                                                                                              \
    answer(machine, boolean(!jump_when));                                                          \
    return advance(machine);                                                                       \
  }
TESTS(X)
#undef X

OPERATION compare_floats_and_jump(Machine *machine, Opcode opcode, bool jump_when) {
  Outcome outcome = float_operation(machine, opcode);
  return outcome == NEXT ? jump_if(machine, operand_b(machine) == boolean(jump_when)) : outcome;
}

OPERATION count(Machine *machine, bool up) {
  Instruction *pc = machine->pc;
  int64_t next;
  if (UNLIKELY(!are_small_integers(operand_b(machine), operand_c(machine)) ||
               __builtin_add_overflow((int64_t)operand_b(machine), (int64_t)pc->step, &next)))
    return advance(machine);
  if (up ? next > (int64_t)operand_c(machine) : next < (int64_t)operand_c(machine)) {
    machine->pc += COUNT_SEQUENCE_LENGTH;
    return NEXT;
  }
  machine->frame[pc->b] = (Value)next;
  return iterate(machine, jump_target(pc + COUNT_SEQUENCE_LENGTH - 1), jump_target(pc));
}

OPERATION execute_count_up(Machine *machine) {
  return count(machine, true);
}
OPERATION execute_count_down(Machine *machine) {
  return count(machine, false);
}

OPERATION activate(Machine *machine, Code *code, Value *callee) {
  frame_link(callee, code, machine->frame, machine->pc);
  machine->frame = callee;
  if (UNLIKELY(jit_is_hot_after_call(code) || must_poll(machine, callee))) {
    machine->pc = code->instructions;
    return POLL;
  }
  machine->pc = code->instructions + 1;
  return NEXT;
}

ALWAYS_INLINE Code *cached_target(const Machine *machine, Site *site, ClassIndex class_index) {
  if (LIKELY(site->class_index == class_index))
    return site->target;
  for (const CacheEntry *entry = site->more; entry && entry->class_index != CLASS_NONE; entry++)
    if (entry->class_index == class_index)
      return entry->target;
  return lookup_at_site(machine->vm, frame_code(machine->frame), site, class_index);
}

// Copies a send's operands to the start of the callee's frame.
ALWAYS_INLINE Value *pass_arguments(const Machine *machine, const Site *site, Value receiver,
                                    unsigned count) {
  Value *callee = machine->frame + site->window;
  // Last to first, since the operands may lie where the callee's frame does.
  if (count > 2)
    callee[3] = machine->frame[machine->pc->e];
  if (count > 1)
    callee[2] = machine->frame[machine->pc->d];
  if (count > 0)
    callee[1] = operand_c(machine);
  callee[0] = receiver;
  return callee;
}

OPERATION call(Machine *machine, Code *target, Value *callee) {
  if (LIKELY(target->kind == CODE_METHOD))
    return activate(machine, target, callee);
  machine->target = target;
  machine->callee = callee;
  return INVOKE;
}

OPERATION send(Machine *machine, unsigned count) {
  Site *site = instruction_site(machine->pc);
  Value receiver = operand_b(machine);
  Code *target = cached_target(machine, site, class_index_of(receiver));
  if (count == 0 && target->kind == CODE_GETTER)
    return answer(machine, object_slots(receiver)[target->field]);
  if (count == 0 && target->kind == CODE_CONSTANT)
    return answer(machine, target->constant);
  if (count == 1 && target->kind == CODE_SETTER) {
    heap_store(&machine->vm->heap, receiver, target->field, operand_c(machine));
    return answer(machine, receiver);
  }
  return call(machine, target, pass_arguments(machine, site, receiver, count));
}

OPERATION execute_send_0(Machine *machine) {
  return send(machine, 0);
}
OPERATION execute_send_1(Machine *machine) {
  return send(machine, 1);
}
OPERATION execute_send_2(Machine *machine) {
  return send(machine, 2);
}
OPERATION execute_send_3(Machine *machine) {
  return send(machine, 3);
}

// A short cut through primitive 83, for a site whose selector is of the perform: family.
OPERATION perform(Machine *machine, unsigned count) {
  Site *site = instruction_site(machine->pc);
  Value receiver = operand_b(machine);
  ClassIndex class_index = class_index_of(receiver);
  Code *method = cached_target(machine, site, class_index);
  Code *target = NULL;
  if (LIKELY(method->primitive == PRIMITIVE_perform))
    target = memo_find(&machine->vm->memo, class_index, operand_c(machine))
                 ?: perform_target(machine->vm, receiver, operand_c(machine));
  if (UNLIKELY(!target || target->argument_count != count))
    return call(machine, method, pass_arguments(machine, site, receiver, count + 1));
  if (FACET_MEMO)
    jit_note_block(site, target);
  Value first = count > 0 ? machine->frame[machine->pc->d] : NULL;
  Value second = count > 1 ? machine->frame[machine->pc->e] : NULL;
  Value *callee = machine->frame + site->window;
  callee[0] = receiver;
  if (count > 0)
    callee[1] = first;
  if (count > 1)
    callee[2] = second;
  return call(machine, target, callee);
}

// The operands of these two already lie where the callee's frame starts.
OPERATION execute_send_many(Machine *machine) {
  Code *target =
      cached_target(machine, instruction_site(machine->pc), class_index_of(operand_b(machine)));
  return call(machine, target, machine->frame + machine->pc->b);
}

OPERATION execute_send_super(Machine *machine) {
  const Class *superclass = frame_code(machine->frame)->holder->superclass;
  Site *site = instruction_site(machine->pc);
  Code *target = superclass ? cached_target(machine, site, superclass->index)
                            : lookup_target(machine->vm, NULL, site->selector);
  return call(machine, target, machine->frame + machine->pc->b);
}

OPERATION evaluate(Machine *machine, unsigned count, Outcome otherwise) {
  Value closure = operand_b(machine);
  if (!is_instance(closure, CLASS_CLOSURE) ||
      UNLIKELY(closure_code(closure)->argument_count != count))
    return otherwise;
  Code *block = closure_code(closure);
  Site *site = instruction_site(machine->pc);
  jit_note_block(site, block);
  Value *callee = pass_arguments(machine, site, closure, count);
  frame_load_captures(block, callee);
  return activate(machine, block, callee);
}

OPERATION execute_value_0(Machine *machine) {
  return evaluate(machine, 0, SEND_UNARY);
}
OPERATION execute_value_1(Machine *machine) {
  return evaluate(machine, 1, SEND_BINARY);
}
OPERATION execute_value_2(Machine *machine) {
  return evaluate(machine, 2, SEND_TERNARY);
}

OPERATION leave(Machine *machine, Value result) {
  machine->pc = frame_return_pc(machine->frame);
  machine->frame = frame_caller(machine->frame);
  return answer(machine, result);
}

OPERATION execute_return(Machine *machine) {
  return leave(machine, operand_b(machine));
}

OPERATION resume(Machine *machine) {
  machine->frame = machine->vm->running.frame;
  machine->pc = machine->vm->running.pc;
  return NEXT;
}

OPERATION invoke_primitive(Machine *machine) {
  Code *target = machine->target;
  Value *callee = machine->callee;
  callee[FRAME_CODE] = code_value(target);
  publish(machine, callee + 1 + target->argument_count);
  Value result = target->function(machine->vm, callee);
  if (UNLIKELY(result == PRIMITIVE_FAILED)) {
    if (opcode_has(machine->pc->opcode, HAS_SITE))
      note(machine, SEEN_FAILURE);
    return activate(machine, target, callee);
  }
  if (UNLIKELY(value_tag(result) == TAG_SIGNAL)) {
    if (result != PRIMITIVE_FORWARDED)
      return resume(machine);
    machine->target = machine->vm->forwarded;
    if (opcode_has(machine->pc->opcode, HAS_SITE))
      jit_note_block(instruction_site(machine->pc), machine->target);
    return INVOKE;
  }
  machine->frame[machine->pc->a] = result;
  vm_collect_if_due(machine->vm);
  return advance(machine);
}

OPERATION invoke(Machine *machine) {
  Code *target = machine->target;
  Value *callee = machine->callee;
  if (LIKELY(target->kind == CODE_PRIMITIVE))
    return invoke_primitive(machine);
  if (target->kind == CODE_GETTER)
    return answer(machine, object_slots(callee[0])[target->field]);
  if (target->kind == CODE_CONSTANT)
    return answer(machine, target->constant);
  if (target->kind == CODE_BLOCK)
    frame_load_captures(target, callee);
  return activate(machine, target, callee);
}

// The slow path of ENTER and LOOP: stack overflow, interrupts, hooks, and entry to compiled code.
OPERATION poll(Machine *machine) {
  Vm *vm = machine->vm;
  Code *code = frame_code(machine->frame);
  publish(machine, frame_end(machine));
  bool at_entry = machine->pc == code->instructions;
  if (hooks_have_waiting_events(&vm->hooks))
    hooks_flush(vm);
  if ((hooks_divert_polls(&vm->hooks)
           ? (uintptr_t)machine->frame > vm->fibers.frame_limit || vm->interrupts
           : must_poll(machine, machine->frame)) ||
      (uintptr_t)__builtin_frame_address(0) < vm->native_limit + MIB) {
    bool overflow = fiber_check_overflow(vm, machine->frame);
    if (overflow || vm->interrupts) {
      if (at_entry)
        hooks_method_entered(vm, &vm->hooks, code, machine->frame[0]);
      if (overflow)
        return trap(machine, NIL, "signalStackOverflow");
      Value reasons = small_integer(atomic_exchange(&vm->interrupts, 0));
      fiber_update_limits(vm);
      return trap(machine, reasons, "handleAsInterrupt");
    }
  }
  Value result = jit_try_to_run(vm, code, machine->frame, machine->pc);
  if (result)
    return result == PRIMITIVE_RESUMED ? resume(machine) : leave(machine, result);
  if (at_entry)
    hooks_method_entered(vm, &vm->hooks, code, machine->frame[0]);
  return advance(machine);
}
