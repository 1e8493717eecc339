#include "smalltalk/literals.h"

#include "object/array.h"
#include "object/number.h"
#include "runtime/vm.h"

enum { MAX_RADIX = 36, MAX_EXPONENT = 100000, MAX_ARRAY_NESTING = 500, SHORT_DECIMAL_LENGTH = 64 };

// [radix r] [-] whole [. fraction] [e [-] exponent | s [scale]]
typedef struct {
  int radix;
  bool negative, scaled;
  Text whole, fraction, scale;
  long exponent;
  size_t length;
} NumberParts;

static int digit_value(char c) {
  if (c >= '0' && c <= '9')
    return c - '0';
  return (c | 0x20) >= 'a' && (c | 0x20) <= 'z' ? (c | 0x20) - 'a' + 10 : MAX_RADIX;
}

ALWAYS_INLINE Text digits_at(Text text, size_t offset, int radix) {
  size_t end = offset;
  while (end < text.length && digit_value(text.bytes[end]) < radix)
    end++;
  return (Text){text.bytes + offset, end - offset};
}

// Saturates just past MAX_EXPONENT.
static long small_decimal(Text digits) {
  long number = 0;
  for (size_t i = 0; i < digits.length && number <= MAX_EXPONENT; i++)
    number = number * 10 + digit_value(digits.bytes[i]);
  return number;
}

static bool has_at(Text text, size_t offset, char wanted) {
  return offset < text.length && text.bytes[offset] == wanted;
}

static NumberParts split_number(Text text) {
  NumberParts parts = {.radix = 10, .whole = digits_at(text, 0, 10)};
  size_t offset = parts.whole.length;
  long radix = small_decimal(parts.whole);
  if (has_at(text, offset, 'r') && radix >= 2 && radix <= MAX_RADIX) {
    parts.radix = (int)radix;
    parts.negative = has_at(text, offset + 1, '-');
    parts.whole = digits_at(text, offset + 1 + parts.negative, parts.radix);
    offset += 1 + parts.negative + parts.whole.length;
  }
  if (has_at(text, offset, '.'))
    parts.fraction = digits_at(text, offset + 1, parts.radix);
  // In 16r1F.foo the period ends a statement.
  if (parts.fraction.length && parts.fraction.bytes[0] >= 'a')
    parts.fraction.length = 0;
  if (parts.fraction.length)
    offset += 1 + parts.fraction.length;
  if (has_at(text, offset, 'e') || has_at(text, offset, 'd') || has_at(text, offset, 'q')) {
    bool negative = has_at(text, offset + 1, '-');
    Text digits = digits_at(text, offset + 1 + negative, 10);
    parts.exponent = negative ? -small_decimal(digits) : small_decimal(digits);
    if (digits.length)
      offset += 1 + negative + digits.length;
  } else if (has_at(text, offset, 's')) {
    parts.scale = digits_at(text, offset + 1, 10);
    parts.scaled = parts.scale.length || !digits_at(text, offset + 1, MAX_RADIX).length;
    if (parts.scaled)
      offset += 1 + parts.scale.length;
  }
  parts.length = offset;
  return parts;
}

size_t number_length(Text text) {
  size_t digits = digits_at(text, 0, 10).length;
  bool is_plain = digits == text.length ||
                  (text.bytes[digits] != '.' && digit_value(text.bytes[digits]) == MAX_RADIX);
  return is_plain ? digits : split_number(text).length;
}

static Value new_ratio(Heap *heap, ClassIndex class_index, mpq_t ratio, Value scale) {
  Value fields[] = {integer_from_gmp(heap, mpq_numref(ratio)),
                    integer_from_gmp(heap, mpq_denref(ratio)), scale};
  if (!fields[0] || !fields[1])
    return NULL;
  Value number = heap_new(heap, class_index, FORMAT_FIXED, scale ? 3 : 2);
  memcpy(object_slots(number), fields, object_slot_count(number) * sizeof(Value));
  return number;
}

static Value exact_or_float(Heap *heap, const NumberParts *parts, mpq_t ratio) {
  if (parts->fraction.length && !parts->scaled) {
    double magnitude = nearest_double(mpq_numref(ratio), mpq_denref(ratio));
    return float_new(heap, parts->negative ? -magnitude : magnitude);
  }
  mpq_canonicalize(ratio);
  if (parts->negative)
    mpq_neg(ratio, ratio);
  if (parts->scaled)
    return new_ratio(heap, CLASS_SCALED_DECIMAL, ratio,
                     small_integer(parts->scale.length ? small_decimal(parts->scale)
                                                       : (long)parts->fraction.length));
  return mpz_cmp_ui(mpq_denref(ratio), 1) == 0 ? integer_from_gmp(heap, mpq_numref(ratio))
                                               : new_ratio(heap, CLASS_FRACTION, ratio, NULL);
}

// strtod rounds correctly too, and is quicker than exact arithmetic. Without a point in the text,
// the locale does not matter to it.
static double short_decimal(const NumberParts *parts) {
  char text[SHORT_DECIMAL_LENGTH + sizeof "e-000000"];
  long exponent = parts->exponent - (long)parts->fraction.length;
  char *end = mempcpy(text, parts->whole.bytes, parts->whole.length);
  end = mempcpy(end, parts->fraction.bytes, parts->fraction.length);
  *end++ = 'e';
  *end++ = exponent < 0 ? '-' : '+';
  for (long power = MAX_EXPONENT; power > 0; power /= 10)
    *end++ = (char)('0' + labs(exponent) / power % 10);
  *end = '\0';
  return parts->negative ? -strtod(text, NULL) : strtod(text, NULL);
}

// Most numbers are a few decimal digits. NULL for any other.
static Value plain_integer(Text text, bool negative) {
  enum { SAFE_DIGITS = 18 };
  if (text.length == 0 || text.length > SAFE_DIGITS)
    return NULL;
  int64_t number = 0;
  for (size_t i = 0; i < text.length; i++) {
    if (text.bytes[i] < '0' || text.bytes[i] > '9')
      return NULL;
    number = number * 10 + (text.bytes[i] - '0');
  }
  return small_integer(negative ? -number : number);
}

Value number_from_text(Heap *heap, Text text, bool negative, const char **error) {
  Value plain = plain_integer(text, negative);
  if (plain)
    return plain;
  NumberParts parts = split_number(text);
  parts.negative ^= negative;
  *error = "this is not a number";
  if (parts.whole.length == 0 || parts.length != text.length)
    return NULL;
  *error = "this number is too large";
  if (labs(parts.exponent) > MAX_EXPONENT || text.length > LARGE_INTEGER_MAX_BITS / 6)
    return NULL;
  if (parts.radix == 10 && parts.fraction.length && !parts.scaled &&
      text.length <= SHORT_DECIMAL_LENGTH)
    return float_new(heap, short_decimal(&parts));
  Buffer digits = {0};
  buffer_append(&digits, parts.whole.bytes, parts.whole.length);
  buffer_append(&digits, parts.fraction.bytes, parts.fraction.length);
  VECTOR_PUSH(digits, '\0');
  mpq_t ratio;
  mpq_init(ratio);
  mpz_set_str(mpq_numref(ratio), digits.items, parts.radix);
  long exponent = parts.exponent - (long)parts.fraction.length;
  mpz_ui_pow_ui(mpq_denref(ratio), (unsigned long)parts.radix, (unsigned long)labs(exponent));
  if (exponent > 0) {
    mpz_mul(mpq_numref(ratio), mpq_numref(ratio), mpq_denref(ratio));
    mpz_set_ui(mpq_denref(ratio), 1);
  }
  Value number = exact_or_float(heap, &parts, ratio);
  mpq_clear(ratio);
  free(digits.items);
  return number;
}

static Value check_room(Scanner *scanner, Value literal) {
  if (!literal)
    scanner_fail(scanner, scanner->token.start, "this literal does not fit in the heap");
  return literal;
}

Value string_from_quoted(Scanner *scanner, Text quoted) {
  char *bytes = arena_allocate(scanner->arena, quoted.length);
  size_t length = 0;
  for (size_t i = 1; i + 1 < quoted.length; i += quoted.bytes[i] == quoted.bytes[0] ? 2 : 1)
    bytes[length++] = quoted.bytes[i];
  return check_room(scanner, string_from_utf8(&scanner->vm->heap, (Text){bytes, length}));
}

static Value parse_number(Scanner *scanner) {
  bool negative = scanner_accept(scanner, "-");
  const char *error = NULL;
  Value number =
      number_from_text(&scanner->vm->heap, token_text(scanner, scanner->token), negative, &error);
  if (!number)
    scanner_fail(scanner, scanner->token.start, "syntax error: %s", error);
  // A few bytes of text can make a long number. Once it is pinned, it counts against the limit.
  Heap *heap = &scanner->vm->heap;
  if (is_pointer(number))
    number = heap_has_room(heap, 0) ? heap_make_literal(heap, number) : NULL;
  return check_room(scanner, number);
}

static Value parse_bytes(Scanner *scanner) {
  VECTOR(uint8_t) bytes = {0};
  for (scanner_advance(scanner); !scanner_at(scanner, "]"); scanner_advance(scanner)) {
    Value byte = scanner->token.kind == TOKEN_NUMBER ? parse_number(scanner) : NIL;
    if (!is_small_integer(byte) || small_integer_value(byte) > UINT8_MAX ||
        small_integer_value(byte) < 0)
      scanner_fail_expected(scanner, "a byte from 0 to 255, or ']'");
    ARENA_PUSH(scanner->arena, bytes, (uint8_t)small_integer_value(byte));
  }
  Value array = check_room(
      scanner, heap_new(&scanner->vm->heap, CLASS_BYTE_ARRAY, FORMAT_BYTES, bytes.count));
  if (bytes.count)
    memcpy(object_bytes(array), bytes.items, bytes.count);
  return array;
}

static Value literal_at_token(Scanner *scanner, unsigned depth);

// Anything else in a literal array is a Symbol; at:put: is one, not two.
static Value bare_symbol(Scanner *scanner) {
  Token whole = scanner->token;
  while (scanner->token.kind == TOKEN_KEYWORD && scanner_peek(scanner).kind == TOKEN_KEYWORD &&
         scanner_peek(scanner).start == whole.end) {
    scanner_advance(scanner);
    whole.end = scanner->token.end;
  }
  return symbol_from_utf8(scanner->vm, token_text(scanner, whole));
}

// `closing` is "" for the end of the text.
static Value parse_array(Scanner *scanner, unsigned depth, const char *closing) {
  if (depth > MAX_ARRAY_NESTING)
    scanner_fail(scanner, scanner->token.start, "literal arrays nest more than %d deep",
                 MAX_ARRAY_NESTING);
  ValueVector elements = {0};
  for (scanner_advance(scanner); !scanner_at(scanner, closing); scanner_advance(scanner)) {
    if (scanner->token.kind == TOKEN_END)
      scanner_fail_expected(scanner, "')'");
    Value element = scanner_at(scanner, "(") ? parse_array(scanner, depth + 1, ")")
                                             : literal_at_token(scanner, depth + 1);
    ARENA_PUSH(scanner->arena, elements, element ? element : bare_symbol(scanner));
  }
  return check_room(scanner, array_from_values(&scanner->vm->heap, elements.items, elements.count));
}

static Value parse_symbol(Scanner *scanner, Text text) {
  while (text.bytes[0] == '#')
    text = (Text){text.bytes + 1, text.length - 1};
  return text.bytes[0] == '\'' ? symbol_from_string(scanner->vm, string_from_quoted(scanner, text))
                               : symbol_from_utf8(scanner->vm, text);
}

// Leaves the scanner at the literal's last token.
static Value literal_at_token(Scanner *scanner, unsigned depth) {
  Text text = token_text(scanner, scanner->token);
  switch (scanner->token.kind) {
  case TOKEN_NUMBER:
    return parse_number(scanner);
  case TOKEN_STRING:
    return string_from_quoted(scanner, text);
  case TOKEN_SYMBOL:
    return parse_symbol(scanner, text);
  case TOKEN_CHARACTER:
    return character(string_at(string_from_utf8(&scanner->vm->heap, text), 1));
  case TOKEN_ARRAY_START:
    return parse_array(scanner, depth, ")");
  case TOKEN_BYTES_START:
    return parse_bytes(scanner);
  case TOKEN_BINARY:
    return text_is(text, "-") && scanner_peek(scanner).kind == TOKEN_NUMBER &&
                   scanner_peek(scanner).start == scanner->token.end
               ? parse_number(scanner)
               : NULL;
  case TOKEN_IDENTIFIER:
    if (text_is(text, "true") || text_is(text, "false"))
      return boolean(text.bytes[0] == 't');
    return text_is(text, "nil") ? NIL : NULL;
  default:
    return NULL;
  }
}

Value parse_literal(Scanner *scanner) {
  Value literal = literal_at_token(scanner, 0);
  if (literal)
    scanner_advance(scanner);
  return literal;
}

Value parse_bare_literals(Scanner *scanner) {
  return parse_array(scanner, 0, "");
}
