// Defining a class by name, which changes the class if it exists. A change either happens whole,
// to subclasses, instances and methods too, or not at all.
#pragma once

#include "object/class.h"

// On failure it answers NULL and points `error` at the reason.
Class *class_define(Vm *vm, const ClassDefinition *definition, const char **error);

// Changes a class, whatever its name is bound to. It fails like class_define.
Class *class_redefine(Vm *vm, Class *class, const ClassDefinition *definition, const char **error);
