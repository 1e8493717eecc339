#include "smalltalk/numbers.h"

#include "object/number.h"

enum { MAX_RADIX = 36, MOST_BITS_PER_DIGIT = 6, MAX_EXPONENT = 100000, SHORT_DECIMAL_LENGTH = 64 };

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
  if (labs(parts.exponent) > MAX_EXPONENT ||
      text.length > LARGE_INTEGER_MAX_BITS / MOST_BITS_PER_DIGIT)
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
