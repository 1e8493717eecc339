// Building a program, and resolving its labels once all are known.
#include "asml/program.h"

typedef struct {
  const char *name;
  AsmlOperation operation;
  size_t argument_count;
} External;

static const External externals[] = {
    {"_min_caml_print_int", STEP_PRINT_INT, 1},
    {"_min_caml_print_float", STEP_PRINT_FLOAT, 1},
    {"_min_caml_print_char", STEP_PRINT_CHAR, 1},
    {"_min_caml_print_newline", STEP_PRINT_NEWLINE, 1}, // which may be left out
    {"_min_caml_create_array", STEP_CREATE_ARRAY, 2},
    {"_min_caml_create_float_array", STEP_CREATE_ARRAY, 2},
    {"_min_caml_sin", STEP_SINE, 1},
    {"_min_caml_cos", STEP_COSINE, 1},
    {"_min_caml_sqrt", STEP_SQUARE_ROOT, 1},
    {"_min_caml_abs", STEP_ABSOLUTE, 1},
    {"_min_caml_abs_float", STEP_FLOAT_ABSOLUTE, 1},
    {"_min_caml_int_of_float", STEP_TRUNCATE, 1},
    {"_min_caml_truncate", STEP_TRUNCATE, 1},
    {"_min_caml_float_of_int", STEP_TO_FLOAT, 1},
};

AsmlFunction *asml_add_function(AsmlProgram *program, AsmlLabel *label) {
  AsmlFunction *function = label->function = ARENA_NEW(program->arena, AsmlFunction, 1);
  function->label = label;
  function->number = (uint32_t)program->functions.count;
  ARENA_PUSH(program->arena, program->functions, function);
  return function;
}

AsmlStep *asml_add_step(AsmlProgram *program, AsmlFunction *function, AsmlOperation operation,
                        AsmlPlace place, AsmlVariable *const *operands, size_t count) {
  AsmlStep step = {.operation = operation,
                   .place = place,
                   .result = ARENA_NEW(program->arena, AsmlVariable, 1),
                   .operands = ARENA_NEW(program->arena, AsmlVariable *, count),
                   .operand_count = count};
  for (size_t i = 0; i < count; i++)
    step.operands[i] = operands[i];
  ARENA_PUSH(program->arena, function->steps, step);
  return &VECTOR_LAST(function->steps);
}

// NULL if the label is none, or the program defines it.
static const External *external_for(const AsmlLabel *label) {
  for (size_t i = 0; i < COUNT_OF(externals) && !label->place; i++)
    if (strcmp(externals[i].name, label->name) == 0)
      return &externals[i];
  return NULL;
}

// An external has no address, so a closure gets a function that calls it.
static void wrap(AsmlProgram *program, AsmlLabel *label, const External *external,
                 AsmlPlace place) {
  AsmlFunction *function = asml_add_function(program, label);
  function->argument_count = external->argument_count;
  for (size_t i = 0; i < external->argument_count; i++)
    ARENA_PUSH(program->arena, function->parameters, ARENA_NEW(program->arena, AsmlVariable, 1));
  AsmlVariable *result = asml_add_step(program, function, external->operation, place,
                                       function->parameters.items, external->argument_count)
                             ->result;
  asml_add_step(program, function, STEP_RETURN, place, &result, 1);
}

static bool resolve_call(AsmlProgram *program, AsmlStep *call, const External *external) {
  const AsmlLabel *label = call->label;
  if (label->is_float)
    return asml_error(program->source, call->label_place, "%s is a float, not a function",
                      label->name);
  size_t expected = external ? external->argument_count : label->function->argument_count;
  if (external)
    call->operation = external->operation;
  if (call->operand_count == expected ||
      (call->operation == STEP_PRINT_NEWLINE && call->operand_count == 0))
    return true;
  return asml_error(program->source, call->label_place, "%s takes %zu argument%s, not %zu",
                    label->name, expected, expected == 1 ? "" : "s", call->operand_count);
}

static bool resolve(AsmlProgram *program, AsmlStep *step) {
  AsmlLabel *label = step->label;
  const External *external = external_for(label);
  if (!label->place && !external)
    return asml_error(program->source, step->label_place, "undefined label %s", label->name);
  if (step->operation == STEP_CALL)
    return resolve_call(program, step, external);
  if (external && !label->function)
    wrap(program, label, external, step->place);
  if (label->function && !label->function->is_value) {
    label->function->is_value = true;
    ARENA_PUSH(program->arena, program->entries, label->function);
  }
  return true;
}

static int compare_entries(const void *a, const void *b) {
  const AsmlFunction *left = *(AsmlFunction *const *)a;
  const AsmlFunction *right = *(AsmlFunction *const *)b;
  if (left->argument_count != right->argument_count)
    return left->argument_count < right->argument_count ? -1 : 1;
  return left->number < right->number ? -1 : 1;
}

bool asml_resolve_labels(AsmlProgram *program) {
  for (size_t i = 0; i < program->functions.count; i++)
    VECTOR_EACH (step, program->functions.items[i]->steps)
      if (step->label && !resolve(program, step))
        return false;
  if (program->entries.count)
    qsort(program->entries.items, program->entries.count, sizeof(AsmlFunction *), compare_entries);
  for (uint32_t i = 0; i < program->entries.count; i++)
    program->entries.items[i]->entry = i;
  return true;
}
