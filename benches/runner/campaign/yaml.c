#include "campaign/yaml.h"

#include "campaign/template.h"

enum { DEEPEST = 16 };

static void mistake_at(Reader *reader, yaml_mark_t mark, const char *message) {
  if (!reader->error)
    reader->error =
        g_strdup_printf("%s:%zu:%zu: %s", reader->path, mark.line + 1, mark.column + 1, message);
}

void yaml_mistake(Reader *reader, const Node *node, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *message = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  mistake_at(reader, node ? node->start_mark : (yaml_mark_t){0}, message);
}

static const char *syntax_hint(const char *text, size_t length, size_t line_number) {
  g_autofree char *copy = g_strndup(text, length);
  g_auto(GStrv) lines = g_strsplit(copy, "\n", -1);
  const char *line = line_number < g_strv_length(lines) ? lines[line_number] : "";
  if (line[strspn(line, " ")] == '\t')
    return "indent with spaces, not tabs";
  if (g_regex_match_simple("[:\\[,-] *\\{\\w+\\}", line, G_REGEX_RAW, 0))
    return "put quotes around a value that starts with a placeholder";
  return "check the indentation, and quote values that hold ': ' or ' #'";
}

static void syntax_mistake(Reader *reader, const yaml_parser_t *parser, const char *text,
                           size_t length) {
  yaml_mark_t mark = parser->problem_mark;
  const char *hint = syntax_hint(text, length, mark.line);
  if (parser->error == YAML_READER_ERROR) {
    hint = "save the file as UTF-8";
    for (size_t index = 0; index < MIN(length, parser->problem_offset); index++)
      mark.line += text[index] == '\n';
  }
  g_autofree char *context = parser->context ? g_strdup_printf(" %s from line %zu", parser->context,
                                                               parser->context_mark.line + 1)
                                             : g_strdup("");
  g_autofree char *message = g_strdup_printf("%s%s; %s", parser->problem, context, hint);
  mistake_at(reader, mark, message);
}

// libyaml takes time in the square of the depth, and would leave a second document unread.
static void check_shape(Reader *reader, yaml_parser_t *parser) {
  int depth = 0;
  int roots = 0;
  yaml_event_t event;
  while (!reader->error && yaml_parser_parse(parser, &event) && event.type != YAML_NO_EVENT) {
    bool opens = event.type == YAML_MAPPING_START_EVENT || event.type == YAML_SEQUENCE_START_EVENT;
    if (opens && depth == 0 && ++roots > 1)
      mistake_at(reader, event.start_mark, "a campaign is one document; remove the '---' above");
    depth +=
        opens - (event.type == YAML_MAPPING_END_EVENT || event.type == YAML_SEQUENCE_END_EVENT);
    if (depth > DEEPEST)
      mistake_at(reader, event.start_mark, "this is nested too deeply");
    yaml_event_delete(&event);
  }
}

const Node *yaml_open(Reader *reader, const char *path, const char *text, size_t length) {
  *reader = (Reader){.path = path};
  for (int pass = 0; pass < 2 && !reader->error; pass++) {
    yaml_parser_t parser;
    yaml_parser_initialize(&parser);
    yaml_parser_set_input_string(&parser, (const unsigned char *)text, length);
    if (pass == 0)
      check_shape(reader, &parser);
    else if (!yaml_parser_load(&parser, &reader->document))
      syntax_mistake(reader, &parser, text, length);
    yaml_parser_delete(&parser);
  }
  return reader->error ? NULL : yaml_document_get_root_node(&reader->document);
}

static const char *scalar_text(const Node *node) {
  return node->type == YAML_SCALAR_NODE ? (const char *)node->data.scalar.value : NULL;
}

static const Node *node_at(Reader *reader, int index) {
  return yaml_document_get_node(&reader->document, index);
}

static bool is_null(const Node *node) {
  const char *text = scalar_text(node);
  return text && node->data.scalar.style == YAML_PLAIN_SCALAR_STYLE &&
         (!*text || same_text(text, "~") || same_text(text, "null"));
}

typedef struct {
  GPtrArray *entries;
  GHashTable *owners;  // from a name to the mapping that gave it
  GHashTable *visited; // aliases can repeat a node, or lead back to it
} Gathering;

static void gather(Reader *reader, const Node *node, Gathering *gathering) {
  if (!g_hash_table_add(gathering->visited, (void *)node))
    return;
  if (node->type != YAML_MAPPING_NODE) {
    yaml_mistake(reader, node, "expected keys with values here, as in 'key: value'");
    return;
  }
  const Node *merged = NULL;
  for (yaml_node_pair_t *pair = node->data.mapping.pairs.start; pair < node->data.mapping.pairs.top;
       pair++) {
    const Node *key = node_at(reader, pair->key);
    const Node *value = node_at(reader, pair->value);
    Entry entry = {yaml_text(reader, key), key, is_null(value) ? NULL : value};
    const Node *owner = g_hash_table_lookup(gathering->owners, entry.name);
    if (same_text(entry.name, "<<")) {
      merged = value;
    } else if (owner == node) {
      yaml_mistake(reader, key, "'%s' is here twice; rename or remove one", entry.name);
    } else if (!owner) {
      g_hash_table_insert(gathering->owners, (char *)entry.name, (void *)node);
      g_ptr_array_add(gathering->entries, g_memdup2(&entry, sizeof entry));
    }
  }
  if (merged && merged->type == YAML_SEQUENCE_NODE) {
    for (int *item = merged->data.sequence.items.start; item < merged->data.sequence.items.top;
         item++)
      gather(reader, node_at(reader, *item), gathering);
  } else if (merged) {
    gather(reader, merged, gathering);
  }
}

GPtrArray *yaml_entries(Reader *reader, const Node *node, const Strings *allowed) {
  g_autoptr(GHashTable) owners = g_hash_table_new(g_str_hash, g_str_equal);
  g_autoptr(GHashTable) visited = g_hash_table_new(NULL, NULL);
  Gathering gathering = {g_ptr_array_new_with_free_func(g_free), owners, visited};
  if (node && !reader->error)
    gather(reader, node, &gathering);
  EACH (Entry, entry, gathering.entries)
    if (allowed && !reader->error && *entry->name != '.' && !strings_has(allowed, entry->name))
      yaml_mistake(reader, entry->key, "unknown key '%s'; %s", entry->name,
                   suggestion(entry->name, allowed));
  return gathering.entries;
}

const Node *yaml_member(const GPtrArray *entries, const char *name) {
  EACH (Entry, entry, entries)
    if (same_text(entry->name, name))
      return entry->value;
  return NULL;
}

char *yaml_text(Reader *reader, const Node *node) {
  if (!node)
    return NULL;
  if (node->type == YAML_MAPPING_NODE)
    yaml_mistake(reader, node, "expected one value; put quotes around text that starts with '{'");
  else if (node->type == YAML_SEQUENCE_NODE)
    yaml_mistake(reader, node, "expected one value, not a list");
  return g_strdup(scalar_text(node) ?: "");
}

int yaml_choice(Reader *reader, const Node *node, const char *what, const Strings *choices) {
  g_autofree char *text = yaml_text(reader, node);
  int index = text ? strings_index(choices, text) : 0;
  if (index < 0)
    yaml_mistake(reader, node, "unknown %s '%s'; %s", what, text, suggestion(text, choices));
  return MAX(index, 0);
}

bool yaml_flag(Reader *reader, const Node *node) {
  g_autoptr(Strings) choices = strings_of("false", "true", "no", "yes", "False", "True", NULL);
  return yaml_choice(reader, node, "answer", choices) % 2;
}

double yaml_quantity(Reader *reader, const Node *node, Quantity quantity, double otherwise) {
  g_autofree char *text = yaml_text(reader, node);
  g_autofree char *error = text ? parse_quantity(quantity, text, &otherwise) : NULL;
  if (error)
    yaml_mistake(reader, node, "%s", error);
  return otherwise;
}

Strings *yaml_list(Reader *reader, const Node *node) {
  Strings *list = strings_new();
  if (node && node->type == YAML_SEQUENCE_NODE) {
    for (int *item = node->data.sequence.items.start; item < node->data.sequence.items.top; item++)
      g_ptr_array_add(list, yaml_text(reader, node_at(reader, *item)));
  } else if (node) {
    g_ptr_array_add(list, yaml_text(reader, node));
  }
  return list;
}

Strings *yaml_words(Reader *reader, const Node *node) {
  if (!node || !scalar_text(node))
    return yaml_list(reader, node);
  const char *text = scalar_text(node);
  Strings *words = strings_new();
  g_auto(GStrv) vector = NULL;
  char syntax = shell_syntax_in(text, "|&;<>");
  if (syntax)
    yaml_mistake(reader, node, "no shell runs this, so '%c' means nothing; quote it, or use sh -c",
                 syntax);
  else if (text[strspn(text, " \n")] && !g_shell_parse_argv(text, NULL, &vector, NULL))
    yaml_mistake(reader, node, "a quote in this command is not closed");
  for (char **word = vector; word && *word; word++)
    strings_add(words, *word);
  return words;
}

json_t *yaml_texts(Reader *reader, const Node *node) {
  json_t *object = json_object();
  g_autoptr(GPtrArray) entries = yaml_entries(reader, node, NULL);
  EACH (Entry, entry, entries) {
    g_autofree char *text = yaml_text(reader, entry->value);
    json_put_text(object, entry->name, text);
  }
  return object;
}
