// Splits Smalltalk text into tokens, for the parser and for the readers of class files. A token
// is only a kind and a range; literals.h makes the objects. Errors leave by longjmp.
#pragma once

#include <setjmp.h>

#include "bytecode/code.h"

typedef struct {
  Source source;
  size_t offset;
  char message[240];
} CompileError;

typedef enum {
  TOKEN_END,
  TOKEN_IDENTIFIER,
  TOKEN_KEYWORD, // with its colon
  TOKEN_BINARY,  // also the bars around temporaries, and the brackets of pragmas
  TOKEN_NUMBER,
  TOKEN_STRING,
  TOKEN_SYMBOL,
  TOKEN_CHARACTER,
  TOKEN_ASSIGN,
  TOKEN_ARRAY_START,
  TOKEN_BYTES_START,
  TOKEN_PUNCTUATION, // one of ^ : . ; ( ) [ ] { }
} TokenKind;

typedef struct {
  TokenKind kind;
  uint32_t start, end;
} Token;

typedef struct {
  Vm *vm;
  Arena *arena;
  Text text;
  Token token;
  uint32_t previous_end;
  Text comment; // the last one skipped, with its quotes
  CompileError *error;
  jmp_buf on_error;
} Scanner;

// Call setjmp on `on_error`, and then scanner_advance for the first token.
void scanner_init(Scanner *scanner, Vm *vm, Arena *arena, Source source, CompileError *error);
void scanner_advance(Scanner *scanner);
Token scanner_peek(Scanner *scanner);

_Noreturn void scanner_fail(Scanner *scanner, size_t offset, const char *format, ...)
    PRINTF_LIKE(3, 4);

// "expected WHAT, found" the current token.
_Noreturn void scanner_fail_expected(Scanner *scanner, const char *what);

static inline Text token_text(const Scanner *scanner, Token token) {
  return (Text){scanner->text.bytes + token.start, token.end - token.start};
}
static inline bool scanner_at(const Scanner *scanner, const char *text) {
  return text_is(token_text(scanner, scanner->token), text);
}

// These move past the token if it is the one named. The last two fail if it is not.
static inline bool scanner_accept(Scanner *scanner, const char *text) {
  if (!scanner_at(scanner, text))
    return false;
  scanner_advance(scanner);
  return true;
}
void scanner_expect(Scanner *scanner, const char *text);
Value scanner_expect_identifier(Scanner *scanner, const char *what);

// Takes one bar, even from a token like ||.
bool scanner_accept_bar(Scanner *scanner);

// From an opening bracket to just past its partner. Answers the partner's offset.
uint32_t scanner_skip_brackets(Scanner *scanner);

// Reports "file:line:column: message", the source line and a caret.
void compile_error_append(const CompileError *error, Buffer *buffer);
