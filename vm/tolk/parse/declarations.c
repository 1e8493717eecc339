// Parses the top level of a file. A constant is evaluated at once, and an import is read at once,
// so constants can use only those before them.
#include "tolk/constants.h"
#include "tolk/names.h"
#include "tolk/parse/parser.h"
#include "tolk/sources.h"

static void parse_global(Parser *parser) {
  Compiler *compiler = parser->compiler;
  Variable *global = NEW(compiler, Variable);
  global->position = here(parser);
  global->name = tolk_expect_name(parser, "the global's name");
  global->is_global = true;
  global->index = (unsigned)compiler->globals.count;
  tolk_expect(parser, TOKEN_COLON);
  global->type = tolk_parse_type(parser);
  if (at(parser, TOKEN_ASSIGN))
    tolk_fail(compiler, here(parser), "a global has no initial value; assign it in a function");
  tolk_end_declaration(parser);
  tolk_define(compiler, global->name, (Symbol){.position = global->position, .global = global});
  PUSH(compiler, compiler->globals, global);
}

static void parse_constant(Parser *parser) {
  Compiler *compiler = parser->compiler;
  Position position = here(parser);
  Name *name = tolk_expect_name(parser, "the constant's name");
  const Type *declared = accept(parser, TOKEN_COLON) ? tolk_parse_type(parser) : NULL;
  tolk_expect(parser, TOKEN_ASSIGN);
  size_t earlier = compiler->unresolved.count;
  Node *node = tolk_parse_expression(parser);
  tolk_end_declaration(parser);
  tolk_resolve_names(compiler, earlier);
  node->value = tolk_evaluate(compiler, node);
  node->type = simple_type(is_integer(node->value) ? TYPE_INT : TYPE_SLICE);
  if (declared && declared != node->type)
    tolk_fail(compiler, position, "the constant is declared as `%s`, but its value has type `%s`",
              tolk_type_name(compiler, declared), node->type->name);
  tolk_define(compiler, name, (Symbol){.position = position, .constant = node});
}

// Every version is accepted, as by the reference compiler.
static void parse_version(Parser *parser) {
  do {
    if (!accept(parser, TOKEN_NUMBER))
      tolk_unexpected(parser, "a version such as 0.8");
  } while (accept(parser, TOKEN_DOT));
}

static void parse_import(Parser *parser, File *file) {
  if (!at(parser, TOKEN_STRING) || parser->token->text.length == 0)
    tolk_unexpected(parser, "a file's name in quotes");
  const File *imported = tolk_import(parser->compiler, here(parser), parser->token->text);
  PUSH(parser->compiler, file->imports, imported);
  parser->token++;
}

void tolk_parse_file(Compiler *compiler, File *file) {
  Parser parser = {.compiler = compiler, .file = file, .token = file->tokens};
  while (!at(&parser, TOKEN_END)) {
    if (accept(&parser, TOKEN_TOLK)) {
      parse_version(&parser);
    } else if (accept(&parser, TOKEN_IMPORT)) {
      parse_import(&parser, file);
    } else if (accept(&parser, TOKEN_GLOBAL)) {
      parse_global(&parser);
    } else if (accept(&parser, TOKEN_CONST)) {
      parse_constant(&parser);
    } else if (!accept(&parser, TOKEN_SEMICOLON)) {
      Function *function = tolk_parse_function(&parser, (TypeList){0});
      tolk_define(compiler, tolk_name(compiler, text_of(function->name)),
                  (Symbol){.position = function->position, .function = function});
    }
  }
}
