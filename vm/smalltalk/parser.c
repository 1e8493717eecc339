// A recursive-descent parser for Pharo's syntax.
#include "object/array.h"
#include "runtime/vm.h"
#include "smalltalk/literals.h"
#include "smalltalk/syntax.h"

// These bound the recursion of the parser, and of the passes after it.
enum { MAX_NESTING = 1000, MAX_HEIGHT = 5000, MAX_BRACE_ELEMENTS = 30000 };

typedef struct {
  Scanner *scanner;
  unsigned nesting;
} Parser;

typedef VECTOR(char) SelectorText;

static Syntax *new_syntax(Parser *parser, SyntaxKind kind) {
  Syntax *syntax = ARENA_NEW(parser->scanner->arena, Syntax, 1);
  syntax->kind = kind;
  syntax->position = parser->scanner->token.start;
  return syntax;
}

static Syntax *adopt(Parser *parser, Syntax *parent, Syntax *child) {
  if (!child)
    return NULL;
  if (child->height >= MAX_HEIGHT)
    scanner_fail(parser->scanner, parent->position, "this expression chains more than %d messages",
                 MAX_HEIGHT);
  if (child->height >= parent->height)
    parent->height = child->height + 1;
  parent->assigns |= child->assigns;
  return child;
}

static void add_child(Parser *parser, Syntax *parent, Syntax *child) {
  ARENA_PUSH(parser->scanner->arena, parent->children, adopt(parser, parent, child));
}

static void declare(Scanner *scanner, VariableList *list, bool assignable) {
  static const char *const reserved[] = {"self", "super", "thisContext", "nil", "true", "false"};
  for (size_t i = 0; i < COUNT_OF(reserved); i++)
    if (scanner_at(scanner, reserved[i]))
      scanner_fail(scanner, scanner->token.start, "%s cannot be the name of a variable",
                   reserved[i]);
  Variable *variable = ARENA_NEW(scanner->arena, Variable, 1);
  variable->position = scanner->token.start;
  variable->assignable = assignable;
  variable->name = scanner_expect_identifier(scanner, "the name of a variable");
  if (list)
    ARENA_PUSH(scanner->arena, *list, variable);
}

static void take_selector_part(Scanner *scanner, SelectorText *selector) {
  Text part = token_text(scanner, scanner->token);
  if (selector->count + part.length > selector->capacity)
    selector->items = vector_grow(scanner->arena, selector->items, &selector->capacity,
                                  selector->count + part.length, 1);
  memcpy(selector->items + selector->count, part.bytes, part.length);
  selector->count += part.length;
  scanner_advance(scanner);
}

static Value finish_selector(Scanner *scanner, const SelectorText *text, uint32_t position) {
  Value selector = symbol_from_utf8(scanner->vm, (Text){text->items, text->count});
  if (selector_argument_count(selector) > MAX_ARGUMENTS)
    scanner_fail(scanner, position, "a message can have at most %d arguments", MAX_ARGUMENTS);
  return selector;
}

static Syntax *parse_expression(Parser *parser);

// Up to, but not past, the closing token; that of the whole text is "".
static void parse_statements(Parser *parser, Syntax *parent, const char *closing) {
  Scanner *scanner = parser->scanner;
  for (;;) {
    while (scanner_accept(scanner, ".")) {
    }
    if (scanner_at(scanner, closing))
      return;
    if (parent->kind == SYNTAX_BLOCK && scanner_at(scanner, "^")) {
      Syntax *statement = new_syntax(parser, SYNTAX_RETURN);
      scanner_advance(scanner);
      statement->operand = adopt(parser, statement, parse_expression(parser));
      add_child(parser, parent, statement);
    } else if (scanner->token.kind != TOKEN_END) {
      add_child(parser, parent, parse_expression(parser));
    }
    if (!scanner_at(scanner, closing) && !scanner_at(scanner, "."))
      scanner_fail_expected(scanner, closing[0] == ']' ? "a period or ']'"
                                     : closing[0]      ? "a period or '}'"
                                                       : "a message or a period");
  }
}

static void parse_temporaries(Scanner *scanner, Syntax *block) {
  if (!scanner_accept_bar(scanner))
    return;
  while (!scanner_accept_bar(scanner))
    declare(scanner, &block->temporaries, true);
}

static Syntax *parse_block(Parser *parser) {
  Scanner *scanner = parser->scanner;
  Syntax *block = new_syntax(parser, SYNTAX_BLOCK);
  scanner_advance(scanner);
  while (scanner_accept(scanner, ":"))
    declare(scanner, &block->parameters, false);
  if (block->parameters.count > MAX_ARGUMENTS)
    scanner_fail(scanner, block->position, "a block can have at most %d arguments", MAX_ARGUMENTS);
  if (block->parameters.count > 0 && !scanner_at(scanner, "]") && !scanner_accept_bar(scanner))
    scanner_fail_expected(scanner, "'|' after the block's arguments");
  parse_temporaries(scanner, block);
  parse_statements(parser, block, "]");
  scanner_advance(scanner);
  return block;
}

static Syntax *parse_primary(Parser *parser) {
  Scanner *scanner = parser->scanner;
  if (scanner_at(scanner, "["))
    return parse_block(parser);
  if (scanner_accept(scanner, "(")) {
    Syntax *inner = parse_expression(parser);
    scanner_expect(scanner, ")");
    return inner;
  }
  Syntax *syntax = new_syntax(parser, SYNTAX_LITERAL);
  if (scanner_accept(scanner, "{")) {
    syntax->kind = SYNTAX_BRACES;
    parse_statements(parser, syntax, "}");
    if (syntax->children.count > MAX_BRACE_ELEMENTS)
      scanner_fail(scanner, syntax->position, "braces can hold at most %d elements",
                   MAX_BRACE_ELEMENTS);
    scanner_advance(scanner);
    return syntax;
  }
  syntax->value = parse_literal(scanner);
  if (!syntax->value) {
    syntax->kind = SYNTAX_NAME;
    syntax->value = scanner_expect_identifier(scanner, "an expression");
  }
  return syntax;
}

// `loosest` is the kind of selector with the lowest precedence that counts.
static bool at_message(const Scanner *scanner, TokenKind loosest) {
  TokenKind kind = scanner->token.kind;
  return kind == TOKEN_IDENTIFIER || (kind == TOKEN_BINARY && loosest != TOKEN_IDENTIFIER) ||
         (kind == TOKEN_KEYWORD && loosest == TOKEN_KEYWORD);
}

static Syntax *parse_messages(Parser *parser, Syntax *receiver, TokenKind loosest) {
  Scanner *scanner = parser->scanner;
  while (at_message(scanner, loosest)) {
    TokenKind kind = scanner->token.kind;
    Syntax *send = new_syntax(parser, SYNTAX_SEND);
    send->receiver = adopt(parser, send, receiver);
    SelectorText selector = {0};
    do {
      take_selector_part(scanner, &selector);
      if (kind != TOKEN_IDENTIFIER)
        add_child(parser, send,
                  parse_messages(parser, parse_primary(parser),
                                 kind == TOKEN_KEYWORD ? TOKEN_BINARY : TOKEN_IDENTIFIER));
    } while (kind == TOKEN_KEYWORD && scanner->token.kind == TOKEN_KEYWORD);
    send->value = finish_selector(scanner, &selector, send->position);
    receiver = send;
  }
  return receiver;
}

static Syntax *parse_cascade(Parser *parser) {
  Scanner *scanner = parser->scanner;
  Syntax *primary = parse_primary(parser);
  Syntax *first = parse_messages(parser, primary, TOKEN_KEYWORD);
  if (!scanner_at(scanner, ";"))
    return first;
  if (first == primary)
    scanner_fail(scanner, scanner->token.start, "syntax error: a cascade must follow a message");
  Syntax *cascade = new_syntax(parser, SYNTAX_CASCADE);
  cascade->receiver = first->receiver;
  first->receiver = NULL;
  add_child(parser, cascade, first);
  while (scanner_accept(scanner, ";")) {
    if (!at_message(scanner, TOKEN_KEYWORD))
      scanner_fail_expected(scanner, "a message");
    add_child(parser, cascade, parse_messages(parser, NULL, TOKEN_KEYWORD));
  }
  return cascade;
}

static Syntax *parse_expression(Parser *parser) {
  Scanner *scanner = parser->scanner;
  if (++parser->nesting > MAX_NESTING)
    scanner_fail(scanner, scanner->token.start, "expressions nest more than %d deep", MAX_NESTING);
  Syntax *expression;
  if (scanner->token.kind == TOKEN_IDENTIFIER && scanner_peek(scanner).kind == TOKEN_ASSIGN) {
    expression = new_syntax(parser, SYNTAX_ASSIGNMENT);
    expression->assigns = true;
    expression->receiver = parse_primary(parser);
    scanner_advance(scanner);
    expression->operand = adopt(parser, expression, parse_expression(parser));
  } else {
    expression = parse_cascade(parser);
  }
  parser->nesting--;
  return expression;
}

Value parse_pattern(Scanner *scanner, VariableList *parameters) {
  if (!at_message(scanner, TOKEN_KEYWORD))
    scanner_fail_expected(scanner, "a message pattern");
  Token first = scanner->token;
  SelectorText selector = {0};
  do {
    take_selector_part(scanner, &selector);
    if (first.kind != TOKEN_IDENTIFIER)
      declare(scanner, parameters, false);
  } while (first.kind == TOKEN_KEYWORD && scanner->token.kind == TOKEN_KEYWORD);
  return finish_selector(scanner, &selector, first.start);
}

static Value parse_pragma_argument(Scanner *scanner, Method *method, bool declares) {
  if (declares && scanner->token.kind == TOKEN_IDENTIFIER) {
    declare(scanner, &method->body->temporaries, true);
    return VECTOR_LAST(method->body->temporaries)->name;
  }
  Value literal = parse_literal(scanner);
  return literal ? literal : scanner_expect_identifier(scanner, "a literal");
}

static void parse_pragma(Scanner *scanner, Method *method) {
  uint32_t position = scanner->token.start;
  bool is_primitive = scanner_at(scanner, "primitive:");
  SelectorText selector = {0};
  ValueVector parts = {0};
  ARENA_PUSH(scanner->arena, parts, NIL);
  if (scanner->token.kind == TOKEN_IDENTIFIER)
    take_selector_part(scanner, &selector);
  while (scanner->token.kind == TOKEN_KEYWORD) {
    bool declares = is_primitive && scanner_at(scanner, "error:");
    take_selector_part(scanner, &selector);
    ARENA_PUSH(scanner->arena, parts, parse_pragma_argument(scanner, method, declares));
  }
  if (selector.count == 0)
    scanner_fail_expected(scanner, "a pragma");
  scanner_expect(scanner, ">");
  parts.items[0] = finish_selector(scanner, &selector, position);
  ARENA_PUSH(scanner->arena, method->pragmas,
             array_from_values(&scanner->vm->heap, parts.items, parts.count));
  if (!is_primitive || !is_small_integer(parts.items[1]))
    return;
  if ((uint64_t)small_integer_value(parts.items[1]) > UINT16_MAX)
    scanner_fail(scanner, position, "a primitive's number lies between 0 and 65535");
  method->primitive = (uint16_t)small_integer_value(parts.items[1]);
}

void parse_method(Scanner *scanner, Method *method) {
  Parser parser = {scanner, 0};
  method->body = new_syntax(&parser, SYNTAX_BLOCK);
  method->selector = parse_pattern(scanner, &method->body->parameters);
  while (scanner_accept(scanner, "<"))
    parse_pragma(scanner, method);
  parse_temporaries(scanner, method->body);
  while (scanner_accept(scanner, "<"))
    parse_pragma(scanner, method);
  parse_statements(&parser, method->body, "");
}

void parse_playground(Scanner *scanner, Method *method) {
  Parser parser = {scanner, 0};
  method->body = new_syntax(&parser, SYNTAX_BLOCK);
  method->selector = symbol_named(scanner->vm, "DoIt");
  method->is_playground = true;
  parse_temporaries(scanner, method->body);
  parse_statements(&parser, method->body, "");
}
