// Operations on variables, objects and numbers.
#pragma once

#include "interpreter/machine.h"
#include "object/binding.h"
#include "object/number.h"
#include "runtime/raw_fields.h"
#include "runtime/strays.h"

OPERATION execute_move(Machine *machine) {
  return answer(machine, operand_b(machine));
}
OPERATION execute_load_literal(Machine *machine) {
  return answer(machine, machine->pc->literal);
}
OPERATION execute_get_field(Machine *machine) {
  return answer(machine, object_slots(operand_b(machine))[machine->pc->field]);
}

OPERATION execute_set_field(Machine *machine) {
  heap_store(&machine->vm->heap, operand_b(machine), machine->pc->field, operand_c(machine));
  return advance(machine);
}

// Compiled code expects a raw field to be set, so one that is read sooner must not stay raw.
OPERATION get_raw_field(Machine *machine) {
  Value bits = object_slots(operand_b(machine))[machine->pc->field];
  if (UNLIKELY(bits == NIL))
    field_make_tagged(machine->vm, frame_code(machine->frame)->holder, machine->pc->field);
  return answer_new(machine, raw_field_decode(&machine->vm->heap, bits));
}

OPERATION set_raw_field(Machine *machine) {
  field_store(machine->vm, operand_b(machine), machine->pc->field, operand_c(machine));
  return advance(machine);
}

OPERATION access_stray_field(Machine *machine) {
  if (machine->pc->opcode == OP_GET_FIELD)
    return answer_new(machine, stray_load(machine->vm, operand_b(machine), machine->pc->field));
  stray_store(machine->vm, operand_b(machine), machine->pc->field, operand_c(machine));
  return advance(machine);
}

OPERATION execute_get_global(Machine *machine) {
  Value binding = machine->pc->literal;
  if (UNLIKELY(binding_value(binding) == NIL) && binding_state(binding) == BINDING_UNDECLARED)
    return trap(machine, binding, "readUndeclared");
  return answer(machine, binding_value(binding));
}

OPERATION execute_set_global(Machine *machine) {
  Value binding = machine->pc->literal;
  if (LIKELY(binding_state(binding) == BINDING_VARIABLE))
    heap_store(&machine->vm->heap, binding, BINDING_VALUE, operand_b(machine));
  else
    binding_assign(machine->vm, binding, operand_b(machine));
  return advance(machine);
}

OPERATION execute_new_box(Machine *machine) {
  Value box = heap_allocate(&machine->vm->heap, CLASS_BOX, FORMAT_FIXED, 1);
  object_slots(box)[0] = operand_b(machine);
  return answer_new(machine, box);
}

OPERATION execute_new_home(Machine *machine) {
  return answer_new(machine, heap_allocate(&machine->vm->heap, CLASS_HOME, FORMAT_EMPTY, 0));
}

OPERATION execute_new_closure(Machine *machine) {
  const Code *block = as_code(machine->pc->literal);
  Value closure = heap_allocate(&machine->vm->heap, CLASS_CLOSURE, FORMAT_FIXED,
                                CLOSURE_CAPTURES + (size_t)block->capture_count);
  object_slots(closure)[CLOSURE_CODE] = code_value(block);
  for (size_t i = 0; i < block->capture_count; i++)
    object_slots(closure)[CLOSURE_CAPTURES + i] = machine->frame[block->capture_sources[i]];
  jit_note_closure(frame_code(machine->frame));
  return answer_new(machine, closure);
}

OPERATION execute_new_array(Machine *machine) {
  Value array = heap_allocate(&machine->vm->heap, CLASS_ARRAY, FORMAT_INDEXABLE, machine->pc->c);
  for (size_t i = 0; i < machine->pc->c; i++)
    object_slots(array)[i] = machine->frame[machine->pc->b + i];
  if (hooks_want(&machine->vm->hooks, FACET_EVENT_OBJECT_ALLOCATE))
    publish(machine, frame_end(machine));
  hooks_allocated(machine->vm, &machine->vm->hooks, array);
  return answer_new(machine, array);
}

OPERATION integer_operation(Machine *machine, Value (*operation)(Value, Value), Outcome otherwise) {
  if (UNLIKELY(!are_small_integers(operand_b(machine), operand_c(machine))))
    return otherwise;
  Value result = operation(operand_b(machine), operand_c(machine));
  if (UNLIKELY(!result))
    return SEND_BINARY;
  note(machine, SEEN_INTEGERS);
  return answer(machine, result);
}

#define INTEGER_OPERATION(name, otherwise)                                                         \
  OPERATION execute_##name(Machine *machine) {                                                     \
    return integer_operation(machine, small_##name, otherwise);                                    \
  }

INTEGER_OPERATION(add, TRY_FLOATS)
INTEGER_OPERATION(subtract, TRY_FLOATS)
INTEGER_OPERATION(multiply, TRY_FLOATS)
INTEGER_OPERATION(divide, TRY_FLOATS)
INTEGER_OPERATION(floor_divide, SEND_BINARY)
INTEGER_OPERATION(modulo, SEND_BINARY)
INTEGER_OPERATION(bit_and, SEND_BINARY)
INTEGER_OPERATION(bit_or, SEND_BINARY)
INTEGER_OPERATION(bit_xor, SEND_BINARY)
INTEGER_OPERATION(shift_left, SEND_BINARY)
INTEGER_OPERATION(shift_right, SEND_BINARY)

// Whether an operand is a SmallFloat, or a SmallInteger that converts exactly.
ALWAYS_INLINE bool exact_double(Value value, double *number) {
  if (is_small_float(value)) {
    *number = small_float_value(value);
    return true;
  }
  *number = (double)small_integer_value(value);
  return is_small_integer(value) && llabs(small_integer_value(value)) <= EXACT_DOUBLE_LIMIT;
}

// Runs the additions and multiplications that go on with the result, which thus stays in a float
// register instead of waiting to be tagged, stored, loaded and untagged.
OPERATION answer_float(Machine *machine, double result) {
  for (;;) {
    // Results that need a box, as after a division by zero, are left to the primitive.
    Value small = small_float(result);
    if (UNLIKELY(!small))
      return SEND_BINARY;
    Register target = machine->pc->a;
    answer(machine, small);
    const Instruction *next = machine->pc;
    if ((next->handler != OP_ADD && next->handler != OP_MULTIPLY) || next->b != target ||
        !is_small_float(operand_c(machine)))
      return NEXT;
    note(machine, SEEN_FLOATS);
    double other = small_float_value(operand_c(machine));
    result = next->handler == OP_ADD ? result + other : result * other;
  }
}

// The second try of an opcode whose operands are not two SmallIntegers.
OPERATION float_operation(Machine *machine, Opcode opcode) {
  Value left = operand_b(machine);
  Value right = operand_c(machine);
  double x, y;
  if (LIKELY(value_bits(left) & value_bits(right) & TAG_FLOAT)) {
    x = small_float_value(left);
    y = small_float_value(right);
    note(machine, SEEN_FLOATS);
  } else if (exact_double(left, &x) && exact_double(right, &y)) {
    note(machine, is_small_integer(left) ? SEEN_INTEGER_AND_FLOAT : SEEN_FLOAT_AND_INTEGER);
  } else {
    return SEND_BINARY;
  }
  double result;
  switch (opcode) {
  case OP_ADD:
    result = x + y;
    break;
  case OP_SUBTRACT:
    result = x - y;
    break;
  case OP_MULTIPLY:
    result = x * y;
    break;
  case OP_DIVIDE:
    result = x / y;
    break;
  case OP_LESS:
    return answer(machine, boolean(x < y));
  case OP_LESS_EQUAL:
    return answer(machine, boolean(x <= y));
  case OP_GREATER:
    return answer(machine, boolean(x > y));
  case OP_GREATER_EQUAL:
    return answer(machine, boolean(x >= y));
  case OP_EQUAL:
    return answer(machine, boolean(x == y));
  default:
    return answer(machine, boolean(x != y));
  }
  return answer_float(machine, result);
}

// A test answers NEXT, without moving `pc`, if it could work out `holds` by itself.

#define COMPARISON(name, operator)                                                                 \
  OPERATION test_##name(const Machine *machine, bool *holds) {                                     \
    if (UNLIKELY(!are_small_integers(operand_b(machine), operand_c(machine))))                     \
      return TRY_FLOATS;                                                                           \
    *holds = (int64_t)operand_b(machine) operator(int64_t) operand_c(machine);                     \
    note(machine, SEEN_INTEGERS);                                                                  \
    return NEXT;                                                                                   \
  }

COMPARISON(less, <)
COMPARISON(less_equal, <=)
COMPARISON(greater, >)
COMPARISON(greater_equal, >=)
COMPARISON(equal, ==)
COMPARISON(not_equal, !=)

OPERATION test_identical(const Machine *machine, bool *holds) {
  *holds = are_identical(operand_b(machine), operand_c(machine));
  return NEXT;
}

OPERATION test_not_identical(const Machine *machine, bool *holds) {
  *holds = !are_identical(operand_b(machine), operand_c(machine));
  return NEXT;
}

OPERATION test_is_nil(const Machine *machine, bool *holds) {
  *holds = operand_b(machine) == NIL;
  return UNLIKELY(machine->vm->lookup.nil_tests_overridden) ? SEND_UNARY : NEXT;
}

OPERATION test_not_nil(const Machine *machine, bool *holds) {
  *holds = operand_b(machine) != NIL;
  return UNLIKELY(machine->vm->lookup.nil_tests_overridden) ? SEND_UNARY : NEXT;
}

OPERATION test_negate(const Machine *machine, bool *holds) {
  if (UNLIKELY(!is_boolean(operand_b(machine))))
    return SEND_UNARY;
  *holds = operand_b(machine) == FALSE_VALUE;
  note(machine, SEEN_BUILT_IN);
  return NEXT;
}

OPERATION execute_size(Machine *machine) {
  if (!is_instance(operand_b(machine), CLASS_ARRAY))
    return SEND_UNARY;
  note(machine, SEEN_BUILT_IN);
  return answer(machine, small_integer((int64_t)object_slot_count(operand_b(machine))));
}

// Whether `b` is an Array and `c` an index in it.
ALWAYS_INLINE bool array_index(const Machine *machine, size_t *index) {
  *index = (size_t)small_integer_value(operand_c(machine)) - 1;
  return LIKELY(is_instance(operand_b(machine), CLASS_ARRAY)) &&
         LIKELY(is_small_integer(operand_c(machine))) &&
         LIKELY(*index < object_slot_count(operand_b(machine)));
}

OPERATION execute_at(Machine *machine) {
  size_t index;
  if (!array_index(machine, &index))
    return SEND_BINARY;
  Value element = object_slots(operand_b(machine))[index];
  note(machine, SEEN_BUILT_IN);
  return answer(machine, element);
}

OPERATION execute_at_put(Machine *machine) {
  size_t index;
  if (!array_index(machine, &index) || UNLIKELY(object_has(operand_b(machine), HEADER_IMMUTABLE)))
    return SEND_TERNARY;
  Value value = machine->frame[machine->pc->d];
  heap_store(&machine->vm->heap, operand_b(machine), index, value);
  note(machine, SEEN_BUILT_IN);
  return answer(machine, value);
}
