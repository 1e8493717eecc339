// The loader's share of traits. It gives a class the variables of its traits before any method is
// compiled. Composing the methods is Smalltalk code, in kernel/Traits.
#pragma once

#include "smalltalk/package.h"

// The names in a composition such as `TOne + (TTwo - {#size})`, or in NIL. They lie in the arena.
ValueVector composition_trait_names(Package *package, Value composition);

void definition_add_trait_variables(Package *package, ClassDefinition *definition,
                                    const Class *trait);

// For each class that the package gives methods, or NULL if that is not known.
void package_note_methods_for(Package *package, Class *class);

// Once the methods are compiled. It runs Smalltalk.
FacetResult package_compose_traits(Package *package);
