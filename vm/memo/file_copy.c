#include "memo/file_copy.h"

#include <errno.h>
#include <unistd.h>

#include "support/bitset.h"
#include "support/pages.h"

#define BLOCK_BYTES (4 * KIB)

static size_t blocks_up_to(size_t offset) {
  return round_up(offset, BLOCK_BYTES) / BLOCK_BYTES;
}

FileCopy *file_copy_new(int descriptor, size_t size) {
  const char *bytes = pages_reserve(size);
  if (!bytes)
    return NULL;
  FileCopy *copy =
      allocate_zeroed(1, sizeof(FileCopy) + bitset_words(blocks_up_to(size)) * sizeof(uint64_t));
  copy->text = (Text){bytes, size};
  copy->descriptor = descriptor;
  return copy;
}

void file_copy_free(FileCopy *copy) {
  if (!copy)
    return;
  close(copy->descriptor);
  pages_release((void *)copy->text.bytes, copy->text.length);
  free(copy);
}

static bool read_blocks(FileCopy *copy, size_t first, size_t limit) {
  size_t end = size_min(limit * BLOCK_BYTES, copy->text.length);
  for (size_t offset = first * BLOCK_BYTES; offset < end;) {
    ssize_t length = TEMP_FAILURE_RETRY(
        pread(copy->descriptor, (char *)copy->text.bytes + offset, end - offset, (off_t)offset));
    if (length <= 0)
      return false;
    offset += (size_t)length;
  }
  for (size_t block = first; block < limit; block++)
    bitset_add(copy->fetched, block);
  return true;
}

bool file_copy_fetch(FileCopy *copy, size_t offset, size_t length) {
  if (offset > copy->text.length || length > copy->text.length - offset)
    return false;
  size_t limit = blocks_up_to(offset + length);
  for (size_t block = offset / BLOCK_BYTES; block < limit; block++) {
    size_t first = block;
    while (block < limit && !bitset_has(copy->fetched, block))
      block++;
    if (first < block && !read_blocks(copy, first, block))
      return false;
  }
  return true;
}
