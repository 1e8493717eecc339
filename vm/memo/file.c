// The method cache's file: telling it from other files, and replacing it in one step.
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <sys/mman.h>
#include <unistd.h>

#include "memo/cache.h"
#include "runtime/vm.h"
#include "store/store.h"

static StoreHeader blank_header(const Vm *vm) {
  return (StoreHeader){
      .magic = "FacetMth", .version = STORE_VERSION, .kernel = store_kernel_checksum(vm)};
}

// `size` is the file's.
static bool read_bytes(CacheFile *file, int descriptor, size_t size, bool map) {
  char *bytes =
      map ? mmap(NULL, size, PROT_READ, MAP_PRIVATE, descriptor, 0) : checked(malloc(size));
  if (bytes == MAP_FAILED)
    return false;
  file->bytes = (Text){bytes, map ? size : 0};
  file->mapped = map;
  ssize_t length = 1;
  while (file->bytes.length < size && length > 0) {
    size_t done = file->bytes.length;
    length = pread(descriptor, bytes + done, size - done, (off_t)done);
    file->bytes.length += length > 0 ? (size_t)length : 0;
  }
  return length >= 0;
}

static CacheState read_units(Vm *vm, CacheFile *file, Reference root) {
  const uint8_t *base = (const uint8_t *)file->bytes.bytes;
  // The root comes last, so a file that has it has every unit's content too.
  if (!entry_is_intact(base, file->bytes.length, root))
    return CACHE_DAMAGED;
  for (Reader reader = reader_of(vm, base, root); reader.next < reader.end;) {
    Unit unit;
    unit.path = read_text(&reader);
    unit.absolute_path = read_text(&reader);
    unit.stamps = read_text(&reader);
    unit.content.bytes = file->bytes.bytes + read_number(&reader);
    unit.content.length = read_number(&reader);
    unit.summary = read_reference(&reader);
    VECTOR_PUSH(file->units, unit);
  }
  return CACHE_READ;
}

// A file that is empty, or cut off within the magic, counts as a cache.
static CacheState read_descriptor(Vm *vm, CacheFile *file, int descriptor, bool map) {
  StoreHeader expected = blank_header(vm);
  StoreHeader header;
  struct stat status;
  errno = 0;
  if (fstat(descriptor, &status) != 0 || !S_ISREG(status.st_mode))
    return CACHE_REFUSED;
  ssize_t length = pread(descriptor, &header, sizeof header, 0);
  if (length < 0 ||
      memcmp(header.magic, expected.magic, size_min((size_t)length, sizeof header.magic)) != 0)
    return CACHE_REFUSED;
  if (length < (ssize_t)sizeof header)
    return CACHE_DAMAGED;
  if (header.version != expected.version || header.kernel != expected.kernel)
    return CACHE_OTHER_VERSION;
  return read_bytes(file, descriptor, (size_t)status.st_size, map)
             ? read_units(vm, file, header.root)
             : CACHE_REFUSED;
}

CacheState cache_file_open(Vm *vm, CacheFile *file, bool map) {
  *file = (CacheFile){0};
  int descriptor = open(vm->method_cache->path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
  if (descriptor < 0)
    return errno == ENOENT ? CACHE_ABSENT : CACHE_REFUSED;
  CacheState state = read_descriptor(vm, file, descriptor, map);
  close(descriptor);
  return state;
}

void cache_file_close(CacheFile *file) {
  if (file->mapped)
    munmap((void *)file->bytes.bytes, file->bytes.length);
  else
    free((void *)file->bytes.bytes);
  free(file->units.items);
}

Unit *units_find(const Units *units, const Unit *wanted) {
  VECTOR_EACH (unit, *units)
    if (text_equals(unit->path, wanted->path) &&
        text_equals(unit->absolute_path, wanted->absolute_path))
      return unit;
  return NULL;
}

static bool write_units(Vm *vm, FILE *stream, const Units *units) {
  StoreHeader header = blank_header(vm);
  Buffer root = {0};
  size_t offset = sizeof header;
  VECTOR_EACH (unit, *units) {
    write_text(&root, unit->path);
    write_text(&root, unit->absolute_path);
    write_text(&root, unit->stamps);
    write_number(&root, offset);
    write_number(&root, unit->content.length);
    write_reference(&root, unit->summary);
    offset += unit->content.length;
  }
  header.root = reference_since(&root, 0);
  header.root.offset = (uint32_t)offset;
  bool fits = offset + root.count <= UINT32_MAX;
  errno = EFBIG;
  if (fits) {
    fwrite(&header, sizeof header, 1, stream);
    VECTOR_EACH (unit, *units)
      fwrite(unit->content.bytes, 1, unit->content.length, stream);
    if (root.count)
      fwrite(root.items, 1, root.count, stream);
  }
  free(root.items);
  return fits && !ferror(stream);
}

// A VM that has the old file mapped keeps it. Only its owner can read the new one, since it holds
// source code.
bool cache_file_write(Vm *vm, const Units *units) {
  const char *path = vm->method_cache->path;
  Buffer temporary = {0};
  buffer_printf(&temporary, "%s.XXXXXX%c", path, '\0');
  int descriptor = mkostemp(temporary.items, O_CLOEXEC);
  bool written = descriptor >= 0;
  if (written) {
    FILE *stream = checked(fdopen(descriptor, "wb"));
    written = write_units(vm, stream, units);
    written = fclose(stream) == 0 && written && rename(temporary.items, path) == 0;
    if (!written)
      unlink(temporary.items);
  }
  free(temporary.items);
  return written;
}
