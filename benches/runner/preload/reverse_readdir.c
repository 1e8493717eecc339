// Preloaded by `facet-bench reproduce`, so that a build sees each folder's entries in reverse.
#include <dirent.h>
#include <dlfcn.h>
#include <pthread.h>
#include <stddef.h>
#include <stdlib.h>
#include <string.h>

typedef struct Listing {
  struct Listing *next;
  DIR *folder;
  struct dirent64 *entries;
  size_t left;
} Listing;

static Listing *listings;
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;

static Listing **place_of(const DIR *folder) {
  Listing **place = &listings;
  while (*place && (*place)->folder != folder)
    place = &(*place)->next;
  return place;
}

static Listing *read_all(DIR *folder) {
  struct dirent64 *(*read_next)(DIR *) = dlsym(RTLD_NEXT, "readdir64");
  Listing *listing = calloc(1, sizeof *listing);
  size_t capacity = 0;
  for (const struct dirent64 *entry; listing && (entry = read_next(folder));) {
    if (listing->left == capacity) {
      capacity = 2 * capacity + 1;
      listing->entries = reallocarray(listing->entries, capacity, sizeof *entry);
    }
    if (!listing->entries)
      abort();
    memcpy(&listing->entries[listing->left++], entry,
           offsetof(struct dirent64, d_name) + strlen(entry->d_name) + 1);
  }
  if (!listing)
    abort();
  listing->folder = folder;
  return listing;
}

static void forget(const DIR *folder) {
  pthread_mutex_lock(&lock);
  Listing **place = place_of(folder);
  Listing *listing = *place;
  if (listing) {
    *place = listing->next;
    free(listing->entries);
    free(listing);
  }
  pthread_mutex_unlock(&lock);
}

// NOLINTBEGIN(readability-inconsistent-declaration-parameter-name): libc's names are reserved.

struct dirent64 *readdir64(DIR *folder) {
  pthread_mutex_lock(&lock);
  Listing **place = place_of(folder);
  if (!*place)
    *place = read_all(folder);
  struct dirent64 *entry = (*place)->left ? &(*place)->entries[--(*place)->left] : NULL;
  pthread_mutex_unlock(&lock);
  return entry;
}

struct dirent *readdir(DIR *folder) {
  _Static_assert(sizeof(struct dirent) == sizeof(struct dirent64), "only for 64-bit systems");
  return (struct dirent *)readdir64(folder);
}

void rewinddir(DIR *folder) {
  forget(folder);
  ((void (*)(DIR *))dlsym(RTLD_NEXT, "rewinddir"))(folder);
}

int closedir(DIR *folder) {
  forget(folder);
  return ((int (*)(DIR *))dlsym(RTLD_NEXT, "closedir"))(folder);
}

// NOLINTEND(readability-inconsistent-declaration-parameter-name)
