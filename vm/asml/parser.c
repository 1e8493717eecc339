// From tokens to steps. What is still open, a parenthesis, a `let` or a branch, is on a stack of
// the parser's own.
#include <search.h>
#include <setjmp.h>

#include "asml/program.h"
#include "asml/scanner.h"

typedef struct {
  Text text;
  AsmlVariable *variable; // what it means here, or NULL
  AsmlLabel label;
} Name;

typedef struct {
  Name *name;
  AsmlVariable *hidden;
} Binding;

typedef enum { IN_PARENTHESES, IN_LET, IN_THEN, IN_ELSE } Construct;

typedef struct {
  Construct construct;
  bool allows_let;
  size_t binding_count; // before it
  Name *name;           // of a let
  AsmlVariable *result; // of a conditional, unless its branches return
} Open;

typedef struct {
  AsmlProgram *program;
  AsmlToken token;
  jmp_buf failure;
  void *names; // a tree for tsearch
  AsmlFunction *function;
  VECTOR(Binding) bindings;
  VECTOR(Open) open;
  size_t open_lets; // with none, an expression is in tail position
  AsmlVariables arguments;
} Parser;

#define FAIL(parser, place, ...)                                                                   \
  (asml_error((parser)->program->source, place, __VA_ARGS__), longjmp((parser)->failure, 1))

static AsmlToken scan_next(Parser *parser) {
  AsmlToken next =
      asml_scan(parser->program->source, parser->token.place - 1 + parser->token.text.length);
  if (next.kind == WORD_INVALID)
    longjmp(parser->failure, 1);
  return next;
}

static AsmlToken advance(Parser *parser) {
  AsmlToken passed = parser->token;
  parser->token = scan_next(parser);
  return passed;
}

static bool accept(Parser *parser, AsmlTokenKind kind) {
  bool matches = parser->token.kind == kind;
  if (matches)
    advance(parser);
  return matches;
}

_Noreturn static void fail_expecting(Parser *parser, const char *quote, const char *expected) {
  AsmlToken found = parser->token;
  if (found.kind == WORD_END)
    FAIL(parser, found.place, "expected %s%s%s, but the file ends", quote, expected, quote);
  FAIL(parser, found.place, "expected %s%s%s, not '%.*s'", quote, expected, quote,
       TEXT_ARGUMENTS(found.text));
}

static void expect(Parser *parser, AsmlTokenKind kind) {
  if (!accept(parser, kind))
    fail_expecting(parser, "'", asml_spelling(kind));
}

static bool accept_nil(Parser *parser) {
  return parser->token.kind == WORD_OPEN && scan_next(parser).kind == WORD_CLOSE &&
         accept(parser, WORD_OPEN) && accept(parser, WORD_CLOSE);
}

static int compare_names(const void *a, const void *b) {
  Text left = ((const Name *)a)->text;
  Text right = ((const Name *)b)->text;
  if (left.length != right.length)
    return left.length < right.length ? -1 : 1;
  return memcmp(left.bytes, right.bytes, left.length);
}

static Name *take_name(Parser *parser) {
  Name key = {.text = advance(parser).text};
  Name **entry = checked(tsearch(&key, &parser->names, compare_names));
  if (*entry == &key) {
    *entry = ARENA_NEW(parser->program->arena, Name, 1);
    (*entry)->text = key.text;
    (*entry)->label.name = arena_copy_text(parser->program->arena, key.text);
  }
  return *entry;
}

static void bind(Parser *parser, Name *name, AsmlVariable *variable) {
  ARENA_PUSH(parser->program->arena, parser->bindings, (Binding){name, name->variable});
  name->variable = variable;
  variable->name = variable->name ?: name->label.name;
}

static void unbind(Parser *parser, size_t count) {
  for (; parser->bindings.count > count; parser->bindings.count--)
    VECTOR_LAST(parser->bindings).name->variable = VECTOR_LAST(parser->bindings).hidden;
}

static AsmlVariable *constant(Parser *parser, int32_t bits) {
  AsmlVariable *variable = ARENA_NEW(parser->program->arena, AsmlVariable, 1);
  *variable = (AsmlVariable){.is_constant = true, .bits = bits};
  return variable;
}

static AsmlVariable *add_parameter(Parser *parser) {
  Arena *arena = parser->program->arena;
  ARENA_PUSH(arena, parser->function->parameters, ARENA_NEW(arena, AsmlVariable, 1));
  return VECTOR_LAST(parser->function->parameters);
}

static bool is_at_variable(const Parser *parser) {
  return parser->token.kind == WORD_VARIABLE || parser->token.kind == WORD_SELF;
}

static AsmlVariable *parse_variable(Parser *parser) {
  AsmlFunction *function = parser->function;
  AsmlPlace place = parser->token.place;
  if (!is_at_variable(parser))
    fail_expecting(parser, "", "a variable");
  if (accept(parser, WORD_SELF)) {
    if (function == parser->program->main)
      FAIL(parser, place, "%%self is undefined in the main function");
    function->self = function->self ?: add_parameter(parser);
    function->self->name = asml_spelling(WORD_SELF);
    return function->self;
  }
  const Name *name = take_name(parser);
  if (!name->variable)
    FAIL(parser, place, "undefined variable %s", name->label.name);
  return name->variable;
}

static AsmlVariable *parse_operand(Parser *parser) {
  if (parser->token.kind == WORD_INTEGER)
    return constant(parser, advance(parser).bits);
  if (!is_at_variable(parser))
    fail_expecting(parser, "", "a variable or an integer");
  return parse_variable(parser);
}

static void push(Parser *parser, AsmlVariable *operand) {
  ARENA_PUSH(parser->program->arena, parser->arguments, operand);
}

// It takes the operands that have been pushed.
static AsmlStep *add_step(Parser *parser, AsmlOperation operation, AsmlPlace place) {
  size_t count = parser->arguments.count;
  parser->arguments.count = 0;
  return asml_add_step(parser->program, parser->function, operation, place, parser->arguments.items,
                       count);
}

static AsmlVariable *parse_access(Parser *parser, AsmlPlace place) {
  expect(parser, WORD_OPEN);
  push(parser, parse_variable(parser));
  expect(parser, WORD_PLUS);
  push(parser, parse_operand(parser));
  expect(parser, WORD_CLOSE);
  if (!accept(parser, WORD_ASSIGN)) {
    accept(parser, WORD_DOT);
    return add_step(parser, STEP_LOAD, place)->result;
  }
  push(parser, parse_variable(parser));
  return add_step(parser, STEP_STORE, place)->result;
}

static void parse_arguments(Parser *parser) {
  if (accept_nil(parser))
    return;
  while (is_at_variable(parser))
    push(parser, parse_variable(parser));
  if (parser->token.kind == WORD_INTEGER || parser->token.kind == WORD_LABEL)
    fail_expecting(parser, "", "a variable as an argument");
}

// A call, or the label's value.
static AsmlVariable *parse_label_use(Parser *parser, AsmlOperation operation, AsmlPlace place) {
  AsmlPlace label_place = parser->token.place;
  if (parser->token.kind != WORD_LABEL)
    fail_expecting(parser, "", "a label");
  AsmlLabel *label = &take_name(parser)->label;
  if (operation == STEP_CALL)
    parse_arguments(parser);
  AsmlStep *step = add_step(parser, operation, place);
  step->label = label;
  step->label_place = label_place;
  return step->result;
}

// An expression that contains no other.
static AsmlVariable *parse_simple(Parser *parser) {
  // Operands: v is a variable, and i a variable or an integer.
  static const struct {
    AsmlOperation operation;
    const char *operands;
  } operators[WORD_INVALID] = {
      [WORD_NEG] = {STEP_NEGATE, "v"},           [WORD_ADD] = {STEP_ADD, "vi"},
      [WORD_SUB] = {STEP_SUBTRACT, "vi"},        [WORD_LAND] = {STEP_AND, "vi"},
      [WORD_FNEG] = {STEP_FLOAT_NEGATE, "v"},    [WORD_FADD] = {STEP_FLOAT_ADD, "vv"},
      [WORD_FSUB] = {STEP_FLOAT_SUBTRACT, "vv"}, [WORD_FMUL] = {STEP_FLOAT_MULTIPLY, "vv"},
      [WORD_FDIV] = {STEP_FLOAT_DIVIDE, "vv"},   [WORD_NEW] = {STEP_NEW, "i"}};
  AsmlToken first = parser->token;
  if (accept(parser, WORD_NOP))
    return constant(parser, 0);
  if (first.kind == WORD_INTEGER || is_at_variable(parser))
    return parse_operand(parser);
  if (first.kind == WORD_LABEL)
    return parse_label_use(parser, STEP_LABEL, first.place);
  if (accept(parser, WORD_CALL))
    return parse_label_use(parser, STEP_CALL, first.place);
  if (accept(parser, WORD_MEM))
    return parse_access(parser, first.place);
  if (accept(parser, WORD_CALL_CLOSURE) || accept(parser, WORD_APPLY_CLOSURE)) {
    push(parser, parse_variable(parser));
    parse_arguments(parser);
    return add_step(parser, STEP_CALL_CLOSURE, first.place)->result;
  }
  if (first.kind == WORD_FLOAT)
    FAIL(parser, first.place, "a float must be defined at the top level, as in: let _x = 1.5");
  if (!operators[first.kind].operands)
    fail_expecting(parser, "", "an expression");
  advance(parser);
  for (const char *operand = operators[first.kind].operands; *operand; operand++)
    push(parser, (*operand == 'v' ? parse_variable : parse_operand)(parser));
  return add_step(parser, operators[first.kind].operation, first.place)->result;
}

// Answers the conditional's result.
static AsmlVariable *parse_condition(Parser *parser, AsmlPlace place) {
  static const AsmlComparison comparisons[] = {
      [WORD_EQUAL] = {LIR_EQUAL, false, false},
      [WORD_LESS_EQUAL] = {LIR_LESS_EQUAL, false, false},
      [WORD_GREATER_EQUAL] = {LIR_LESS, true, false},
      [WORD_FLOAT_EQUAL] = {LIR_EQUAL, false, true},
      [WORD_FLOAT_LESS_EQUAL] = {LIR_LESS_EQUAL, false, true}};
  push(parser, parse_variable(parser));
  if (parser->token.kind >= COUNT_OF(comparisons) || parser->token.kind == WORD_ASSIGN)
    fail_expecting(parser, "", "one of = <= >= =. <=.");
  AsmlComparison comparison = comparisons[advance(parser).kind];
  push(parser, (comparison.is_float ? parse_variable : parse_operand)(parser));
  expect(parser, WORD_THEN);
  AsmlStep *step = add_step(parser, STEP_IF, place);
  step->comparison = comparison;
  if (parser->open_lets == 0)
    step->result = NULL;
  return step->result;
}

// Opens a construct, if one starts here.
static bool parse_opening(Parser *parser) {
  AsmlPlace place = parser->token.place;
  bool allows_let = parser->open.count == 0 || VECTOR_LAST(parser->open).allows_let;
  Open open = {.allows_let = allows_let, .binding_count = parser->bindings.count};
  if (accept(parser, WORD_OPEN)) {
    open.construct = IN_PARENTHESES;
  } else if (accept(parser, WORD_IF)) {
    open.construct = IN_THEN;
    open.allows_let = true;
    open.result = parse_condition(parser, place);
  } else if (accept(parser, WORD_LET)) {
    if (!allows_let)
      FAIL(parser, place, "the value of a let cannot be another let");
    if (parser->token.kind != WORD_VARIABLE && parser->token.kind != WORD_UNDERSCORE)
      fail_expecting(parser, "", "a variable");
    open.construct = IN_LET;
    open.allows_let = false;
    open.name = take_name(parser);
    expect(parser, WORD_EQUAL);
    parser->open_lets++;
  } else {
    return false;
  }
  ARENA_PUSH(parser->program->arena, parser->open, open);
  return true;
}

static void end_branch(Parser *parser, AsmlOperation marker, const Open *open,
                       AsmlVariable *value) {
  if (open->result)
    push(parser, value);
  add_step(parser, marker, 0)->result = open->result;
}

// Closes the constructs that end with this value. Answers whether the body goes on.
static bool parse_closings(Parser *parser, AsmlVariable *value) {
  for (; parser->open.count > 0; parser->open.count--) {
    Open *open = &VECTOR_LAST(parser->open);
    unbind(parser, open->binding_count);
    switch (open->construct) {
    case IN_PARENTHESES:
      expect(parser, WORD_CLOSE);
      break;
    case IN_LET:
      expect(parser, WORD_IN);
      bind(parser, open->name, value);
      parser->open_lets--;
      parser->open.count--;
      return true;
    case IN_THEN:
      expect(parser, WORD_ELSE);
      end_branch(parser, STEP_ELSE, open, value);
      open->construct = IN_ELSE;
      return true;
    case IN_ELSE:
      end_branch(parser, STEP_END_IF, open, value);
      value = open->result;
      break;
    }
  }
  return false;
}

static void parse_body(Parser *parser) {
  AsmlVariable *value;
  do {
    bool is_nil;
    while (!(is_nil = accept_nil(parser)) && parse_opening(parser))
      continue;
    AsmlPlace place = parser->token.place;
    value = is_nil ? constant(parser, 0) : parse_simple(parser);
    if (parser->open_lets == 0) {
      push(parser, value);
      add_step(parser, STEP_RETURN, place);
    }
  } while (parse_closings(parser, value));
  unbind(parser, 0);
}

static void parse_parameters(Parser *parser) {
  if (accept_nil(parser))
    return;
  for (; parser->token.kind == WORD_VARIABLE; parser->function->argument_count++)
    bind(parser, take_name(parser), add_parameter(parser));
}

static void parse_definition(Parser *parser) {
  AsmlProgram *program = parser->program;
  expect(parser, WORD_LET);
  AsmlToken token = parser->token;
  if (token.kind != WORD_LABEL && token.kind != WORD_UNDERSCORE)
    fail_expecting(parser, "", "a label, or _ for the main function");
  AsmlLabel *label = &take_name(parser)->label;
  if (label->place)
    FAIL(parser, token.place, "%s is already defined on line %zu", label->name,
         asml_line_number(program->source, label->place));
  label->place = token.place;
  if (token.kind == WORD_LABEL && parser->token.kind == WORD_EQUAL &&
      scan_next(parser).kind == WORD_FLOAT) {
    advance(parser);
    label->is_float = true;
    label->float_index = (uint32_t)program->floats.count;
    label->bits = advance(parser).bits;
    ARENA_PUSH(program->arena, program->floats, label);
    return;
  }
  parser->function = asml_add_function(program, label);
  if (token.kind == WORD_UNDERSCORE)
    program->main = parser->function;
  else
    parse_parameters(parser);
  expect(parser, WORD_EQUAL);
  parse_body(parser);
}

static bool parse_file(Parser *parser) {
  if (setjmp(parser->failure))
    return false;
  advance(parser);
  while (parser->token.kind != WORD_END)
    parse_definition(parser);
  if (!parser->program->main)
    fail_expecting(parser, "", "the main function, let _ =");
  return true;
}

static void leave_to_arena(void *name) {}

bool asml_parse(AsmlProgram *program, Arena *arena, AsmlSource *source) {
  *program = (AsmlProgram){.arena = arena, .source = source};
  Parser parser = {.program = program, .token = {.place = 1}};
  bool is_parsed = parse_file(&parser);
  tdestroy(parser.names, leave_to_arena);
  return is_parsed && asml_resolve_labels(program);
}
