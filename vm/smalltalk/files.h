// Finds and reads source files. This is the one place that does: it checks that they are UTF-8
// and makes their line ends uniform. Each function reports its own errors.
#pragma once

#include <sys/stat.h>

#include "object/value.h"
#include "support/vector.h"

typedef struct {
  const char *path;
  const struct stat *status; // from before the file is read
  bool in_folder;
} SourceFile;

// Visits the file itself, or every source file under the folder in sorted order, for as long as
// `take` answers true.
bool each_source_file(Vm *vm, const char *path, bool (*take)(void *context, SourceFile file),
                      void *context);

// Replaces the buffer's contents.
bool source_file_read(Vm *vm, const char *path, Buffer *text);

// Drops a byte-order mark and makes every line end in LF, in place.
bool source_text_clean(Vm *vm, const char *name, Buffer *text);

bool path_has_suffix(const char *path, const char *suffix);
