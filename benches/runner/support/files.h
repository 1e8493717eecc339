// Files and folders. A function that returns nothing ends the program with a message if it fails.
#pragma once

#include "support/support.h"

bool is_file(const char *path);
bool is_folder(const char *path);

// `path` made absolute, from `folder` or, if that is NULL, from the current one.
char *path_from(const char *folder, const char *path);

// What follows `folder` in `path`: "" for the folder itself, NULL for a path outside it.
const char *path_inside(const char *folder, const char *path);

// "results/old.json" gives "old".
char *path_stem(const char *path);

// A path beside facet-bench itself, as in "../lib".
char *path_beside_program(const char *relative);

char *read_file(const char *path);
GBytes *read_bytes(const char *path);
// Replaces the file in one step.
void write_file(const char *path, const char *text);
void make_folder(const char *path);
void remove_tree(const char *path);
// Keeps times and modes. `to` must not exist.
void copy_tree(const char *from, const char *to);

// Sorted, without the folder.
Strings *folder_entries(const char *folder);

// Adds the file, or every file below the folder, in sorted order. Skips .git and runs.
void collect_files(const char *path, Strings *files);

// SHA-256; NULL if the file cannot be read.
char *file_digest(const char *path);

// Changes whenever the file is written or replaced.
guint64 file_version(const char *path);

// Waits for an exclusive lock on the folder, which lasts until the descriptor is closed.
int lock_folder(const char *folder);

// The files that make a folder a run.
#define MANIFEST_FILE "run.json"
#define LOG_FILE "samples.tsv"
