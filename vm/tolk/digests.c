#include "tolk/digests.h"

#include <gmp.h>

uint16_t tolk_crc16(Text text) {
  enum { POLYNOMIAL = 0x1021 };
  uint32_t crc = 0;
  for (size_t i = 0; i < text.length; i++) {
    crc ^= (uint32_t)(uint8_t)text.bytes[i] << 8;
    for (int bit = 0; bit < 8; bit++)
      crc = crc & 0x8000 ? crc << 1 ^ POLYNOMIAL : crc << 1;
  }
  return (uint16_t)crc;
}

uint32_t tolk_crc32(Text text) {
  const uint32_t reflected_polynomial = 0xEDB88320;
  uint32_t crc = UINT32_MAX;
  for (size_t i = 0; i < text.length; i++) {
    crc ^= (uint8_t)text.bytes[i];
    for (int bit = 0; bit < 8; bit++)
      crc = crc & 1 ? crc >> 1 ^ reflected_polynomial : crc >> 1;
  }
  return ~crc;
}

// SHA-256 as in FIPS 180-4.
enum { BLOCK_BYTES = 64, LENGTH_BYTES = 8, ROUNDS = 64, STATE_WORDS = 8 };

// The first 32 fractional bits of the roots of the first primes.
static void root_fractions(uint32_t *words, size_t count, unsigned long degree) {
  mpz_t prime, root;
  mpz_inits(prime, root, NULL);
  for (size_t i = 0; i < count; i++) {
    mpz_nextprime(prime, prime);
    mpz_mul_2exp(root, prime, 32 * degree);
    mpz_root(root, root, degree);
    words[i] = (uint32_t)mpz_get_ui(root);
  }
  mpz_clears(prime, root, NULL);
}

static uint32_t rotate(uint32_t word, unsigned count) {
  return word >> count | word << (32 - count);
}

static void compress(uint32_t *state, const uint32_t *constants, uint32_t *schedule) {
  for (size_t i = BLOCK_BYTES / 4; i < ROUNDS; i++) {
    uint32_t early = schedule[i - 15];
    uint32_t late = schedule[i - 2];
    schedule[i] = schedule[i - 16] + (rotate(early, 7) ^ rotate(early, 18) ^ early >> 3) +
                  schedule[i - 7] + (rotate(late, 17) ^ rotate(late, 19) ^ late >> 10);
  }
  uint32_t work[STATE_WORDS];
  memcpy(work, state, sizeof work);
  for (size_t i = 0; i < ROUNDS; i++) {
    uint32_t a = work[0];
    uint32_t e = work[4];
    uint32_t sum = work[7] + (rotate(e, 6) ^ rotate(e, 11) ^ rotate(e, 25)) +
                   ((e & work[5]) ^ (~e & work[6])) + constants[i] + schedule[i];
    uint32_t majority = (a & work[1]) ^ (a & work[2]) ^ (work[1] & work[2]);
    memmove(work + 1, work, sizeof work - sizeof work[0]);
    work[4] += sum;
    work[0] = sum + (rotate(a, 2) ^ rotate(a, 13) ^ rotate(a, 22)) + majority;
  }
  for (size_t i = 0; i < STATE_WORDS; i++)
    state[i] += work[i];
}

static uint8_t padded_byte(Text text, size_t padded_length, size_t index) {
  if (index <= text.length)
    return index < text.length ? (uint8_t)text.bytes[index] : 0x80;
  size_t from_end = padded_length - 1 - index;
  return (uint8_t)(from_end < LENGTH_BYTES ? text.length * 8 >> from_end * 8 : 0);
}

void tolk_sha256(Text text, uint8_t digest[SHA256_BYTES]) {
  uint32_t state[STATE_WORDS];
  uint32_t constants[ROUNDS];
  root_fractions(state, STATE_WORDS, 2);
  root_fractions(constants, ROUNDS, 3);
  size_t length = round_up(text.length + 1 + LENGTH_BYTES, BLOCK_BYTES);
  for (size_t start = 0; start < length; start += BLOCK_BYTES) {
    uint32_t schedule[ROUNDS] = {0};
    for (size_t i = 0; i < BLOCK_BYTES; i++)
      schedule[i / 4] = schedule[i / 4] << 8 | padded_byte(text, length, start + i);
    compress(state, constants, schedule);
  }
  for (size_t i = 0; i < SHA256_BYTES; i++)
    digest[i] = (uint8_t)(state[i / 4] >> (24 - i % 4 * 8));
}
