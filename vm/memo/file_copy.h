// A private copy of a file, read in blocks as its parts are asked for. What has been read never
// changes, whereas a mapping would follow the file, and fault where it is cut off. Blocks that are
// read at different times may come from different contents, so check a part after fetching it.
#pragma once

#include "support/support.h"

typedef struct {
  Text text; // zero where nothing has been read
  int descriptor;
  uint64_t fetched[]; // a bit for each block
} FileCopy;

// It takes the descriptor over, unless it answers NULL with errno set. The size is not zero.
FileCopy *file_copy_new(int descriptor, size_t size);
void file_copy_free(FileCopy *copy);

// For a part of `text`. False if the file does not have it, or cannot be read.
bool file_copy_fetch(FileCopy *copy, size_t offset, size_t length);
