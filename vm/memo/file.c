// The method cache's file: telling it from other files, and replacing it in one step.
#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <unistd.h>

#include "memo/cache.h"
#include "runtime/vm.h"
#include "store/store.h"

static StoreHeader blank_header(const Vm *vm) {
  return (StoreHeader){
      .magic = "FacetMth", .version = STORE_VERSION, .kernel = store_kernel_checksum(vm)};
}

static CacheState read_units(Vm *vm, CacheFile *file, Reference root) {
  Text text = file->copy->text;
  const uint8_t *base = (const uint8_t *)text.bytes;
  // The root comes last, so a file that has it has every unit's content too.
  if (!file_copy_fetch(file->copy, root.offset, root.length) ||
      !entry_is_intact(base, text.length, root))
    return CACHE_DAMAGED;
  for (Reader reader = reader_of(vm, base, root); reader.next < reader.end;) {
    Unit unit = {.file = file->copy};
    unit.path = read_text(&reader);
    unit.absolute_path = read_text(&reader);
    unit.stamps = read_text(&reader);
    unit.content.bytes = text.bytes + read_number(&reader);
    unit.content.length = read_number(&reader);
    unit.summary = read_reference(&reader);
    VECTOR_PUSH(file->units, unit);
  }
  return CACHE_READ;
}

// A file that is empty, or cut off within the magic, counts as a cache.
static CacheState read_descriptor(Vm *vm, CacheFile *file, int descriptor) {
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
  if (length < (ssize_t)sizeof header || status.st_size < length)
    return CACHE_DAMAGED;
  if (header.version != expected.version || header.kernel != expected.kernel)
    return CACHE_OTHER_VERSION;
  file->copy = file_copy_new(descriptor, (size_t)status.st_size);
  return file->copy ? read_units(vm, file, header.root) : CACHE_REFUSED;
}

CacheState cache_file_open(Vm *vm, CacheFile *file) {
  *file = (CacheFile){0};
  int descriptor = open(vm->method_cache->path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
  if (descriptor < 0)
    return errno == ENOENT ? CACHE_ABSENT : CACHE_REFUSED;
  CacheState state = read_descriptor(vm, file, descriptor);
  if (!file->copy)
    close(descriptor);
  return state;
}

void cache_file_close(CacheFile *file) {
  file_copy_free(file->copy);
  free(file->units.items);
}

Unit *units_find(const Units *units, const Unit *wanted) {
  VECTOR_EACH (unit, *units)
    if (text_equals(unit->path, wanted->path) &&
        text_equals(unit->absolute_path, wanted->absolute_path))
      return unit;
  return NULL;
}

static bool fetch(const Unit *unit, size_t offset, size_t length) {
  return !unit->file ||
         file_copy_fetch(unit->file,
                         (size_t)(unit->content.bytes - unit->file->text.bytes) + offset, length);
}

bool unit_fetch(const Unit *unit) {
  return fetch(unit, 0, unit->content.length);
}

bool unit_has_intact(const Unit *unit, Reference entry) {
  return fetch(unit, entry.offset, entry.length) &&
         entry_is_intact((const uint8_t *)unit->content.bytes, unit->content.length, entry);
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

// A VM that has the old file open keeps it. Only its owner can read the new one, since it holds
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
