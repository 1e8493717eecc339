// The tokens of Tolk. Operator tokens also name the operations of the later passes.
#pragma once

#include "tolk/compiler.h"

// Binary operators with the same precedence are neighbours here, the loosest first.
// clang-format off
#define TOLK_PUNCTUATION(X)                                                                        \
  X(AND, "&&") X(OR, "||")                                                                         \
  X(BIT_AND, "&") X(BIT_OR, "|") X(BIT_XOR, "^")                                                   \
  X(EQUAL, "==") X(NOT_EQUAL, "!=") X(LESS, "<") X(LESS_EQUAL, "<=") X(GREATER, ">")               \
  X(GREATER_EQUAL, ">=") X(COMPARE, "<=>")                                                         \
  X(SHIFT_LEFT, "<<") X(SHIFT_RIGHT, ">>") X(SHIFT_ROUNDED, "~>>") X(SHIFT_CEILING, "^>>")         \
  X(PLUS, "+") X(MINUS, "-")                                                                       \
  X(TIMES, "*") X(DIVIDE, "/") X(MODULO, "%") X(DIVIDE_ROUNDED, "~/") X(DIVIDE_CEILING, "^/")      \
  X(NOT, "!") X(BIT_NOT, "~") X(ASSIGN, "=") X(QUESTION, "?") X(COLON, ":") X(COMMA, ",")          \
  X(SEMICOLON, ";") X(DOT, ".") X(ARROW, "->") X(OPEN, "(") X(CLOSE, ")") X(OPEN_BRACKET, "[")     \
  X(CLOSE_BRACKET, "]") X(OPEN_BRACE, "{") X(CLOSE_BRACE, "}")

#define TOLK_KEYWORDS(X)                                                                           \
  X(UNDERSCORE, "_") X(AS, "as") X(ASM, "asm") X(ASSERT, "assert") X(BUILTIN, "builtin")           \
  X(CATCH, "catch") X(CONST, "const") X(DO, "do") X(ELSE, "else") X(FALSE, "false") X(FUN, "fun")  \
  X(GET, "get") X(GLOBAL, "global") X(IF, "if") X(IMPORT, "import") X(MUTATE, "mutate")            \
  X(NULL, "null") X(REDEF, "redef") X(REPEAT, "repeat") X(RETURN, "return") X(SELF, "self")        \
  X(THROW, "throw") X(TOLK, "tolk") X(TRUE, "true") X(TRY, "try") X(VAL, "val") X(VAR, "var")      \
  X(WHILE, "while")                                                                                \
  X(BREAK, "break") X(CONTINUE, "continue") X(ENUM, "enum") X(EXPORT, "export") X(INFIX, "infix")  \
  X(OPERATOR, "operator") X(STRUCT, "struct") X(TYPE, "type")
// clang-format on

typedef enum {
#define X(name, spelling) TOKEN_##name,
  TOLK_PUNCTUATION(X) TOLK_KEYWORDS(X)
#undef X
      SPELLED_TOKEN_COUNT,
  TOKEN_NAME = SPELLED_TOKEN_COUNT,
  TOKEN_NUMBER,
  TOKEN_STRING,
  TOKEN_ANNOTATION,
  TOKEN_COMPOUND_ASSIGN,
  TOKEN_ERROR, // the last token of a file that cannot be read further; its text says why
  TOKEN_END,
  FIRST_KEYWORD = TOKEN_UNDERSCORE,
  FIRST_RESERVED_WORD = TOKEN_BREAK, // these have no meaning in this version of the language
} TokenKind;

struct Token {
  TokenKind kind;
  union {
    TokenKind operation; // of a compound assignment
    char suffix;         // of a string, or 0
  };
  uint32_t offset;
  Text text; // without quotes
};

extern const char *const tolk_spellings[SPELLED_TOKEN_COUNT];

static inline bool is_comparison(TokenKind operation) {
  return operation >= TOKEN_EQUAL && operation <= TOKEN_GREATER_EQUAL;
}
static inline bool is_bitwise(TokenKind operation) {
  return operation >= TOKEN_BIT_AND && operation <= TOKEN_BIT_XOR;
}
static inline bool is_logical(TokenKind operation) {
  return operation == TOKEN_AND || operation == TOKEN_OR;
}

// The tokens of a text within the file. The last is TOKEN_END or TOKEN_ERROR.
const Token *tolk_scan(Compiler *compiler, const File *file, Text text);
