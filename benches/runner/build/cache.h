// Folders for builds, under the user's cache folder. What is unused for a week is removed.
#pragma once

#include "support/support.h"

// The same folder for the same purpose and key.
char *cache_folder(const char *purpose, const json_t *key);

// From now on the cache is this new folder, which the caller may also use, and removes.
const char *use_empty_cache(void);
