// The reference evaluator.
#include <math.h>

#include "tree.h"

enum { MOST_STEPS = 30000 };

typedef union {
  int32_t integer;
  uint32_t bits;
  float real;
} Word;

typedef struct {
  const Tree *tree;
  Buffer *output;
  VECTOR(Word) heap; // an address is an index; the floats come first
  size_t steps;
} Evaluator;

static Word evaluate_body(Evaluator *evaluator, const Expression *body, Word *variables);

static Word call(Evaluator *evaluator, size_t label, Word self, const Word *arguments) {
  const Function *function = &evaluator->tree->functions.items[label];
  Word *variables = allocate_zeroed((size_t)function->variable_count, sizeof(Word));
  variables[0] = self;
  for (size_t i = 0; i < function->parameter_count; i++)
    variables[i + 1] = arguments[i];
  Word result = evaluate_body(evaluator, function->body, variables);
  free(variables);
  return result;
}

static Word allocate(Evaluator *evaluator, Word length, Word filler) {
  Word address = {(int32_t)evaluator->heap.count};
  for (int32_t i = 0; i < length.integer; i++)
    VECTOR_PUSH(evaluator->heap, filler);
  return address;
}

static Word compute(Form form, Word a, Word b) {
  switch (form) {
  case NEG:
    return (Word){.bits = -a.bits};
  case ADD:
    return (Word){.bits = a.bits + b.bits};
  case SUB:
    return (Word){.bits = a.bits - b.bits};
  case LAND:
    return (Word){.bits = a.bits & b.bits};
  case ABS:
    return (Word){.bits = a.integer < 0 ? -a.bits : a.bits};
  case FNEG:
    return (Word){.real = -a.real};
  case FADD:
    return (Word){.real = a.real + b.real};
  case FSUB:
    return (Word){.real = a.real - b.real};
  case FMUL:
    return (Word){.real = a.real * b.real};
  case FDIV:
    return (Word){.real = a.real / b.real};
  case SQRT:
    return (Word){.real = sqrtf(a.real)};
  case ABS_FLOAT:
    return (Word){.real = fabsf(a.real)};
  case SIN:
    return (Word){.real = sinf(a.real)};
  case COS:
    return (Word){.real = cosf(a.real)};
  case INT_OF_FLOAT:
    return (Word){isnan(a.real) ? 0 : (int32_t)fmax(fmin(a.real, INT32_MAX), INT32_MIN)};
  case FLOAT_OF_INT:
    return (Word){.real = (float)a.integer};
  default:
    return a;
  }
}

static bool holds(Form form, Word a, Word b) {
  const bool truths[] = {[IF_EQUAL] = a.integer == b.integer,
                         [IF_LESS_EQUAL] = a.integer <= b.integer,
                         [IF_GREATER_EQUAL] = a.integer >= b.integer,
                         [IF_FLOAT_EQUAL] = a.real == b.real,
                         [IF_FLOAT_LESS_EQUAL] = a.real <= b.real};
  return truths[form];
}

static Word evaluate(Evaluator *evaluator, const Expression *expression, Word *variables) {
  Word values[MOST_ARGUMENTS + 1] = {{0}};
  for (size_t i = 0; i < expression->atom_count; i++) {
    Atom atom = expression->atoms[i];
    values[i] = atom.is_immediate ? (Word){atom.number} : variables[atom.number];
  }
  Word a = values[0];
  Word b = values[1];
  if (expression->form >= IF_EQUAL)
    return evaluate_body(evaluator, expression->branches[!holds(expression->form, a, b)],
                         variables);
  switch (expression->form) {
  case NEW:
  case CREATE_ARRAY:
    return allocate(evaluator, a, b);
  case PRINT_INT:
    buffer_printf(evaluator->output, "%d", a.integer);
    return (Word){0};
  case PRINT_FLOAT:
    buffer_printf(evaluator->output, "%g", isnan(a.real) ? NAN : a.real);
    return (Word){0};
  case LOAD:
    return evaluator->heap.items[a.integer + b.integer];
  case STORE:
    evaluator->heap.items[a.integer + b.integer] = values[2];
    return (Word){0};
  case FLOAT_LABEL:
  case FUNCTION_LABEL:
    return (Word){(int32_t)expression->label};
  case CALL:
    return call(evaluator, expression->label, variables[0], values);
  case CALL_CLOSURE:
    return call(evaluator, evaluator->heap.items[a.integer].bits, a, values + 1);
  default:
    return compute(expression->form, a, b);
  }
}

static Word evaluate_body(Evaluator *evaluator, const Expression *body, Word *variables) {
  for (; ++evaluator->steps < MOST_STEPS; body = body->next) {
    Word value = evaluate(evaluator, body, variables);
    if (!body->next)
      return value;
    variables[body->variable] = value;
  }
  return (Word){0};
}

bool tree_evaluate(const Tree *tree, Buffer *output) {
  Evaluator evaluator = {.tree = tree, .output = output};
  for (size_t i = 0; i < FLOAT_COUNT; i++)
    VECTOR_PUSH(evaluator.heap, (Word){.real = tree->floats[i]});
  call(&evaluator, tree->functions.count - 1, (Word){0}, &(Word){0});
  free(evaluator.heap.items);
  return evaluator.steps < MOST_STEPS;
}
