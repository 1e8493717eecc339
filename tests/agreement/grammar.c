#include "grammar.h"

#include <ctype.h>
#include <errno.h>
#include <error.h>
#include <stdio.h>

typedef struct {
  Grammar *grammar;
  const char *path;
  unsigned line;
  Sort *sort;
} Reader;

static void refuse(const Reader *reader, const char *reason) {
  error_at_line(2, 0, reader->path, reader->line, "%s", reason);
}

static Sort *sort_named(Grammar *grammar, const char *name, const char *terminators) {
  Text text = {name, strcspn(name, terminators)};
  VECTOR_EACH (sort, grammar->sorts)
    if (text_equals((*sort)->name, text))
      return *sort;
  Sort *sort = ARENA_NEW(&grammar->arena, Sort, 1);
  sort->name = text;
  ARENA_PUSH(&grammar->arena, grammar->sorts, sort);
  return sort;
}

// The text lies between backquotes.
static Part read_directive(Grammar *grammar, Text text) {
  static const char signs[] = "+=-@?";
  if (isdigit((unsigned char)text.bytes[0]))
    return (Part){PART_AGAIN, NULL, text};
  const char *sign = strchr(signs, text.bytes[0]);
  if (!sign)
    return (Part){PART_HOLE, sort_named(grammar, text.bytes, "`"), text};
  Sort *sort = sort_named(grammar, text.bytes + 1, " `");
  size_t before_name = size_min(sort->name.length + 2, text.length);
  return (Part){(PartKind)(PART_BIND + (sign - signs)),
                sort,
                {text.bytes + before_name, text.length - before_name}};
}

static void read_parts(const Reader *reader, const char *rest) {
  Grammar *grammar = reader->grammar;
  if (!reader->sort || !reader->sort->productions.count) {
    refuse(reader, "this line continues no production");
    return;
  }
  Production *production = &VECTOR_LAST(reader->sort->productions);
  for (bool quoted = false; *rest; quoted = !quoted) {
    Text text = {rest, strcspn(rest, "`")};
    rest += text.length;
    if (quoted && (!*rest || !text.length))
      refuse(reader, "a name and a closing backquote must follow a backquote");
    rest += *rest == '`';
    ARENA_PUSH(&grammar->arena, production->parts,
               quoted ? read_directive(grammar, text) : (Part){PART_TEXT, NULL, text});
  }
}

static void read_line(Reader *reader, const char *line) {
  Grammar *grammar = reader->grammar;
  char *rest;
  if (isalpha((unsigned char)line[0])) {
    reader->sort = sort_named(grammar, line, " ");
    reader->sort->size = (unsigned)strtoul(line + reader->sort->name.length, NULL, 10);
  } else if (line[0] == ' ' && reader->sort) {
    Production production = {(unsigned)strtoul(line, &rest, 10), grammar->production_count++, {0}};
    if (rest == line)
      refuse(reader, "a production starts with its weight");
    ARENA_PUSH(&grammar->arena, reader->sort->productions, production);
    read_parts(reader, rest + (*rest == ' '));
  } else if (line[0] != '#' && line[0] != '\0') {
    read_parts(reader, "\n");
    read_parts(reader, line + 1);
  }
}

void grammar_read(Grammar *grammar, const char *path) {
  FILE *file = fopen(path, "re");
  if (!file)
    error(2, errno, "%s", path);
  Reader reader = {grammar, path, 0, NULL};
  char *line = NULL;
  for (size_t capacity = 0; getline(&line, &capacity, file) > 0;) {
    reader.line++;
    read_line(&reader, arena_copy_text(&grammar->arena, (Text){line, strcspn(line, "\r\n")}));
  }
  free(line);
  fclose(file);
  VECTOR_EACH (sort, grammar->sorts)
    VECTOR_EACH (production, (*sort)->productions)
      VECTOR_EACH (part, production->parts)
        if (part->kind == PART_HOLE && !part->sort->productions.count)
          error(2, 0, "%s: %.*s has no production", path, TEXT_ARGUMENTS(part->text));
}
