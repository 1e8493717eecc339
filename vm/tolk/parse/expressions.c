// Parses expressions, and refuses mixes of operators whose precedence tends to surprise.
#include "tolk/constants.h"
#include "tolk/parse/parser.h"

typedef enum { NONE, LOGICAL, BITWISE, COMPARING, SHIFTING, ADDING, MULTIPLYING } Precedence;

static Precedence precedence_of(TokenKind kind) {
  static const TokenKind last[] = {
      [LOGICAL] = TOKEN_OR,        [BITWISE] = TOKEN_BIT_XOR,
      [COMPARING] = TOKEN_COMPARE, [SHIFTING] = TOKEN_SHIFT_CEILING,
      [ADDING] = TOKEN_MINUS,      [MULTIPLYING] = TOKEN_DIVIDE_CEILING};
  for (Precedence level = LOGICAL; level <= MULTIPLYING; level++)
    if (kind <= last[level])
      return level;
  return NONE;
}

static Node *literal(Parser *parser, TypeKind type, Value value) {
  Node *node = tolk_node(parser, NODE_LITERAL, here(parser), NULL, NULL);
  node->type = simple_type(type);
  node->value = value;
  parser->token++;
  return node;
}

static Node *parse_group(Parser *parser, NodeKind kind, TokenKind close) {
  Node *group = tolk_node(parser, kind, here(parser), NULL, NULL);
  parser->token++;
  if (!at(parser, close)) {
    do
      tolk_add_child(parser, group, tolk_parse_expression(parser));
    while (accept(parser, TOKEN_COMMA));
  }
  tolk_expect(parser, close);
  if (kind == NODE_TUPLE || group->children.count != 1)
    return group;
  child(group, 0)->in_parentheses = true;
  return child(group, 0);
}

// `__expect_type(value, "type")`
static Node *parse_expectation(Parser *parser, Position position) {
  tolk_expect(parser, TOKEN_OPEN);
  Node *node = tolk_node(parser, NODE_EXPECT_TYPE, position, tolk_parse_expression(parser), NULL);
  tolk_expect(parser, TOKEN_COMMA);
  node->written_type = tolk_parse_quoted_type(parser);
  tolk_expect(parser, TOKEN_CLOSE);
  return node;
}

static Node *parse_name(Parser *parser) {
  Position position = here(parser);
  Name *name = tolk_name(parser->compiler, parser->token++->text);
  if (!name->local && text_is(name->text, "__expect_type"))
    return parse_expectation(parser, position);
  Node *node =
      tolk_node(parser, name->local ? NODE_VARIABLE : NODE_GLOBAL_NAME, position, NULL, NULL);
  node->type_arguments = tolk_parse_type_arguments(parser);
  if (name->local) {
    node->variable = name->local;
  } else {
    node->name = name;
    PUSH(parser->compiler, parser->compiler->unresolved, node);
  }
  return node;
}

static Node *parse_primary(Parser *parser) {
  Compiler *compiler = parser->compiler;
  const Token *token = parser->token;
  switch (token->kind) {
  case TOKEN_OPEN:
    return parse_group(parser, NODE_TENSOR, TOKEN_CLOSE);
  case TOKEN_OPEN_BRACKET:
    return parse_group(parser, NODE_TUPLE, TOKEN_CLOSE_BRACKET);
  case TOKEN_NUMBER: {
    Value number = tolk_parse_integer(compiler, token->text);
    if (!number)
      tolk_fail(compiler, here(parser), "this is no integer that fits in 257 signed bits");
    return literal(parser, TYPE_INT, number);
  }
  case TOKEN_STRING: {
    Value value = tolk_string_value(compiler, here(parser), token->text, token->suffix);
    return literal(parser, is_integer(value) ? TYPE_INT : TYPE_SLICE, value);
  }
  case TOKEN_TRUE:
  case TOKEN_FALSE:
    return literal(parser, TYPE_BOOL, tolk_boolean(token->kind == TOKEN_TRUE));
  case TOKEN_NULL:
    return literal(parser, TYPE_NULL, NIL);
  case TOKEN_UNDERSCORE:
    parser->token++;
    return tolk_node(parser, NODE_UNDERSCORE, (Position){parser->file, token->offset}, NULL, NULL);
  case TOKEN_NAME:
  case TOKEN_SELF:
    return parse_name(parser);
  default:
    tolk_unexpected(parser, "an expression");
  }
}

static Node *parse_call(Parser *parser, Node *callee) {
  Node *call = tolk_node(parser, NODE_CALL_VALUE, callee->position, NULL, NULL);
  if (!at(parser, TOKEN_CLOSE)) {
    do {
      bool is_mutate = accept(parser, TOKEN_MUTATE);
      tolk_add_child(parser, call, tolk_parse_expression(parser));
      VECTOR_LAST(call->children)->is_mutate_argument = is_mutate;
    } while (accept(parser, TOKEN_COMMA));
  }
  tolk_expect(parser, TOKEN_CLOSE);
  tolk_add_child(parser, call, callee);
  return call;
}

static Node *parse_member(Parser *parser, Node *object) {
  Node *node = tolk_node(parser, NODE_MEMBER, here(parser), object, NULL);
  if (!at(parser, TOKEN_NUMBER)) {
    node->name = tolk_expect_name(parser, "a method's name or an index");
    node->type_arguments = tolk_parse_type_arguments(parser);
    return node;
  }
  Value index = tolk_parse_integer(parser->compiler, parser->token++->text);
  if (!index || !is_small_integer(index) || small_integer_value(index) > INT32_MAX)
    tolk_fail(parser->compiler, node->position, "this index is out of range");
  node->kind = NODE_INDEX;
  node->index = (unsigned)small_integer_value(index);
  return node;
}

static Node *parse_unary(Parser *parser) {
  TokenKind kind = parser->token->kind;
  Position position = here(parser);
  if (kind == TOKEN_NOT || kind == TOKEN_BIT_NOT || kind == TOKEN_MINUS || kind == TOKEN_PLUS) {
    parser->token++;
    tolk_descend(parser->compiler, position);
    Node *node = tolk_node(parser, NODE_UNARY, position, parse_unary(parser), NULL);
    tolk_ascend(parser->compiler);
    node->operation = kind;
    return node;
  }
  for (Node *node = parse_primary(parser);;) {
    if (accept(parser, TOKEN_OPEN))
      node = parse_call(parser, node);
    else if (accept(parser, TOKEN_DOT))
      node = parse_member(parser, node);
    else
      return node;
  }
}

static Node *parse_cast(Parser *parser) {
  Node *node = parse_unary(parser);
  Position position = here(parser);
  if (accept(parser, TOKEN_AS)) {
    node = tolk_node(parser, NODE_CAST, position, node, NULL);
    node->written_type = tolk_parse_type(parser);
  }
  return node;
}

static void check_clarity(const Parser *parser, const Node *node, const Node *operand) {
  if (operand->kind != NODE_BINARY || operand->in_parentheses)
    return;
  Precedence outer = precedence_of(node->operation);
  Precedence inner = precedence_of(operand->operation);
  const char *outer_name = tolk_spellings[node->operation];
  const char *inner_name = tolk_spellings[operand->operation];
  if ((outer == BITWISE && inner == COMPARING) ||
      (outer == SHIFTING && inner == ADDING && operand == child(node, 1)))
    tolk_fail(parser->compiler, node->position,
              "`%s` binds less tightly than `%s`; add parentheses to show which comes first",
              outer_name, inner_name);
  if (outer == inner && outer <= BITWISE && node->operation != operand->operation)
    tolk_fail(parser->compiler, node->position, "mixing `%s` and `%s` needs parentheses",
              inner_name, outer_name);
}

static bool is_null_keyword(const Node *node) {
  return node->kind == NODE_LITERAL && node->value == NIL;
}

static Node *binary(Parser *parser, Position position, TokenKind operation, Node *left,
                    Node *right) {
  Node *node;
  if ((operation == TOKEN_EQUAL || operation == TOKEN_NOT_EQUAL) &&
      (is_null_keyword(left) || is_null_keyword(right))) {
    node = tolk_node(parser, NODE_IS_NULL, position, is_null_keyword(left) ? right : left, NULL);
    node->operation = operation;
    return node;
  }
  node = tolk_node(parser, NODE_BINARY, position, left, right);
  node->operation = operation;
  check_clarity(parser, node, right);
  check_clarity(parser, node, left);
  return node;
}

static Node *parse_binary(Parser *parser, Precedence loosest) {
  Node *left = parse_cast(parser);
  Precedence previous = NONE;
  for (Precedence level; (level = precedence_of(parser->token->kind)) >= loosest;) {
    Position position = here(parser);
    if (level == COMPARING && previous == COMPARING)
      tolk_fail(parser->compiler, position, "comparisons cannot be chained");
    TokenKind operation = parser->token++->kind;
    left = binary(parser, position, operation, left, parse_binary(parser, level + 1));
    previous = level;
  }
  return left;
}

Node *tolk_parse_expression(Parser *parser) {
  tolk_descend(parser->compiler, here(parser));
  Node *node = parse_binary(parser, LOGICAL);
  Position position = here(parser);
  const Token *token = parser->token;
  if (accept(parser, TOKEN_ASSIGN)) {
    node = tolk_node(parser, NODE_ASSIGN, position, node, tolk_parse_expression(parser));
  } else if (accept(parser, TOKEN_COMPOUND_ASSIGN)) {
    node = tolk_node(parser, NODE_COMPOUND_ASSIGN, position, node, tolk_parse_expression(parser));
    node->operation = token->operation;
  } else if (accept(parser, TOKEN_QUESTION)) {
    node = tolk_node(parser, NODE_CONDITIONAL, position, node, tolk_parse_expression(parser));
    tolk_expect(parser, TOKEN_COLON);
    tolk_add_child(parser, node, tolk_parse_expression(parser));
  }
  tolk_ascend(parser->compiler);
  return node;
}
