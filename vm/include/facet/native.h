// Native methods: methods written in C, outside the VM. Lookup finds them by name in shared
// libraries, and a host can also register its own functions. See docs/native-methods.md.
#pragma once

#include "facet/values.h"

// Gets the receiver and then the arguments. Answering NULL signals PrimitiveFailed. It may use
// facet/values.h, but cannot run Smalltalk code or change methods and globals.
typedef FacetValue FacetNative(FacetVm *vm, const FacetValue *arguments);

// From now on, lookup tries this library in each class that has no Smalltalk method for a selector.
FacetResult facet_load_natives(FacetVm *vm, const char *path);

// Defines or replaces a method. `class_name` is "Point" or "Point class".
FacetResult facet_register_native(FacetVm *vm, const char *class_name, const char *selector,
                                  FacetNative *function);

// The function's name that lookup asks libraries for, such as Facet_Matrix_at_put_. Free it.
char *facet_native_name(const char *class_name, const char *selector);
