#include "tolk/parse/parser.h"

enum { MAX_QUOTED_TOKEN = 40 };

void tolk_unexpected(const Parser *parser, const char *expected) {
  Compiler *compiler = parser->compiler;
  Text text = parser->token->text;
  if (at(parser, TOKEN_ERROR))
    tolk_fail(compiler, here(parser), "%.*s", TEXT_ARGUMENTS(text));
  if (parser->token->kind >= FIRST_RESERVED_WORD && parser->token->kind < SPELLED_TOKEN_COUNT)
    tolk_fail(compiler, here(parser), "`%.*s` is reserved, and not supported in Tolk v0.8",
              TEXT_ARGUMENTS(text));
  const char *found = at(parser, TOKEN_END)      ? "the end of the text"
                      : at(parser, TOKEN_STRING) ? "a string"
                                                 : NULL;
  text.length = size_min(text.length, MAX_QUOTED_TOKEN);
  tolk_fail(compiler, here(parser), "expected %s, but found %s", expected,
            found ?: tolk_format(compiler, "`%.*s`", TEXT_ARGUMENTS(text)));
}

void tolk_expect(Parser *parser, TokenKind kind) {
  if (!accept(parser, kind))
    tolk_unexpected(parser, tolk_format(parser->compiler, "`%s`", tolk_spellings[kind]));
}

void tolk_end_declaration(Parser *parser) {
  if (at(parser, TOKEN_COMMA))
    tolk_fail(parser->compiler, here(parser), "each declaration needs a statement of its own");
  tolk_expect(parser, TOKEN_SEMICOLON);
}

Name *tolk_expect_name(Parser *parser, const char *what) {
  if (!at(parser, TOKEN_NAME))
    tolk_unexpected(parser, what);
  return tolk_name(parser->compiler, parser->token++->text);
}

// A chain such as `a + b + c` grows tall without any recursion of the parser.
void tolk_add_child(Parser *parser, Node *parent, Node *node) {
  PUSH(parser->compiler, parent->children, node);
  if (node->height >= parent->height)
    parent->height = node->height + 1;
  if (parent->height >= MAX_NESTING)
    tolk_fail_nesting(parser->compiler, parent->position);
}

Node *tolk_node(Parser *parser, NodeKind kind, Position position, Node *first, Node *second) {
  Node *node = NEW(parser->compiler, Node);
  node->kind = kind;
  node->position = position;
  if (first)
    tolk_add_child(parser, node, first);
  if (second)
    tolk_add_child(parser, node, second);
  return node;
}

void tolk_declare(Parser *parser, Variable *variable) {
  Name *name = variable->name;
  if (!name)
    return;
  if (name->local && name->local->scope == parser->scope)
    tolk_fail(parser->compiler, variable->position, "`%s` is already declared in this block",
              name->text.bytes);
  variable->shadowed = name->local;
  variable->scope = parser->scope;
  variable->index = parser->variable_count++;
  name->local = variable;
  PUSH(parser->compiler, parser->in_scope, variable);
}

size_t tolk_open_scope(Parser *parser) {
  parser->scope++;
  return parser->in_scope.count;
}

void tolk_close_scope(Parser *parser, size_t mark) {
  for (; parser->in_scope.count > mark; parser->in_scope.count--)
    VECTOR_LAST(parser->in_scope)->name->local = VECTOR_LAST(parser->in_scope)->shadowed;
  parser->scope--;
}
