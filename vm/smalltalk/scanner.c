#include "smalltalk/scanner.h"

#include <stdarg.h>
#include <stdio.h>
#include <utf8proc.h>

#include "object/string.h"
#include "smalltalk/numbers.h"

void scanner_init(Scanner *scanner, Vm *vm, Arena *arena, Source source, CompileError *error) {
  *scanner = (Scanner){.vm = vm, .arena = arena, .text = object_text(source.text), .error = error};
  error->source = source;
}

void scanner_fail(Scanner *scanner, size_t offset, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(scanner->error->message, sizeof scanner->error->message, format, arguments);
  va_end(arguments);
  scanner->error->offset = offset;
  longjmp(scanner->on_error, 1);
}

void scanner_fail_expected(Scanner *scanner, const char *what) {
  enum { LONGEST_QUOTE = 40 };
  Text found = token_text(scanner, scanner->token);
  if (scanner->token.kind == TOKEN_END)
    scanner_fail(scanner, scanner->previous_end,
                 "syntax error: expected %s, found the end of the text", what);
  if (scanner->token.kind == TOKEN_STRING || found.length > LONGEST_QUOTE)
    scanner_fail(scanner, scanner->token.start, "syntax error: expected %s", what);
  scanner_fail(scanner, scanner->token.start, "syntax error: expected %s, found '%.*s'", what,
               TEXT_ARGUMENTS(found));
}

static char char_at(const Scanner *scanner, size_t offset) {
  return offset < scanner->text.length ? scanner->text.bytes[offset] : '\0';
}

// With a literal set, this unrolls to a few bit tests.
ALWAYS_INLINE bool is_one_of(char c, const char *set) {
  bool found = false;
#pragma GCC unroll 32
  for (size_t i = 0; i < strlen(set); i++)
    found = found || c == set[i];
  return found;
}

static bool is_digit(char c) {
  return c >= '0' && c <= '9';
}
static bool is_binary(char c) {
  return is_one_of(c, "+-*/\\<>=~,@%|&?!");
}

static size_t decode(const Scanner *scanner, size_t offset, utf8proc_int32_t *code_point) {
  utf8proc_ssize_t length =
      utf8proc_iterate((const uint8_t *)scanner->text.bytes + offset,
                       (utf8proc_ssize_t)(scanner->text.length - offset), code_point);
  return length > 0 ? (size_t)length : 1;
}

static size_t wide_letter_length(const Scanner *scanner, size_t offset) {
  utf8proc_int32_t code_point;
  size_t length = decode(scanner, offset, &code_point);
  utf8proc_category_t category = utf8proc_category(code_point);
  return category >= UTF8PROC_CATEGORY_LU && category <= UTF8PROC_CATEGORY_LO ? length : 0;
}

// The length in bytes of the letter at this offset, or 0.
ALWAYS_INLINE size_t letter_length(const Scanner *scanner, size_t offset) {
  char c = char_at(scanner, offset);
  if (UNLIKELY(c & 0x80))
    return wide_letter_length(scanner, offset);
  return ((c | 0x20) >= 'a' && (c | 0x20) <= 'z') || c == '_';
}

static size_t skip_word(const Scanner *scanner, size_t offset, bool with_colons) {
  for (;;) {
    char c = char_at(scanner, offset);
    size_t length = is_digit(c) || (with_colons && c == ':') ? 1 : letter_length(scanner, offset);
    if (length == 0)
      return offset;
    offset += length;
  }
}

// A doubled quote stands for one.
static size_t skip_quoted(Scanner *scanner, size_t start, const char *what) {
  char quote = char_at(scanner, start);
  size_t offset = start;
  while (char_at(scanner, offset) == quote) {
    const char *end =
        memchr(scanner->text.bytes + offset + 1, quote, scanner->text.length - offset - 1);
    if (!end)
      scanner_fail(scanner, start, "syntax error: this %s never ends", what);
    offset = (size_t)(end - scanner->text.bytes) + 1;
  }
  return offset;
}

static size_t skip_blanks(Scanner *scanner, size_t offset) {
  for (;;) {
    char c = char_at(scanner, offset);
    if (c == '"') {
      size_t end = skip_quoted(scanner, offset, "comment");
      scanner->comment = (Text){scanner->text.bytes + offset, end - offset};
      offset = end;
    } else if (c == ' ' || (c >= '\t' && c <= '\r')) {
      offset++;
    } else {
      return offset;
    }
  }
}

// In 3@-4 the minus belongs to the number.
static size_t skip_binary(const Scanner *scanner, size_t offset) {
  do
    offset++;
  while (is_binary(char_at(scanner, offset)) &&
         !(char_at(scanner, offset) == '-' && is_digit(char_at(scanner, offset + 1))));
  return offset;
}

static Token token_of(TokenKind kind, size_t start, size_t end) {
  return (Token){kind, (uint32_t)start, (uint32_t)end};
}

static Token scan_after_hash(Scanner *scanner, size_t start) {
  size_t next = start;
  while (char_at(scanner, next) == '#')
    next++;
  char c = char_at(scanner, next);
  if (c == '(')
    return token_of(TOKEN_ARRAY_START, start, next + 1);
  if (c == '[')
    return token_of(TOKEN_BYTES_START, start, next + 1);
  if (c == '\'')
    return token_of(TOKEN_SYMBOL, start, skip_quoted(scanner, next, "symbol"));
  if (is_binary(c))
    return token_of(TOKEN_SYMBOL, start, skip_binary(scanner, next));
  if (!letter_length(scanner, next))
    scanner_fail(scanner, start, "syntax error: expected a symbol or an array after '#'");
  return token_of(TOKEN_SYMBOL, start, skip_word(scanner, next, true));
}

static Token scan(Scanner *scanner, size_t offset) {
  size_t start = skip_blanks(scanner, offset);
  char c = char_at(scanner, start);
  if (start == scanner->text.length)
    return token_of(TOKEN_END, start, start);
  if (letter_length(scanner, start)) {
    size_t end = skip_word(scanner, start, false);
    bool keyword = char_at(scanner, end) == ':' && char_at(scanner, end + 1) != '=';
    return token_of(keyword ? TOKEN_KEYWORD : TOKEN_IDENTIFIER, start, end + keyword);
  }
  if (is_digit(c))
    return token_of(
        TOKEN_NUMBER, start,
        start + number_length((Text){scanner->text.bytes + start, scanner->text.length - start}));
  if (c == ':' && char_at(scanner, start + 1) == '=')
    return token_of(TOKEN_ASSIGN, start, start + 2);
  if (is_one_of(c, "^:.;()[]{}"))
    return token_of(TOKEN_PUNCTUATION, start, start + 1);
  if (is_binary(c))
    return token_of(TOKEN_BINARY, start, skip_binary(scanner, start));
  if (c == '\'')
    return token_of(TOKEN_STRING, start, skip_quoted(scanner, start, "string"));
  if (c == '#')
    return scan_after_hash(scanner, start);
  utf8proc_int32_t code_point;
  if (c == '$' && start + 1 < scanner->text.length)
    return token_of(TOKEN_CHARACTER, start, start + 1 + decode(scanner, start + 1, &code_point));
  decode(scanner, start, &code_point);
  scanner_fail(scanner, start, "syntax error: the character U+%04X cannot stand here",
               (unsigned)code_point);
}

void scanner_advance(Scanner *scanner) {
  scanner->previous_end = scanner->token.end;
  scanner->token = scan(scanner, scanner->token.end);
}

Token scanner_peek(Scanner *scanner) {
  return scan(scanner, scanner->token.end);
}

void scanner_expect(Scanner *scanner, const char *text) {
  if (scanner_accept(scanner, text))
    return;
  char quoted[32];
  snprintf(quoted, sizeof quoted, "'%s'", text);
  scanner_fail_expected(scanner, quoted);
}

Value scanner_expect_identifier(Scanner *scanner, const char *what) {
  if (scanner->token.kind != TOKEN_IDENTIFIER)
    scanner_fail_expected(scanner, what);
  Value name = symbol_from_utf8(scanner->vm, token_text(scanner, scanner->token));
  scanner_advance(scanner);
  return name;
}

bool scanner_accept_bar(Scanner *scanner) {
  if (scanner->token.kind != TOKEN_BINARY || char_at(scanner, scanner->token.start) != '|')
    return false;
  scanner->token.end = scanner->token.start + 1;
  scanner_advance(scanner);
  return true;
}

uint32_t scanner_skip_brackets(Scanner *scanner) {
  Token opening = scanner->token;
  size_t depth = 0;
  size_t array_depth = 0; // in a literal array, only parentheses and byte arrays pair up
  for (; scanner->token.kind != TOKEN_END; scanner_advance(scanner)) {
    TokenKind kind = scanner->token.kind;
    char c = kind == TOKEN_PUNCTUATION ? char_at(scanner, scanner->token.start) : '\0';
    if (kind == TOKEN_ARRAY_START || array_depth > 0) {
      array_depth += (size_t)(kind == TOKEN_ARRAY_START || c == '(');
      array_depth -= (size_t)(c == ')');
    } else if (c == char_at(scanner, opening.start) ||
               (kind == TOKEN_BYTES_START && char_at(scanner, opening.start) == '[')) {
      depth++;
    } else if (c == (char_at(scanner, opening.start) == '[' ? ']' : ')') && --depth == 0) {
      scanner_advance(scanner);
      return scanner->previous_end - 1;
    }
  }
  scanner_fail(scanner, opening.start, "syntax error: this bracket is never closed");
}

void compile_error_append(const CompileError *error, Buffer *buffer) {
  SourcePlace place = source_place(error->source, error->offset);
  string_append_utf8(error->source.file, buffer);
  buffer_printf(buffer, ":%u:%u: %s\n", place.line, place.column, error->message);
  source_append_quote(error->source, error->offset, buffer);
}
