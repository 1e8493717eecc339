// The part of Tonel and FileTree that describes a class: names and lists of names, by key.
#pragma once

#include "smalltalk/package.h"

typedef struct {
  Text key;
  Value value;
  uint32_t position;
} Property;

typedef VECTOR(Property) Properties;

// How a format spells its keys.
typedef struct {
  const char *superclass, *variables, *class_side_variables, *class_variables, *traits,
      *class_traits;
} PropertyKeys;

// Reads an object in STON, from its opening brace on. These all leave through scanner_fail.
Properties read_properties(Scanner *scanner);

// The property must be of the same kind as `otherwise`: a list, or not. NULL makes it required.
Value property(Scanner *scanner, const Properties *properties, const char *key, Value otherwise);

void read_class_properties(Scanner *scanner, DeclaredClass *class, const PropertyKeys *keys,
                           bool is_trait);
