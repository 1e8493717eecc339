// Parses a function: its annotations, signature, and body or assembly.
#include "tolk/constants.h"
#include "tolk/digests.h"
#include "tolk/parse/parser.h"

enum { GET_METHOD_BIT = 0x10000, MAX_PARAMETERS = 1000, MAX_TYPE_PARAMETERS = 64 };

static const struct {
  const char *name;
  const char *name_in_func; // the language that Tolk grew out of
  int32_t id;
} entry_points[] = {
    {"main", NULL, 0},
    {"onInternalMessage", "recv_internal", 0},
    {"onExternalMessage", "recv_external", -1},
    {"onRunTickTock", "run_ticktock", -2},
    {"onSplitPrepare", "split_prepare", -3},
    {"onSplitInstall", "split_install", -4},
};

static int32_t parse_number(Parser *parser) {
  if (!at(parser, TOKEN_NUMBER))
    tolk_unexpected(parser, "a number");
  Value number = tolk_parse_integer(parser->compiler, parser->token->text);
  if (!number || !is_small_integer(number) || small_integer_value(number) > INT32_MAX)
    tolk_fail(parser->compiler, here(parser), "this number does not fit in 32 signed bits");
  parser->token++;
  return (int32_t)small_integer_value(number);
}

// Whether to inline is the JIT's decision, so those annotations change nothing.
static void parse_annotations(Parser *parser, Function *function) {
  while (at(parser, TOKEN_ANNOTATION)) {
    Position position = here(parser);
    Text name = parser->token++->text;
    if (text_is(name, "@method_id")) {
      tolk_expect(parser, TOKEN_OPEN);
      function->has_id = true;
      function->id = parse_number(parser);
      tolk_expect(parser, TOKEN_CLOSE);
    } else if (text_is(name, "@pure")) {
      function->is_pure = true;
    } else if (!text_is(name, "@inline") && !text_is(name, "@inline_ref") &&
               !text_is(name, "@deprecated")) {
      tolk_fail(parser->compiler, position, "there is no annotation `%.*s`", TEXT_ARGUMENTS(name));
    }
  }
}

// An instance has its type arguments already.
static void parse_type_parameters(Parser *parser, Function *function) {
  Compiler *compiler = parser->compiler;
  function->is_generic = function->type_arguments.count == 0;
  do {
    Position position = here(parser);
    Name *name = tolk_expect_name(parser, "a type parameter's name");
    VECTOR_EACH (other, parser->type_names)
      if (*other == name)
        tolk_fail(compiler, position, "the type parameter `%s` is repeated", name->text.bytes);
    if (parser->type_names.count == MAX_TYPE_PARAMETERS)
      tolk_fail(compiler, position, "there are more than %d type parameters", MAX_TYPE_PARAMETERS);
    Type *type = NEW(compiler, Type);
    *type = (Type){.kind = TYPE_PARAMETER,
                   .name = name->text.bytes,
                   .width = 1,
                   .size = 1,
                   .index = (unsigned)parser->type_names.count,
                   .has_parameter = true};
    if (function->is_generic)
      PUSH(compiler, function->type_arguments, type);
    PUSH(compiler, parser->type_names, name);
  } while (accept(parser, TOKEN_COMMA));
  tolk_expect(parser, TOKEN_GREATER);
  parser->type_values = function->type_arguments;
}

static void parse_parameter(Parser *parser, Function *function) {
  Compiler *compiler = parser->compiler;
  Variable *parameter = NEW(compiler, Variable);
  parameter->is_mutate = accept(parser, TOKEN_MUTATE);
  parameter->position = here(parser);
  if (function->parameters.count == MAX_PARAMETERS)
    tolk_fail(compiler, parameter->position, "there are more than %d parameters", MAX_PARAMETERS);
  if (accept(parser, TOKEN_SELF)) {
    if (function->parameters.count > 0)
      tolk_fail(compiler, parameter->position, "only the first parameter can be `self`");
    parameter->name = tolk_name(compiler, text_of("self"));
    parameter->is_immutable = !parameter->is_mutate;
    function->has_self = true;
  } else if (!accept(parser, TOKEN_UNDERSCORE)) {
    parameter->name = tolk_expect_name(parser, "a parameter's name");
  }
  if (!accept(parser, TOKEN_COLON))
    tolk_unexpected(parser, "`:` and the parameter's type");
  parameter->type = tolk_parse_type(parser);
  function->has_mutate |= parameter->is_mutate;
  tolk_declare(parser, parameter);
  PUSH(compiler, function->parameters, parameter);
}

static void parse_signature(Parser *parser, Function *function) {
  if (accept(parser, TOKEN_LESS))
    parse_type_parameters(parser, function);
  tolk_expect(parser, TOKEN_OPEN);
  if (!at(parser, TOKEN_CLOSE)) {
    do
      parse_parameter(parser, function);
    while (accept(parser, TOKEN_COMMA));
  }
  tolk_expect(parser, TOKEN_CLOSE);
  function->is_inferred = !accept(parser, TOKEN_COLON);
  if (function->is_inferred)
    return;
  if (at(parser, TOKEN_SELF) && !function->has_self)
    tolk_fail(parser->compiler, here(parser), "only a method, which takes `self`, can return it");
  function->returns_self = accept(parser, TOKEN_SELF);
  function->result = function->returns_self ? simple_type(TYPE_VOID) : tolk_parse_type(parser);
}

static void assign_id(Parser *parser, Function *function, bool is_get_method) {
  Compiler *compiler = parser->compiler;
  const char *role = is_get_method ? "a get method" : NULL;
  int32_t id = is_get_method ? tolk_crc16(text_of(function->name)) | GET_METHOD_BIT : 0;
  for (size_t i = 0; i < COUNT_OF(entry_points); i++) {
    if (entry_points[i].name_in_func && strcmp(function->name, entry_points[i].name_in_func) == 0)
      tolk_fail(compiler, function->position, "this name is reserved for FunC; in Tolk it is `%s`",
                entry_points[i].name);
    if (strcmp(function->name, entry_points[i].name) != 0)
      continue;
    if (is_get_method)
      tolk_fail(compiler, function->position, "an entry point cannot be a get method");
    role = "an entry point";
    id = entry_points[i].id;
  }
  if (role && function->has_id)
    tolk_fail(compiler, function->position, "%s has an id already, and takes no @method_id", role);
  if (role) {
    function->has_id = true;
    function->id = id;
  }
  if (function->has_id && (function->is_generic || function->has_self || function->has_mutate))
    tolk_fail(compiler, function->position, "%s cannot be generic, or take `self` or `mutate`",
              role ?: "a function with a @method_id");
}

static void check_permutation(Parser *parser, const unsigned *order, size_t count, size_t wanted,
                              const char *what) {
  bool *seen = ARENA_NEW(&parser->compiler->arena, bool, count + 1);
  bool is_valid = count == 0 || count == wanted;
  for (size_t i = 0; i < count && is_valid; i++) {
    is_valid = order[i] < count && !seen[order[i]];
    seen[size_min(order[i], count)] = true;
  }
  if (!is_valid)
    tolk_fail(parser->compiler, here(parser), "the order must name each of the %zu %s once", wanted,
              what);
}

// `(b a -> 1 0)`
static void parse_orders(Parser *parser, Function *function) {
  Compiler *compiler = parser->compiler;
  Assembly *assembly = &function->assembly;
  for (; at(parser, TOKEN_NAME) || at(parser, TOKEN_SELF); parser->token++) {
    const Variable *parameter = tolk_name(compiler, parser->token->text)->local;
    if (!parameter)
      tolk_unexpected(parser, "a parameter's name");
    unsigned index = 0;
    while (function->parameters.items[index] != parameter)
      index++;
    PUSH(compiler, assembly->argument_order, index);
  }
  check_permutation(parser, assembly->argument_order.items, assembly->argument_order.count,
                    function->parameters.count, "parameters");
  if (accept(parser, TOKEN_ARROW))
    while (at(parser, TOKEN_NUMBER))
      PUSH(compiler, assembly->result_order, (unsigned)parse_number(parser));
  check_permutation(parser, assembly->result_order.items, assembly->result_order.count,
                    returned_width(function), "result slots");
  tolk_expect(parser, TOKEN_CLOSE);
}

static void parse_assembly(Parser *parser, Function *function) {
  if (function->is_inferred)
    tolk_fail(parser->compiler, function->position, "an asm function must declare its result");
  if (accept(parser, TOKEN_OPEN))
    parse_orders(parser, function);
  if (!at(parser, TOKEN_STRING))
    tolk_unexpected(parser, "instructions in quotes");
  while (at(parser, TOKEN_STRING))
    PUSH(parser->compiler, function->assembly.texts, parser->token++);
  tolk_expect(parser, TOKEN_SEMICOLON);
}

Function *tolk_parse_function(Parser *parser, TypeList type_arguments) {
  Function *function = NEW(parser->compiler, Function);
  function->first_token = parser->token;
  function->type_arguments = type_arguments;
  parse_annotations(parser, function);
  bool is_get_method = accept(parser, TOKEN_GET);
  if (!accept(parser, TOKEN_FUN) && !is_get_method)
    tolk_unexpected(parser, "a declaration such as `fun`");
  function->position = here(parser);
  function->name = tolk_expect_name(parser, "a function's name")->text.bytes;
  size_t mark = tolk_open_scope(parser);
  parse_signature(parser, function);
  assign_id(parser, function, is_get_method);
  if (at(parser, TOKEN_BUILTIN))
    tolk_fail(parser->compiler, here(parser), "`builtin` is not for a program's own functions");
  if (accept(parser, TOKEN_ASM))
    parse_assembly(parser, function);
  else
    function->body = tolk_parse_block(parser);
  function->end = (Position){parser->file, parser->token[-1].offset};
  tolk_close_scope(parser, mark);
  parser->type_names.count = 0;
  PUSH(parser->compiler, parser->compiler->functions, function);
  return function;
}

Function *tolk_parse_instance(Compiler *compiler, const Function *generic, TypeList arguments) {
  Parser parser = {
      .compiler = compiler, .file = generic->position.file, .token = generic->first_token};
  return tolk_parse_function(&parser, arguments);
}
