// The one namespace of functions, globals and constants. A file may use only its own names, the
// common library's, and those of the files that it imports itself.
#pragma once

#include "tolk/syntax.h"

void tolk_define(Compiler *compiler, Name *name, Symbol symbol);

// Turns the unresolved names from number `first` on into variables, literals and functions.
void tolk_resolve_names(Compiler *compiler, size_t first);

typedef enum { LIBRARY_NAME, INSTRUCTION_NAME } NameKind;

// Fails if the name is one that needs a blockchain, or a part of TVM that Facet leaves out.
void tolk_refuse_if_out_of_scope(Compiler *compiler, Position position, const char *name,
                                 NameKind kind);
