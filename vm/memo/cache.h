// The parts of the method cache. Its file is a store (store/format.h) whose root lists units, one
// for each loaded path:
//
//   unit     path as given, absolute path, stamps, and the place of its content
//   content  records and directories, with offsets of their own so that they can be copied whole,
//            and last a summary: whether it is complete, the groups, then the steps
//   group    the methods that a package gives one class: a directory, and a list of saved lookups
//   step     a script, or a package: class definitions, groups, and methods without a class
#pragma once

#include "memo/file_copy.h"
#include "memo/method_cache.h"
#include "smalltalk/loader.h"
#include "store/reader.h"
#include "store/writer.h"

typedef enum { STEP_SCRIPT, STEP_PACKAGE } StepKind;

// A saved lookup is a selector's hash above a number of levels: so many classes, from the
// receiver's upwards, have no selector with that hash.
typedef uint32_t SavedLookup;
enum { LOOKUP_LEVEL_BITS = 8, MOST_SAVED_LEVELS = 16 };

static inline SavedLookup saved_lookup(uint32_t hash, unsigned levels) {
  return hash << LOOKUP_LEVEL_BITS | levels;
}
static inline uint32_t lookup_hash(SavedLookup lookup) {
  return lookup >> LOOKUP_LEVEL_BITS;
}
static inline unsigned lookup_levels(SavedLookup lookup) {
  return lookup & ((1U << LOOKUP_LEVEL_BITS) - 1);
}

typedef struct {
  Text path, absolute_path, stamps, content;
  Reference summary;
  FileCopy *file; // where the content lies, unless it has just been recorded
} Unit;

typedef VECTOR(Unit) Units;

typedef struct {
  FileCopy *copy;
  Units units;
} CacheFile;

// Where a package came from, to read it again if its methods turn out to be damaged.
typedef struct {
  Unit unit;
  size_t number; // among the unit's packages
  bool lost;     // reading it again has failed too
} Origin;

typedef struct CachedMethods {
  Origin *origin;
  Reference directory, lookups;
  bool directory_checked, lookups_checked;
  bool complete; // they are all in the class's table
  Table entries; // in the lazy mode: by selector, the index in the directory
} CachedMethods;

typedef struct Recording Recording;

// What saving does about a path.
typedef struct {
  // With content, only its stamps are new. Without, it is taken out of the file...
  Unit unit;
  Recording *recording; // ...unless this will supply it
} Update;

struct MethodCache {
  const char *path; // absolute
  CacheFile file;
  bool must_rewrite;
  bool lookups_are_stale;
  VECTOR(Update) updates;
  Arena arena;
};

// Takes a unit out of the file at the next save, and says why.
void cache_discard(Vm *vm, const Unit *unit, const char *reason);

// file.c

typedef enum {
  CACHE_READ,
  CACHE_ABSENT,
  CACHE_DAMAGED,
  CACHE_OTHER_VERSION,
  CACHE_REFUSED
} CacheState;

// CACHE_REFUSED is a file that is no method cache, with errno 0, or one that cannot be read.
CacheState cache_file_open(Vm *vm, CacheFile *file);
void cache_file_close(CacheFile *file);
Unit *units_find(const Units *units, const Unit *wanted);
// Both read from the file as needed: all the content, or one entry, which is then safe to decode.
bool unit_fetch(const Unit *unit);
bool unit_has_intact(const Unit *unit, Reference entry);

// Replaces the file in one step. False with errno set.
bool cache_file_write(Vm *vm, const Units *units);

// stamps.c

typedef struct {
  Buffer bytes;
  uint64_t started; // before any file's status was taken
} Stamps;

Stamps stamps_begin(void);
void stamps_add(Stamps *stamps, SourceFile file, Text text);
bool stamps_have_same_text(Text these, Text those);

typedef enum { SOURCES_SAME, SOURCES_CHANGED, SOURCES_UNREADABLE } Freshness;

// Compares a path's files with their stamps. If they are the same, `renewed` gets today's stamps.
Freshness stamps_check(Vm *vm, const char *path, Text stamps, Stamps *renewed);

// record.c and content.c

// Loads the path from source. `*kept` is NULL if there is nothing to keep.
FacetResult record_path(Vm *vm, const char *path, Stamps *stamps, Recording **kept);
void recording_finish(Vm *vm, Recording *recording, Unit *unit);
void recording_free(Recording *recording);

// What compiled methods assume of their class: the names of its slots.
uint64_t layout_fingerprint(const Class *class);

// replay.c

// Whether what the mode reads at once is intact.
bool unit_is_intact(Vm *vm, const Unit *unit);
bool unit_is_complete(Vm *vm, const Unit *unit);
FacetResult unit_replay(Vm *vm, const Unit *unit);

// methods.c

static inline Reader unit_reader(Vm *vm, const Unit *unit, Reference entry) {
  return reader_of(vm, (const uint8_t *)unit->content.bytes, entry);
}

static inline Directory unit_directory(const Unit *unit, Reference entry) {
  const uint8_t *base = (const uint8_t *)unit->content.bytes;
  return (Directory){base, base + entry.offset};
}

// Whether a directory and all its records are.
bool methods_are_intact(const Unit *unit, Reference directory);

// The lazy and the eager mode's work on a class that has just been given its cached methods.
void cached_methods_index(Vm *vm, Class *class);
void cached_methods_restore(Vm *vm, Class *class);

// For a class that cannot get them as they are needed. They must be intact.
void cached_methods_install(Vm *vm, Class *class, const CachedMethods *methods);

// recovery.c

extern const char cache_corrupt_later[]; // a reason for cache_discard

// Compiles, from the source files, all the methods that the package's classes still lack.
bool origin_recover(Vm *vm, Origin *origin);

// A method that signals an error, or NULL if none can have this selector.
Code *method_in_place_of_lost(Vm *vm, Class *class, Value selector);

// Reads a package from its source files again and passes it to `use`. False if they have changed.
bool origin_reread(Vm *vm, const Origin *origin,
                   bool (*use)(Package *package, const Origin *origin));
