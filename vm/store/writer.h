// Encodes the parts of a store. The bytes depend on nothing but what is encoded.
#pragma once

#include "bytecode/code.h"
#include "store/format.h"

typedef VECTOR(DirectoryEntry) DirectoryEntries;

void write_number(Buffer *out, uint64_t number);
void write_text(Buffer *out, Text text);
void write_symbol(Buffer *out, Value symbol);
void write_literal(Buffer *out, Value literal);
void write_source(Buffer *out, Source source);
void write_reference(Buffer *out, Reference reference);

// All but the name and the superclass.
void write_definition(Buffer *out, const ClassDefinition *definition);

// A method's record is its head, which has the name and the source, and then its body. A record
// without a body stands for a method that is compiled when it is needed.
void write_method_head(Buffer *out, const Code *method);
void write_method_body(Buffer *out, const Code *method);

// To the entry that starts at `start` and ends the buffer.
Reference reference_since(const Buffer *out, size_t start);

// Sorts the entries.
Reference write_directory(Buffer *out, DirectoryEntries *entries);
