// The recursive-descent parser: its cursor over a file's tokens, and its scopes.
#pragma once

#include "tolk/syntax.h"

typedef struct {
  Compiler *compiler;
  const File *file;
  const Token *token;
  VECTOR(Name *) type_names; // of the function's type parameters, and what they stand for
  TypeList type_values;
  VariableList in_scope;
  unsigned scope, variable_count;
} Parser;

static inline Position here(const Parser *parser) {
  return (Position){parser->file, parser->token->offset};
}

static inline bool at(const Parser *parser, TokenKind kind) {
  return parser->token->kind == kind;
}

static inline bool accept(Parser *parser, TokenKind kind) {
  if (!at(parser, kind))
    return false;
  parser->token++;
  return true;
}

// parser.c
_Noreturn void tolk_unexpected(const Parser *parser, const char *expected);
void tolk_expect(Parser *parser, TokenKind kind);
void tolk_end_declaration(Parser *parser);
Name *tolk_expect_name(Parser *parser, const char *what);
Node *tolk_node(Parser *parser, NodeKind kind, Position position, Node *first, Node *second);
void tolk_add_child(Parser *parser, Node *parent, Node *node);
void tolk_declare(Parser *parser, Variable *variable);
size_t tolk_open_scope(Parser *parser);
void tolk_close_scope(Parser *parser, size_t mark);

// type_syntax.c
const Type *tolk_parse_type(Parser *parser);
TypeList tolk_parse_type_arguments(Parser *parser); // none, if a `<` here is a comparison
const Type *tolk_parse_quoted_type(Parser *parser);

Node *tolk_parse_expression(Parser *parser);

// Its declarations go to the current scope.
Node *tolk_parse_block(Parser *parser);

void tolk_parse_file(Compiler *compiler, File *file);

// functions.c
Function *tolk_parse_function(Parser *parser, TypeList type_arguments);
Function *tolk_parse_instance(Compiler *compiler, const Function *generic, TypeList arguments);
