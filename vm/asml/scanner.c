#include "asml/scanner.h"

#include <ctype.h>
#include <math.h>

static const char *const spellings[] = {
#define X(name, spelling) spelling,
    ASML_SPELLED_TOKENS(X)
#undef X
};

const char *asml_spelling(AsmlTokenKind kind) {
  return spellings[kind];
}

static bool starts_with(const char *next, const char *prefix) {
  return next[0] == prefix[0] && strncmp(next, prefix, strlen(prefix)) == 0;
}

static AsmlPlace place_of(const AsmlSource *source, const char *next) {
  return (AsmlPlace)(next - source->text.bytes) + 1;
}

// NULL after an error.
static const char *skip_blanks(AsmlSource *source, const char *next) {
  const char *comment = NULL;
  size_t depth = 0;
  for (; next < source->text.bytes + source->text.length; next++) {
    if (starts_with(next, "(*")) {
      comment = depth++ ? comment : next;
      next++;
    } else if (depth > 0 && starts_with(next, "*)")) {
      depth--;
      next++;
    } else if (depth == 0 && !isspace((uint8_t)*next)) {
      break;
    }
  }
  if (depth == 0)
    return next;
  asml_error(source, place_of(source, comment), "this comment has no end");
  return NULL;
}

static bool is_name_part(const char *next) {
  return isalnum((uint8_t)*next) || *next == '_' || *next == '\'' ||
         (*next == '.' && isalnum((uint8_t)next[1]));
}

static void scan_name(AsmlToken *token) {
  do
    token->text.length++;
  while (is_name_part(token->text.bytes + token->text.length));
  token->kind = token->text.bytes[0] == '_' ? WORD_LABEL : WORD_VARIABLE;
  for (AsmlTokenKind kind = WORD_UNDERSCORE; kind < COUNT_OF(spellings); kind++)
    if (spellings[kind][0] == token->text.bytes[0] && text_is(token->text, spellings[kind]))
      token->kind = kind;
}

static int radix_of(const char *digits) {
  int letter = digits[0] == '0' ? tolower((uint8_t)digits[1]) : 0;
  return letter == 'x' ? 16 : letter == 'o' ? 8 : letter == 'b' ? 2 : 10;
}

// Both answer NULL, or what is wrong with the number.
static const char *read_integer(AsmlToken *token, const char *plain) {
  bool is_negative = plain[0] == '-';
  int radix = radix_of(plain + is_negative);
  const char *digits = plain + is_negative + (radix == 10 ? 0 : 2);
  char *end;
  unsigned long long number = strtoull(digits, &end, radix);
  if (end == digits || *end)
    return "is not a number";
  if (number > (radix == 10 ? (uint32_t)INT32_MAX + is_negative : UINT32_MAX))
    return "does not fit in 32 bits";
  token->kind = WORD_INTEGER;
  token->bits = (int32_t)(uint32_t)(is_negative ? -number : number);
  return NULL;
}

static const char *read_float(AsmlToken *token, const char *plain) {
  char *end;
  float number = strtof(plain, &end);
  if (*end)
    return "is not a number";
  if (isinf(number))
    return "is too large for a 32-bit float";
  token->kind = WORD_FLOAT;
  memcpy(&token->bits, &number, sizeof number);
  return NULL;
}

static void scan_number(AsmlSource *source, AsmlToken *token) {
  const char *next = token->text.bytes;
  bool is_decimal = radix_of(next + (*next == '-')) == 10;
  Buffer plain = {0};
  do {
    if (*next != '_')
      VECTOR_PUSH(plain, *next);
    next++;
  } while (is_name_part(next) || *next == '.' ||
           ((*next == '+' || *next == '-') && is_decimal && tolower((uint8_t)next[-1]) == 'e'));
  VECTOR_PUSH(plain, '\0');
  token->text.length = (size_t)(next - token->text.bytes);
  bool is_float = strpbrk(plain.items, is_decimal ? ".eE" : ".");
  const char *complaint = (is_float ? read_float : read_integer)(token, plain.items);
  if (complaint)
    asml_error(source, token->place, "%.40s %s", plain.items, complaint);
  free(plain.items);
}

static void scan_sign(AsmlSource *source, AsmlToken *token) {
  for (AsmlTokenKind kind = 0; kind <= WORD_SELF; kind++) {
    if (starts_with(token->text.bytes, spellings[kind])) {
      token->kind = kind;
      token->text.length = strlen(spellings[kind]);
      return;
    }
  }
  uint8_t byte = (uint8_t)token->text.bytes[0];
  if (isgraph(byte))
    asml_error(source, token->place, "unexpected character '%c'", byte);
  else
    asml_error(source, token->place, "unexpected byte 0x%02X; outside comments, ASML is ASCII",
               byte);
}

AsmlToken asml_scan(AsmlSource *source, size_t offset) {
  const char *next = skip_blanks(source, source->text.bytes + offset);
  if (!next)
    return (AsmlToken){.kind = WORD_INVALID};
  AsmlToken token = {WORD_INVALID, place_of(source, next), {next, 0}, 0};
  if (next == source->text.bytes + source->text.length)
    token.kind = WORD_END;
  else if (isalpha((uint8_t)*next) || *next == '_')
    scan_name(&token);
  else if (isdigit((uint8_t)next[*next == '-']))
    scan_number(source, &token);
  else
    scan_sign(source, &token);
  return token;
}
