// Types as they are written. Their names are no keywords: they count only where a type is due.
#include "tolk/parse/parser.h"

static const Type *type_named(const Parser *parser, Text name) {
  for (TypeKind kind = 0; kind <= TYPE_VOID; kind++)
    if (text_is(name, simple_type(kind)->name))
      return simple_type(kind);
  for (size_t i = 0; i < parser->type_names.count; i++)
    if (text_equals(name, parser->type_names.items[i]->text))
      return parser->type_values.items[i];
  return NULL;
}

static TypeList parse_list(Parser *parser, TokenKind close) {
  TypeList items = {0};
  while (!at(parser, close)) {
    PUSH(parser->compiler, items, tolk_parse_type(parser));
    if (!accept(parser, TOKEN_COMMA))
      break;
  }
  tolk_expect(parser, close);
  return items;
}

// The types in parentheses, or else a single one.
static TypeList parse_operand(Parser *parser) {
  Compiler *compiler = parser->compiler;
  Position position = here(parser);
  if (accept(parser, TOKEN_OPEN))
    return parse_list(parser, TOKEN_CLOSE);
  if (at(parser, TOKEN_SELF))
    tolk_fail(compiler, position, "`self` is a type only as the result of a method");
  const Type *type = simple_type(TYPE_NULL);
  if (accept(parser, TOKEN_OPEN_BRACKET)) {
    type = tolk_compound_type(compiler, position, TYPE_TYPED_TUPLE,
                              parse_list(parser, TOKEN_CLOSE_BRACKET));
  } else if (!accept(parser, TOKEN_NULL)) {
    Text name = tolk_expect_name(parser, "a type")->text;
    type = type_named(parser, name);
    if (!type)
      tolk_fail(compiler, position, "there is no type named `%s`", name.bytes);
  }
  TypeList items = {0};
  PUSH(compiler, items, type);
  return items;
}

const Type *tolk_parse_type(Parser *parser) {
  Compiler *compiler = parser->compiler;
  Position position = here(parser);
  tolk_descend(compiler, position);
  TypeList items = parse_operand(parser);
  if (at(parser, TOKEN_QUESTION) || at(parser, TOKEN_BIT_OR))
    tolk_fail(compiler, here(parser), "Tolk v0.8 has no nullable or union types");
  bool is_function = accept(parser, TOKEN_ARROW);
  if (is_function)
    PUSH(compiler, items, tolk_parse_type(parser));
  tolk_ascend(compiler);
  if (!is_function && items.count == 1)
    return items.items[0];
  return tolk_compound_type(compiler, position, is_function ? TYPE_FUNCTION : TYPE_TENSOR, items);
}

// Whether all up to the next `>` could be types. Names that are no types are taken for a mistake,
// rather than for variables, only if a call follows.
static bool at_type_arguments(const Parser *parser) {
  int depth = 0;
  bool all_known = true;
  for (const Token *token = parser->token + 1; depth >= 0; token++) {
    if (token->kind == TOKEN_GREATER)
      return depth == 0 && (all_known || token[1].kind == TOKEN_OPEN);
    if (token->kind == TOKEN_OPEN || token->kind == TOKEN_OPEN_BRACKET) {
      if (token[-1].kind == TOKEN_NAME)
        return false;
      depth++;
    } else if (token->kind == TOKEN_CLOSE || token->kind == TOKEN_CLOSE_BRACKET) {
      depth--;
    } else if (token->kind == TOKEN_NAME) {
      all_known &= type_named(parser, token->text) != NULL;
    } else if (token->kind != TOKEN_COMMA && token->kind != TOKEN_ARROW &&
               token->kind != TOKEN_NULL) {
      return false;
    }
  }
  return false;
}

TypeList tolk_parse_type_arguments(Parser *parser) {
  if (!at(parser, TOKEN_LESS) || !at_type_arguments(parser))
    return (TypeList){0};
  parser->token++;
  if (at(parser, TOKEN_GREATER))
    tolk_unexpected(parser, "a type");
  return parse_list(parser, TOKEN_GREATER);
}

const Type *tolk_parse_quoted_type(Parser *parser) {
  if (!at(parser, TOKEN_STRING))
    tolk_unexpected(parser, "a type in quotes");
  Parser inner = *parser;
  inner.token = tolk_scan(parser->compiler, parser->file, parser->token++->text);
  const Type *type = tolk_parse_type(&inner);
  if (!at(&inner, TOKEN_END))
    tolk_unexpected(&inner, "the end of the type");
  return type;
}
