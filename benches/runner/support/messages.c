// Messages, and the text that goes into them.
#include "support/support.h"

static bool status_shown;

void show_status(const char *line) {
  if (line || status_shown)
    fprintf(stderr, "\r\033[K%s", line ? line : "");
  status_shown = line != NULL;
}

static void print_message(const char *prefix, const char *format, va_list arguments) {
  g_autofree char *message = g_strdup_vprintf(format, arguments);
  g_autofree char *shown = printable(message, true);
  show_status(NULL);
  fflush(stdout);
  fprintf(stderr, "%s%s\n", prefix, shown);
}

void fail(int status, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  print_message("facet-bench: ", format, arguments);
  va_end(arguments);
  exit(status);
}

void note(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  print_message("", format, arguments);
  va_end(arguments);
}

// Two letters in the wrong order count as one mistake.
static size_t edit_distance(const char *a, const char *b) {
  size_t rows = strlen(a) + 1;
  size_t columns = strlen(b) + 1;
  g_autofree size_t *table = g_new0(size_t, rows * columns);
  for (size_t row = 0; row < rows; row++) {
    for (size_t column = 0; column < columns; column++) {
      size_t *cell = &table[row * columns + column];
      *cell = MAX(row, column);
      if (row == 0 || column == 0)
        continue;
      bool differs = g_ascii_tolower(a[row - 1]) != g_ascii_tolower(b[column - 1]);
      *cell = MIN(*(cell - columns - 1) + differs, 1 + MIN(*(cell - columns), *(cell - 1)));
      if (row > 1 && column > 1 && a[row - 1] == b[column - 2] && a[row - 2] == b[column - 1])
        *cell = MIN(*cell, 1 + *(cell - 2 * columns - 2));
    }
  }
  return table[rows * columns - 1];
}

char *suggestion(const char *word, const Strings *choices) {
  enum { LONGEST_WORD = 100 };
  const char *best = NULL;
  size_t best_distance = 2 + strlen(word) / 4;
  EACH (char, choice, choices) {
    size_t distance = strlen(word) > LONGEST_WORD ? SIZE_MAX : edit_distance(word, choice);
    if (distance < best_distance) {
      best = choice;
      best_distance = distance;
    }
  }
  if (best)
    return g_strdup_printf("did you mean '%s'?", best);
  g_autofree char *all = strings_join(choices, ", ");
  return *all ? g_strdup_printf("choose from %s", all) : g_strdup("there are none");
}

char *printable(const char *text, bool keep_lines) {
  enum { CONTROL_PICTURES = 0x2400, REPLACEMENT = 0xFFFD };
  g_autofree char *valid = g_utf8_make_valid(text, -1);
  GString *result = g_string_new(NULL);
  for (const char *cursor = valid; *cursor; cursor = g_utf8_next_char(cursor)) {
    gunichar character = g_utf8_get_char(cursor);
    if (g_unichar_iscntrl(character) && !(keep_lines && strchr("\n\t", *cursor)))
      character = character < ' ' ? CONTROL_PICTURES + character : REPLACEMENT;
    g_string_append_unichar(result, character);
  }
  return g_string_free(result, false);
}

char *shortened(const char *text, long length) {
  if (g_utf8_strlen(text, -1) <= length)
    return g_strdup(text);
  g_autofree char *start = g_utf8_substring(text, 0, MAX(length - 1, 0));
  return g_strconcat(start, "…", NULL);
}

char *last_lines(const char *text, int count) {
  enum { BYTES_PER_LINE = 200 };
  const char *end = text + strlen(text);
  while (end > text && g_ascii_isspace(end[-1]))
    end--;
  const char *start = end;
  for (int lines = 1; start > text && end - start < count * BYTES_PER_LINE; start--)
    if (start[-1] == '\n' && lines++ == count)
      break;
  return g_utf8_make_valid(start, end - start);
}
