// String literals. A suffix turns one into raw bits, an address, or some integer.
#include <ctype.h>

#include "tolk/constants.h"
#include "tolk/digests.h"

enum {
  CELL_BITS = 1023,
  SHORT_DIGEST_BYTES = 4,
  ACCOUNT_BYTES = 32,
  // A standard address: these three bits, a byte for the workchain, and the account.
  STANDARD_ADDRESS_TAG = 4,
  STANDARD_ADDRESS_BITS = 3 + 8 + ACCOUNT_BYTES * 8,
  // Its friendly form is base 64 of: flags, the workchain, the account, and their checksum.
  FRIENDLY_LENGTH = 48,
  FRIENDLY_CHECKED_BYTES = 2 + ACCOUNT_BYTES,
  FRIENDLY_FLAGS_MASK = 0x3F,
  FRIENDLY_FLAGS = 0x11,
};

// The variables of TolkSlice.
enum { SLICE_BITS, SLICE_LENGTH, SLICE_REFERENCES, SLICE_SLOT_COUNT };

static Value take_slice(Compiler *compiler, mpz_ptr bits, size_t length) {
  Vm *vm = compiler->vm;
  Value slice = NULL;
  if (length <= CELL_BITS) {
    const Class *class = class_named(vm, symbol_named(vm, "TolkSlice"));
    slice = heap_new(&vm->heap, class->index, FORMAT_FIXED, SLICE_SLOT_COUNT);
    heap_store(&vm->heap, slice, SLICE_BITS, integer_from_gmp(&vm->heap, bits));
    heap_store(&vm->heap, slice, SLICE_LENGTH, small_integer((int64_t)length));
    heap_store(&vm->heap, slice, SLICE_REFERENCES,
               heap_new(&vm->heap, CLASS_ARRAY, FORMAT_INDEXABLE, 0));
  }
  mpz_clear(bits);
  return slice;
}

static void init_from_bytes(mpz_ptr number, const void *bytes, size_t count) {
  mpz_init(number);
  mpz_import(number, count, 1, 1, 0, 0, bytes);
}

// -1 if it is no digit of the alphabet.
static int digit_value(const char *alphabet, int c) {
  const char *found = c ? strchr(alphabet, c) : NULL;
  return found ? (int)(found - alphabet) : -1;
}

static int hexadecimal_value(char c) {
  return digit_value("0123456789abcdef", tolower((unsigned char)c));
}

Value tolk_parse_slice(Compiler *compiler, Text digits, int base) {
  bool is_padded = base == 16 && digits.length > 0 && digits.bytes[digits.length - 1] == '_';
  digits.length -= is_padded;
  for (size_t i = 0; i < digits.length; i++)
    if (i > CELL_BITS || (unsigned)hexadecimal_value(digits.bytes[i]) >= (unsigned)base)
      return NULL;
  mpz_t bits;
  mpz_init_set_str(bits, tolk_format(compiler, "0%.*s", TEXT_ARGUMENTS(digits)), base);
  size_t length = digits.length * (base == 16 ? 4 : 1);
  if (is_padded) {
    size_t padding = mpz_sgn(bits) ? mpz_scan1(bits, 0) + 1 : length;
    mpz_fdiv_q_2exp(bits, bits, padding);
    length -= padding;
  }
  return take_slice(compiler, bits, length);
}

// Both answer false if the text is malformed, and otherwise fill in the workchain and the account.

static bool read_friendly_address(Text text, uint8_t *address) {
  uint8_t bytes[FRIENDLY_LENGTH * 6 / 8];
  uint32_t group = 0;
  for (size_t i = 0; i < FRIENDLY_LENGTH; i++) {
    int c = text.bytes[i] == '-' ? '+' : text.bytes[i] == '_' ? '/' : (uint8_t)text.bytes[i];
    int value = digit_value("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789+/", c);
    if (value < 0)
      return false;
    group = group << 6 | (uint32_t)value;
    for (size_t j = 0; i % 4 == 3 && j < 3; j++)
      bytes[i / 4 * 3 + j] = (uint8_t)(group >> (16 - 8 * j));
  }
  memcpy(address, bytes + 1, 1 + ACCOUNT_BYTES);
  return (bytes[0] & FRIENDLY_FLAGS_MASK) == FRIENDLY_FLAGS &&
         tolk_crc16((Text){(const char *)bytes, FRIENDLY_CHECKED_BYTES}) == (uint16_t)group;
}

static bool read_raw_address(const char *text, uint8_t *address) {
  char *colon;
  long workchain = strtol(text, &colon, 10);
  if (colon == text || *colon != ':' || workchain < INT8_MIN || workchain > INT8_MAX ||
      strlen(colon + 1) != 2 * (size_t)ACCOUNT_BYTES)
    return false;
  address[0] = (uint8_t)workchain;
  for (size_t i = 0; i < 2 * (size_t)ACCOUNT_BYTES; i++) {
    // The reference compiler takes every letter for a digit, and its tests rely on that.
    int value = digit_value("0123456789abcdefghijklmnopqrstuvwxyz", tolower((uint8_t)colon[1 + i]));
    if (value < 0)
      return false;
    address[1 + i / 2] |= (uint8_t)(i % 2 ? value : value << 4);
  }
  return true;
}

static Value address_value(Compiler *compiler, Text text) {
  uint8_t bytes[2 + ACCOUNT_BYTES] = {STANDARD_ADDRESS_TAG};
  if (text.length == FRIENDLY_LENGTH
          ? !read_friendly_address(text, bytes + 1)
          : !read_raw_address(arena_copy_text(&compiler->arena, text), bytes + 1))
    return NULL;
  mpz_t bits;
  init_from_bytes(bits, bytes, sizeof bytes);
  return take_slice(compiler, bits, STANDARD_ADDRESS_BITS);
}

static Value require(Compiler *compiler, Position position, Value value, const char *problem) {
  if (!value)
    tolk_fail(compiler, position, "%s", problem);
  return value;
}

Value tolk_string_value(Compiler *compiler, Position position, Text text, char suffix) {
  mpz_t number;
  uint8_t digest[SHA256_BYTES];
  switch (suffix) {
  case 0:
    init_from_bytes(number, text.bytes, text.length);
    return require(compiler, position, take_slice(compiler, number, text.length * 8),
                   "a string holds at most 127 bytes");
  case 's':
    return require(compiler, position, tolk_parse_slice(compiler, text, 16),
                   "expected hexadecimal digits for at most 1023 bits");
  case 'a':
    return require(compiler, position, address_value(compiler, text),
                   "this is not a valid standard address");
  case 'u':
    init_from_bytes(number, text.bytes, text.length);
    Value value = tolk_take_integer(compiler, number);
    return require(compiler, position, text.length > 0 ? value : NULL,
                   "a string that stands for a number holds from 1 to 32 bytes");
  case 'h':
  case 'H':
    tolk_sha256(text, digest);
    init_from_bytes(number, digest, suffix == 'h' ? SHORT_DIGEST_BYTES : SHA256_BYTES);
    return tolk_take_integer(compiler, number);
  case 'c':
    return small_integer(tolk_crc32(text));
  default:
    tolk_fail(compiler, position, "a string's suffix is one of s, a, u, h, H and c");
  }
}
