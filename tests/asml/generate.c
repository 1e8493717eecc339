// Makes random trees. Operands are drawn from all that is in scope, and a body's value depends on
// every number that it has defined, so most variables live long.
//
// A function's first parameter is its fuel: only with some left may it call itself. Otherwise it
// calls only earlier functions. Its second parameter and its result are integers.
#include "tree.h"

enum { MOST_FUNCTIONS = 5, MOST_DEPTH = 3, MOST_FUEL = 3 };

typedef struct {
  Atom atom;
  Type type;
  size_t label; // of a closure's function
} Variable;

typedef struct {
  Arena *arena;
  unsigned *seed;
  Tree tree;
  Function *function;
  VECTOR(Variable) scope;
  Expression **end; // of the current body
  bool has_fuel;
} Generator;

static size_t pick(Generator *generator, size_t limit) {
  return (size_t)rand_r(generator->seed) % limit;
}

static Atom immediate(int32_t number) {
  return (Atom){true, number};
}

static Atom any_immediate(Generator *generator) {
  static const int32_t edges[] = {0,    1,    -1,    255,      256,       257,      -256,
                                  4095, 4097, 65535, 0xFF0000, INT32_MAX, INT32_MIN};
  return immediate(pick(generator, 2) ? edges[pick(generator, COUNT_OF(edges))]
                                      : (int32_t)pick(generator, RAND_MAX) >> pick(generator, 31));
}

static Expression *append(Generator *generator, Form form, const Atom *atoms, size_t count) {
  Expression *expression = ARENA_NEW(generator->arena, Expression, 1);
  expression->form = form;
  expression->variable = generator->function->variable_count++;
  for (; expression->atom_count < count; expression->atom_count++)
    expression->atoms[expression->atom_count] = atoms[expression->atom_count];
  *generator->end = expression;
  generator->end = &expression->next;
  return expression;
}

static Atom declare(Generator *generator, int32_t number, Type type, size_t label) {
  ARENA_PUSH(generator->arena, generator->scope, (Variable){{false, number}, type, label});
  return VECTOR_LAST(generator->scope).atom;
}

// At most one operand may add to the program, since C does not fix their order.
#define LET(generator, type, form, ...)                                                            \
  declare(                                                                                         \
      generator,                                                                                   \
      append(generator, form, (Atom[]){__VA_ARGS__}, COUNT_OF(((Atom[]){__VA_ARGS__})))->variable, \
      type, 0)

static Atom let_label(Generator *generator, Form form, size_t label) {
  Expression *expression = append(generator, form, NULL, 0);
  expression->label = label;
  return declare(generator, expression->variable, OTHER, 0);
}

static Atom any(Generator *generator, Type type);

static Atom make(Generator *generator, Type type) {
  if (type == INTEGER)
    return LET(generator, INTEGER, COPY, any_immediate(generator));
  if (type == FLOAT)
    return LET(generator, FLOAT, LOAD,
               let_label(generator, FLOAT_LABEL, pick(generator, FLOAT_COUNT)), immediate(0));
  Atom filler = any(generator, type == INTEGERS ? INTEGER : FLOAT);
  return LET(generator, type, CREATE_ARRAY, LET(generator, INTEGER, COPY, immediate(ARRAY_LENGTH)),
             filler);
}

// NULL if there is none in scope.
static const Variable *find(Generator *generator, Type type) {
  size_t count = generator->scope.count;
  for (size_t tries = 0; tries < 4 * count; tries++) {
    const Variable *variable = &generator->scope.items[pick(generator, count)];
    if (variable->type == type)
      return variable;
  }
  return NULL;
}

static Atom any(Generator *generator, Type type) {
  const Variable *variable = find(generator, type);
  return variable ? variable->atom : make(generator, type);
}

static Atom any_operand(Generator *generator) {
  return pick(generator, 3) ? any(generator, INTEGER) : any_immediate(generator);
}

static size_t current_label(const Generator *generator) {
  return (size_t)(generator->function - generator->tree.functions.items);
}

static Atom make_closure(Generator *generator, size_t label) {
  Atom integer = any(generator, INTEGER);
  Atom real = any(generator, FLOAT);
  Atom closure =
      declare(generator, append(generator, NEW, (Atom[]){immediate(CLOSURE_LENGTH)}, 1)->variable,
              CLOSURE, label);
  LET(generator, OTHER, STORE, closure, immediate(0), let_label(generator, FUNCTION_LABEL, label));
  LET(generator, OTHER, STORE, closure, immediate(1), integer);
  LET(generator, OTHER, STORE, closure, immediate(2), real);
  return closure;
}

// NULL if there is nothing to call.
static Expression *add_call(Generator *generator, Atom second) {
  size_t own = current_label(generator);
  bool recurses = generator->has_fuel && pick(generator, 2);
  if (!recurses && own == 0)
    return NULL;
  const Variable *known = recurses || pick(generator, 2) ? NULL : find(generator, CLOSURE);
  size_t label = recurses ? own : known ? known->label : pick(generator, own);
  const Function *callee = &generator->tree.functions.items[label];
  bool by_closure = !recurses && (known || callee->is_closure || pick(generator, 4) == 0);
  Atom atoms[MOST_ARGUMENTS + 1];
  size_t count = 0;
  if (by_closure)
    atoms[count++] = known ? known->atom : make_closure(generator, label);
  atoms[count++] =
      recurses ? LET(generator, OTHER, SUB, (Atom){false, 1}, immediate(1))
               : LET(generator, INTEGER, LAND, any(generator, INTEGER), immediate(MOST_FUEL));
  atoms[count++] = second;
  for (size_t i = 2; i < callee->parameter_count; i++)
    atoms[count++] = recurses && pick(generator, 3) == 0 ? (Atom){false, (int32_t)i + 1}
                                                         : any(generator, callee->parameters[i]);
  Expression *call = append(generator, by_closure ? CALL_CLOSURE : CALL, atoms, count);
  call->label = label;
  return call;
}

static void add_access(Generator *generator) {
  bool has_floats = pick(generator, 2);
  Type type = has_floats ? FLOAT : INTEGER;
  Atom array = any(generator, has_floats ? FLOATS : INTEGERS);
  Atom index = pick(generator, 2)
                   ? LET(generator, INTEGER, LAND, any(generator, INTEGER), immediate(3))
                   : immediate((int32_t)pick(generator, 3) * (ARRAY_LENGTH - 1) / 2);
  if (pick(generator, 2))
    LET(generator, type, LOAD, array, index);
  else
    LET(generator, INTEGER, STORE, array, index, any(generator, type));
}

static void add_arithmetic(Generator *generator) {
  static const struct {
    Form form;
    Type result, operand;
    bool is_binary;
  } forms[] = {{ADD, INTEGER, INTEGER, true},
               {ADD, INTEGER, INTEGER, true},
               {SUB, INTEGER, INTEGER, true},
               {SUB, INTEGER, INTEGER, true},
               {LAND, INTEGER, INTEGER, true},
               {NEG, INTEGER, INTEGER, false},
               {ABS, INTEGER, INTEGER, false},
               {COPY, INTEGER, INTEGER, false},
               {FADD, FLOAT, FLOAT, true},
               {FSUB, FLOAT, FLOAT, true},
               {FMUL, FLOAT, FLOAT, true},
               {FDIV, FLOAT, FLOAT, true},
               {FNEG, FLOAT, FLOAT, false},
               {SQRT, FLOAT, FLOAT, false},
               {ABS_FLOAT, FLOAT, FLOAT, false},
               {INT_OF_FLOAT, INTEGER, FLOAT, false},
               {FLOAT_OF_INT, FLOAT, INTEGER, false},
               // These call.
               {SIN, FLOAT, FLOAT, false},
               {COS, FLOAT, FLOAT, false},
               {PRINT_INT, OTHER, INTEGER, false},
               {PRINT_FLOAT, OTHER, FLOAT, false}};
  size_t index = pick(generator, COUNT_OF(forms) - (pick(generator, 3) ? 4 : 0));
  Atom atoms[2] = {any(generator, forms[index].operand)};
  if (forms[index].is_binary)
    atoms[1] = forms[index].operand == FLOAT ? any(generator, FLOAT) : any_operand(generator);
  Expression *expression = append(generator, forms[index].form, atoms, 1U + forms[index].is_binary);
  declare(generator, expression->variable, forms[index].result, 0);
}

// The bits of a float, or 0 for a NaN.
static Atom bits_of(Generator *generator, Atom real) {
  Expression *test = append(generator, IF_FLOAT_EQUAL, (Atom[]){real, real}, 2);
  for (size_t i = 0; i < 2; i++) {
    generator->end = &test->branches[i];
    append(generator, COPY, (Atom[]){i ? immediate(0) : real}, 1);
  }
  generator->end = &test->next;
  return (Atom){false, test->variable};
}

static Atom add_checksum(Generator *generator, size_t first) {
  Atom sum = any(generator, INTEGER);
  for (size_t i = first, count = generator->scope.count; i < count; i++) {
    Variable variable = generator->scope.items[i];
    if (variable.type <= FLOAT)
      sum = LET(generator, OTHER, SUB,
                variable.type == FLOAT ? bits_of(generator, variable.atom) : variable.atom, sum);
  }
  return sum;
}

static void add_body(Generator *generator, Expression **body, size_t length, int depth, Type type,
                     bool is_tail);

static Expression *add_conditional(Generator *generator, int depth, Type type, bool is_tail) {
  Form form = (Form)(IF_EQUAL + pick(generator, IF_FLOAT_LESS_EQUAL - IF_EQUAL + 1));
  Atom atoms[2] = {any(generator, form >= IF_FLOAT_EQUAL ? FLOAT : INTEGER)};
  atoms[1] = form >= IF_FLOAT_EQUAL ? any(generator, FLOAT) : any_operand(generator);
  Expression *conditional = append(generator, form, atoms, 2);
  for (size_t i = 0; i < 2; i++)
    add_body(generator, &conditional->branches[i], pick(generator, 5), depth + 1, type, is_tail);
  generator->end = &conditional->next;
  return conditional;
}

static void add_statement(Generator *generator, int depth) {
  size_t choice = pick(generator, 24);
  Type type = pick(generator, 2) ? INTEGER : FLOAT;
  if (choice < 2 && depth < MOST_DEPTH) {
    declare(generator, add_conditional(generator, depth, type, false)->variable, type, 0);
  } else if (choice < 4) {
    const Expression *call = add_call(generator, any(generator, INTEGER));
    if (call)
      declare(generator, call->variable, INTEGER, 0);
  } else if (choice < 7) {
    add_access(generator);
  } else if (choice < 9) {
    make(generator, type);
  } else {
    add_arithmetic(generator);
  }
}

static void add_body(Generator *generator, Expression **body, size_t length, int depth, Type type,
                     bool is_tail) {
  size_t outer = generator->scope.count;
  generator->end = body;
  while (length-- > 0)
    add_statement(generator, depth);
  if (is_tail && depth < MOST_DEPTH && pick(generator, 3) == 0) {
    add_conditional(generator, depth, type, true);
  } else {
    Atom value =
        type == FLOAT ? any(generator, FLOAT) : add_checksum(generator, is_tail ? 0 : outer);
    if (!is_tail || pick(generator, 4) == 0 || !add_call(generator, value))
      append(generator, COPY, &value, 1);
  }
  generator->scope.count = outer;
}

static void begin_function(Generator *generator, Function function) {
  function.variable_count = (int32_t)function.parameter_count + 1;
  ARENA_PUSH(generator->arena, generator->tree.functions, function);
  generator->function = &VECTOR_LAST(generator->tree.functions);
  generator->end = &generator->function->body;
  generator->scope.count = 0;
  generator->has_fuel = false;
  for (size_t i = 0; i < function.parameter_count; i++)
    declare(generator, (int32_t)i + 1, function.parameters[i], 0);
}

// One function in a hundred is long enough for slots that ARM32's offsets do not reach.
static void add_function(Generator *generator) {
  Function function = {.parameter_count = 2 + pick(generator, MOST_ARGUMENTS - 1),
                       .is_closure = pick(generator, 3) == 0};
  for (size_t i = 2; i < function.parameter_count; i++)
    function.parameters[i] = (Type)pick(generator, pick(generator, 4) ? FLOAT + 1 : FLOATS + 1);
  begin_function(generator, function);
  if (function.is_closure) {
    LET(generator, INTEGER, LOAD, (Atom){false, 0}, immediate(1));
    LET(generator, FLOAT, LOAD, (Atom){false, 0}, immediate(2));
  }
  size_t length = pick(generator, 100) ? pick(generator, 60) : 1800;
  Expression *test = append(generator, IF_LESS_EQUAL, (Atom[]){{false, 1}, immediate(0)}, 2);
  add_body(generator, &test->branches[0], pick(generator, 8), 1, INTEGER, true);
  generator->has_fuel = length < 100;
  add_body(generator, &test->branches[1], length, 1, INTEGER, true);
}

static void add_main(Generator *generator) {
  begin_function(generator, (Function){0});
  for (int i = 0; i < 3; i++) {
    for (int j = 0; j < 8; j++)
      add_statement(generator, 0);
    Atom result =
        declare(generator, add_call(generator, any(generator, INTEGER))->variable, INTEGER, 0);
    LET(generator, OTHER, PRINT_INT, result);
  }
  append(generator, PRINT_INT, (Atom[]){add_checksum(generator, 0)}, 1);
}

Tree tree_generate(Arena *arena, unsigned *seed) {
  Generator generator = {.arena = arena, .seed = seed};
  for (size_t i = 0; i < FLOAT_COUNT; i++)
    generator.tree.floats[i] =
        ((float)pick(&generator, 4000) - 1000) / (float)(1 + pick(&generator, 99));
  for (size_t count = 1 + pick(&generator, MOST_FUNCTIONS); count > 0; count--)
    add_function(&generator);
  add_main(&generator);
  return generator.tree;
}
