// Clocks, in nanoseconds.
#pragma once

#include <time.h>

#include "support/support.h"

enum { NANOSECONDS_PER_SECOND = 1000000000 };

static inline uint64_t clock_nanoseconds(clockid_t clock) {
  struct timespec now;
  clock_gettime(clock, &now);
  return (uint64_t)now.tv_sec * NANOSECONDS_PER_SECOND + (uint64_t)now.tv_nsec;
}

static inline struct timespec timespec_from_nanoseconds(uint64_t nanoseconds) {
  return (struct timespec){(time_t)(nanoseconds / NANOSECONDS_PER_SECOND),
                           (long)(nanoseconds % NANOSECONDS_PER_SECOND)};
}
