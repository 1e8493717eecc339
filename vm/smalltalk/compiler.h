// The Smalltalk compiler: source text to Code. It runs no Smalltalk and never collects.
#pragma once

#include "facet/facet.h"
#include "smalltalk/scanner.h"

// Each answers NULL and fills `error` on failure. The second also puts the method in the class.
Code *compile_method(Vm *vm, Class *class, Source source, CompileError *error);
Code *compile_and_install(Vm *vm, Class *class, Source source, Value protocol, CompileError *error);
Code *compile_playground(Vm *vm, Class *class, Source source, CompileError *error);

// A method with this selector and generated source, or NULL if no method can have the selector.
Code *compile_method_with_body(Vm *vm, Class *class, Value selector, const char *file,
                               const char *body);

// Installs a method's source in a class, under a selector with as many arguments.
Code *compile_copy(Vm *vm, Class *class, const Code *original, Value selector, CompileError *error);

// After the class's variables have changed. A method that no longer compiles stays as it is.
void recompile_methods(Vm *vm, Class *class);

// On FACET_STDERR. It answers FACET_ERROR.
FacetResult report_compile_error(Vm *vm, const CompileError *error);
