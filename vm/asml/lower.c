// Lowers a function's flow: parameters, conditionals and calls. A function that tail-calls itself
// becomes a loop over the parameters that change.
#include "asml/lower.h"

typedef struct {
  LirBlock *otherwise, *join;
} Conditional;

typedef struct {
  const AsmlImage *image;
  AsmlFunction *function;
  LirFunction *lir;
  LirBlock *loop;
  VECTOR(Conditional) open;
} Lowering;

static LirKind kind_for(const AsmlVariable *variable) {
  return variable->suits_float_register ? LIR_FLOAT : LIR_WORD;
}

static void define(AsmlVariable *variable, LirValue *value) {
  variable->lowered = value;
  if (!lir_is_constant(value))
    value->name = variable->name;
}

static bool is_loop(const Lowering *lowering, const AsmlStep *step) {
  return step->operation == STEP_CALL && step->label->function == lowering->function &&
         asml_is_tail_call(step);
}

static bool gives_float(const AsmlStep *step) {
  return (step->operation >= STEP_FLOAT_ADD && step->operation <= STEP_COSINE) ||
         step->operation == STEP_TO_FLOAT;
}

// ASML has no types. Loads, joins and a loop's parameters can have either kind of register, so
// they take the one that spares a move.
static void survey(Lowering *lowering, const AsmlStep *step) {
  for (size_t i = 0; i < step->operand_count && asml_takes_floats(step); i++)
    step->operands[i]->suits_float_register = true;
  bool ends_branch = step->operation == STEP_ELSE || step->operation == STEP_END_IF;
  if (step->result && (ends_branch ? step->operands[0]->suits_float_register : gives_float(step)))
    step->result->suits_float_register = true;
  if (!is_loop(lowering, step))
    return;
  lowering->loop = lowering->loop ?: lir_new_block(lowering->lir);
  for (size_t i = 0; i < step->operand_count; i++) {
    AsmlVariable *parameter = lowering->function->parameters.items[i];
    parameter->changes_in_loop |= step->operands[i] != parameter;
  }
}

static void jump_to_loop(Lowering *lowering, AsmlVariable *const *operands) {
  LirValue **arguments =
      ARENA_NEW(lowering->lir->arena, LirValue *, lowering->loop->parameters.count);
  size_t count = 0;
  for (size_t i = 0; i < lowering->function->argument_count; i++) {
    const AsmlVariable *parameter = lowering->function->parameters.items[i];
    if (parameter->changes_in_loop)
      arguments[count++] = asml_value(lowering->lir, operands[i], kind_for(parameter));
  }
  lir_jump(lowering->lir, lowering->loop, arguments);
}

static void begin_loop(Lowering *lowering) {
  AsmlVariables parameters = lowering->function->parameters;
  VECTOR_EACH (parameter, parameters) {
    if ((*parameter)->changes_in_loop)
      lir_parameter(lowering->lir, lowering->loop, kind_for(*parameter));
  }
  jump_to_loop(lowering, parameters.items);
  lir_begin(lowering->lir, lowering->loop);
  const Operand *next = lowering->loop->parameters.items;
  VECTOR_EACH (parameter, parameters)
    if ((*parameter)->changes_in_loop)
      define(*parameter, next++->value);
}

// The index of the first entry that takes at least so many arguments.
static size_t first_entry(const AsmlProgram *program, size_t argument_count) {
  size_t low = 0;
  for (size_t high = program->entries.count; low < high;) {
    size_t middle = (low + high) / 2;
    if (program->entries.items[middle]->argument_count < argument_count)
      low = middle + 1;
    else
      high = middle;
  }
  return low;
}

// Answers the index of a closure's function among the entries with this many arguments.
static LirValue *checked_entry(const Lowering *lowering, LirValue *closure, size_t argument_count) {
  LirFunction *lir = lowering->lir;
  size_t first = first_entry(lowering->image->program, argument_count);
  size_t count = first_entry(lowering->image->program, argument_count + 1) - first;
  LirValue *code = lir_load(lir, LIR_WORD, ASML_WORD, asml_address(closure, 0));
  LirValue *index =
      lir_binary(lir, LIR_ADD, code, lir_word(lir, -(int64_t)(ASML_FIRST_CODE + first)));
  asml_require(lowering->image, lir, asml_test(LIR_BELOW, index, lir_word(lir, (int64_t)count)),
               SYMBOL_bad_call, closure, lir_word(lir, (int64_t)argument_count));
  return index;
}

static void lower_call(Lowering *lowering, const AsmlStep *step) {
  const AsmlImage *image = lowering->image;
  LirFunction *lir = lowering->lir;
  bool is_direct = step->operation == STEP_CALL;
  LirValue **inputs = ARENA_NEW(lir->arena, LirValue *, step->operand_count + 2);
  size_t count = is_direct;
  for (size_t i = 0; i < step->operand_count; i++)
    inputs[count++] = asml_value(lir, step->operands[i], LIR_WORD);
  LirCallee callee = is_direct ? CALL_SYMBOL : CALL_THROUGH_TARGET;
  int32_t offset = 0;
  if (is_direct) {
    const AsmlVariable *self = lowering->function->self;
    inputs[0] = asml_symbol(image, lir, FIRST_FUNCTION_SYMBOL + step->label->function->number);
    if (step->label->function->self)
      inputs[count++] = self ? self->lowered : lir_word(lir, 0);
  } else {
    inputs[count++] = inputs[0];
  }
  if (!is_direct && asml_is_confined(image->target)) {
    size_t argument_count = step->operand_count - 1;
    callee = CALL_THROUGH_TABLE;
    offset = asml_entry_offset(image, first_entry(image->program, argument_count));
    inputs[0] = checked_entry(lowering, inputs[0], argument_count);
  }
  if (asml_is_tail_call(step))
    lir_tail_call(lir, callee, offset, inputs, count);
  else
    define(step->result, lir_call(lir, LIR_WORD, callee, offset, inputs, count, NULL));
}

static void lower_if(Lowering *lowering, const AsmlStep *step) {
  LirFunction *lir = lowering->lir;
  LirKind kind = step->comparison.is_float ? LIR_FLOAT : LIR_WORD;
  LirValue *left = asml_value(lir, step->operands[0], kind);
  LirTest test =
      asml_test(step->comparison.relation, left, asml_value(lir, step->operands[1], kind));
  test.negated = step->comparison.negated;
  LirBlock *then = lir_new_block(lir);
  Conditional conditional = {lir_new_block(lir), step->result ? lir_new_block(lir) : NULL};
  if (step->result)
    define(step->result, lir_parameter(lir, conditional.join, kind_for(step->result)));
  ARENA_PUSH(lir->arena, lowering->open, conditional);
  lir_branch(lir, test, then, conditional.otherwise);
  lir_begin(lir, then);
}

static void end_branch(Lowering *lowering, const AsmlStep *step) {
  LirFunction *lir = lowering->lir;
  Conditional conditional = VECTOR_LAST(lowering->open);
  if (step->result)
    lir_jump(lir, conditional.join,
             (LirValue *[]){asml_value(lir, step->operands[0], kind_for(step->result))});
  LirBlock *next = step->operation == STEP_ELSE ? conditional.otherwise : conditional.join;
  lowering->open.count -= step->operation == STEP_END_IF;
  if (next)
    lir_begin(lir, next);
}

static void lower_step(Lowering *lowering, const AsmlStep *step) {
  LirFunction *lir = lowering->lir;
  lir->source = step->place;
  switch (step->operation) {
  case STEP_IF:
    lower_if(lowering, step);
    break;
  case STEP_ELSE:
  case STEP_END_IF:
    end_branch(lowering, step);
    break;
  case STEP_CALL:
  case STEP_CALL_CLOSURE:
    if (is_loop(lowering, step))
      jump_to_loop(lowering, step->operands);
    else
      lower_call(lowering, step);
    break;
  case STEP_RETURN:
    if (step == lowering->function->steps.items || !asml_is_tail_call(step - 1))
      lir_return(lir, asml_value(lir, step->operands[0], LIR_WORD));
    break;
  default:
    define(step->result, asml_lower_operation(lowering->image, lir, step));
    break;
  }
}

// Puts the blocks that lead back to the loop's header first, since a loop must be contiguous.
static void move_exits_after_loop(LirFunction *lir, const LirBlock *header) {
  size_t count = lir->blocks.count;
  LirBlock **blocks = memcpy(ARENA_NEW(lir->arena, LirBlock *, count), lir->blocks.items,
                             count * sizeof(LirBlock *));
  bool *repeats = ARENA_NEW(lir->arena, bool, count);
  for (size_t i = count; i-- > 0;) {
    blocks[i]->number = (uint32_t)i;
    for (size_t j = 0; j < 2 && blocks[i]->successors[j]; j++)
      repeats[i] |= blocks[i]->successors[j] == header || repeats[blocks[i]->successors[j]->number];
  }
  lir->blocks.count = 0;
  for (int wanted = 1; wanted >= 0; wanted--)
    for (size_t i = 0; i < count; i++)
      if (repeats[i] == wanted)
        lir_begin(lir, blocks[i]);
}

void asml_lower(const AsmlImage *image, AsmlFunction *function, LirFunction *lir) {
  Lowering lowering = {.image = image, .function = function, .lir = lir};
  VECTOR_EACH (step, function->steps)
    survey(&lowering, step);
  VECTOR_EACH (parameter, function->parameters)
    define(*parameter, lir_argument(lir, LIR_WORD));
  if (lowering.loop)
    begin_loop(&lowering);
  VECTOR_EACH (step, function->steps)
    lower_step(&lowering, step);
  if (lowering.loop)
    move_exits_after_loop(lir, lowering.loop);
}
