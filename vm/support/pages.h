// Address space straight from the operating system. Pages cost nothing until they are touched.
#pragma once

#include <sys/mman.h>

#include "support/support.h"

// Zeroed, writable memory, or NULL.
static inline void *pages_reserve(size_t size) {
  void *memory =
      mmap(NULL, size, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS | MAP_NORESERVE, -1, 0);
  return memory == MAP_FAILED ? NULL : memory;
}

// Gives the memory back but keeps the addresses. `start` is page-aligned.
static inline void pages_discard(void *start, size_t size) {
  madvise(start, size, MADV_DONTNEED);
}

// Fewer faults and TLB misses, where the system allows it. `start` is page-aligned.
static inline void pages_prefer_huge(void *start, size_t size) {
  madvise(start, size, MADV_HUGEPAGE);
}

static inline void pages_release(void *start, size_t size) {
  munmap(start, size);
}
