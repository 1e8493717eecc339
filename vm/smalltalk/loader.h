// Loads files and folders of Smalltalk in any of the supported formats. This is the one place that
// reads source files: it checks that they are UTF-8 and makes their line ends uniform.
#pragma once

#include "facet/facet.h"
#include "object/value.h"

// See facet_load and facet_compute.
FacetResult load_path(Vm *vm, const char *path);
FacetResult load_playground(Vm *vm, const char *name, Text text, Value *value);
