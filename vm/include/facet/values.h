// Smalltalk values, for hosts, native methods and hook callbacks. The collector moves objects only
// while Smalltalk code runs. So a FacetValue stays valid until the native method or callback
// returns, or until the host runs more code; to keep one for longer, store it in a global.
#pragma once

#include "facet/facet.h"

// NULL is never a value. The functions that make one answer it if the heap has no room.
typedef struct Tagged *FacetValue;

FacetValue facet_nil(void);
FacetValue facet_boolean(bool truth);
FacetValue facet_integer(FacetVm *vm, int64_t number);
FacetValue facet_float(FacetVm *vm, double number);
FacetValue facet_string(FacetVm *vm, const char *utf8, size_t length);
FacetValue facet_array(FacetVm *vm, const FacetValue *elements, size_t count);

// Each answers false if the value is of another kind, or does not fit.
bool facet_to_integer(FacetValue value, int64_t *number);
bool facet_to_float(FacetValue value, double *number);

// The named and then the indexed variables of an object that holds other objects, from 0.
// Out of range, the getter answers NULL. The setter also refuses a read-only object, and during
// a collection may refuse to put anything but a Float where only Floats have been.
size_t facet_slot_count(FacetValue object);
FacetValue facet_slot(FacetVm *vm, FacetValue object, size_t index);
bool facet_set_slot(FacetVm *vm, FacetValue object, size_t index, FacetValue value);

// The next three answer UTF-8 that is valid until one of them is called again.

// NULL unless the value is a String or a Symbol. `length` may be NULL.
const char *facet_to_string(FacetVm *vm, FacetValue value, size_t *length);
const char *facet_class_name_of(FacetVm *vm, FacetValue value);

// A short text for any value, made without running Smalltalk: 42, 'text', #name, Point for the
// class, a Point for an instance, Point>>x for a method.
const char *facet_describe(FacetVm *vm, FacetValue value);

// NULL if there is no such global.
FacetValue facet_global(FacetVm *vm, const char *name);
FacetResult facet_set_global(FacetVm *vm, const char *name, FacetValue value);

// As facet_evaluate, but it gives the last statement's value instead of printing it.
FacetResult facet_compute(FacetVm *vm, const char *name, const char *source, FacetValue *value);
