// Whether source files have changed. A file's stamp is the hash of its name and text, and the hash
// of its status: size, inode and both change times. As in git's index, an unchanged status saves
// reading the file, unless the file was so new that another write could have left the same times.
#define XXH_INLINE_ALL
#include <xxhash.h>

#include "memo/cache.h"
#include "support/clock.h"

typedef struct {
  uint64_t status; // UNTRUSTED if the file must be read
  uint64_t text;
} Stamp;

enum { UNTRUSTED = 0 };

static uint64_t nanoseconds_of(struct timespec time) {
  return (uint64_t)time.tv_sec * NANOSECONDS_PER_SECOND + (uint64_t)time.tv_nsec;
}

// File times come from a clock that ticks at least every 10 ms. Some file systems round them to
// one or two seconds.
static bool is_settled(struct timespec changed, uint64_t now) {
  uint64_t tick = changed.tv_nsec ? NANOSECONDS_PER_SECOND / 100 : 2ULL * NANOSECONDS_PER_SECOND;
  return nanoseconds_of(changed) + 2 * tick < now;
}

static uint64_t hash_with_name(SourceFile file, const void *bytes, size_t length) {
  return XXH3_64bits_withSeed(bytes, length, XXH3_64bits(file.path, strlen(file.path)));
}

static uint64_t status_hash(SourceFile file) {
  const struct stat *status = file.status;
  const uint64_t fields[] = {(uint64_t)status->st_size, status->st_dev, status->st_ino,
                             nanoseconds_of(status->st_mtim), nanoseconds_of(status->st_ctim)};
  return hash_with_name(file, fields, sizeof fields) | 1;
}

Stamps stamps_begin(void) {
  return (Stamps){.started = clock_nanoseconds(CLOCK_REALTIME)};
}

void stamps_add(Stamps *stamps, SourceFile file, Text text) {
  Stamp stamp = {is_settled(file.status->st_ctim, stamps->started) ? status_hash(file) : UNTRUSTED,
                 hash_with_name(file, text.bytes, text.length)};
  buffer_append(&stamps->bytes, &stamp, sizeof stamp);
}

static Stamp stamp_at(Text stamps, size_t offset) {
  Stamp stamp;
  memcpy(&stamp, stamps.bytes + offset, sizeof stamp);
  return stamp;
}

bool stamps_have_same_text(Text these, Text those) {
  bool same = these.length == those.length;
  for (size_t offset = 0; same && offset < these.length; offset += sizeof(Stamp))
    same = stamp_at(these, offset).text == stamp_at(those, offset).text;
  return same;
}

typedef struct {
  Vm *vm;
  Text old;
  Stamps *renewed;
  Buffer text;
  bool changed;
} Check;

static bool check_file(void *context, SourceFile file) {
  Check *check = context;
  size_t offset = check->renewed->bytes.count;
  check->changed = offset == check->old.length;
  if (check->changed)
    return false;
  Stamp old = stamp_at(check->old, offset);
  if (old.status == status_hash(file))
    buffer_append(&check->renewed->bytes, &old, sizeof old);
  else if (source_file_read(check->vm, file.path, &check->text))
    stamps_add(check->renewed, file, buffer_text(&check->text));
  else
    return false;
  check->changed = stamp_at(buffer_text(&check->renewed->bytes), offset).text != old.text;
  return !check->changed;
}

Freshness stamps_check(Vm *vm, const char *path, Text stamps, Stamps *renewed) {
  Check check = {.vm = vm, .old = stamps, .renewed = renewed};
  bool visited_all = each_source_file(vm, path, check_file, &check);
  free(check.text.items);
  if (!visited_all && !check.changed)
    return SOURCES_UNREADABLE;
  return visited_all && renewed->bytes.count == stamps.length ? SOURCES_SAME : SOURCES_CHANGED;
}
