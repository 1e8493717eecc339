// Finds, reads and parses the files of a program, each once. The standard library is part of the
// executable, and every file sees its common module.
#pragma once

#include "tolk/compiler.h"

// Reads the library and the file at `path`, with all that it imports.
const File *tolk_load(Compiler *compiler, const char *path);

// The file that an import at `position` names.
const File *tolk_import(Compiler *compiler, Position position, Text name);
