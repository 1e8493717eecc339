// The ASML programs of this folder in C, function for function. Usage: twins NAME SIZE
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct Closure {
  int (*code)(int x, const struct Closure *self);
  int step;
} Closure;

// Not static, so that the compiler does not make copies for their constant arguments.
int fibonacci(int n);
int ackermann(int m, int n);
void mark(int *flags, int i, int step, int limit, int value);
int count(int *flags, int i, int limit, int found);
float product(const float *a, const float *b, int i, int length, float sum);
int iterate(const Closure *f, int times, int x);

int fibonacci(int n) {
  return n <= 1 ? n : fibonacci(n - 1) + fibonacci(n - 2);
}

int ackermann(int m, int n) {
  if (m == 0)
    return n + 1;
  return ackermann(m - 1, n == 0 ? 1 : ackermann(m, n - 1));
}

void mark(int *flags, int i, int step, int limit, int value) {
  for (; i < limit; i += step)
    flags[i] = value;
}

int count(int *flags, int i, int limit, int found) {
  for (; i < limit; i++) {
    if (flags[i] != 0) {
      mark(flags, i + i, i, limit, 0);
      found++;
    }
  }
  return found;
}

static int sieve(int times) {
  enum { LIMIT = 8192 };
  static int flags[LIMIT];
  int total = 0;
  for (; times != 0; times--) {
    mark(flags, 0, 1, LIMIT, 1);
    total += count(flags, 2, LIMIT, 0);
  }
  return total;
}

float product(const float *a, const float *b, int i, int length, float sum) {
  for (; i < length; i++)
    sum += a[i] * b[i];
  return sum;
}

static float inner_product(int times) {
  enum { LENGTH = 1000 };
  static float a[LENGTH], b[LENGTH];
  for (int i = 0; i < LENGTH; i++)
    a[i] = b[i] = 0.5F;
  float total = 0;
  for (; times != 0; times--)
    total = product(a, b, 0, LENGTH, total) * 0.25F;
  return total;
}

static int add_step(int x, const Closure *self) {
  return x + self->step;
}

int iterate(const Closure *f, int times, int x) {
  for (; times != 0; times--)
    x = f->code(x, f);
  return x;
}

int main(int word_count, char **words) {
  const char *name = word_count == 3 ? words[1] : "";
  int size = word_count == 3 ? (int)strtol(words[2], NULL, 10) : 0;
  if (strcmp(name, "fibonacci") == 0) {
    printf("%d\n", fibonacci(size));
  } else if (strcmp(name, "ackermann") == 0) {
    printf("%d\n", ackermann(3, size));
  } else if (strcmp(name, "sieve") == 0) {
    printf("%d\n", sieve(size));
  } else if (strcmp(name, "inner-product") == 0) {
    printf("%g\n", inner_product(size));
  } else if (strcmp(name, "closures") == 0) {
    printf("%d\n", iterate(&(Closure){add_step, 3}, size, 0));
  } else {
    fputs("usage: twins fibonacci|ackermann|sieve|inner-product|closures SIZE\n", stderr);
    return 2;
  }
  return 0;
}
