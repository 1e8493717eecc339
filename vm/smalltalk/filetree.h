// FileTree: a folder NAME.class, NAME.trait or NAME.extension for each class. It holds the
// definition in properties.json, the comment in README.md, and under instance/ and class/ a file
// for each method, whose first line is the protocol.
#pragma once

#include "smalltalk/package.h"

bool is_filetree_file(const char *path);

// The files of a folder must come in sorted order. It reports any error.
bool read_filetree_file(Package *package, const char *path, Text text);
