// Splits a text into tokens. What it cannot read becomes TOKEN_ERROR, so that the parser reports
// errors in the order of the file.
#include <ctype.h>

#include "tolk/tokens.h"

const char *const tolk_spellings[SPELLED_TOKEN_COUNT] = {
#define X(name, spelling) spelling,
    TOLK_PUNCTUATION(X) TOLK_KEYWORDS(X)
#undef X
};

typedef struct {
  const char *next, *end;
} Lexer;

static bool looking_at(const Lexer *lexer, const char *prefix) {
  size_t length = strlen(prefix);
  return (size_t)(lexer->end - lexer->next) >= length && memcmp(lexer->next, prefix, length) == 0;
}

static bool accept(Lexer *lexer, const char *prefix) {
  if (!looking_at(lexer, prefix))
    return false;
  lexer->next += strlen(prefix);
  return true;
}

static int peek(const Lexer *lexer) {
  return lexer->next < lexer->end ? (unsigned char)*lexer->next : 0;
}

static void skip_while(Lexer *lexer, int (*belongs)(int)) {
  while (lexer->next < lexer->end && belongs(peek(lexer)))
    lexer->next++;
}

// Without the terminator, it stops at the end of the text and answers false.
static bool skip_past(Lexer *lexer, const char *terminator) {
  const char *found =
      memmem(lexer->next, (size_t)(lexer->end - lexer->next), terminator, strlen(terminator));
  lexer->next = found ? found + strlen(terminator) : lexer->end;
  return found != NULL;
}

static void skip_blanks(Lexer *lexer) {
  for (;;) {
    skip_while(lexer, isspace);
    if (accept(lexer, "//"))
      skip_past(lexer, "\n");
    else if (accept(lexer, "/*"))
      skip_past(lexer, "*/");
    else
      return;
  }
}

static int is_name_character(int c) {
  return isalnum(c) || c == '_' || c == '$';
}

static Token since(const Lexer *lexer, const char *start, TokenKind kind) {
  return (Token){.kind = kind, .text = {start, (size_t)(lexer->next - start)}};
}

static Token error(const char *message) {
  return (Token){.kind = TOKEN_ERROR, .text = text_of(message)};
}

static Token scan_word(Lexer *lexer) {
  const char *start = lexer->next;
  skip_while(lexer, is_name_character);
  Token token = since(lexer, start, TOKEN_NAME);
  for (TokenKind kind = FIRST_KEYWORD; kind < SPELLED_TOKEN_COUNT; kind++)
    if (tolk_spellings[kind][0] == *start && text_is(token.text, tolk_spellings[kind]))
      token.kind = kind;
  return token;
}

// The lexer stands after the opening quote.
static Token scan_quoted(Lexer *lexer, const char *quote, TokenKind kind, const char *forbidden) {
  const char *start = lexer->next;
  bool closed = skip_past(lexer, quote);
  Token token = since(lexer, start, kind);
  token.text.length -= closed ? strlen(quote) : 0;
  for (; *forbidden; forbidden++)
    closed &= !memchr(start, *forbidden, token.text.length);
  if (closed && (kind == TOKEN_STRING || token.text.length > 0))
    return token;
  return error(kind == TOKEN_STRING ? "this string is not closed"
                                    : "a name in backticks must be closed and hold no blanks");
}

static bool has_compound_form(TokenKind kind) {
  return is_bitwise(kind) || kind == TOKEN_SHIFT_LEFT || kind == TOKEN_SHIFT_RIGHT ||
         (kind >= TOKEN_PLUS && kind <= TOKEN_MODULO);
}

static Token scan_punctuation(Lexer *lexer) {
  const char *start = lexer->next;
  TokenKind longest = TOKEN_ERROR;
  for (TokenKind kind = 0; kind < FIRST_KEYWORD; kind++)
    if (tolk_spellings[kind][0] == *start && looking_at(lexer, tolk_spellings[kind]) &&
        (longest == TOKEN_ERROR || strlen(tolk_spellings[kind]) > strlen(tolk_spellings[longest])))
      longest = kind;
  if (longest == TOKEN_ERROR)
    return error(isascii(peek(lexer))
                     ? "this character has no meaning in Tolk"
                     : "this character is not ASCII, as all outside quotes and comments must be");
  accept(lexer, tolk_spellings[longest]);
  if (!has_compound_form(longest) || !accept(lexer, "="))
    return since(lexer, start, longest);
  Token token = since(lexer, start, TOKEN_COMPOUND_ASSIGN);
  token.operation = longest;
  return token;
}

static Token scan_token(Lexer *lexer) {
  const char *start = lexer->next;
  if (start == lexer->end)
    return since(lexer, start, TOKEN_END);
  if (isdigit(peek(lexer))) {
    skip_while(lexer, accept(lexer, "0x") ? isxdigit : isdigit);
    return since(lexer, start, TOKEN_NUMBER);
  }
  if (is_name_character(peek(lexer)))
    return scan_word(lexer);
  if (accept(lexer, "@")) {
    skip_while(lexer, is_name_character);
    return since(lexer, start, TOKEN_ANNOTATION);
  }
  if (accept(lexer, "`"))
    return scan_quoted(lexer, "`", TOKEN_NAME, " \t\n");
  if (accept(lexer, "\"\"\""))
    return scan_quoted(lexer, "\"\"\"", TOKEN_STRING, "");
  if (!accept(lexer, "\""))
    return scan_punctuation(lexer);
  Token token = scan_quoted(lexer, "\"", TOKEN_STRING, "\n");
  if (isalpha(peek(lexer)))
    token.suffix = *lexer->next++;
  return token;
}

const Token *tolk_scan(Compiler *compiler, const File *file, Text text) {
  Lexer lexer = {text.bytes, text.bytes + text.length};
  VECTOR(Token) tokens = {0}; // a large vector would leave its smaller copies in the arena
  Token token;
  do {
    skip_blanks(&lexer);
    uint32_t offset = (uint32_t)(lexer.next - object_text(file->source.text).bytes);
    token = scan_token(&lexer);
    token.offset = offset;
    VECTOR_PUSH(tokens, token);
  } while (token.kind != TOKEN_END && token.kind != TOKEN_ERROR);
  Token *copy = ARENA_NEW(&compiler->arena, Token, tokens.count);
  memcpy(copy, tokens.items, tokens.count * sizeof(Token));
  free(tokens.items);
  return copy;
}
