// Lowers the steps that compute, and builds the functions that every program has.
#include "asml/lower.h"

enum { WORD_SHIFT = 2 };

LirValue *asml_value(LirFunction *lir, const AsmlVariable *variable, LirKind kind) {
  LirValue *value = variable->is_constant ? lir_word(lir, variable->bits) : variable->lowered;
  if (value->kind == kind)
    return value;
  if (lir_is_constant(value))
    value = lir_unary(lir, LIR_MOVE, LIR_WORD, value);
  return lir_unary(lir, LIR_MOVE, kind, value);
}

// The routine is tail-called, so a function needs no frame for its failures.
void asml_require(const AsmlImage *image, LirFunction *lir, LirTest test, AsmlSymbol routine,
                  LirValue *first, LirValue *second) {
  LirBlock *passed = lir_new_block(lir);
  LirBlock *failed = lir_new_cold_block(lir);
  lir_branch(lir, test, passed, failed);
  lir_begin(lir, failed);
  LirValue *inputs[] = {asml_symbol(image, lir, routine), lir_word(lir, lir->source), first,
                        second};
  lir_tail_call(lir, CALL_SYMBOL, 0, inputs, COUNT_OF(inputs) - !second);
  lir_begin(lir, passed);
}

static LirAddress element(LirFunction *lir, LirValue *base, LirValue *index) {
  if (lir_is_constant(index))
    return asml_address(base, (int32_t)((uint32_t)index->bits * ASML_WORD));
  return (LirAddress){base, index, WORD_SHIFT, 0};
}

static LirAddress heap_field(LirFunction *lir, size_t offset) {
  return asml_address(lir->context, (int32_t)offset - (int32_t)sizeof(AsmlHeap));
}

static LirValue *allocate(const AsmlImage *image, LirFunction *lir, LirValue *words) {
  LirAddress room_field = heap_field(lir, offsetof(AsmlHeap, room));
  LirAddress top_field = heap_field(lir, offsetof(AsmlHeap, top));
  LirValue *room = lir_load(lir, LIR_WORD, ASML_WORD, room_field);
  asml_require(image, lir, lir_not(asml_test(LIR_BELOW, room, words)), SYMBOL_out_of_memory, words,
               NULL);
  lir_store(lir, ASML_WORD, room_field, lir_binary(lir, LIR_SUBTRACT, room, words));
  LirValue *top = lir_load(lir, LIR_WORD, ASML_WORD, top_field);
  lir_store(lir, ASML_WORD, top_field, lir_scale(lir, LIR_WORD, element(lir, top, words)));
  return top;
}

static LirValue *label_value(const AsmlImage *image, LirFunction *lir, const AsmlLabel *label) {
  bool is_confined = asml_is_confined(image->target);
  if (label->is_float) {
    int32_t offset = (int32_t)asml_float_offset(image, label->float_index);
    return is_confined ? lir_word(lir, offset)
                       : lir_scale(lir, LIR_WORD, asml_address(lir->context, offset));
  }
  uint32_t entry = label->function->entry;
  return is_confined ? lir_word(lir, ASML_FIRST_CODE + entry)
                     : lir_load(lir, LIR_WORD, ASML_WORD,
                                asml_address(lir->context, asml_entry_offset(image, entry)));
}

static LirValue *call_routine(const AsmlImage *image, LirFunction *lir, AsmlSymbol routine,
                              LirValue *argument) {
  LirValue *inputs[] = {asml_symbol(image, lir, routine), argument};
  return lir_call(lir, argument->kind, CALL_SYMBOL, 0, inputs, COUNT_OF(inputs), NULL);
}

static LirValue *print(const AsmlImage *image, LirFunction *lir, AsmlSymbol routine,
                       LirValue *argument) {
  call_routine(image, lir, routine, argument);
  return lir_word(lir, 0);
}

// CPUs differ in the sign that they give to a NaN.
static LirValue *without_sign_of_nan(LirFunction *lir, LirValue *number) {
  LirValue *bits = lir_unary(lir, LIR_MOVE, LIR_WORD, number);
  LirValue *magnitude = lir_binary(lir, LIR_AND, bits, lir_word(lir, INT32_MAX));
  return lir_unary(lir, LIR_MOVE, LIR_FLOAT,
                   lir_select(lir, asml_test(LIR_EQUAL, number, number), bits, magnitude));
}

static LirValue *lower_on_floats(const AsmlImage *image, LirFunction *lir, const AsmlStep *step) {
  static const LirOperation operations[] = {
      [STEP_FLOAT_ADD] = LIR_ADD,           [STEP_FLOAT_SUBTRACT] = LIR_SUBTRACT,
      [STEP_FLOAT_MULTIPLY] = LIR_MULTIPLY, [STEP_FLOAT_DIVIDE] = LIR_DIVIDE,
      [STEP_FLOAT_NEGATE] = LIR_NEGATE,     [STEP_SQUARE_ROOT] = LIR_SQUARE_ROOT,
      [STEP_FLOAT_ABSOLUTE] = LIR_ABSOLUTE};
  LirValue *first = asml_value(lir, step->operands[0], LIR_FLOAT);
  switch (step->operation) {
  case STEP_SINE:
    return call_routine(image, lir, SYMBOL_sin, first);
  case STEP_COSINE:
    return call_routine(image, lir, SYMBOL_cos, first);
  case STEP_TRUNCATE:
    return lir_unary(lir, LIR_TRUNCATE, LIR_WORD, first);
  case STEP_PRINT_FLOAT:
    return print(image, lir, SYMBOL_print_float, without_sign_of_nan(lir, first));
  default:
    if (step->operand_count == 1)
      return lir_unary(lir, operations[step->operation], LIR_FLOAT, first);
    return lir_binary(lir, operations[step->operation], first,
                      asml_value(lir, step->operands[1], LIR_FLOAT));
  }
}

static LirValue *lower_on_two_words(const AsmlImage *image, LirFunction *lir, const AsmlStep *step,
                                    LirValue *first) {
  LirValue *second = asml_value(lir, step->operands[1], LIR_WORD);
  switch (step->operation) {
  case STEP_SUBTRACT:
    // As a sum, it needs no copy of its left side on x86-64.
    return lir_is_constant(second) ? lir_binary(lir, LIR_ADD, first, lir_word(lir, -second->bits))
                                   : lir_binary(lir, LIR_SUBTRACT, first, second);
  case STEP_LOAD:
    return lir_load(lir, step->result->suits_float_register ? LIR_FLOAT : LIR_WORD, ASML_WORD,
                    element(lir, first, second));
  case STEP_STORE:
    lir_store(lir, ASML_WORD, element(lir, first, second),
              step->operands[2]->lowered ?: lir_word(lir, step->operands[2]->bits));
    return lir_word(lir, 0);
  case STEP_CREATE_ARRAY: {
    LirValue *inputs[] = {asml_symbol(image, lir, SYMBOL_FILL), allocate(image, lir, first), first,
                          second};
    return lir_call(lir, LIR_WORD, CALL_SYMBOL, 0, inputs, COUNT_OF(inputs), NULL);
  }
  default:
    return lir_binary(lir, step->operation == STEP_ADD ? LIR_ADD : LIR_AND, first, second);
  }
}

LirValue *asml_lower_operation(const AsmlImage *image, LirFunction *lir, const AsmlStep *step) {
  if (step->operation == STEP_LABEL)
    return label_value(image, lir, step->label);
  if (step->operation == STEP_PRINT_NEWLINE)
    return print(image, lir, SYMBOL_print_char, lir_word(lir, '\n'));
  if (asml_takes_floats(step))
    return lower_on_floats(image, lir, step);
  LirValue *first = asml_value(lir, step->operands[0], LIR_WORD);
  switch (step->operation) {
  case STEP_NEGATE:
    return lir_unary(lir, LIR_NEGATE, LIR_WORD, first);
  case STEP_ABSOLUTE:
    return lir_select(lir, asml_test(LIR_LESS, first, lir_word(lir, 0)),
                      lir_unary(lir, LIR_NEGATE, LIR_WORD, first), first);
  case STEP_TO_FLOAT:
    return lir_unary(lir, LIR_TO_FLOAT, LIR_FLOAT, first);
  case STEP_NEW:
    return allocate(image, lir, first);
  case STEP_PRINT_INT:
    return print(image, lir, SYMBOL_print_int, first);
  case STEP_PRINT_CHAR:
    return print(image, lir, SYMBOL_print_char, first);
  default:
    return lower_on_two_words(image, lir, step, first);
  }
}

// Takes an array, its length and a value, and answers the array.
static void build_fill(LirFunction *lir) {
  LirValue *array = lir_argument(lir, LIR_WORD);
  LirValue *length = lir_argument(lir, LIR_WORD);
  LirValue *value = lir_argument(lir, LIR_WORD);
  LirBlock *header = lir_new_block(lir);
  LirBlock *body = lir_new_block(lir);
  LirBlock *done = lir_new_block(lir);
  LirValue *index = lir_parameter(lir, header, LIR_WORD);
  lir_jump(lir, header, (LirValue *[]){lir_word(lir, 0)});
  lir_begin(lir, header);
  lir_branch(lir, asml_test(LIR_EQUAL, index, length), done, body);
  lir_begin(lir, body);
  lir_store(lir, ASML_WORD, element(lir, array, index), value);
  lir_jump(lir, header, (LirValue *[]){lir_binary(lir, LIR_ADD, index, lir_word(lir, 1))});
  lir_begin(lir, done);
  lir_return(lir, array);
}

void asml_lower_built_in(const AsmlImage *image, AsmlSymbol symbol, LirFunction *lir) {
  if (symbol == SYMBOL_FILL) {
    build_fill(lir);
  } else if (symbol == SYMBOL_START) {
    LirValue *main = asml_symbol(image, lir, FIRST_FUNCTION_SYMBOL + image->program->main->number);
    lir->receives_context = true;
    lir_return(lir, lir_call(lir, LIR_WORD, CALL_SYMBOL, 0, &main, 1, NULL));
  } else {
    // It names no arguments, and so leaves all of them where they are.
    lir_tail_call(lir, CALL_THROUGH_CONTEXT, asml_routine_offset(image, symbol),
                  (LirValue *[]){lir_word(lir, 0)}, 1);
  }
}
