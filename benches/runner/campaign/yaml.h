// Reads values out of a YAML document. The reader keeps the first mistake, with its place, and
// every function then gives an empty result, so callers check once, at the end.
#pragma once

#include <yaml.h>

#include "store/settings.h"

typedef struct {
  const char *path;
  yaml_document_t document;
  char *error; // "file:line:column: message"
} Reader;

// A NULL node is an absent one.
typedef yaml_node_t Node;

typedef struct {
  const char *name;
  const Node *key, *value;
} Entry;

// Gives the root.
const Node *yaml_open(Reader *reader, const char *path, const char *text, size_t length);

void yaml_mistake(Reader *reader, const Node *node, const char *format, ...) G_GNUC_PRINTF(3, 4);

// The entries of a mapping, with those merged in by `<<`. With `allowed`, other keys are mistakes,
// except for those that start with a dot, which only hold anchors.
GPtrArray *yaml_entries(Reader *reader, const Node *node, const Strings *allowed);

// NULL if the key is absent or has no value.
const Node *yaml_member(const GPtrArray *entries, const char *name);

char *yaml_text(Reader *reader, const Node *node);
bool yaml_flag(Reader *reader, const Node *node);
double yaml_quantity(Reader *reader, const Node *node, Quantity quantity, double otherwise);

// The index of the value among the choices; 0 if the node is absent.
int yaml_choice(Reader *reader, const Node *node, const char *what, const Strings *choices);

// A sequence, or one value.
Strings *yaml_list(Reader *reader, const Node *node);

// A sequence, or text that is split as a shell would split it.
Strings *yaml_words(Reader *reader, const Node *node);

// A mapping to text, or to null where a key has no value.
json_t *yaml_texts(Reader *reader, const Node *node);
