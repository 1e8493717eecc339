// Parses statements, and opens the scopes of local variables.
#include "tolk/parse/parser.h"

static Node *parse_statement(Parser *parser);

Node *tolk_parse_block(Parser *parser) {
  Node *block = tolk_node(parser, NODE_BLOCK, here(parser), NULL, NULL);
  tolk_expect(parser, TOKEN_OPEN_BRACE);
  while (!accept(parser, TOKEN_CLOSE_BRACE))
    if (!accept(parser, TOKEN_SEMICOLON))
      tolk_add_child(parser, block, parse_statement(parser));
  return block;
}

static Node *parse_scoped_block(Parser *parser) {
  size_t mark = tolk_open_scope(parser);
  Node *block = tolk_parse_block(parser);
  tolk_close_scope(parser, mark);
  return block;
}

static Node *parse_condition(Parser *parser) {
  tolk_expect(parser, TOKEN_OPEN);
  Node *condition = tolk_parse_expression(parser);
  tolk_expect(parser, TOKEN_CLOSE);
  return condition;
}

// A name or `_`. The variable is not yet in scope.
static Node *parse_new_variable(Parser *parser, bool is_immutable) {
  Node *node = tolk_node(parser, NODE_UNDERSCORE, here(parser), NULL, NULL);
  if (accept(parser, TOKEN_UNDERSCORE))
    return node;
  node->kind = NODE_DECLARATION;
  node->variable = NEW(parser->compiler, Variable);
  *node->variable = (Variable){.name = tolk_expect_name(parser, "a variable's name"),
                               .position = node->position,
                               .is_immutable = is_immutable};
  return node;
}

static Node *parse_pattern(Parser *parser, bool is_immutable) {
  bool is_tensor = at(parser, TOKEN_OPEN);
  if (is_tensor || at(parser, TOKEN_OPEN_BRACKET)) {
    Node *group = tolk_node(parser, is_tensor ? NODE_TENSOR : NODE_TUPLE, here(parser), NULL, NULL);
    tolk_descend(parser->compiler, here(parser));
    parser->token++;
    do
      tolk_add_child(parser, group, parse_pattern(parser, is_immutable));
    while (accept(parser, TOKEN_COMMA));
    tolk_expect(parser, is_tensor ? TOKEN_CLOSE : TOKEN_CLOSE_BRACKET);
    tolk_ascend(parser->compiler);
    return is_tensor && group->children.count == 1 ? child(group, 0) : group;
  }
  Node *node = parse_new_variable(parser, is_immutable);
  if (accept(parser, TOKEN_COLON))
    node->written_type = tolk_parse_type(parser);
  else if (node->kind == NODE_DECLARATION)
    node->is_redefinition = accept(parser, TOKEN_REDEF);
  return node;
}

static void declare_pattern(Parser *parser, Node *node) {
  VECTOR_EACH (item, node->children)
    declare_pattern(parser, *item);
  if (node->kind != NODE_DECLARATION)
    return;
  if (!node->is_redefinition) {
    tolk_declare(parser, node->variable);
    return;
  }
  const Name *name = node->variable->name;
  if (!name->local)
    tolk_fail(parser->compiler, node->position, "`redef` needs a local variable named `%s`",
              name->text.bytes);
  node->kind = NODE_VARIABLE;
  node->variable = name->local;
}

static Node *parse_declaration(Parser *parser) {
  Position position = here(parser);
  Node *pattern = parse_pattern(parser, parser->token++->kind == TOKEN_VAL);
  if (!accept(parser, TOKEN_ASSIGN))
    tolk_unexpected(parser, "`=` and the variable's first value");
  Node *node = tolk_node(parser, NODE_ASSIGN, position, pattern, tolk_parse_expression(parser));
  declare_pattern(parser, pattern);
  tolk_end_declaration(parser);
  return node;
}

static void parse_if(Parser *parser, Node *node) {
  tolk_add_child(parser, node, parse_condition(parser));
  tolk_add_child(parser, node, parse_scoped_block(parser));
  if (accept(parser, TOKEN_ELSE))
    tolk_add_child(parser, node,
                   at(parser, TOKEN_IF) ? parse_statement(parser) : parse_scoped_block(parser));
}

static void parse_loop(Parser *parser, Node *node) {
  tolk_add_child(parser, node, parse_condition(parser));
  tolk_add_child(parser, node, parse_scoped_block(parser));
}

// The condition sees the variables of the body.
static void parse_do_while(Parser *parser, Node *node) {
  size_t mark = tolk_open_scope(parser);
  tolk_add_child(parser, node, tolk_parse_block(parser));
  tolk_expect(parser, TOKEN_WHILE);
  tolk_add_child(parser, node, parse_condition(parser));
  tolk_close_scope(parser, mark);
  tolk_expect(parser, TOKEN_SEMICOLON);
}

static void parse_return(Parser *parser, Node *node) {
  if (!at(parser, TOKEN_SEMICOLON))
    tolk_add_child(parser, node, tolk_parse_expression(parser));
  tolk_expect(parser, TOKEN_SEMICOLON);
}

static void parse_throw(Parser *parser, Node *node) {
  bool in_parentheses = accept(parser, TOKEN_OPEN);
  tolk_add_child(parser, node, tolk_parse_expression(parser));
  if (in_parentheses) {
    if (accept(parser, TOKEN_COMMA))
      tolk_add_child(parser, node, tolk_parse_expression(parser));
    tolk_expect(parser, TOKEN_CLOSE);
  }
  tolk_expect(parser, TOKEN_SEMICOLON);
}

// `assert(condition, code)` or `assert(condition) throw code`.
static void parse_assert(Parser *parser, Node *node) {
  tolk_expect(parser, TOKEN_OPEN);
  tolk_add_child(parser, node, tolk_parse_expression(parser));
  bool is_inside = accept(parser, TOKEN_COMMA);
  if (!is_inside) {
    tolk_expect(parser, TOKEN_CLOSE);
    if (!accept(parser, TOKEN_THROW))
      tolk_unexpected(parser, "`throw` and an exit code after the assertion");
  }
  tolk_add_child(parser, node, tolk_parse_expression(parser));
  if (is_inside)
    tolk_expect(parser, TOKEN_CLOSE);
  tolk_expect(parser, TOKEN_SEMICOLON);
}

static void parse_try(Parser *parser, Node *node) {
  tolk_add_child(parser, node, parse_scoped_block(parser));
  tolk_expect(parser, TOKEN_CATCH);
  Node *code = tolk_node(parser, NODE_UNDERSCORE, here(parser), NULL, NULL);
  Node *argument = tolk_node(parser, NODE_UNDERSCORE, here(parser), NULL, NULL);
  if (accept(parser, TOKEN_OPEN)) {
    code = parse_new_variable(parser, true);
    if (accept(parser, TOKEN_COMMA))
      argument = parse_new_variable(parser, true);
    tolk_expect(parser, TOKEN_CLOSE);
  }
  Node *targets = tolk_node(parser, NODE_TENSOR, code->position, code, argument);
  tolk_add_child(parser, node, targets);
  size_t mark = tolk_open_scope(parser);
  declare_pattern(parser, targets);
  tolk_add_child(parser, node, tolk_parse_block(parser));
  tolk_close_scope(parser, mark);
}

static Node *parse_any_statement(Parser *parser) {
  static const struct {
    TokenKind keyword;
    NodeKind kind;
    void (*parse)(Parser *parser, Node *node);
  } forms[] = {
      {TOKEN_IF, NODE_IF, parse_if},
      {TOKEN_WHILE, NODE_WHILE, parse_loop},
      {TOKEN_REPEAT, NODE_REPEAT, parse_loop},
      {TOKEN_DO, NODE_DO_WHILE, parse_do_while},
      {TOKEN_RETURN, NODE_RETURN, parse_return},
      {TOKEN_THROW, NODE_THROW, parse_throw},
      {TOKEN_ASSERT, NODE_ASSERT, parse_assert},
      {TOKEN_TRY, NODE_TRY, parse_try},
  };
  Position position = here(parser);
  for (size_t i = 0; i < COUNT_OF(forms); i++) {
    if (accept(parser, forms[i].keyword)) {
      Node *node = tolk_node(parser, forms[i].kind, position, NULL, NULL);
      forms[i].parse(parser, node);
      return node;
    }
  }
  if (at(parser, TOKEN_VAR) || at(parser, TOKEN_VAL))
    return parse_declaration(parser);
  if (at(parser, TOKEN_OPEN_BRACE))
    return parse_scoped_block(parser);
  Node *expression = tolk_parse_expression(parser);
  tolk_expect(parser, TOKEN_SEMICOLON);
  return expression;
}

static Node *parse_statement(Parser *parser) {
  tolk_descend(parser->compiler, here(parser));
  Node *statement = parse_any_statement(parser);
  tolk_ascend(parser->compiler);
  return statement;
}
