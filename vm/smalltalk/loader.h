// Loads files and folders of Smalltalk in any of the supported formats. Reading a path changes
// nothing by itself: it hands packages and scripts, in order, to a consumer.
#pragma once

#include "smalltalk/files.h"
#include "smalltalk/package.h"

// Playground text, a chunk to evaluate, or a class comment from a file-out.
typedef struct {
  Source source;
  Value commented_class; // a name, or NIL for code
} Script;

// Reading stops at the first answer that is not FACET_OK.
typedef struct Consumer {
  Vm *vm;
  FacetResult (*take_package)(struct Consumer *consumer, Package *package);
  FacetResult (*take_script)(struct Consumer *consumer, Script script);
  void (*note_file)(struct Consumer *consumer, SourceFile file, Text text); // may be NULL
} Consumer;

FacetResult read_path(Consumer *consumer, const char *path);
FacetResult script_run(Vm *vm, Script script);

// See facet_load and facet_compute.
FacetResult load_path(Vm *vm, const char *path);
FacetResult load_playground(Vm *vm, const char *name, Text text, Value *value);
