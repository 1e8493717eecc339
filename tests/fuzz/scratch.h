// What the targets share: libFuzzer's entry point, and a file for the input. tests/fuzz/run starts
// each target in an empty folder.
#pragma once

#include <stdio.h>

#include "support/support.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

static inline void write_input(const char *path, const uint8_t *data, size_t size) {
  FILE *file = checked(fopen(path, "we"));
  if (fwrite(data, 1, size, file) != size || fclose(file) != 0)
    abort();
}
